#include "ratings/next_games.hpp"

#include "ratings/elo.hpp"
#include "ratings/pair_counts.hpp"

#include <dagor/random.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>
#include <map>
#include <numeric>
#include <optional>
#include <set>
#include <span>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

/// An active player. Its counts include the pairings that have been chosen so far.
struct Candidate {
    std::size_t player = 0;
    std::optional<Rating> rating;
    double games = 0;
    std::map<std::size_t, double> games_against; ///< By place among the candidates.
    std::set<std::size_t> exhausted;             ///< Places too.
    double interest = 1;     ///< How much its rating matters to the goal, up to 1.
    bool is_in_doubt = true; ///< More games could change its rank.
    bool has_opponent = true;

    bool is_anchor() const { return rating && rating->error == 0; }
    bool may_ask() const { return has_opponent && !is_anchor(); }
};

/// How much a game between the two is worth, if they have not met before. `for_scale` is for a game
/// that ties the asker to the whole field, and not only to the players that matter to the goal.
double worth_of(const Candidate& asker, const Candidate& opponent, bool for_scale) {
    if (!opponent.rating) {
        return 1;
    }
    if (!asker.rating || asker.rating->group != opponent.rating->group) {
        return 1000; // Until a game links them, they cannot be compared at all.
    }
    const double share = expected_score(asker.rating->elo - opponent.rating->elo);
    const double evenness = std::max(4 * share * (1 - share), 1e-6);
    // Anchors are few, and only games against them hold the scale in place.
    return evenness * evenness * (for_scale ? 1 : opponent.interest) *
           (opponent.is_anchor() ? 4 : 1);
}

/// Falls from 1, as the chance does that `rating` is really as good as the leader's.
double contention_of(const Rating& rating, const Rating& leader) {
    if (rating.group != leader.group || rating.elo == leader.elo) {
        return 1;
    }
    // With std::hypot, the host would need glibc 2.35.
    const double error = std::sqrt(leader.error * leader.error + rating.error * rating.error);
    const double gap = z95 * (leader.elo - rating.elo) / error;
    return std::max(std::exp(-gap * gap / 2), 1e-3);
}

class Matchmaker {
public:
    Matchmaker(std::span<const std::optional<Rating>> ratings, std::span<const Meeting> meetings,
               const PairingRequest& request)
        : random_(request.seed) {
        std::vector<std::size_t> active(request.active.begin(), request.active.end());
        random_.shuffle(active); // Ties then go by lot.
        std::vector<std::size_t> places(ratings.size(), nobody);
        for (const std::size_t player : active) {
            if (places[player] == nobody) {
                places[player] = candidates_.size();
                candidates_.push_back({.player = player, .rating = ratings[player]});
            }
        }
        for (const Meeting& meeting : meetings) {
            count_games(places[meeting.first], places[meeting.second], meeting.games);
        }
        for (const auto& [first, second] : request.exhausted) {
            if (places[first] != nobody && places[second] != nobody) {
                candidates_[places[first]].exhausted.insert(places[second]);
                candidates_[places[second]].exhausted.insert(places[first]);
            }
        }
        assess(request.goal == PairingRequest::Goal::Best ? find_leader() : nobody);
    }

    std::optional<Pairing> next() {
        for (std::size_t asker = choose_asker(); asker != nobody; asker = choose_asker()) {
            if (const std::size_t opponent = choose_opponent(asker); opponent != nobody) {
                count_games(asker, opponent, 2);
                return Pairing{candidates_[asker].player, candidates_[opponent].player};
            }
            candidates_[asker].has_opponent = false;
        }
        return std::nullopt;
    }

private:
    static constexpr std::size_t nobody = std::numeric_limits<std::size_t>::max();

    void count_games(std::size_t one, std::size_t another, double games) {
        for (const auto& [place, opponent] : {std::pair{one, another}, std::pair{another, one}}) {
            if (place != nobody) {
                candidates_[place].games += games;
                if (opponent != nobody) {
                    candidates_[place].games_against[opponent] += games;
                }
            }
        }
    }

