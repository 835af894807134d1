#include "standings_summary.hpp"

#include "record/record.hpp"
#include "tournament/exports.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

using Cells = std::vector<std::string>;

/// A larger one would not fit a terminal.
constexpr std::size_t largest_cross_table = 20;

void print_heading(const Standings& standings, const Console& console) {
    const Assignments& settings = standings.results.settings;
    const std::string& options = setting(settings, "options");
    const Plan& plan = standings.plan;
    console.print(Style::Strong, "{}{}: {}, {}, {}\n", setting(settings, "game"),
                  options.empty() || options.size() > 60 ? "" : " (" + options + ")",
                  name_of(plan.format), count_of(standings.rows.size(), "player"),
                  count_of(standings.games, "game"));
    const std::string_view plies = split(setting(settings, "random-plies"), ';').front();
    const bool is_adaptive = plan.format == Format::Adaptive;
    const std::string amount = is_adaptive
                                   ? "A budget of " + count_of(plan.budget, "game")
                                   : fmt::format("{} a pairing{}", count_of(plan.games, "game"),
                                                 plan.sizes > 1 ? " at each size" : "");
    console.print("{}, with --seed {}{}\n", amount, plan.seed,
                  plies == "0" ? "" : " and --random-plies " + std::string(plies));
    if (standings.schedule.missing > 0) {
        console.print(Style::Bad, "Unfinished, with {}{} missing from this file.\n",
                      is_adaptive ? "up to " : "", count_of(standings.schedule.missing, "game"));
    } else if (is_adaptive && standings.games + plan.games_per_pair() <= plan.budget) {
        console.print("It ended within its budget, since more games would change nothing.\n");
    }
}

struct Column {
    const char* title;
    bool shown;
    std::function<std::string(const Standing&)> cell;
};

std::vector<Column> columns_for(const Standings& standings) {
    const Format format = standings.plan.format;
    const bool has_ties = std::ranges::any_of(standings.rows, &Standing::is_tied);
    const auto rated = [](auto text) {
        return [text](const Standing& row) { return row.rating ? text(*row.rating) : "-"; };
    };
    return {
        {"#", true, [](auto& row) { return std::to_string(row.rank); }},
        {"player", true, [&](auto& row) { return standings.name(row.player); }},
        {"out in round", format == Format::Knockout,
         [](auto& row) {
             return row.knocked_out_in ? std::to_string(*row.knocked_out_in + 1) : "-";
         }},
        {"games", format == Format::Adaptive,
         [](auto& row) { return std::to_string(row.score.games()); }},
        {"points", format != Format::Adaptive,
         [](auto& row) { return fmt::format("{:.1f}", row.total()); }},
        {"wins", true, [](auto& row) { return std::to_string(row.score.wins); }},
        {"draws", true, [](auto& row) { return std::to_string(row.score.draws); }},
        {"losses", true, [](auto& row) { return std::to_string(row.score.losses); }},
        {"byes", format == Format::Swiss, [](auto& row) { return std::to_string(row.byes); }},
        {"Buchholz", format == Format::Swiss,
         [](auto& row) { return fmt::format("{:.1f}", row.buchholz); }},
        {"head to head", has_ties,
         [](auto& row) { return row.is_tied ? fmt::format("{:.1f}", row.head_to_head) : "-"; }},
        {"Sonneborn-Berger", has_ties,
         [](auto& row) { return row.is_tied ? fmt::format("{:.2f}", row.sonneborn_berger) : "-"; }},
        {"faults", true, [](auto& row) { return std::to_string(row.faults); }},
        {"Elo", true, rated([](auto& rating) { return fmt::format("{:+.0f}", rating.elo); })},
        {"±", true, [](auto& row) { return row.error ? fmt::format("{:.0f}", *row.error) : "-"; }},
        {"group", standings.groups > 1,
         rated([](auto& rating) { return std::to_string(rating.group + 1); })},
    };
}

void print_ranking(const Standings& standings, const Console& console) {
    std::vector<Cells> table(standings.rows.size() + 1);
    for (const Column& column : columns_for(standings)) {
        for (std::size_t line = 0; column.shown && line < table.size(); ++line) {
            table[line].push_back(line == 0 ? column.title : column.cell(standings.rows[line - 1]));
        }
    }
    console.print("\n{}\n", format_table(table, "rl" + std::string(table[0].size() - 2, 'r')));
    console.print(Style::Faint, "Ranked by {}.\nElo is about a mean of 0, with 95% error bars.\n",
                  ranking_rule(standings.plan.format));
    if (standings.groups > 1) {
        console.print("The players fall into {} groups that never met, so Elo compares them only "
                      "within a group.\n",
                      standings.groups);
    }
    if (standings.starts_decide()) {
        console.print("In {} of the {} of games, the same seat won both, so the starts decided "
                      "more than the players did.\n",
                      standings.results.pairs_won_by_seat,
                      count_of(standings.results.pairs, "pair"));
    }
}

