#include "shared_options.hpp"

#include "base/hash.hpp"
#include "os/system.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <iterator>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

constexpr auto any_seed = std::numeric_limits<std::uint64_t>::max();
constexpr std::uint64_t most_moves = 100'000'000;

double or_unlimited(double seconds) {
    if (seconds > 0) {
        return seconds;
    }
    return unlimited;
}

} // namespace

Option json_option() { return {"json", "", "Print one JSON object, and nothing else, on stdout"}; }

std::vector<Option> game_options() {
    return {{"game", "NAME|PATH", "The game; `dagor-host list` names them"},
            {"option", "KEY=VALUE", "An option of the game's; may be repeated", "o"},
            {"size", "RxC", "Short for -o size=RxC"},
            {"plugin-dir", "DIR", "Also look here for names, before DAGOR_PLUGIN_PATH"}};
}

Catalog read_catalog(const Arguments& arguments) {
    std::vector<fs::path> folders;
    for (const std::string& folder : arguments.all("plugin-dir")) {
        folders.push_back(path_of(folder));
    }
    return Catalog(std::move(folders));
}

GamePlugin read_game_plugin(const Arguments& arguments, const Catalog& catalog) {
    const std::string name =
        arguments.required("game", "choose from " + join(catalog.names(PluginKind::Game), ", "));
    return load_game(catalog.resolve(PluginKind::Game, name), read_limits(arguments));
}

Assignments read_game_settings(const Arguments& arguments) {
    Assignments settings;
    for (const std::string& text : arguments.all("option")) {
        // A file's name may have a comma and an equals sign in it.
        const std::size_t equals = text.find('=');
        if (starts_with_key(text) && is_there(path_of(text.substr(equals + 1)))) {
            settings.push_back(
                {std::string(trim(text.substr(0, equals))), text.substr(equals + 1)});
        } else {
            std::ranges::copy(parse_assignments(text), std::back_inserter(settings));
        }
    }
    if (const std::optional<std::string> size = arguments.text("size")) {
        settings.push_back({"size", *size});
    }
    return settings;
}

ConfiguredGame read_game(const Arguments& arguments, const Catalog& catalog) {
    return {read_game_plugin(arguments, catalog), read_game_settings(arguments),
            arguments.text("position").value_or("")};
}

std::vector<Option> position_options() {
    return {{"position", "TEXT", "The position, which implies the size; by default a start"},
            {"moves", "\"A B ...\"", "Moves to make from there"},
            {"seed", "N", "Take the start of this match seed's first game; default 0"}};
}

AnyState read_position(const Arguments& arguments, const ConfiguredGame& game) {
    const std::optional<std::string> text = arguments.text("position");
    const std::uint64_t seed = arguments.whole("seed", 0, any_seed).value_or(0);
    AnyState state = text ? game.parse_position(*text) : opening_of({game, seed}, 0).start;
    const std::string moves = arguments.text("moves").value_or("");
    int number = 0;
    for (const std::string_view move : words(moves)) {
        ++number;
        try {
            game.rules().apply(state, game.parse_move(state, std::string(move)));
        } catch (const Refusal& refusal) {
            throw Refusal(fmt::format("move {} of --moves: {}", number, refusal.what()));
        }
    }
    return state;
}

std::vector<Option> limit_options() {
    return {{"memory", "MIB", "Memory for each player; default 1024"},
            {"load-time", "SECONDS", "Time to load, and to make each player object; default 5"},
            {"allow-read", "PATH", "Let players read this file or folder; may be repeated"},
            {"no-confine", "", "Let players use files, the network and other programs"}};
}

Limits read_limits(const Arguments& arguments) {
    Limits limits;
    limits.memory =
        arguments.whole("memory", 16, 1 << 24).value_or(limits.memory / mebibyte) * mebibyte;
    limits.load_seconds =
        or_unlimited(arguments.seconds("load-time").value_or(limits.load_seconds));
    for (const std::string& path : arguments.all("allow-read")) {
        if (!is_there(path_of(path))) {
            throw Refusal("--allow-read: there is no file or folder " + in_quotes(path));
        }
        limits.readable.push_back(text_of(fs::canonical(path_of(path))));
    }
    if (arguments.has("no-confine")) {
        limits.protections = {};
    }
    return limits;
}

