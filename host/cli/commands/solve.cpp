#include "analysis/solve_request.hpp"
#include "base/json.hpp"
#include "base/stopwatch.hpp"
#include "commands.hpp"
#include "os/terminal.hpp"
#include "progress.hpp"
#include "shared_options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <iterator>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::host {
namespace {

SolveRequest read_solve_request(const Arguments& arguments) {
    const std::string effort = arguments.choice("distance", {"auto", "always", "never"});
    return {.effort = effort == "auto"     ? SolveRequest::Effort::Some
                      : effort == "always" ? SolveRequest::Effort::Any
                                           : SolveRequest::Effort::None,
            .memory_mib =
                arguments.whole("memory", 16, 1 << 24).value_or(SolveRequest().memory_mib),
            .seconds = arguments.seconds("time").value_or(0)};
}

/// How far it has come, in a few words.
std::string progress_in_words(const solve::Progress& progress, double seconds) {
    const std::optional<solve::Value> value = solve::value_of(progress.bounds);
    return fmt::format("{}, {}, {} MiB: {}", format_seconds(seconds),
                       count_of(progress.nodes, "position"), progress.bytes / mebibyte,
                       value ? fmt::format("a {}; now for the moves", solve::name_of(*value))
                             : "looking for the value");
}

/// Empty if it met no limit of the user's.
std::string limit_in_words(const Finding& finding, const SolveRequest& request) {
    const solve::Solution& found = finding.solution;
    const char* aim = !found.value                  ? "the value"
                      : found.margin || found.plies ? "all of the best moves"
                      : finding.by_margin           ? "the margin and the best moves"
                                                    : "the distance and the best moves";
    switch (found.stop) {
    case solve::Stop::Time:
        return fmt::format("{} is not enough to prove {}; allow more with --time",
                           format_seconds(request.seconds), aim);
    case solve::Stop::Memory:
        return fmt::format("{} MiB is not enough to prove {}; allow more with --memory",
                           request.memory_mib, aim);
    default:
        return {};
    }
}

/// Goes on from "wins" or "loses".
std::string extent_in_words(const Finding& finding) {
    const solve::Solution& found = finding.solution;
    if (found.margin) {
        return fmt::format(" by {}", std::abs(*found.margin));
    }
    if (found.plies) {
        return " in " + count_of(*found.plies, "move") + " of both sides";
    }
    return finding.by_margin ? "; the margin was not proved" : "; the distance was not proved";
}

void print_finding(const AnyGame& rules, const AnyState& state, const Finding& finding,
                   std::span<const std::string> best, const Console& console) {
    const solve::Solution& found = finding.solution;
    const std::string_view mover = rules.seat_name(found.seat);
    if (found.value == solve::Value::Draw) {
        console.print(Style::Strong, "It is a draw.\n");
    } else if (const std::optional<Seat> winner = winner_of(rules.outcome(state))) {
        console.print(Style::Strong, "The game is over, and {} has won{}.\n",
                      rules.seat_name(*winner), found.margin ? extent_in_words(finding) : "");
    } else {
        console.print(Style::Strong, "{}, to move, {}{}.\n", mover,
                      found.value == solve::Value::Win ? "wins" : "loses",
                      extent_in_words(finding));
    }
    if (!best.empty()) {
        console.print("{}: {}\n", finding.every_best_move ? "Best" : "Among the best",
                      join(best, " "));
    }
}

Exit run_solve(const Arguments& arguments, const Console& console) {
    const ConfiguredGame game = read_game(arguments, read_catalog(arguments));
    const AnyGame& rules = game.rules();
    const AnyState state = read_position(arguments, game);
    SolveRequest request = read_solve_request(arguments);

    const os::Interruptible until_printed;
    const Stopwatch stopwatch;
    Progress progress(Progress::unknown);
    request.watch = [&](const solve::Progress& now) {
        progress.update(now.nodes, [&] { return progress_in_words(now, stopwatch.seconds()); });
        return !os::interrupted();
    };
    const Finding finding = solve_position(rules, state, request);
    progress.clear();

    const solve::Solution& found = finding.solution;
    std::vector<std::string> best;
    std::ranges::transform(found.best, std::back_inserter(best),
                           [&](Move move) { return rules.format_move(state, move); });
    if (arguments.has("json")) {
        console.print_json({{"value", found.value ? Json(solve::name_of(*found.value)) : Json()},
                            {"plies", or_null(found.plies)},
                            {"margin", or_null(found.margin)},
                            {"best", best},
                            {"every_best_move", finding.every_best_move},
                            {"position", rules.format_state(state)},
                            {"nodes", found.nodes},
                            {"seconds", stopwatch.seconds()}});
    } else {
        console.print("{}\nPosition: {}\n", rules.draw(state), rules.format_state(state));
        if (found.value) {
            print_finding(rules, state, finding, best, console);
        }
        console.print(Style::Faint, "{} in {}\n", count_of(found.nodes, "position"),
                      format_seconds(stopwatch.seconds()));
    }
    console.flush();
    if (const std::string limit = limit_in_words(finding, request); !limit.empty()) {
        Console(stderr).print("dagor-host: {}\n", limit);
    }
    return found.complete() ? Exit::Done : Exit::No;
}

} // namespace

Command solve_command() {
    return {
        .name = "solve",
        .summary = "Prove who wins a position with perfect play, how soon or by how much, and by "
                   "which moves",
        .usage = "--game GAME [--position TEXT] [OPTION]...",
        .options = options_of({
            game_options(),
            position_options(),
            {{"distance", "auto|always|never",
              "Also prove how soon, or by how much; auto gives up on a distance after 100 million "
              "positions"},
             {"memory", "MIB", "The most that the solver may take; default 1024"},
             {"time", "SECONDS", "Give up after this long; by default never"},
             json_option()},
        }),
        .examples = {"solve --game gato --moves \"11 01\"",
                     "solve --game orugas --position \"B..../...../..N../..... B\"",
                     "solve --game connect4 --moves \"4 4 4 4 4 3 2 5 5 5\"",
                     "solve --game orugas --size 7x7 --seed 3 --distance never"},
        .run = run_solve,
    };
}

} // namespace dagor::host
