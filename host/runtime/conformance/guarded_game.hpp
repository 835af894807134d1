// Calls a game's C table as a suspicious caller would. Every buffer is dirty beforehand and fenced
// behind, and every call is made twice, so that a game which writes too little or too much, or
// remembers anything, is caught in the act.
#pragma once

#include "plugin/settings.hpp"

#include <dagor/any_game.hpp>
#include <dagor/arrays.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

namespace dagor::host {

/// A game has broken the contract in dagor/abi/game.h.
class Violation : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Throws a Violation with `broken` unless `holds`.
void require(bool holds, const std::string& broken);

class GuardedGame {
public:
    /// Throws a Refusal if the game does not take the options.
    GuardedGame(const dagor_game_table& table, const Assignments& options);
    GuardedGame(const GuardedGame&) = delete;
    GuardedGame& operator=(const GuardedGame&) = delete;
    ~GuardedGame() = default;

    /// For calls that need no guard.
    const AnyGame& rules() const { return rules_; }

    AnyState start(std::uint64_t seed) const;
    std::vector<Move> legal_moves(const AnyState& state) const;
    AnyState after(const AnyState& state, Move move) const;
    AnyState observe(const AnyState& state, Seat seat) const;
    AnyState sample(const AnyState& view, std::uint64_t seed) const;
    /// Nothing if it is refused.
    std::optional<AnyState> parse_state(const std::string& text) const;

    std::string format_move(const AnyState& state, Move move) const;
    std::string format_state(const AnyState& state) const;
    std::string draw(const AnyState& state, Seat viewer) const;

    /// Nothing if the game has no arrays. The two functions after it are for one that has.
    std::optional<ArrayShape> array_shape() const;
    std::string write_array(const AnyState& view, Seat seat) const;
    std::vector<std::uint32_t> index_moves(const AnyState& view, std::span<const Move> moves) const;

    /// Checks that no call has written to the configured game.
    void require_unchanged() const;

private:
    const dagor_game_table* table_;
    std::string configured_;
    std::vector<std::uint64_t> game_;
    AnyGame rules_;
    const dagor_arrays_ext* arrays_ = rules_.extension<dagor_arrays_ext>(DAGOR_EXT_ARRAYS);
};

} // namespace dagor::host
