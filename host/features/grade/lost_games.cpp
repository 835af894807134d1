#include "lost_games.hpp"

#include "pages/replay_page.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

namespace dagor::host {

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
    constexpr std::uint64_t work = 2'000'000; // A class has a hundred such pages.
    ReplayPage page({.only_losses = true, .limits = ReviewLimits::brief(work)});
    for (std::size_t index = 0; index < grade.results.size(); ++index) {
        const RubricTest& test = rubric.tests[index];
        for (const Record& loss : grade.results[index].first_losses) {
            const Replay replay = replay_record(test.conditions.game, loss);
            const std::optional<Seat> student = loser_of(replay);
            page.add(replay,
                     {.name = {.number = loss.index + 1, .test = test.title(rubric.in_spanish)},
                      .private_seats = student ? only_seat(*student) : PrivateSeats::Nobody});
        }
    }
    return page.write().html;
}

} // namespace dagor::host
