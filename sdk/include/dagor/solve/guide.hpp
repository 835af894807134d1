// What a solver knows of a game besides its rules, whether the game is inlined or behind a C table.
#pragma once

#include <dagor/any_game.hpp>
#include <dagor/search/heuristic.hpp>
#include <dagor/solve/outlook.hpp>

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

/// The game's own foresight. A game that has none is keyed by its whole state, and its moves are
/// ordered by its default evaluation.
template <Rules G> class Guide {
public:
    using State = typename G::State;

    explicit Guide(const G& game)
        : game_(&game), evaluation_(game), key_words_((state_size(game) + 7) / 8) {
        if constexpr (WithForesight<G>) {
            key_words_ = G::key_words;
        } else if constexpr (std::is_same_v<G, AnyGame>) {
            extension_ = game.template extension<dagor_solving_ext>(DAGOR_EXT_SOLVING);
            key_words_ = extension_ != nullptr ? extension_->key_words : key_words_;
        }
    }

    std::size_t key_words() const { return key_words_; }

    Outlook foresee(const State& state, Score goal, std::uint64_t* key) const {
        if constexpr (WithForesight<G>) {
            return game_->foresee(state, goal, key);
        } else if constexpr (std::is_same_v<G, AnyGame>) {
            if (extension_ != nullptr) {
                dagor_outlook seen{};
                extension_->foresee(game_->bytes(), state.data(), goal, &seen, key);
                return {{seen.at_least, seen.at_most}, seen.promise};
            }
        }
        const std::span<const std::byte> bytes = bytes_of(state);
        key[key_words_ - 1] = 0;
        std::memcpy(key, bytes.data(), bytes.size());
        constexpr double steps = 1000; // An evaluation is smaller than a million.
        const double worth = evaluation_({*game_, state}, game_->to_move(state));
        return {.promise = static_cast<std::int32_t>(worth * steps)};
    }

private:
    const G* game_;
    search::Evaluation<G> evaluation_;
    std::size_t key_words_;
    const dagor_solving_ext* extension_ = nullptr;
};

} // namespace dagor::solve::detail
