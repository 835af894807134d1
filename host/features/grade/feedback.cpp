#include "feedback.hpp"

#include "base/format.hpp"
#include "base/text.hpp"
#include "pages/replay_page.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

/// With more decimals where fewer would make a near miss look like a pass.
std::string percent(double share, double unlike = -1) {
    const bool close = share != unlike && std::abs(share - unlike) < 0.001;
    return fmt::format("{:.{}f}%", 100 * share, close ? 5 : 1);
}

std::string time_in_words(const TimeControl& time) {
    std::vector<std::string> limits;
    for (const auto& [seconds, use] : {std::pair{time.per_move, "a move"},
                                       {time.clock, "a game"},
                                       {time.increment, "more for each move"},
                                       {time.bank, "in the time bank"}}) {
        if (seconds > 0 && seconds != unlimited) {
            limits.push_back(fmt::format("{} s {}", format_number(seconds), use));
        }
    }
    return limits.empty() ? "with no clock" : "at " + join(limits, " and ");
}

std::string setting_of(const RubricTest& test) {
    const std::string settings = format_assignments(test.opponent.settings);
    return fmt::format("{} of {} against {}{}{}, {}.\n", count_of(test.games, "game"),
                       test.conditions.game.title(), test.opponent.name,
                       settings.empty() ? "" : ":", settings, time_in_words(test.conditions.time));
}

std::string accuracy_of(const TestResult& result, const Marking& marking) {
    if (!result.accuracy) {
        return {};
    }
    constexpr std::array measures{"the score", "the share of won starts that it converted",
                                  "the share of choices that kept the value",
                                  "its score as a share of perfect's"};
    return fmt::format("It {}.\nOn the same starts, perfect scores {}. The points go by {}: {}.\n",
                       accuracy_in_words(result.accuracy->players[0]),
                       percent(result.accuracy->perfect_score.value()),
                       measures.at(static_cast<std::size_t>(marking.measure)),
                       percent(result.by(marking.measure), marking.min_score));
}

std::string score_of(const TestResult& result, const Marking& marking) {
    const Score score = result.tally.score();
    std::string text =
        fmt::format("Won {}, drew {}, lost {}: a score of {}", score.wins, score.draws,
                    score.losses, percent(score.share(), marking.min_score));
    if (const std::optional<Interval> interval = result.tally.interval()) {
        text += fmt::format(" (95% interval {} to {}).\n", percent(interval->low),
                            percent(interval->high));
    } else {
        text += " (no interval: the games were too few, or every pair was the same).\n";
    }
    text += accuracy_of(result, marking);
    text += fmt::format("Full points take {}", percent(marking.min_score));
    text +=
        marking.partial_from ? ", and points start above " + percent(*marking.partial_from) : "";
    return text + fmt::format(". The slowest move took {}.\n",
                              format_seconds(result.tally.player(0).timing.slowest));
}

std::string faults_of(const TestResult& result, const Marking& marking) {
    if (marking.forgives(result.fault_count())) {
        return {};
    }
    return fmt::format("It earns no points for its {}: the test allows {}.\n",
                       count_of(result.fault_count(), "fault"), marking.max_faults.value_or(0));
}

std::string loss_of(const Record& loss, const TestResult& result) {
    if (!is_fault(loss.reason)) {
        return fmt::format("\nGame {} was its first loss by the rules, after {}.\n", loss.index + 1,
                           count_of(loss.moves.size(), "move"));
    }
    return fmt::format("\nIt lost {} by a fault: {}. In game {}, it {}\n",
                       count_of(result.tally.player(0).faults.at(loss.reason).count, "game"),
                       name_of(loss.reason), loss.index + 1, trim(loss.message));
}

std::string commands_for(const Record& loss, const RubricTest& test, const Submission& submission,
                         bool for_staff_too) {
    const Entrant& kept = submission.entrant.value();
    Entrant own = kept;
    own.target = submission.own_target;
    std::string text = fmt::format("To play that game again:\n  {}\n",
                                   command_for_game(test.match_for(own), loss.index, "dagor-host"));
    if (for_staff_too) {
        text += fmt::format("On the machine that graded it:\n  {}\n",
                            command_for_game(test.match_for(kept), loss.index));
    }
    return text;
}

std::string overall_feedback(const Rubric& rubric, const Grade& grade) {
    const Submission& submission = *grade.submission;
    if (!grade.is_graded()) {
        return submission.name + ": no grade yet\n";
    }
    return fmt::format("{}: {} of {} points\n{}", submission.name,
                       format_number(grade.points(rubric)), format_number(rubric.max_points()),
                       submission.entrant ? ""
                                          : "\nIt could not play: " + submission.problem + "\n");
}

} // namespace

std::string test_feedback(const Rubric& rubric, const Grade& grade, std::size_t index,
                          bool for_staff_too) {
    const RubricTest& test = rubric.tests[index];
    if (index >= grade.results.size()) {
        return "It was not played.\n";
    }
    const TestResult& result = grade.results[index];
    std::string text =
        setting_of(test) + score_of(result, test.marking) + faults_of(result, test.marking);
    for (const Record& loss : result.first_losses) {
        text += loss_of(loss, result) + commands_for(loss, test, *grade.submission, for_staff_too);
    }
    return printable(text);
}

std::string full_feedback(const Rubric& rubric, const Grade& grade, const std::string& losses) {
    std::string text = overall_feedback(rubric, grade);
    for (std::size_t index = 0; index < grade.results.size(); ++index) {
        const RubricTest& test = rubric.tests[index];
        if (!grade.is_graded_in(index)) {
            text += fmt::format(
                "\n{}: no grade yet\n  The test's opponent failed. That is not your fault.\n",
                test.name);
            continue;
        }
        text += fmt::format(
            "\n{}: {}{} of {} points\n{}", test.name, grade.passes(rubric, index) ? "passed, " : "",
            format_number(grade.points_in(rubric, index)), format_number(test.marking.points),
            indented(test_feedback(rubric, grade, index, true), "  "));
    }
    if (!lost_games(grade).empty()) {
        text += fmt::format("\nTo step through these losses, open {}.html in a browser.\nA player "
                            "that watches the clock may not repeat a game. To print these as they "
                            "were played:\n  dagor-host replay {}\n",
                            losses, shell_word(losses + ".jsonl"));
    }
    return text;
}

std::string lost_games(const Grade& grade) {
    std::string lines;
    for (const TestResult& result : grade.results) {
        for (const Record& loss : result.first_losses) {
            lines += format_record(loss) + "\n";
        }
    }
    return lines;
}

std::string lost_games_page(const Rubric& rubric, const Grade& grade) {
    ReplayPage page;
    for (std::size_t index = 0; index < grade.results.size(); ++index) {
        const RubricTest& test = rubric.tests[index];
        for (const Record& loss : grade.results[index].first_losses) {
            page.add(replay_record(test.conditions.game, loss),
                     fmt::format("{}, game {}", test.name, loss.index + 1), false);
        }
    }
    return page.html();
}

} // namespace dagor::host
