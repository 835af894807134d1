// Prints a game move by move: its boards or, for a game that narrates, its story.
#pragma once

#include "console.hpp"
#include "match/spectator.hpp"
#include "plugin/configured_game.hpp"
#include "replay/replay.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace dagor::host {

class Commentary final : public Spectator {
public:
    Commentary(ConfiguredGame game, Console console) : game_(std::move(game)), console_(console) {}

    void on_start(std::uint64_t index, const std::array<const Entrant*, 2>& entrants,
                  const AnyState& start) override;
    void on_move(const Choice& choice, double seconds) override;
    void on_log(Seat seat, std::string_view text) override;
    void on_end(Outcome outcome, Reason reason, std::string_view fault) override;

    /// Prints a stored game, as far as it holds. `number` counts from 1.
    void retell(const Replay& replay, std::uint64_t number);

private:
    void begin(std::uint64_t number, std::array<std::string, 2> names, const AnyState& start);
    void tell(Move move, const std::string& remark);
    void draw() const;
    /// Whose eyes the game is seen through. A person who plays is shown no secret.
    Seat viewer() const;
    std::string who(Seat seat) const;

    ConfiguredGame game_;
    Console console_;
    std::array<std::string, 2> names_;
    std::array<bool, 2> human_{};
    std::array<std::size_t, 2> logged_{};
    AnyState state_;
    int moves_ = 0;
};

/// What stands after a move: its time and what its search found, in brackets. It may be empty.
std::string remark_on(std::optional<double> seconds, const std::optional<SearchReport>& report);

/// How a game ended, in a sentence without its full stop. `names` is by seat.
std::string ending_in_words(const std::array<std::string, 2>& names, Outcome outcome,
                            Reason reason);

} // namespace dagor::host
