// All that a player is given when it is asked for a move.
#pragma once

#include <dagor/any_game.hpp>
#include <dagor/detail/drawing.hpp>
#include <dagor/detail/log_text.hpp>
#include <dagor/position.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <sstream>
#include <string>
#include <string_view>
#include <type_traits>

namespace dagor {

/// What a search found, for the record.
struct Report {
    int depth = 0;
    std::uint64_t nodes = 0;
    double score = 0;   ///< Higher is better for the player that reports it.
    bool exact = false; ///< The score is proved, not estimated.
};

namespace detail {

template <Rules G> const G& typed_game(const AnyGame& game) {
    if constexpr (std::is_same_v<G, AnyGame>) {
        return game;
    } else {
        return *static_cast<const G*>(game.bytes());
    }
}

template <Rules G> typename G::State typed_state(const AnyGame& game, const void* bytes) {
    if constexpr (std::is_same_v<G, AnyGame>) {
        return {bytes, game.table().state_size};
    } else {
        return *static_cast<const typename G::State*>(bytes);
    }
}

/// Null if the host does not offer it. A host of ABI 1.0 offers none.
inline const void* host_extension(const dagor_host& host, const char* name) {
    return host.size > offsetof(dagor_host, extension) ? host.extension(host.context, name)
                                                       : nullptr;
}

} // namespace detail

/// Valid until the call that it is passed to returns. Positions taken from it last all game.
template <Rules G> class Turn {
public:
    Turn(const dagor_turn& turn, const dagor_host& host, const AnyGame& game, Random& random)
        : turn_(&turn), host_(&host), any_game_(&game), random_(&random),
          position_(
              detail::typed_game<G>(game), [&] { return detail::typed_state<G>(game, turn.state); },
              game.has_secrets()) {}

    // The position.

    /// The legal moves, in the game's order. Return one of them.
    std::span<const Move> moves() const {
        return {detail::as_moves(turn_->moves), turn_->move_count};
    }

    /// In a game with secrets, this is what the player's seat may see.
    const Position<G>& position() const { return position_; }

    /// A whole position that position() could be: the secrets, if any, are guessed afresh.
    Position<G> sample() const {
        return position_.is_view() ? position_.sample(random_->next()) : position_;
    }

    /// The position after one of moves().
    Position<G> after(Move move) const { return sample().after(move); }

    const G& game() const { return position_.game(); }

    // Who plays.

    Seat me() const { return turn_->seat; }
    Seat opponent() const { return other(me()); }
    /// The name of the player in a seat.
    std::string_view name(Seat seat) const { return turn_->names[seat]; }
    /// What the game calls a seat: "X", "Black".
    std::string_view seat_name(Seat seat) const { return any_game_->seat_name(seat); }

    // The game so far.

    /// 1 during the first move of the game. It counts the moves of both seats.
    int move_number() const { return static_cast<int>(turn_->moves_played) + 1; }

    /// The game is drawn after this many moves. 0 is never.
    int move_limit() const { return static_cast<int>(turn_->move_limit); }

    /// The moves since start(). Empty in a game with secrets.
    std::span<const Move> history() const {
        return {detail::as_moves(turn_->history),
                turn_->history != nullptr ? turn_->moves_played : 0};
    }

    /// Where history() starts from: the start of the game, or in one with secrets, position().
    Position<G> start() const {
        if (turn_->start == nullptr) {
            return position_;
        }
        return {game(), detail::typed_state<G>(*any_game_, turn_->start)};
    }

    /// In on_end, how the referee ruled, with faults and limits counted.
    Outcome outcome() const { return static_cast<Outcome>(turn_->outcome); }

    // Time, in seconds.

    /// Left for this move, or infinity. It may cost a microsecond: do not ask at every node.
    double time_left() const { return host_->time_left(host_->context); }
    /// A reading of the CPU clock that judges the player, for measuring time where there is no
    /// limit. Nothing under a host of ABI 1.0.
    std::optional<double> cpu_seconds() const {
        const void* clock = detail::host_extension(*host_, DAGOR_EXT_CLOCK);
        if (clock == nullptr) {
            return std::nullopt;
        }
        return static_cast<const dagor_clock_ext*>(clock)->cpu_seconds(host_->context);
    }
    /// On the clock for the whole game when this move began, or infinity.
    double clock() const { return turn_->clock; }
    /// Added to that clock after each move.
    double increment() const { return turn_->increment; }

    // Tools.

    /// Seeded for this game, so that a match can be played again move for move.
    Random& random() const { return *random_; }

    /// One of moves(), as the game writes it.
    std::string text(Move move) const { return any_game_->format_move(erased(position_), move); }
    /// One of the legal moves of any position.
    std::string text(const Position<G>& position, Move move) const {
        return any_game_->format_move(erased(position), move);
    }
    /// A position, as `--position` takes it.
    std::string text(const Position<G>& position) const {
        return any_game_->format_state(erased(position));
    }
    std::string drawing(const Position<G>& position) const {
        return any_game_->draw(erased(position), me());
    }

    /// Adds a line to the player's log: `turn.log("best so far ", score)`. It takes all that
    /// has a <<, and also lists, pairs, optionals and enums.
    template <class... Parts> void log(const Parts&... parts) const {
        std::ostringstream stream;
        (detail::write_part(stream, parts), ...);
        stream << '\n';
        const std::string line = stream.str();
        host_->log(host_->context, line.data(), line.size());
    }

    /// Stores what a search found with this move, in the record.
    void report(const Report& found) const {
        const dagor_report report{sizeof report, static_cast<std::uint16_t>(found.depth),
                                  static_cast<std::uint16_t>(found.exact ? DAGOR_REPORT_EXACT : 0),
                                  found.nodes, found.score};
        host_->report(host_->context, &report);
    }

    /// Draws on the replay of this move: `turn.draw().label(move, score)`. It has mark, arrow,
    /// label, line and note, which do nothing where no record is kept. See
    /// docs/students/drawing.md.
    detail::Drawing draw() const {
        const void* extension = detail::host_extension(*host_, DAGOR_EXT_DRAWING);
        return {static_cast<const dagor_drawing_ext*>(extension), host_->context, *any_game_,
                *turn_};
    }

    /// The game as the host loaded it, with its name and its extensions.
    const AnyGame& any_game() const { return *any_game_; }

    /// This turn with typed access, if the game is an `Other`.
    template <Rules Other> std::optional<Turn<Other>> as() const {
        if (!any_game_->template is<Other>()) {
            return std::nullopt;
        }
        return Turn<Other>(*turn_, *host_, *any_game_, *random_);
    }

private:
    static AnyState erased(const Position<G>& position) {
        if constexpr (std::is_same_v<G, AnyGame>) {
            return position.state();
        } else {
            return {&position.state(), sizeof position.state()};
        }
    }

    const dagor_turn* turn_;
    const dagor_host* host_;
    const AnyGame* any_game_;
    Random* random_;
    Position<G> position_;
};

} // namespace dagor
