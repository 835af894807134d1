// Heuristics: a player's own, and the evaluation functions that a game offers.
#pragma once

#include <dagor/parameters.hpp>
#include <dagor/search/score.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <vector>

namespace dagor::search {

/// A function of `(position, seat)`, or of the position alone, that gives a number: the higher, the
/// better for the searching player, whose seat it is always given. 0 is as good as a draw. It sees
/// only whole positions that are not over.
template <class H, class G>
concept Heuristic = std::is_invocable_r_v<double, H&, const Position<G>&, Seat> ||
                    std::is_invocable_r_v<double, H&, const Position<G>&>;

/// A heuristic's value for a state, as a score that no win can be mistaken for.
template <Rules G, Heuristic<G> H>
Score estimate(H& heuristic, const G& game, const typename G::State& state, Seat seat) {
    const Position<G> position(game, state);
    Score score = 0;
    if constexpr (std::is_invocable_v<H&, const Position<G>&, Seat>) {
        score = static_cast<Score>(heuristic(position, seat));
    } else {
        score = static_cast<Score>(heuristic(position));
    }
    if (std::isnan(score)) {
        throw std::domain_error("the heuristic gave NaN; look for a division of 0 by 0");
    }
    return std::clamp(score, -max_estimate, max_estimate);
}

/// One of a game's named evaluation functions, with its weights, as a heuristic.
template <Rules G> class Evaluation {
public:
    /// The game's default function with its default weights, or `none` if the game has none.
    explicit Evaluation(const G& game) {
        choose(game, 0, [](const dagor_weight& weight) { return weight.default_value; });
    }

    /// Declares the parameter `eval`, and then one for each weight of the function that it names.
    Evaluation(const G& game, Parameters& parameters, bool none_by_default = false) {
        std::string names;
        for (const dagor_evaluation& function : offered(game)) {
            names += std::string(function.name) + ' ';
        }
        names += "none";
        const bool none = none_by_default || offered(game).empty();
        const std::size_t index = parameters.choice("eval", none ? "none" : offered(game)[0].name,
                                                    names.c_str(), "the evaluation function");
        choose(game, index, [&](const dagor_weight& weight) {
            return parameters.real(weight.name, weight.default_value, {weight.min, weight.max},
                                   weight.summary);
        });
    }

    /// `none` gives 0 for every position.
    bool is_none() const { return !index_; }

    double operator()([[maybe_unused]] const Position<G>& position,
                      [[maybe_unused]] Seat seat) const {
        if constexpr (WithEvaluations<G>) {
            if (index_) {
                return position.game().evaluate(position.state(), seat, *index_, weights_.data());
            }
        }
        return 0;
    }

private:
    static std::span<const dagor_evaluation> offered([[maybe_unused]] const G& game) {
        if constexpr (WithEvaluations<G>) {
            return game.evaluations();
        } else {
            return {};
        }
    }

    template <class ValueOf> void choose(const G& game, std::size_t index, ValueOf value_of) {
        if (index < offered(game).size()) {
            index_ = index;
            const dagor_evaluation& function = offered(game)[index];
            for (const dagor_weight& weight : std::span(function.weights, function.weight_count)) {
                weights_.push_back(value_of(weight));
            }
        }
    }

    std::optional<std::size_t> index_;
    std::vector<double> weights_;
};

} // namespace dagor::search
