#include "base/json.hpp"
#include "base/stopwatch.hpp"
#include "catalog/ladder.hpp"
#include "check/boards.hpp"
#include "check/game_check.hpp"
#include "commands.hpp"
#include "grade_options.hpp"
#include "os/system.hpp"
#include "shared_options.hpp"
#include "submissions/intake.hpp"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

/// So that a check ends within ten seconds.
constexpr double seconds_in_all = 9.5;

Json to_json(const std::vector<std::string>& messages) {
    Json list = Json::array();
    for (const std::string& message : messages) {
        list.push_back({{"message", message}});
    }
    return list;
}

void print(const Findings& findings, const std::string& name, const Console& console) {
    for (const std::string& fact : findings.facts) {
        console.print("{}.\n", fact);
    }
    for (const std::string& warning : findings.warnings) {
        console.print(Style::Strong, "\nWarning:");
        console.print(" {}\n", warning);
    }
    for (const std::string& problem : findings.problems) {
        console.print(Style::Bad, "\nProblem:");
        console.print(" {}\n", problem);
    }
    const bool ok = findings.problems.empty();
    console.print(ok ? Style::Good : Style::Bad, "\n{} is {}fit to hand in.\n", name,
                  ok ? "" : "not ");
}

/// The player is taken in as by `grade`, and then meets each test's conditions.
Findings check_by_rubric(const PlayerSpec& spec, const Rubric& rubric, const Catalog& catalog,
                         std::uint64_t seed, double seconds) {
    const Conditions& first = rubric.tests.front().conditions;
    const IntakeRequest request{.rules = rubric.player_rules,
                                .time = first.time,
                                .all_conditions = rubric.all_conditions(),
                                .chooses_class = true};
    std::vector<Board> boards;
    try {
        const Entrant player = load_player(spec, catalog, first.game, {first.limits}, request);
        for (const RubricTest& test : rubric.tests) {
            boards.push_back(
                {test.conditions,
                 {player, admit(PlayerSpec{"random"}, catalog, test.conditions.game, {})}});
            boards.back().conditions.seed = seed;
        }
    } catch (const Refusal& refusal) {
        return {.problems = {refusal.what()}};
    }
    return check_player(boards, seconds);
}

void refuse_what_rubric_decides(const Arguments& arguments) {
    for (const Option& option : options_of({game_options(), field_options({FieldGroup::Time})})) {
        if (arguments.has(option.name) && option.name != "plugin-dir") {
            throw Refusal("--" + option.name +
                          " does not go with --rubric, which gives the game and the clocks");
        }
    }
}

Findings examine(const Arguments& arguments) {
    const Stopwatch stopwatch;
    const Catalog catalog = read_catalog(arguments);
    const Limits limits = read_limits(arguments);
    warn_of_confinement(arguments, limits);
    BoardsRequest request{.player = parse_player_spec(arguments.operands()[0]),
                          .options = read_game_settings(arguments)};
    const fs::path path = path_of(request.player.target);
    if (!is_there(path) && !catalog.find(PluginKind::Player, request.player.target) &&
        !level_name(request.player.target)) {
        read_plugin(path); // It throws, and names the nearest file.
    }
    if (arguments.has("game")) {
        request.game = read_game(arguments, catalog).plugin();
    }
    const std::uint64_t seed = arguments.whole("seed", 0, std::uint64_t{1} << 62).value_or(1);
    if (arguments.has("rubric")) {
        const Rubric rubric = read_rubric_option(arguments, catalog, limits);
        refuse_what_rubric_decides(arguments);
        return check_by_rubric(request.player, rubric, catalog, seed, seconds_in_all);
    }
    request.conditions = [&, time = read_time(arguments)](ConfiguredGame game) {
        return Conditions{.game = std::move(game), .seed = seed, .time = time, .limits = limits};
    };

    // From here on, a refusal is a problem with the file, and is reported as one.
    try {
        if (path.extension() == os::plugin_suffix) {
            const auto file = read_plugin(path);
            const Description description = inspect(file, limits);
            if (description.is_game) {
                return check_game({file, description, request.options, seed, limits});
            }
            if (!request.game) {
                request.game = shipped_game_with_layout(catalog, description.layout);
            }
        }
        const std::vector<Board> boards = boards_for(request, catalog);
        return check_player(boards, seconds_in_all - stopwatch.seconds());
    } catch (const Refusal& refusal) {
        return {.problems = {refusal.what()}};
    }
}

Exit run_check(const Arguments& arguments, const Console& console) {
    const Findings findings = examine(arguments);
    if (arguments.has("json")) {
        console.print_json({{"ok", findings.problems.empty()},
                            {"problems", to_json(findings.problems)},
                            {"warnings", to_json(findings.warnings)},
                            {"facts", to_json(findings.facts)}});
    } else {
        print(findings, arguments.operands()[0], console);
    }
    return findings.problems.empty() ? Exit::Done : Exit::No;
}

} // namespace

Command check_command() {
    return {
        .name = "check",
        .summary = "Say whether a player, or a game, is fit to hand in",
        .usage = "FILE|DIR [--game GAME] [OPTION]...",
        .min_operands = 1,
        .max_operands = 1,
        .options =
            options_of({game_options(),
                        field_options({FieldGroup::Time}),
                        {{"rubric", "FILE",
                          "Take the game, the limits and the rules for players from this rubric"},
                         {"seed", "N", "Try other games; default 1"},
                         json_option()},
                        limit_options()}),
        .examples = {"check mybot.so", "check mybot.so --game caballos --move-time 0.5",
                     "check team.zip --rubric rubric.toml", "check mygame.so"},
        .run = run_check,
    };
}

} // namespace dagor::host
