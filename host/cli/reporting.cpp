#include "reporting.hpp"

#include "base/json.hpp"
#include "output_files.hpp"
#include "record/record_file.hpp"
#include "standings_summary.hpp"
#include "stored_games.hpp"
#include "tournament/exports.hpp"
#include "tournament/report_page.hpp"

#include <fmt/format.h>

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

/// The player whose games alone are wanted, as the store spells it.
std::optional<std::string> read_player(const Arguments& arguments, const Results& results) {
    const std::optional<std::string> typed = arguments.text("player");
    if (!typed) {
        return std::nullopt;
    }
    std::vector<std::string> names;
    for (const Entry& entry : results.players) {
        if (same_name(entry.name, *typed)) {
            return entry.name;
        }
        names.push_back(entry.name);
    }
    throw Refusal("--player: nobody called " + in_quotes(*typed) + " played; " +
                  suggest(*typed, names));
}

void write_records(const TournamentStore& store, const fs::path& path,
                   const std::optional<std::string>& player) {
    RecordWriter file(path);
    store.each_game(true, [&](const MatchKey& match, const StoredGame& game) {
        if (!player || match.first == player || match.second == player) {
            file.write_line(game.record);
        }
    });
    file.flush();
}

std::optional<std::uint64_t> read_replays(const Arguments& arguments) {
    return arguments.whole("replays", 0, 1'000'000);
}

void write_report_page(const Standings& standings, const TournamentStore& store,
                       const Arguments& arguments, const fs::path& path) {
    const ReplayRules rules = read_replay_rules(arguments);
    const ReplayChoice choice{read_replays(arguments), read_player(arguments, standings.results)};
    ReportPage page;
    try {
        page = report_page(standings, store, rules, choice);
    } catch (const Refusal& refusal) {
        throw Refusal(
            fmt::format("--html cannot replay a game: {}. Or add --replays 0", refusal.what()));
    }
    write_file(path, page.html);
    if (page.replays < standings.games && !choice.most && !choice.player) {
        warn(fmt::format("the page replays {} of the {}; --replays N or --player NAME takes others",
                         page.replays, count_of(standings.games, "game")));
    }
}

} // namespace

fs::path read_store_path(const Arguments& arguments) {
    return path_of(arguments.required("db", "name the tournament's file, such as class.db"));
}

std::vector<Option> report_options() {
    return {{"csv", "FILE", "Write the standings, for a spreadsheet"},
            {"cross-table", "FILE", "Write each player's points against each other, as CSV"},
            {"records", "FILE", "Write a line of JSON for each game, for `replay`", "record"},
            {"html", "FILE", "Write a page to post: standings, cross table and replays"},
            {"replays", "N", "The most games on the page; by default some 40,000 moves' worth"},
            {"player", "NAME", "Write the records, or the replays, of this player's games alone"},
            json_option()};
}

Option replayed_game_option() {
    return {"game", "NAME|PATH", "For --html: the game's plugin, if its name does not find it"};
}

void check_exports(const Arguments& arguments) {
    if (arguments.has("player") && !arguments.has("records") && !arguments.has("html")) {
        throw Refusal("--player chooses the games for --records FILE or --html FILE; add one");
    }
    if (read_replays(arguments) && !arguments.has("html")) {
        throw Refusal("--replays counts the games for --html FILE; add that");
    }
    std::set taken{fs::absolute(read_store_path(arguments)).lexically_normal()};
    for (const auto& [option, kind] : {std::pair{"csv", OutputKind::Csv},
                                       {"cross-table", OutputKind::Csv},
                                       {"records", OutputKind::Records},
                                       {"html", OutputKind::Page}}) {
        const std::optional<fs::path> path = read_output(arguments, option, kind);
        if (path && !taken.insert(fs::absolute(*path).lexically_normal()).second) {
            throw Refusal(fmt::format(
                "--{} would replace {}, which another option names too; choose another name",
                option, in_quotes(text_of(*path), 400)));
        }
    }
}

void report(const TournamentStore& store, const Arguments& arguments, const Console& console,
            std::optional<std::uint64_t> played) {
    const Standings standings = standings_of(store.results());
    if (const std::size_t repeated = standings.results.repeated.size(); repeated > 0) {
        warn(fmt::format(
            "in {}, every pair was the same two games, so the ratings count only one pair; "
            "--random-plies 4 varies the starts",
            count_of(repeated, "pairing")));
    }
    if (const std::optional<std::string> path = arguments.text("csv")) {
        write_file(path_of(*path), standings_csv(standings));
    }
    if (const std::optional<std::string> path = arguments.text("cross-table")) {
        write_file(path_of(*path), cross_table_csv(standings));
    }
    if (const std::optional<std::string> path = arguments.text("records")) {
        write_records(store, path_of(*path), read_player(arguments, standings.results));
    }
    if (const std::optional<std::string> path = arguments.text("html")) {
        write_report_page(standings, store, arguments, path_of(*path));
    }
    if (arguments.has("json")) {
        Json json = standings_json(standings);
        if (played) {
            json["played"] = *played;
        }
        console.print_json(json);
    } else {
        print_standings(standings, store, console);
    }
}

} // namespace dagor::host
