#include "analysis/analysis.hpp"
#include "base/json.hpp"
#include "commands.hpp"
#include "commentary.hpp"
#include "os/terminal.hpp"
#include "stored_games.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace dagor::host {
namespace {

Json worth_json(const Worth& worth) {
    return {{"value", solve::name_of(worth.value)},
            {"proved", worth.proved},
            {"plies", or_null(worth.plies)},
            {"margin", or_null(worth.margin)},
            {"score", or_null(worth.score)}};
}

Json analysis_json(const Replay& replay, std::uint64_t number, std::span<const Verdict> verdicts) {
    Json moves = Json::array();
    for (const Verdict& verdict : verdicts) {
        moves.push_back({{"seat", verdict.seat},
                         {"move", verdict.move},
                         {"before", worth_json(verdict.before)},
                         {"after", worth_json(verdict.after)},
                         {"mistake", verdict.is_mistake()},
                         {"estimate", verdict.is_estimate()},
                         {"better", verdict.better}});
    }
    return {{"game", number},
            {"players", names_in(replay)},
            {"moves", moves},
            {"error", replay.error ? Json(replay.error->message) : Json()}};
}

void print_values(const Replay& replay, std::span<const Verdict> verdicts, const Console& console) {
    const std::array<std::string, 2> names = names_in(replay);
    std::vector<std::vector<std::string>> rows{{"", "player", "move", "before", "after", ""}};
    for (const Verdict& verdict : verdicts) {
        rows.push_back({std::to_string(rows.size()), names[verdict.seat], verdict.move,
                        worth_in_words(verdict.before), worth_in_words(verdict.after),
                        verdict.is_mistake()    ? mistake_in_words(verdict)
                        : verdict.is_estimate() ? "(estimate)"
                                                : ""});
    }
    console.print("{}", format_table(rows, "rlllll"));
}

void print_mistakes(const Replay& replay, std::span<const Verdict> verdicts,
                    const Console& console) {
    const std::array<std::string, 2> names = names_in(replay);
    for (std::size_t ply = 0; ply < verdicts.size(); ++ply) {
        if (const Verdict& verdict = verdicts[ply]; verdict.is_mistake()) {
            console.print("  Move {}, {}: {} {}.\n", ply + 1, names[verdict.seat], verdict.move,
                          mistake_in_words(verdict));
        }
    }
}

Exit run_analyze(const Arguments& arguments, const Console& console) {
    const StoredGames stored(arguments);
    Analyzer analyzer(
        arguments.whole("nodes", 1, 1'000'000'000'000).value_or(usual_analysis_nodes));
    std::uint64_t games = 0;
    std::uint64_t mistakes = 0;
    Json analyses = Json::array();
    const os::Interruptible until_summed_up;
    try {
        stored.each([&](const Replay& replay, std::uint64_t number) {
            const std::vector<Verdict> verdicts = analyzer.analyze(replay);
            ++games;
            mistakes += std::ranges::count_if(verdicts, &Verdict::is_mistake);
            if (arguments.has("json")) {
                analyses.push_back(analysis_json(replay, number, verdicts));
                return;
            }
            console.print(Style::Strong, "{}\n", game_in_words(replay, number));
            (arguments.has("mistakes") ? print_mistakes : print_values)(replay, verdicts, console);
            console.print("\n");
            console.flush();
        });
    } catch (const Abandoned&) {
        warn("stopped early");
    }
    if (arguments.has("json")) {
        console.print_json({{"games", games}, {"mistakes", mistakes}, {"analyses", analyses}});
    } else {
        console.print("{} in {}.\n", count_of(mistakes, "mistake"), count_of(games, "game"));
    }
    return Exit::Done;
}

} // namespace

Command analyze_command() {
    return {
        .name = "analyze",
        .summary = "Give each stored move's value, and mark those that threw away a win or a draw",
        .usage = "FILE [OPTION]...",
        .min_operands = 1,
        .max_operands = 1,
        .options = options_of({
            StoredGames::options(),
            {{"mistakes", "", "Print the mistakes alone"},
             {"nodes", "N", "Estimate a value whose proof needs more positions; default 10000000"},
             json_option()},
        }),
        .examples = {"analyze games.jsonl --only 3", "analyze games.jsonl --mistakes",
                     "analyze tournament.pdn --only 1"},
        .run = run_analyze,
    };
}

} // namespace dagor::host
