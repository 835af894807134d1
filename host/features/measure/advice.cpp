#include "advice.hpp"

#include "base/format.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

namespace dagor::host {
namespace {

void add_for_self_play(const SelfPlay& own, std::vector<Advice>& advice) {
    const auto add_if = [&](bool applies, const char* topic, const std::string& message) {
        if (applies) {
            advice.push_back({topic, message});
        }
    };
    const Interval first = own.first_seat.interval;
    add_if(first.low > 0.65 || first.high < 0.35, "one-sided",
           fmt::format("The {} seat wins too often. A match swaps the seats, so it stays fair, but "
                       "most scores will be near 50%. Give the other seat something, or try "
                       "--random-plies 4.",
                       first.low > 0.5 ? "first" : "second"));
    add_if(own.cut_off.interval.low > 0.05, "cut-off",
           "Many games reach the move limit. Add a rule that forces progress, or raise the limit.");
    add_if(own.draws.interval.low > 0.3, "drawish",
           "Too many games are drawn, and better players will draw more. Add a rule that breaks "
           "ties, such as a count of pieces.");
    add_if(own.length.interval.high < 8, "short",
           "Games are very short, so a simple search sees to their end. Make the game larger.");
    add_if(own.length.interval.low > 200, "long",
           "Games are long, so grading will be slow. Give each move little time in the rubric.");
    add_if(own.branching.interval.high < 1.5, "narrow",
           "Most turns have just one legal move, so a player has little to decide.");
    add_if(own.branching.interval.low > 100, "wide",
           "A turn has very many moves, so a plain search looks only two or three moves ahead. "
           "Students will have to choose which moves to search.");
}

/// Gives whether it is sure that more search pays.
bool add_for_search(const Measurements& found, const SelfPlay& own, std::vector<Advice>& advice) {
    const auto pays = [](const SearchStep& step) { return step.score.interval.low > 0.5; };
    const SearchStep& last = found.steps.back();
    if (pays(last) || last.score.interval.high >= 0.62) {
        return pays(last);
    }
    // Until a search has tried each move several times, more of it need not show.
    const double enough = 10 * own.branching.value;
    if (static_cast<double>(last.sims) < enough) {
        advice.push_back({"little-search",
                          fmt::format("These players search too little to show whether depth pays "
                                      "in this game. Try --sims {:.0f}, with more --time.",
                                      100 * std::ceil(4 * enough / 100))});
    } else if (std::ranges::any_of(found.steps, pays)) {
        advice.push_back({"levels-off",
                          "More search pays at first, and then hardly at all. The best students "
                          "will be hard to tell apart."});
    } else {
        advice.push_back({"no-gain", "Deeper search does not pay: luck or the start decides most "
                                     "games, or good moves are easy to find. Scores will say "
                                     "little about the players."});
    }
    return false;
}

} // namespace

std::vector<Advice> advice_for(const Measurements& found) {
    std::vector<Advice> advice;
    if (found.solved_in) {
        advice.push_back(
            {"solved", fmt::format("The game is solved at once: the solver needs at most {} for a "
                                   "start. A student can play it perfectly, so make it larger.",
                                   count_of(*found.solved_in, "position"))});
    }
    bool search_pays = false;
    if (found.self_play) {
        add_for_self_play(*found.self_play, advice);
        search_pays = !found.steps.empty() && add_for_search(found, *found.self_play, advice);
    }
    if (!found.finished) {
        advice.push_back({"unfinished", "The time ran out before all games were played, so another "
                                        "run may give other figures. Raise --time, or lower "
                                        "--games or --sims."});
    } else if (advice.empty() && search_pays) {
        advice.push_back({"suits", "The game suits a class: more search wins more games, and no "
                                   "other figure shows a flaw."});
    } else if (advice.empty()) {
        advice.push_back({"unclear", "No figure shows a flaw, but these games are too few to show "
                                     "whether deeper search pays. Raise --games."});
    }
    return advice;
}

} // namespace dagor::host
