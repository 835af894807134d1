// What a solver knows of a game besides its rules, whether the game is inlined or behind a C table.
#pragma once

#include <dagor/any_game.hpp>
#include <dagor/detail/expansion.hpp>
#include <dagor/search/heuristic.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <type_traits>

namespace dagor::solve::detail {

template <class State> std::span<const std::byte> bytes_of(const State& state) {
    if constexpr (std::is_same_v<State, AnyState>) {
        return {static_cast<const std::byte*>(state.data()), state.size()};
    } else {
        static_assert(std::has_unique_object_representations_v<State>,
                      "a State is plain bytes, with any gap between members filled by a member");
        return std::as_bytes(std::span(&state, 1));
    }
}

template <Rules G> std::size_t state_size([[maybe_unused]] const G& game) {
    if constexpr (std::is_same_v<G, AnyGame>) {
        return game.table().state_size;
    } else {
        return sizeof(typename G::State);
    }
}

template <Rules G> std::size_t most_moves([[maybe_unused]] const G& game) {
    if constexpr (std::is_same_v<G, AnyGame>) {
        return game.table().max_moves;
    } else {
        return G::max_moves;
    }
}

/// Whether states hold counters that are no part of the position.
template <Rules G> bool has_counters([[maybe_unused]] const G& game) {
    if constexpr (std::is_same_v<G, AnyGame>) {
        return game.template extension<void>(DAGOR_EXT_HASH) != nullptr;
    } else {
        return WithHash<G>;
    }
}

/// Whether the referee draws games that go nowhere.
template <Rules G> bool has_rulings([[maybe_unused]] const G& game) {
    if constexpr (std::is_same_v<G, AnyGame>) {
        return game.template extension<void>(DAGOR_EXT_DRAWS) != nullptr;
    } else {
        return WithDraws<G>;
    }
}

/// Whether the game is played for its margin. A ruling would end a game that has none yet.
template <Rules G> bool has_margin(const G& game) {
    if constexpr (std::is_same_v<G, AnyGame>) {
        return game.template extension<void>(DAGOR_EXT_MARGIN) != nullptr && !has_rulings(game);
    } else {
        return WithMargin<G> && !has_rulings(game);
    }
}

/// What a score counts.
enum class Scale : std::uint8_t { Distance, Margin };

/// The game's own foresight, if it has any on this scale. Otherwise a position is keyed by its
/// whole state, and moves are ordered by the game's default evaluation.
template <Rules G> class Guide {
public:
    using State = typename G::State;

    Guide(const G& game, Scale scale)
        : game_(&game), scale_(scale), evaluation_(game), state_words_(words_for(state_size(game))),
          key_words_(state_words_), used_key_words_(state_words_) {
        if constexpr (WithForesight<G>) {
            if (WithMargin<G> == (scale == Scale::Margin)) {
                use_foresight(G::key_words, detail::used_key_words(game));
            }
        } else if constexpr (std::is_same_v<G, AnyGame>) {
            margin_ = game.template extension<dagor_margin_ext>(DAGOR_EXT_MARGIN);
            if ((margin_ != nullptr) == (scale == Scale::Margin)) {
                find_foresight(game);
            }
        }
    }

    std::size_t key_words() const { return key_words_; }
    std::size_t used_key_words() const { return used_key_words_; }
    std::size_t state_words() const { return state_words_; }

    Outlook foresee(const State& state, Score goal, std::uint64_t* key) const {
        if (foresees_) {
            if constexpr (WithForesight<G>) {
                return game_->foresee(state, goal, key);
            } else if constexpr (std::is_same_v<G, AnyGame>) {
                dagor_outlook seen{};
                solving_.foresee(game_->bytes(), state.data(), goal, &seen, key);
                return {{seen.at_least, seen.at_most}, seen.promise};
            }
        }
        key[key_words_ - 1] = 0;
        save(state, key, 0);
        constexpr double steps = 1000; // An evaluation is smaller than a million.
        const double worth = evaluation_({*game_, state}, game_->to_move(state));
        return {.promise = static_cast<std::int32_t>(worth * steps)};
    }

    Score final_score([[maybe_unused]] const State& state, Outcome outcome, Seat seat) const {
        if (scale_ == Scale::Margin) {
            if constexpr (WithMargin<G>) {
                return game_->final_margin(state, seat);
            } else if constexpr (std::is_same_v<G, AnyGame>) {
                return margin_->final_margin(game_->bytes(), state.data(), seat);
            }
        }
        return score_at_end(outcome, seat);
    }

    void save(const State& state, void* states, std::size_t place) const {
        const std::span<const std::byte> bytes = bytes_of(state);
        std::memcpy(static_cast<std::uint64_t*>(states) + place * state_words_, bytes.data(),
                    bytes.size());
    }

    State load(const std::uint64_t* saved) const {
        if constexpr (std::is_same_v<G, AnyGame>) {
            return AnyState(saved, state_size(*game_));
        } else {
            std::array<std::byte, sizeof(State)> bytes;
            std::memcpy(bytes.data(), saved, bytes.size());
            return std::bit_cast<State>(bytes);
        }
    }

    void expand(const std::uint64_t* saved, Score goal, dagor_expansion& expansion) const {
        if constexpr (WithForesight<G>) {
            if (foresees_) {
                return detail::expand(*game_, load(saved), goal, expansion);
            }
        } else if constexpr (std::is_same_v<G, AnyGame>) {
            if (solving_.expand != nullptr) {
                return solving_.expand(game_->bytes(), saved, goal, &expansion);
            }
        }
        detail::expand(*game_, *this, load(saved), goal, expansion);
    }

private:
    void use_foresight(std::size_t key_words, std::size_t used_key_words) {
        foresees_ = true;
        key_words_ = key_words;
        used_key_words_ = used_key_words;
    }

    void find_foresight(const AnyGame& game) {
        if (const auto* second = game.extension<dagor_solving_2_ext>(DAGOR_EXT_SOLVING_2)) {
            solving_ = *second;
            use_foresight(second->key_words, second->used_key_words(game.bytes()));
        } else if (const auto* first = game.extension<dagor_solving_ext>(DAGOR_EXT_SOLVING)) {
            solving_.foresee = first->foresee;
            use_foresight(first->key_words, first->key_words);
        }
    }

    const G* game_;
    Scale scale_;
    search::Evaluation<G> evaluation_;
    std::size_t state_words_;
    std::size_t key_words_;
    std::size_t used_key_words_;
    bool foresees_ = false;
    dagor_solving_2_ext solving_{};
    const dagor_margin_ext* margin_ = nullptr;
};

} // namespace dagor::solve::detail
