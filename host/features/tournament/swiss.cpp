#include "swiss.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

using Order = SwissPairer::Order;

/// The ranking with each possible bye moved to its end, the lowest player first.
std::vector<Order> orders_for(const Order& ranking, const std::vector<bool>& had_bye) {
    std::vector<Order> orders;
    for (auto bye = ranking.rbegin(); ranking.size() % 2 == 1 && bye != ranking.rend(); ++bye) {
        if (!had_bye[*bye]) {
            std::erase(orders.emplace_back(ranking), *bye);
            orders.back().push_back(*bye);
        }
    }
    return orders.empty() ? std::vector<Order>{ranking} : orders;
}

} // namespace

SwissPairer::SwissPairer(std::size_t players)
    : met_(players, std::vector<bool>(players)), had_bye_(players) {}

Order SwissPairer::pair(const std::vector<unsigned>& ranking) {
    std::vector<Order> orders = orders_for(ranking, had_bye_);
    steps_left_ = 100'000;
    const auto found = std::ranges::find_if(orders, [&](Order& one) { return search(one, 0); });
    Order order = found != orders.end() ? *found : orders.front();
    while (swap_out_a_rematch(order)) {
    }
    for (std::size_t place = 0; place + 1 < order.size(); place += 2) {
        met_[order[place]][order[place + 1]] = met_[order[place + 1]][order[place]] = true;
    }
    if (order.size() % 2 == 1) {
        had_bye_[order.back()] = true;
    }
    return order;
}

/// Moves each player's opponent up next to it. If there is no way without a rematch, or it takes
/// too long to find, the order is left as it was.
bool SwissPairer::search(Order& order, std::size_t from) {
    const auto end = order.end() - static_cast<std::ptrdiff_t>(order.size() % 2);
    const auto player = order.begin() + static_cast<std::ptrdiff_t>(from);
    if (player == end) {
        return true;
    }
    for (auto rival = player + 1; rival != end && steps_left_ > 0; ++rival) {
        if (!met_[*player][*rival]) {
            --steps_left_;
            std::rotate(player + 1, rival, rival + 1);
            if (search(order, from + 2)) {
                return true;
            }
            std::rotate(player + 1, player + 2, rival + 1);
        }
    }
    return false;
}

/// Has two who have met change partners with the nearest pair that suits both. Each pair that does
/// not suit takes two of their past opponents, so one does until they have met half the field.
bool SwissPairer::swap_out_a_rematch(Order& order) const {
    const std::size_t seated = order.size() - order.size() % 2;
    const auto have_met = [&](std::size_t one, std::size_t another) -> bool {
        return met_[order[one]][order[another]];
    };
    for (std::size_t place = 0; place < seated; place += 2) {
        for (std::size_t gap = 1; gap < seated && have_met(place, place + 1); ++gap) {
            // A place before the first wraps round to beyond the last.
            for (const std::size_t rival : {place + 1 + gap, place - gap}) {
                if (rival < seated && !have_met(place, rival) && !have_met(place + 1, rival ^ 1U)) {
                    std::swap(order[place + 1], order[rival]);
                    return true;
                }
            }
        }
    }
    return false;
}

} // namespace dagor::host