    std::size_t find_leader() const {
        const auto leader = std::ranges::max_element(candidates_, {}, [](const Candidate& one) {
            return one.rating ? std::optional(one.rating->elo) : std::nullopt;
        });
        return leader != candidates_.end() && leader->rating
                   ? static_cast<std::size_t>(leader - candidates_.begin())
                   : nobody;
    }

    /// With a leader, only comparisons with it matter.
    void assess(std::size_t leader) {
        for (std::size_t place = 0; place < candidates_.size(); ++place) {
            Candidate& one = candidates_[place];
            const bool follows = leader != nobody && place != leader;
            one.is_in_doubt = follows && is_open(place, leader);
            for (std::size_t rival = 0; !follows && rival < candidates_.size(); ++rival) {
                one.is_in_doubt = one.is_in_doubt || is_open(place, rival);
            }
            if (follows && one.rating) {
                one.interest = contention_of(*one.rating, candidates_[leader].rating.value());
            }
        }
    }

    /// Whether more games of the first could settle which of the two is better.
    bool is_open(std::size_t place, std::size_t rival_place) const {
        const Candidate& one = candidates_[place];
        const std::optional<Rating>& rival = candidates_[rival_place].rating;
        if (place == rival_place || !one.rating || !rival || one.exhausted.contains(rival_place)) {
            return false;
        }
        const bool is_known = one.rating->error <= settled_error || one.games >= settled_games;
        return one.rating->group != rival->group ||
               (!is_known && !can_tell_apart(*one.rating, *rival));
    }

    /// The unplaced player with the fewest games; or else one in doubt, by lot.
    std::size_t choose_asker() {
        std::size_t newest = nobody;
        std::vector<double> weights(candidates_.size());
        for (std::size_t place = 0; place < candidates_.size(); ++place) {
            const Candidate& one = candidates_[place];
            if (one.may_ask() && one.games < placing_games) {
                newest = newest == nobody || one.games < candidates_[newest].games ? place : newest;
            } else if (one.may_ask() && one.is_in_doubt) {
                weights[place] = one.interest / one.games;
            }
        }
        return newest != nobody ? newest : draw(weights);
    }

    std::size_t choose_opponent(std::size_t place) {
        const Candidate& asker = candidates_[place];
        std::vector<double> weights(candidates_.size());
        // Leaders who met only each other would keep wide intervals, and never be told apart.
        const bool for_scale = random_.chance(0.25);
        std::ranges::transform(candidates_, weights.begin(), [&](const Candidate& one) {
            return worth_of(asker, one, for_scale);
        });
        // A player may do unusually well against one opponent, so it should meet many.
        for (const auto& [opponent, games] : asker.games_against) {
            weights[opponent] /= std::sqrt(1 + games);
        }
        for (const std::size_t opponent : asker.exhausted) {
            weights[opponent] = 0;
        }
        weights[place] = 0;
        return draw(weights);
    }

    /// A place, with a chance in proportion to its weight. Nobody if all are 0.
    std::size_t draw(std::vector<double>& weights) {
        std::partial_sum(weights.begin(), weights.end(), weights.begin());
        if (weights.empty() || weights.back() == 0) {
            return nobody;
        }
        const auto found = std::ranges::lower_bound(weights, (1 - random_.real()) * weights.back());
        return static_cast<std::size_t>(found - weights.begin());
    }

    Random random_;
    std::vector<Candidate> candidates_;
};

} // namespace

std::vector<Pairing> next_pairings(std::span<const std::optional<Rating>> ratings,
                                   std::span<const Meeting> meetings,
                                   const PairingRequest& request) {
    Matchmaker matchmaker(ratings, meetings, request);
    std::vector<Pairing> pairings;
    while (pairings.size() < request.count) {
        const std::optional<Pairing> pairing = matchmaker.next();
        if (!pairing) {
            break;
        }
        pairings.push_back(*pairing);
    }
    return pairings;
}

} // namespace dagor::host
