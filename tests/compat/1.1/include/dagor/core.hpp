// The words that games and players share: move, seat, outcome.
#pragma once

#include <dagor/abi.h>
#include <dagor/detail/current_call.hpp>
#include <dagor/detail/operators.hpp>
#include <dagor/detail/standard.hpp>
#include <dagor/random.h>

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <optional>
#include <stdexcept>
#include <string>

namespace dagor {

/// A move is a number, whose meaning the game's header gives. Moves are ordered by their numbers.
/// In a player, << writes one, or a list of them, as the game does.
struct Move {
    Move() = default;
    constexpr explicit Move(std::integral auto number) : value(static_cast<dagor_move>(number)) {}

    friend constexpr bool operator==(Move, Move) = default;
    DAGOR_DETAIL_OPERATORS(Move, left.value < right.value)

    dagor_move value;
};
static_assert(sizeof(Move) == sizeof(dagor_move), "lists of moves cross the ABI without a copy");

template <> struct detail::ValueTraits<Move> {
    static std::string text(Move move) { return move_text(move.value); }
    static std::uint64_t hash(Move move) { return dagor_mix(move.value); }
};

/// 0 or 1.
using Seat = int;

/// In place of a seat that looks on: one who may see everything.
inline constexpr Seat spectator = DAGOR_SPECTATOR;

constexpr Seat other(Seat seat) { return seat ^ 1; }

enum class Outcome : dagor_outcome {
    Ongoing = DAGOR_ONGOING,
    Seat0Wins = 0,
    Seat1Wins = 1,
    Draw = DAGOR_DRAW,
};

constexpr Outcome win_for(Seat seat) { return static_cast<Outcome>(seat); }

/// Nothing for a draw, or a game that goes on.
constexpr std::optional<Seat> winner_of(Outcome outcome) {
    if (outcome == Outcome::Seat0Wins || outcome == Outcome::Seat1Wins) {
        return static_cast<Seat>(outcome);
    }
    return std::nullopt;
}

/// Where a game puts the moves that it lists.
class MoveSink {
public:
    constexpr explicit MoveSink(Move* buffer) : buffer_(buffer) {}

    constexpr void add(Move move) { buffer_[size_++] = move; }

    /// As `if (wanted) add(move)`, with no branch to mispredict. The move is written either way, so
    /// `max_moves` has to leave room for it.
    constexpr void add_if(bool wanted, Move move) {
        buffer_[size_] = move;
        size_ += wanted ? 1 : 0;
    }

    /// For a generator that writes at end() by itself.
    constexpr void grow(std::size_t count) { size_ += count; }

    constexpr Move* begin() const { return buffer_; }
    constexpr Move* end() const { return buffer_ + size_; }
    constexpr std::size_t size() const { return size_; }

private:
    Move* buffer_;
    std::size_t size_ = 0;
};

/// A list of moves that lives on the stack.
template <std::size_t Capacity> class MoveList {
public:
    MoveList() = default;

    /// Holds what `generate` adds to the sink that it is given.
    template <std::invocable<MoveSink&> Generator> explicit MoveList(const Generator& generate) {
        MoveSink sink(moves_.data());
        generate(sink);
        size_ = sink.size();
    }

    void push_back(Move move) { moves_[size_++] = move; }

    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    Move& operator[](std::size_t index) { return moves_[checked(index)]; }
    Move operator[](std::size_t index) const { return moves_[checked(index)]; }
    /// These three throw std::out_of_range if there is no such move.
    Move at(std::size_t index) const { return moves_[held(index)]; }
    Move front() const { return at(0); }
    Move back() const { return at(empty() ? 0 : size_ - 1); }
    Move* data() { return moves_.data(); }
    const Move* data() const { return moves_.data(); }
    Move* begin() { return data(); }
    Move* end() { return data() + size_; }
    const Move* begin() const { return data(); }
    const Move* end() const { return data() + size_; }

    template <class Traits>
    friend std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out,
                                                        detail::Operand<MoveList> list) {
        return out << detail::Printed<Move>(list.value).text;
    }

private:
    std::size_t held(std::size_t index) const {
        if (index >= size_) {
            throw std::out_of_range("there is no move " + std::to_string(index) + " in a list of " +
                                    std::to_string(size_));
        }
        return index;
    }

    /// -DDAGOR_CHECKS has the SDK throw for mistakes that take time to find.
    std::size_t checked(std::size_t index) const {
#ifdef DAGOR_CHECKS
        return held(index);
#else
        return index;
#endif
    }

    std::array<Move, Capacity> moves_;
    std::size_t size_ = 0;
};

/// Thrown for input that will not do: an option, a position, a game that a player cannot play.
/// The user is shown its message as it stands, so let it say what is wrong and how to fix it.
class Refusal : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace dagor

/// An enum has no friends, and in our namespace this would hide a player's own global operators.
template <class Traits>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out,
                                             dagor::detail::Operand<dagor::Outcome> outcome) {
    switch (outcome.value) {
    case dagor::Outcome::Ongoing:
        return out << "ongoing";
    case dagor::Outcome::Draw:
        return out << "draw";
    default:
        return out << (outcome.value == dagor::Outcome::Seat0Wins ? "seat 0 wins" : "seat 1 wins");
    }
}
