#include "base/json.hpp"
#include "base/stopwatch.hpp"
#include "commands.hpp"
#include "os/terminal.hpp"
#include "progress.hpp"
#include "tune/exports.hpp"
#include "tune_options.hpp"
#include "tune_summary.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>

namespace dagor::host {
namespace {

/// Runs the tuner, with a progress bar, and warnings of the first few faults.
tune::Findings run_with_progress(const tune::Tuning& tuning, tune::Checkpoint& checkpoint) {
    constexpr int most_warnings = 5;
    Progress progress(tune::games_left(tuning.plan, checkpoint.history().size()));
    std::string stage;
    std::uint64_t games = 0;
    int faults = 0;
    bool opponent_has_faulted = false;
    const auto warn_in_stage = [&](const std::string& message) {
        progress.clear();
        warn(fmt::format("in {}, {}", stage, message));
    };
    const tune::Listener listener{
        .on_stage = [&](const std::string& next) { stage = next; },
        .on_games =
            [&](std::uint64_t more) { progress.update(games += more, [&] { return stage; }); },
        .on_fault =
            [&](const tune::FaultReport& report) {
                if (++faults <= most_warnings) {
                    warn_in_stage(report.headline +
                                  (faults == most_warnings ? "; the rest go only to the log" : ""));
                }
            },
        .on_opponent_fault =
            [&](const tune::FaultReport& report) {
                if (!std::exchange(opponent_has_faulted, true)) {
                    warn_in_stage(fmt::format("the opponent {}, and every such game is a win\n{}",
                                              report.headline, report.details));
                }
            },
    };
    return tune::run(tuning, checkpoint, listener);
}

Exit run_tune(const Arguments& arguments, const Console& console) {
    const bool json = arguments.has("json");
    tune::Tuning tuning = read_tuning(arguments);
    const tune::Outputs outputs(
        path_of(arguments.required("out", "name the parameter file to write, such as best.json")),
        tuning.plan);
    tuning.conditions.readable_hash = hash_of_readable(tuning.conditions.limits, outputs.all());
    tune::Checkpoint checkpoint(
        outputs.checkpoint(), tuning,
        {.any_seed = !arguments.has("seed"), .restart = arguments.has("restart")});
    tuning.conditions.seed = checkpoint.seed();
    if (!json) {
        print_tuning(tuning,
                     std::min<std::size_t>(checkpoint.history().size(), tuning.plan.generations),
                     console);
        console.flush();
    }

    const os::Interruptible until_summed_up;
    const Stopwatch stopwatch;
    const tune::Findings findings = run_with_progress(tuning, checkpoint);
    const double seconds = stopwatch.seconds();
    outputs.write(tuning, findings);
    if (!findings.champions.empty()) {
        checkpoint.finish();
    }
    if (json) {
        console.print_json(tune::findings_json(tuning, findings, seconds));
    } else {
        print_findings(tuning, findings, outputs, seconds, console);
    }
    return Exit::Done;
}

} // namespace

Command tune_command() {
    return {
        .name = "tune",
        .summary = "Search for a player's best parameters",
        .usage = "--game GAME --player PLAYER --out FILE [OPTION]...",
        .options = tune_options(),
        .examples =
            {"tune --game mtg --player expert --fixed-seats --out gold.json",
             "tune --game mtg --player expert --mode coevolve --out best.json --fitness "
             "'100*winrate - turns + life + damage'",
             "tune --game checkers --player minimax:eval=zones,depth=2 --range n=1..5 "
             "--out zones.json",
             "tune --game orugas --player mybot.so --opponent easy --opponent hard --out my.json"},
        .run = run_tune,
    };
}

} // namespace dagor::host
