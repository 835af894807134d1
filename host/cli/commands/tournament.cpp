#include "base/json.hpp"
#include "base/stopwatch.hpp"
#include "commands.hpp"
#include "os/terminal.hpp"
#include "progress.hpp"
#include "reporting.hpp"
#include "shared_options.hpp"
#include "tournament/enrolment.hpp"
#include "tournament/field.hpp"
#include "tournament_options.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace dagor::host {
namespace {

/// Empty if no tournament has begun there.
Assignments stored_settings(const fs::path& path) {
    if (!is_there(path)) {
        if (!is_there(fs::absolute(path).parent_path())) {
            throw Refusal("--db: there is no folder for " + in_quotes(text_of(path), 400) +
                          "; make it first");
        }
        return {};
    }
    const TournamentStore store(path, Database::Mode::Existing);
    return store.is_blank() ? Assignments() : store.tournament_settings();
}

std::vector<Submission> take_in_players(const Arguments& arguments, const Catalog& catalog,
                                        const std::vector<Conditions>& sizes,
                                        std::span<const Entry> from_1_0) {
    const Conditions& conditions = sizes.front();
    IntakeRequest request{read_players(arguments), read_files_folder(arguments),
                          read_jobs(arguments)};
    std::optional<Progress> progress;
    request.time = conditions.time;
    request.all_conditions = sizes;
    request.folders_are_teams = arguments.has("one");
    for (const Entry& entry : from_1_0) {
        request.earlier_hashes[entry.name] = entry.hash;
    }
    request.on_passed_over = [](const PassedOver& one) {
        warn("passed over " + in_quotes(one.file, 400) + ": " + one.reason);
    };
    request.on_progress = [&](std::size_t done, std::size_t total) {
        (progress ? *progress : progress.emplace(total)).update(done, [] { return "submissions"; });
    };
    std::vector<Submission> submissions =
        take_in(request, catalog, conditions.game, {conditions.limits});
    progress.reset();
    for (const Submission& submission : submissions) {
        if (!submission.choice.others.empty()) {
            warn(fmt::format("{} holds several players, and {} plays", submission.name,
                             in_quotes(submission.choice.file)));
        }
    }
    return submissions;
}

Field read_field(const Arguments& arguments, std::vector<Submission> submissions, Format format,
                 const TournamentStore* whole) {
    if (whole != nullptr) {
        // Shards count the games off alike only if they have the same players.
        std::erase_if(submissions, [entries = whole->entries()](const Submission& submission) {
            const auto entry = std::ranges::find(entries, submission.name, &Entry::name);
            return entry == entries.end() || (submission.entrant && !entry->plays());
        });
    }
    Field field = field_of(submissions);
    if (format == Format::Gauntlet) {
        name_challengers(field, arguments.has("challenger")
                                    ? arguments.all("challenger")
                                    : usual_challengers(submissions, arguments.operands().front()));
    }
    return field;
}

void submit(const SlurmRequest& request, std::uint64_t games, bool json, const Console& console) {
    const SlurmJobs jobs = submit_to_slurm(request);
    if (json) {
        console.print_json({{"missing", games},
                            {"array_job", jobs.array},
                            {"merge_job", jobs.merge},
                            {"folder", text_of(jobs.folder)}});
        return;
    }
    console.print("Submitted {} as job {}, an array of {}, and their merge as job {}.\n"
                  "The scripts, shards and logs are in {}. Afterwards, run:\n"
                  "  dagor-host report --db {}\n",
                  count_of(games, "game"), jobs.array, count_of(request.shards, "task"), jobs.merge,
                  text_of(jobs.folder), shell_word(text_of(request.store)));
}

void play(Tournament& tournament, const TournamentStore& store, const Arguments& arguments,
          const Console& console) {
    const os::Interruptible until_summed_up;
    const Stopwatch stopwatch;
    Progress progress(tournament.games_left());
    const std::uint64_t played = tournament.play(read_jobs(arguments), [&](std::uint64_t done) {
        progress.update(done, [] { return "games"; });
    });
    progress.clear();
    const double seconds = stopwatch.seconds();
    report(store, arguments, console, played);
    if (!arguments.has("json")) {
        console.print("\nThis run played {} in {}.{}\n", count_of(played, "game"),
                      format_seconds(seconds),
                      os::interrupted() ? " It was stopped early; the same command resumes." : "");
    }
}

Exit run_tournament(const Arguments& arguments, const Console& console) {
    check_exports(arguments);
    const fs::path path = read_store_path(arguments);
    const Shard shard = read_shard(arguments);
    const std::optional<SlurmRequest> slurm = read_slurm_request(arguments);
    const std::unique_ptr<const TournamentStore> whole =
        arguments.has("part-of")
            ? std::make_unique<TournamentStore>(path_of(*arguments.text("part-of")),
                                                Database::Mode::Existing)
            : nullptr;
    Plan plan = read_plan(arguments, whole ? whole->tournament_settings() : stored_settings(path));
    const Catalog catalog = read_catalog(arguments);
    const std::vector<Conditions> sizes = read_sizes(arguments, catalog, plan.seed);
    require_confinement(arguments, sizes.front().limits);

    const std::vector<Entry> from_1_0 =
        !plan.shares_luck ? std::vector<Entry>()
        : whole           ? whole->entries()
                          : TournamentStore(path, Database::Mode::Existing).entries();
    const Field field = read_field(arguments, take_in_players(arguments, catalog, sizes, from_1_0),
                                   plan.format, whole.get());
    plan.sizes = static_cast<unsigned>(sizes.size());
    plan.rounds = read_rounds(arguments, plan.format, field.entrants.size());
    plan.budget = read_budget(arguments, plan, field.entrants.size());
    const Assignments settings = settings_of(plan, sizes);
    if (whole) {
        require_same_tournament(*whole, settings, field.entries);
    }
    TournamentStore store(path, Database::Mode::Create);
    enrol(store, settings, field.entries, arguments.all("forget"));
    if (plan.games % 2 == 1 && plan.format != Format::Adaptive) {
        warn("with an odd number of --games, one player of each pairing starts once more than the "
             "other; an even number is fairer");
    }

    Tournament tournament(store, plan, sizes, field.entrants, shard, whole.get());
    if (slurm && tournament.games_left() > 0) {
        submit(*slurm, tournament.games_left(), arguments.has("json"), console);
    } else {
        play(tournament, store, arguments, console);
    }
    return Exit::Done;
}

} // namespace

Command tournament_command() {
    return {
        .name = "tournament",
        .summary = "Rank many players, or a folder of submissions",
        .usage = "--game GAME --db FILE PLAYER|DIR... [OPTION]...",
        .min_operands = 1,
        .max_operands = std::numeric_limits<std::size_t>::max(),
        .options = tournament_options(),
        .examples =
            {"tournament --game orugas --db class.db submissions/",
             "tournament --game caballos --size 5x8,7x7 --games 20 --db class.db bots/ random",
             "tournament --game orugas --format gauntlet --db mine.db mybot.so random mcts",
             "tournament --game orugas --format adaptive --budget 4000 --db best.db submissions/",
             "tournament --game orugas --db class.db submissions/ --slurm 50 -- --time=4:00:00"},
        .run = run_tournament,
    };
}

} // namespace dagor::host
