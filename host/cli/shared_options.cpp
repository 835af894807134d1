#include "shared_options.hpp"

#include "base/hash.hpp"
#include "match/move_list.hpp"
#include "os/system.hpp"
#include "plugin/warnings.hpp"
#include "runner/runner.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <initializer_list>
#include <iterator>
#include <limits>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

constexpr auto any_seed = std::numeric_limits<std::uint64_t>::max();

GamePlugin game_called(const std::string& name, const Arguments& arguments,
                       const Catalog& catalog) {
    GamePlugin game = load_game(catalog.resolve(PluginKind::Game, name), read_limits(arguments));
    if (!game.shipped) {
        for (const std::string& error : errors_in(*game.file)) {
            warn(fmt::format("{} Run `dagor-host check` on {}.", error, in_quotes(name, 400)));
        }
    }
    return game;
}

/// Says which protections are on, if this machine lacks one that was not turned off on purpose.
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

} // namespace

Option json_option() { return {"json", "", "Print one JSON object, and nothing else, on stdout"}; }

std::vector<Option> game_options() {
    return {{"game", "NAME|PATH", "The game; `dagor-host list` names them"},
            {"option", "KEY=VALUE", "An option of the game's; may be repeated", "o", true},
            {"size", "RxC", "Short for -o size=RxC"},
            {"plugin-dir", "DIR", "Also look here for names, before DAGOR_PLUGIN_PATH", "", true}};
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
    return game_called(name, arguments, catalog);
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

ConfiguredGame read_game_operand(const Arguments& arguments) {
    const Catalog catalog = read_catalog(arguments);
    if (arguments.operands().empty()) {
        return read_game(arguments, catalog);
    }
    if (arguments.has("game")) {
        throw Refusal("the game is named twice; leave out --game");
    }
    return {game_called(arguments.operands()[0], arguments, catalog), read_game_settings(arguments),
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
    const AnyState start = text ? game.parse_position(*text) : opening_of({game, seed}, 0).start;
    return after_move_list(game, start, arguments.text("moves").value_or(""), "--moves");
}

std::vector<Option> field_options(std::initializer_list<FieldGroup> groups) {
    std::vector<Option> options;
    for (const ConditionField& field : condition_fields(groups)) {
        options.push_back({field.name, field.value, field.help, field.alias, field.repeats});
    }
    return options;
}

GivenValues given_in(const Arguments& arguments, std::initializer_list<FieldGroup> groups) {
    return [&arguments, wanted = std::vector(groups)](const ConditionField& field) {
        std::vector<TypedValue> values;
        if (std::ranges::count(wanted, field.group) > 0) {
            for (const std::string& text : arguments.all(field.name)) {
                values.resize(field.repeats ? values.size() : 0);
                values.push_back({"--" + field.name, text});
            }
        }
        return values;
    };
}

std::vector<Option> limit_options() {
    return field_options({FieldGroup::Resources, FieldGroup::Sandbox});
}

Limits read_limits(const Arguments& arguments) {
    Limits limits;
    read_part(limits, given_in(arguments, {FieldGroup::Resources, FieldGroup::Sandbox}));
    return limits;
}

void warn_of_confinement(const Arguments& arguments, const Limits& limits) {
    if (const std::optional<std::string> gap = confinement_gap(arguments, limits)) {
        warn(*gap);
    }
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

TimeControl read_time(const Arguments& arguments) {
    TimeControl time;
    read_part(time, given_in(arguments, {FieldGroup::Time}));
    return time;
}

std::vector<Option> condition_options() {
    return field_options({FieldGroup::Time, FieldGroup::Start, FieldGroup::Seed});
}

Conditions read_conditions(const Arguments& arguments, ConfiguredGame game) {
    using enum FieldGroup;
    Conditions conditions{std::move(game), fresh_seed()};
    read_fields(conditions, given_in(arguments, {Time, Start, Seed, Resources, Sandbox, Match}));
    if (conditions.skip_decided > 0) {
        opening_of(conditions, 0); // So that a refusal comes before any file is written.
    }
    return conditions;
}

Option jobs_option() {
    return {"jobs", "N", "Games to play at once; by default one for each core", "j"};
}

unsigned read_jobs(const Arguments& arguments) {
    // Trusted plugins share their statics between tables, so they get more than one on request.
    const unsigned usual = arguments.has("trust") ? 1 : usual_table_count();
    return static_cast<unsigned>(arguments.whole("jobs", 1, 1024).value_or(usual));
}

} // namespace dagor::host
