#include "base/json.hpp"
#include "base/stopwatch.hpp"
#include "commands.hpp"
#include "commentary.hpp"
#include "match/starts.hpp"
#include "match_summary.hpp"
#include "os/terminal.hpp"
#include "output_files.hpp"
#include "progress.hpp"
#include "record/record_file.hpp"
#include "runner/runner.hpp"
#include "shared_options.hpp"
#include "submissions/intake.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>

namespace dagor::host {
namespace {

constexpr std::uint64_t most_games = 1'000'000'000'000;
constexpr std::uint64_t usual_sprt_games = 100'000;

std::optional<Sprt> read_sprt(const Arguments& arguments) {
    constexpr double widest = 1000;
    const std::optional<std::string> text = arguments.text("sprt");
    if (!text) {
        return std::nullopt;
    }
    const auto parts = split(*text, ',');
    const std::optional<double> elo0 = parse_number(parts.front());
    const std::optional<double> elo1 = parse_number(parts.back());
    if (parts.size() != 2 || !elo0 || !elo1 || *elo0 >= *elo1 || *elo0 < -widest ||
        *elo1 > widest) {
        throw Refusal(
            fmt::format("--sprt cannot be {0}; it is two Elo differences from -{1} to {1}, "
                        "the lower first, as in 0,20 or 0.5,2.5",
                        in_quotes(*text), widest));
    }
    if (arguments.has("fixed-seats") || arguments.has("only")) {
        throw Refusal("--sprt counts pairs of games, so does not go with --fixed-seats or --only");
    }
    return Sprt{*elo0, *elo1};
}

/// Whether the test has its verdict, or has seen so many identical pairs that it never will.
bool is_over(const Sprt& sprt, const Tally& tally) {
    constexpr std::uint64_t hopeless = 50;
    return tally.games() % 2 == 0 &&
           (verdict_of(sprt, tally) != Sprt::Verdict::Open ||
            (tally.every_pair_the_same() && tally.pairs().pairs() >= hopeless));
}

std::array<Entrant, 2> read_entrants(const Arguments& arguments, const Catalog& catalog,
                                     const Conditions& conditions, const Console& onlooker) {
    const Admission admission{conditions.limits, arguments.has("trust"), onlooker.stream()};
    const auto read = [&](const char* option) {
        const std::string spec =
            arguments.required(option, "give a plugin's file, or a name such as random or human");
        return load_player(parse_player_spec(spec), catalog, conditions.game, admission);
    };
    std::array<Entrant, 2> entrants{read("p1"), read("p2")};
    make_names_unique(entrants);
    if (std::ranges::any_of(entrants, &Entrant::in_worker)) {
        warn_of_confinement(arguments, conditions.limits);
    }
    return entrants;
}

GameIndexes read_indexes(const Arguments& arguments) {
    if (arguments.has("only") && arguments.has("games")) {
        throw Refusal("--only plays one game, and so does not go with --games");
    }
    return {arguments.whole("only", 1, most_games).value_or(1) - 1,
            arguments.whole("games", 1, most_games)
                .value_or(arguments.has("sprt") ? usual_sprt_games : 1)};
}

unsigned read_tables(const Arguments& arguments, bool has_human) {
    const unsigned jobs = read_jobs(arguments);
    return has_human || arguments.has("keep-state") ? 1 : jobs;
}

void print_logs(const GameResult& result, const MatchSpec& spec) {
    for (const int player : {0, 1}) {
        const std::string margin =
            fmt::format("game {}, {} | ", result.index + 1, spec.players[player].name);
        Console(stderr).print("{}", indented(result.details->logs[player], margin));
    }
}

/// An opening that is played twice can give the same games, which are then no new evidence.
void warn_of_repeated_openings(const Conditions& conditions, std::uint64_t games) {
    if (!conditions.openings || conditions.random_plies > 0) {
        return;
    }
    const std::uint64_t openings = conditions.openings->positions.size();
    if (const std::uint64_t enough = conditions.fixed_seats ? openings : 2 * openings;
        games > enough) {
        warn(fmt::format("the file has {}, enough for {}, so some were played again. If the "
                         "players do not use chance, the interval is too narrow; add openings, or "
                         "--random-plies",
                         count_of(openings, "opening"), count_of(enough, "game")));
    }
}

Exit run_match(const Arguments& arguments, const Console& console) {
    const bool json = arguments.has("json");
    const Console onlooker = json ? Console(stderr) : console;
    const Catalog catalog = read_catalog(arguments);
    const std::optional<Sprt> sprt = read_sprt(arguments);
    const auto spec = std::make_shared<MatchSpec>(
        MatchSpec{read_conditions(arguments, read_game(arguments, catalog))});
    if (sprt && !arguments.has("random-plies")) {
        vary_fixed_start(spec->conditions);
    }
    spec->players = read_entrants(arguments, catalog, spec->conditions, onlooker);
    const bool has_human = std::ranges::any_of(spec->players, &Entrant::is_human);
    const bool fault_ends_match = arguments.choice("on-fault", {"game", "match"}) == "match";
    const GameIndexes games = read_indexes(arguments);
    const unsigned tables = read_tables(arguments, has_human);

    Commentary commentary(spec->conditions.game, onlooker);
    const bool shown = has_human || (games.size() == 1 && !json);
    const Extras extras{.records = arguments.has("record") || arguments.has("luck-free"),
                        .drawings = {arguments.has("record"), arguments.has("record")},
                        .logs = arguments.has("logs") && !shown,
                        .spectator = shown ? &commentary : nullptr};
    std::optional<AccuracyScorer> scorer;
    if (arguments.has("luck-free")) {
        scorer.emplace(spec->conditions, games[0], games.size());
    }
    std::optional<RecordWriter> records;
    if (const std::optional<fs::path> file =
            read_output(arguments, "record", OutputKind::Records)) {
        records.emplace(*file);
    }

    const os::Interruptible until_summed_up;
    Tally tally;
    MatchAccuracy accuracy;
    Progress progress(shown ? 0 : games.size());
    const Stopwatch stopwatch;
    const auto note = [&](const GameResult& result) {
        tally.add(result);
        if (records) {
            records->write(*result.details->record);
        }
        if (scorer) {
            scorer->add(*result.details->record, result.p1_seat, accuracy);
        }
        if (extras.logs) {
            progress.clear();
            print_logs(result, *spec);
        }
        progress.update(tally.games(), [&] {
            return fmt::format("{} +{} ={} -{}{}", spec->players[0].name, tally.score().wins,
                               tally.score().draws, tally.score().losses,
                               sprt ? fmt::format("  ratio {:.2f}", sprt->ratio(tally.pairs()))
                                    : "");
        });
        if (fault_ends_match && is_fault(result.reason)) {
            tally.forfeit_match(result.culprit().value());
        }
        return !(sprt && is_over(*sprt, tally));
    };
    const auto is_last = [&](const GameResult& result) {
        return fault_ends_match && is_fault(result.reason);
    };
    const bool finished = run_job(
        {.spec = spec, .games = games, .extras = extras, .is_last = is_last, .on_result = note},
        tables);
    progress.clear();
    warn_of_repeated_openings(spec->conditions, tally.games());

    MatchSummary summary{*spec, tally, stopwatch.seconds(), finished, sprt};
    if (scorer) {
        if (finished && !spec->players[1].is_human()) {
            accuracy.perfect_score = perfect_baseline(*spec, {games[0], tally.games()}, tables)
                                         .value_or(Tally())
                                         .share();
        }
        summary.accuracy = accuracy;
    }
    if (json) {
        console.print_json(summary_json(summary));
    } else {
        print_summary(summary, console);
    }
    print_faults(summary, shown, onlooker);
    console.flush();
    return Exit::Done;
}

} // namespace

Command match_command() {
    return {
        .name = "match",
        .summary = "Play games between two players",
        .usage = "--game GAME --p1 PLAYER --p2 PLAYER [OPTION]...",
        .options = options_of({
            game_options(),
            {{"p1", "PLAYER", "NAME or PATH, then perhaps :KEY=VALUE,... or :@FILE"},
             {"p2", "PLAYER", "Its opponent. --p1 moves first in games 1, 3, 5 and so on"},
             {"games", "N", "Default 1. Each start is played twice, with the seats swapped",
              "veces"},
             {"sprt", "ELO0,ELO1", "Play until it is clear whether --p1 is ELO0 or ELO1 ahead"},
             {"luck-free", "", "Solve each game, and say how well the players used their starts"},
             {"only", "N", "Play just game N of the match, counting from 1"}},
            condition_options(),
            field_options({FieldGroup::Match}),
            {{"on-fault", "game|match", "What a fault loses; default game"},
             jobs_option(),
             {"record", "FILE", "Write a line of JSON for each game"},
             {"logs", "", "Print what the players print, to stderr; one game always does"},
             json_option()},
            limit_options(),
            {{"trust", "", "Run plugins inside the host, for a debugger or for speed"}},
        }),
        .examples =
            {"--game orugas --p1 mybot.so --p2 random",
             "--game caballos --size 6x6 --p1 mybot.so --p2 random --games 100",
             "--game caballos --p1 mybot.so --p2 random --games 100 --luck-free --skip-decided 3",
             "--game gato --p1 human --p2 random",
             "--game orugas --p1 mybot.so:depth=6 --p2 mybot.so:depth=2 --games 200 --seed 7",
             "--game orugas --p1 new.so --p2 old.so --move-time 0.05 --sprt 0,20"},
        .run = run_match,
    };
}

} // namespace dagor::host
