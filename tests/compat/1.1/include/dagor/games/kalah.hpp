// Kalah: take the seeds from one of your pits, and sow them anticlockwise, one in each pit and in
// your own store. If the last falls in your store, move again. If it falls in an empty pit of
// yours, opposite one that is not empty, your store takes the seeds of both. When either side's
// pits are empty, the other keeps what it has, and more seeds win. A move's value is its pit, from
// 0 in the order of sowing. Its text counts from 1.
#pragma once

#include <dagor/games/kalah/row.hpp>
#include <dagor/position.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <stdexcept>
#include <string>

namespace dagor {

class Kalah {
public:
    static constexpr const char* layout = "dagor.kalah/1";
    static constexpr std::size_t max_moves = kalah::max_pits;

    /// When the game is over, every seed is in a store.
    struct State {
        std::array<kalah::Row, 2> rows{}; ///< By seat. kalah/row.hpp says how to read one.
        std::array<std::int16_t, 2> stores{};
        std::int32_t to_move = 0;
    };

    class Accessors;

    /// Each side has 1 to 8 pits, and the board has at most kalah::max_total seeds.
    explicit Kalah(int pits = 6, int seeds = 4) : pits_(pits), seeds_(seeds) {}

    int pits() const { return pits_; }

    /// In each pit at the start.
    int seeds() const { return seeds_; }

    /// The other side's pit that faces this one.
    int opposite(int pit) const { return pits_ - 1 - pit; }

    /// Whether the last seed from a pit would fall in its side's store.
    bool reaches_store(kalah::Row row, int pit) const {
        return (pit + kalah::seeds_in(row, pit)) % lap() == pits_;
    }

    /// Ends the game if either side's pits are empty.
    static void gather(State& state) {
        if (state.rows[0] == 0 || state.rows[1] == 0) {
            for (const Seat seat : {0, 1}) {
                add_to_store(state, seat, kalah::total_of(state.rows[seat]));
            }
            state.rows = {};
        }
    }

    State start(std::uint64_t /*seed*/) const {
        const kalah::Row row = kalah::one_each[pits_] * seeds_;
        return {.rows = {row, row}};
    }

    static std::string move_text(Move move) { return std::to_string(move.value + 1); }

    static Seat to_move(const State& state) { return state.to_move; }

    void legal_moves(const State& state, MoveSink& moves) const {
        for (int pit = 0; pit < pits_; ++pit) {
            moves.add_if(kalah::seeds_in(state.rows[state.to_move], pit) > 0, Move{pit});
        }
    }

    void apply(State& state, Move move) const {
        const int last = sow(state, static_cast<int>(move.value));
        capture(state, last);
        state.to_move = last == pits_ ? state.to_move : other(state.to_move);
        gather(state);
    }

    static Outcome outcome(const State& state) {
        if (state.rows[0] != 0) {
            return Outcome::Ongoing;
        }
        const int lead = state.stores[0] - state.stores[1];
        return lead == 0 ? Outcome::Draw : win_for(lead > 0 ? 0 : 1);
    }

    /// How many seeds a legal move captures, with the one that is sown last.
    int captured_by(State state, Move move) const {
        return capture(state, sow(state, static_cast<int>(move.value)));
    }

    static constexpr std::span<const dagor_evaluation> evaluations() { return functions; }

    double evaluate(const State& state, Seat seat, std::size_t index, const double* weights) const {
        const auto worth = [&](Seat side) {
            const double stored = weights[0] * state.stores[side];
            return index == 0 ? stored + prospects(state, side, weights) : stored;
        };
        return worth(seat) - worth(other(seat));
    }

private:
    static constexpr std::array<dagor_weight, 5> seed_weights{{
        {"store", "a seed in the store", 1, 0, 10},
        {"pit", "a seed in a pit", 0.1, -2, 2},
        {"move", "a pit that is not empty", 0.5, -4, 4},
        {"again", "a pit that would give the side to move another move", 1, 0, 8},
        {"capture", "a seed that the side to move takes with its largest capture", 0.6, 0, 2},
    }};
    static constexpr std::array<dagor_evaluation, 2> functions{{
        {"seeds", "The seeds in stores and pits, and the next move's gain", seed_weights.data(), 5},
        {"stores", "Only the seeds in the stores", seed_weights.data(), 1},
    }};

