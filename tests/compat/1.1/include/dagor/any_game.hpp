// A game that is known only at run time: its C table, dressed as C++ rules.
#pragma once

#include <dagor/any_state.hpp>
#include <dagor/bulk.hpp>
#include <dagor/detail/boundary.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace dagor {

/// Refers to a table and a configured game, and owns neither. It is cheap to copy.
class AnyGame {
public:
    using State = AnyState;
    static constexpr std::size_t max_moves = DAGOR_MAX_MOVES;

    AnyGame(const dagor_game_table& table, const void* game)
        : table_(&table), game_(game), hash_(extension<dagor_hash_ext>(DAGOR_EXT_HASH)),
          bulk_(extension<dagor_bulk_ext>(DAGOR_EXT_BULK)),
          draws_(extension<dagor_draws_ext>(DAGOR_EXT_DRAWS)),
          captures_(extension<dagor_captures_ext>(DAGOR_EXT_CAPTURES)),
          evaluations_(extension<dagor_evaluations_ext>(DAGOR_EXT_EVALUATIONS)),
          policy_(extension<dagor_policy_ext>(DAGOR_EXT_POLICY)) {}

    const dagor_game_table& table() const { return *table_; }
    const void* bytes() const { return game_; }
    std::string_view name() const { return table_->name; }

    /// An extension's table, or null.
    template <class Extension> const Extension* extension(const char* name) const {
        return static_cast<const Extension*>(table_->extension(game_, name));
    }

    /// Whether this is the game `G`, laid out as the header of `G` has it.
    template <Rules G> bool is() const {
        return std::string_view(table_->layout) == G::layout && table_->game_size == sizeof(G) &&
               table_->state_size == sizeof(typename G::State);
    }

    // The rules.

    State start(std::uint64_t seed) const {
        State state(table_->state_size);
        table_->start(game_, seed, state.data());
        return state;
    }

    Seat to_move(const State& state) const { return table_->to_move(game_, state.data()); }

    void legal_moves(const State& state, MoveSink& moves) const {
        moves.grow(table_->legal_moves(game_, state.data(), detail::as_numbers(moves.end())));
    }

    void apply(State& state, Move move) const { table_->apply(game_, state.data(), move.value); }

    Outcome outcome(const State& state) const {
        return static_cast<Outcome>(table_->outcome(game_, state.data()));
    }

    // Texts.

    std::string_view seat_name(Seat seat) const { return table_->seat_name(game_, seat); }

    std::string format_move(const State& state, Move move) const {
        return detail::read_text(
            [&](dagor_text* text) { table_->format_move(game_, state.data(), move.value, text); });
    }

    std::string format_state(const State& state) const {
        return detail::read_text(
            [&](dagor_text* text) { table_->format_state(game_, state.data(), text); });
    }

    /// Throws a Refusal for a text that is no position of this game.
    State parse_state(const std::string& text) const {
        State state(table_->state_size);
        detail::require_ok([&](dagor_text* error) {
            return table_->parse_state(game_, text.c_str(), state.data(), error);
        });
        return state;
    }

    std::string draw(const State& state, Seat viewer = spectator) const {
        return detail::read_text(
            [&](dagor_text* text) { table_->draw(game_, state.data(), viewer, text); });
    }

    // Secrets. Where there are none, a view is the state itself.

    bool has_secrets() const { return table_->observe != nullptr; }

    State observe(const State& state, Seat seat) const {
        State view = state; // NOLINT(performance-unnecessary-copy-initialization): it is written.
        if (has_secrets()) {
            table_->observe(game_, state.data(), seat, view.data());
        }
        return view;
    }

    State sample(const State& view, std::uint64_t seed) const {
        State state = view; // NOLINT(performance-unnecessary-copy-initialization): it is written.
        if (has_secrets()) {
            table_->sample(game_, view.data(), seed, state.data());
        }
        return state;
    }

    // Extensions.

    std::uint64_t hash(const State& state) const {
        return hash_ != nullptr ? hash_->hash(game_, state.data())
                                : hash_bytes(state.data(), state.size());
    }

    unsigned repetitions() const { return draws_ != nullptr ? draws_->repetitions : 0; }

    unsigned reversible_moves(const State& state) const {
        return draws_ != nullptr ? draws_->reversible_moves(game_, state.data()) : 0;
    }

    bool stalled(const State& state) const {
        return draws_ != nullptr && draws_->stalled(game_, state.data()) != 0;
    }

    bool captures_compulsory() const { return captures_ != nullptr && captures_->compulsory != 0; }

    void captures(const State& state, MoveSink& moves) const {
        if (captures_ != nullptr) {
            moves.grow(captures_->captures(game_, state.data(), detail::as_numbers(moves.end())));
        }
    }

    std::span<const dagor_evaluation> evaluations() const {
        if (evaluations_ == nullptr) {
            return {};
        }
        return {evaluations_->evaluations, evaluations_->count};
    }

    /// `index` is a place in evaluations().
    double evaluate(const State& state, Seat seat, std::size_t index, const double* weights) const {
        return evaluations_->evaluate(game_, state.data(), seat, static_cast<std::uint32_t>(index),
                                      weights);
    }

    bool has_policy() const { return policy_ != nullptr; }

    /// `moves` are all the legal moves. Without a policy, it picks one at random.
    Move playout_move(const State& state, std::span<const Move> moves, Random& random) const {
        if (policy_ == nullptr) {
            return random.pick(moves);
        }
        if (moves.size() == 1) {
            return moves[0];
        }
        std::uint64_t generator = random.state();
        const dagor_move move =
            policy_->playout_move(game_, state.data(), detail::as_numbers(moves.data()),
                                  static_cast<std::uint32_t>(moves.size()), &generator);
        random = Random(generator);
        return Move{move};
    }

    std::uint64_t perft(const State& state, unsigned depth) const;
    Outcome playout(State& state, Random& random, unsigned most_moves) const;
    std::size_t first_win(const State& state, std::span<const Move> moves) const;

private:
    const dagor_game_table* table_;
    const void* game_;
    const dagor_hash_ext* hash_;
    const dagor_bulk_ext* bulk_;
    const dagor_draws_ext* draws_;
    const dagor_captures_ext* captures_;
    const dagor_evaluations_ext* evaluations_;
    const dagor_policy_ext* policy_;
};

inline std::uint64_t AnyGame::perft(const State& state, unsigned depth) const {
    return bulk_ != nullptr ? bulk_->perft(game_, state.data(), depth)
                            : plain::perft(*this, state, depth);
}

inline Outcome AnyGame::playout(State& state, Random& random, unsigned most_moves) const {
    if (bulk_ == nullptr) {
        return plain::playout(*this, state, random, most_moves);
    }
    std::uint64_t generator = random.state();
    const dagor_outcome outcome = bulk_->playout(game_, state.data(), &generator, most_moves);
    random = Random(generator);
    return static_cast<Outcome>(outcome);
}

inline std::size_t AnyGame::first_win(const State& state, std::span<const Move> moves) const {
    if (bulk_ == nullptr) {
        return plain::first_win(*this, state, moves);
    }
    return bulk_->first_win(game_, state.data(), detail::as_numbers(moves.data()),
                            static_cast<std::uint32_t>(moves.size()));
}

} // namespace dagor