std::optional<std::string> confinement_gap(const Arguments& arguments, const Limits& limits) {
    const os::Protections& on = limits.protections;
    if (on.complete() || arguments.has("no-confine")) {
        return std::nullopt;
    }
    if (os::is_windows) {
        return "on Windows, players are not confined: only their time and memory are limited";
    }
    return fmt::format(
        "this machine cannot confine players fully: limits on time and memory are on, "
        "seccomp (programs, network, writing) is {}, Landlock (reading files) is {}",
        on.system_calls ? "on" : "OFF", on.files ? "on" : "OFF");
}

Option allow_unconfined_option() {
    return {"allow-unconfined", "", "Go on even where submissions cannot be fully confined"};
}

void require_confinement(const Arguments& arguments, const Limits& limits) {
    if (limits.protections.complete()) {
        return;
    }
    const std::string gap =
        confinement_gap(arguments, limits).value_or("--no-confine turns confinement off");
    if (!arguments.has("allow-unconfined")) {
        throw Refusal(gap + ". A submission could read the others, or the grades. Use another "
                            "machine, or accept that with --allow-unconfined");
    }
    warn(gap);
}

std::vector<Option> time_options() {
    return {
        {"move-time", "SECONDS", "CPU time for a move; default 2, and 0 is no limit", "delta-max"},
        {"clock", "S[+S]", "CPU time for a whole game, plus some for each move: 60+0.5"}};
}

TimeControl read_time(const Arguments& arguments) {
    TimeControl time;
    if (const std::optional<std::string> text = arguments.text("clock")) {
        const auto parts = split(*text, '+');
        const std::optional<double> clock = parse_seconds(parts[0]);
        const std::optional<double> increment = parts.size() > 1 ? parse_seconds(parts[1]) : 0;
        if (parts.size() > 2 || clock.value_or(0) <= 0 || !increment) {
            throw Refusal("--clock cannot be " + in_quotes(*text) +
                          "; it is seconds for the game, and perhaps for each move, as in 60+0.5");
        }
        time = {unlimited, *clock, *increment};
    }
    time.per_move = or_unlimited(arguments.seconds("move-time").value_or(time.per_move));
    return time;
}

std::vector<Option> condition_options() {
    return options_of(
        {time_options(),
         {{"max-moves", "N", "A draw after N moves, 0 for never; the game has a default",
           "tiros-max"},
          {"position", "TEXT", "Start from this position, which implies the size"},
          {"random-plies", "N", "Start after N random moves"},
          {"skip-decided", "N", "Use no start that one side can win within N moves of both"},
          {"seed", "N", "The same seed gives the same games; by default a fresh one"}}});
}

Conditions read_conditions(const Arguments& arguments, ConfiguredGame game) {
    Conditions conditions{std::move(game)};
    const std::optional<std::uint64_t> seed = arguments.whole("seed", 0, any_seed);
    conditions.seed = seed ? *seed : fresh_seed();
    if (const std::optional<std::string> text = arguments.text("position")) {
        conditions.position = conditions.game.parse_position(*text);
        if (conditions.game.rules().outcome(*conditions.position) != Outcome::Ongoing) {
            throw Refusal("the game is already over at " + in_quotes(*text));
        }
    }
    conditions.random_plies =
        static_cast<unsigned>(arguments.whole("random-plies", 0, 10'000).value_or(0));
    conditions.skip_decided = static_cast<unsigned>(
        arguments.whole("skip-decided", 0, Conditions::most_skipped).value_or(0));
    if (conditions.skip_decided > 0) {
        opening_of(conditions, 0); // So that a refusal comes before any file is written.
    }
    conditions.fixed_seats = arguments.has("fixed-seats");
    conditions.move_limit = static_cast<unsigned>(
        arguments.whole("max-moves", 0, most_moves).value_or(conditions.move_limit));
    conditions.time = read_time(arguments);
    conditions.keep_state = arguments.has("keep-state");
    conditions.limits = read_limits(arguments);
    return conditions;
}

Option jobs_option() {
    return {"jobs", "N", "Games to play at once; by default one for each core", "j"};
}

unsigned read_jobs(const Arguments& arguments) {
    return static_cast<unsigned>(
        arguments.whole("jobs", 1, 1024).value_or(os::usable_cores().size()));
}

} // namespace dagor::host