    /// The places that a side sows into: its pits from 0, its store, and the other side's pits.
    int lap() const { return 2 * pits_ + 1; }

    static void add_to_store(State& state, Seat seat, int seeds) {
        state.stores[seat] = static_cast<std::int16_t>(state.stores[seat] + seeds);
    }

    /// Gives the place in the lap on which the last seed falls.
    int sow(State& state, int pit) const {
        using kalah::one_each;
        const Seat mover = state.to_move;
        const int seeds = kalah::seeds_in(state.rows[mover], pit);
        const int laps = seeds < lap() ? 0 : seeds / lap();
        const int end = pit + seeds - laps * lap(); // It may be in the next lap.
        const auto sown_from = [&](int first) {
            return one_each[std::clamp(end + 1 - first, 0, pits_)];
        };
        const kalah::Row everywhere = one_each[pits_] * laps;
        state.rows[mover] += everywhere + sown_from(0) - one_each[pit + 1] + sown_from(lap()) -
                             kalah::row_with(pit, seeds);
        state.rows[other(mover)] += everywhere + sown_from(pits_ + 1);
        add_to_store(state, mover, laps + (end >= pits_ ? 1 : 0));
        return end < lap() ? end : end - lap();
    }

    /// Follows sow(), and gives the number of seeds that it took.
    int capture(State& state, int last) const {
        const Seat mover = state.to_move;
        if (last >= pits_ || kalah::seeds_in(state.rows[mover], last) != 1) {
            return 0;
        }
        const int facing = kalah::seeds_in(state.rows[other(mover)], opposite(last));
        if (facing == 0) {
            return 0;
        }
        state.rows[mover] -= kalah::row_with(last, 1);
        state.rows[other(mover)] -= kalah::row_with(opposite(last), facing);
        add_to_store(state, mover, facing + 1);
        return facing + 1;
    }

    /// All that `seeds` counts for a side, besides its store's seeds.
    double prospects(const State& state, Seat side, const double* weights) const {
        const kalah::Row row = state.rows[side];
        int moves = 0;
        int again = 0;
        int largest = 0;
        for (int pit = 0; pit < pits_; ++pit) {
            if (kalah::seeds_in(row, pit) > 0) {
                ++moves;
                if (side == state.to_move) {
                    State next = state;
                    const int last = sow(next, pit);
                    again += last == pits_ ? 1 : 0;
                    largest = std::max(largest, capture(next, last));
                }
            }
        }
        return weights[1] * kalah::total_of(row) + weights[2] * moves + weights[3] * again +
               weights[4] * largest;
    }

    std::int32_t pits_;
    std::int32_t seeds_;
};

/// What a Position<Kalah> tells. A side's pits count from 0, toward its store.
class Kalah::Accessors : public StateOf<Kalah> {
public:
    using StateOf::StateOf;

    /// On each side.
    int pits() const { return game().pits(); }

    int seeds(Seat seat, int pit) const {
        return kalah::seeds_in(state().rows[seat], checked(pit));
    }

    /// In all of a seat's pits.
    int seeds(Seat seat) const { return kalah::total_of(state().rows[seat]); }

    int store(Seat seat) const { return state().stores[seat]; }

    /// The other side's pit that faces this one.
    int opposite(int pit) const { return game().opposite(checked(pit)); }

    /// The pit of a move, and the move from a pit.
    static int pit_of(Move move) { return static_cast<int>(move.value); }
    Move sow(int pit) const { return Move{checked(pit)}; }

    /// Whether a legal move ends in the mover's store, which gives it another.
    bool moves_again(Move move) const {
        return game().reaches_store(state().rows[state().to_move], checked(pit_of(move)));
    }

    /// How many seeds a legal move captures, with the one that is sown last.
    int captured_by(Move move) const { return game().captured_by(state(), sow(pit_of(move))); }

private:
    int checked(int pit) const {
        if (pit < 0 || pit >= pits()) {
            throw std::out_of_range("there is no pit " + std::to_string(pit) +
                                    ": they count from 0 to " + std::to_string(pits() - 1));
        }
        return pit;
    }
};

} // namespace dagor