void print_contenders(const Standings& standings, const Console& console) {
    constexpr std::size_t most_named = 5;
    const std::string& leader = standings.name(standings.rows.front().player);
    Cells names;
    for (const unsigned player : standings.contenders()) {
        names.push_back(standings.name(player));
    }
    if (names.empty()) {
        console.print("The error bar of {} is wholly above all the others.\n", leader);
    } else {
        console.print(
            "The first rank is in doubt: the error bar of {} overlaps that of {}.\n", leader,
            names.size() > most_named ? count_of(names.size(), "other player") : join(names, ", "));
    }
    console.print(Style::Faint,
                  "This format gives the leaders more games, so the lower ranks are rough.\n");
}

void print_rematches(const Standings& standings, const Console& console) {
    for (const Round& round : standings.schedule.rounds) {
        for (const Fixture& fixture : round.fixtures) {
            if (fixture.rematch) {
                const Encounter& encounter = fixture.encounter;
                console.print("In round {}, {} and {} meet again: no other pairing was found.\n",
                              encounter.round + 1, standings.name(encounter.first),
                              standings.name(encounter.second));
            }
        }
    }
}

void print_cross_table(const Standings& standings, const Console& console) {
    if (standings.rows.size() > largest_cross_table) {
        console.print(Style::Faint, "`report --cross-table FILE` writes the cross table.\n");
        return;
    }
    std::vector<Cells> table{{"", "points against"}};
    for (const Standing& row : standings.rows) {
        table[0].push_back(std::to_string(table.size()));
        Cells cells{table[0].back(), standings.name(row.player)};
        for (const std::string& cell : cross_table_row(standings, row, "/")) {
            cells.push_back(cell.empty() ? "." : cell);
        }
        table.push_back(std::move(cells));
    }
    console.print("\n{}", format_table(table, "rl" + std::string(standings.rows.size(), 'r')));
}

void print_bracket(const Standings& standings, const Console& console) {
    unsigned number = 0;
    for (const Round& round : standings.schedule.rounds) {
        std::vector<Cells> table;
        for (const Fixture& fixture : round.fixtures) {
            const Encounter& encounter = fixture.encounter;
            const Score score = standings.results.score(encounter);
            table.push_back({standings.name(encounter.first),
                             fmt::format("{} - {}", score.points(), score.reversed().points()),
                             standings.name(encounter.second),
                             fixture.by_lot ? "decided by lot" : ""});
        }
        for (const unsigned player : round.byes) {
            table.push_back({standings.name(player), "bye"});
        }
        console.print("\nRound {}\n{}", ++number, indented(format_table(table, "llll"), "  "));
    }
}

void print_faults(const Standings& standings, const TournamentStore& store,
                  const Console& console) {
    for (const Standing& row : standings.rows) {
        for (const auto& [reason, faults] : standings.results.faults[row.player]) {
            const auto& [encounter, number] = faults.first;
            const Record record =
                parse_record(store.record_of(named(encounter, standings.results), number));
            const unsigned opponent =
                encounter.first == row.player ? encounter.second : encounter.first;
            console.print(Style::Bad, "\n{}: {} in {}", standings.name(row.player), name_of(reason),
                          count_of(faults.count, "game"));
            console.print(". In game {} against {}, it\n{}", number + 1, standings.name(opponent),
                          indented(record.message, "  "));
        }
    }
}

} // namespace

void print_standings(const Standings& standings, const TournamentStore& store,
                     const Console& console) {
    print_heading(standings, console);
    print_ranking(standings, console);
    if (standings.plan.format != Format::Adaptive) {
        print_rematches(standings, console);
    } else if (standings.games > 0) {
        print_contenders(standings, console);
    }
    if (standings.plan.format == Format::Knockout) {
        print_bracket(standings, console);
    } else if (standings.games > 0) {
        print_cross_table(standings, console);
    }
    print_faults(standings, store, console);
    for (const Entry& entry : standings.results.excluded) {
        console.print(Style::Bad, "\n{} is excluded", entry.name);
        console.print(":\n{}", indented(entry.problem, "  "));
    }
}

} // namespace dagor::host
