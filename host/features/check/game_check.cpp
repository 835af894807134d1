#include "game_check.hpp"

#include "base/stopwatch.hpp"
#include "conformance/conformance.hpp"
#include "plugin/warnings.hpp"
#include "worker/worker.hpp"

#include <fmt/format.h>

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::host {
namespace {

constexpr double seconds_in_all = 4;
constexpr double seconds_for_a_game = 4;
constexpr std::uint64_t most_games = 100; // With each set of options.

/// What is wrong, if anything is.
std::optional<std::string> try_in(Worker& worker, const TrialRequest& request) {
    try {
        std::string violation;
        worker.request(Kind::Try)(request);
        worker.exchange({seconds_for_a_game}, violation);
        return violation.empty() ? std::nullopt : std::optional(violation);
    } catch (const Fault& fault) {
        return std::string("it ") + fault.what();
    }
}

/// Plays a game that failed again in a new worker, which prints its steps as it goes: a worker that
/// has crashed cannot be asked for them.
std::string steps_of(const GameCheck& check, TrialRequest request) {
    Worker worker(check.file, nullptr, check.limits);
    worker.load();
    request.print_steps = true;
    try_in(worker, request);
    const std::string log = worker.take_log();
    std::vector<std::string> steps;
    for (const std::string_view line : split(log, '\n')) {
        if (line.starts_with(TrialRequest::step_mark)) {
            steps.emplace_back(line.substr(TrialRequest::step_mark.size()));
        }
    }
    if (steps.empty()) {
        return {};
    }
    return fmt::format("\n  --position {}\n  --moves {}", shell_word(steps[0]),
                       shell_word(join(std::span(steps).subspan(1), " ")));
}

} // namespace

Findings check_game(const GameCheck& check) {
    const std::vector<Assignments> sets = check.options.empty()
                                              ? options_to_try(check.description.test_options)
                                              : std::vector<Assignments>{check.options};
    Worker worker(check.file, nullptr, check.limits);
    worker.load();
    Findings findings{.problems = errors_in(*check.file), .warnings = warnings_in(*check.file)};
    for (const Assignments& options : sets) {
        const std::string with =
            options.empty() ? "the default options" : format_assignments(options);
        const Stopwatch stopwatch;
        std::uint64_t games = 0;
        do {
            const TrialRequest request{options, check.first_seed + games++};
            if (const std::optional<std::string> violation = try_in(worker, request)) {
                findings.problems.push_back(fmt::format("{}\nThat is with {} and --seed {}{}",
                                                        *violation, with, request.seed,
                                                        steps_of(check, request)));
                return findings;
            }
        } while (games < most_games &&
                 stopwatch.seconds() < seconds_in_all / static_cast<double>(sets.size()));
        findings.facts.push_back(
            fmt::format("{} random games showed no problem, with {}", games, with));
    }
    return findings;
}

} // namespace dagor::host
