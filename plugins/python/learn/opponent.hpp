// A shipped player, which runs in this process as it does in the host's.
#pragma once

#include "match/referee.hpp"
#include "players/local_player.hpp"

#include <cstdint>
#include <filesystem>
#include <string>

namespace dagor::learn {

struct OpponentPlugin {
    std::string name;
    host::Library library;
    host::Assignments settings;
};

/// `text` is as --p2 takes it, and `folder` has the shipped players. Throws a Refusal if there is
/// no such player for this game, or its parameters do not fit.
OpponentPlugin load_opponent(const std::string& text, const std::filesystem::path& folder,
                             const AnyGame& game);

/// One copy of the player, for one game at a time. It has no clock. A fault throws a host::Fault.
class Opponent {
public:
    /// Both outlive it.
    Opponent(const OpponentPlugin& plugin, const AnyGame& game);

    void begin(Seat seat, std::uint64_t seed);

    /// Moves until it is the other seat's turn. If the game ends, or has ended, it is told so.
    void reply(host::Referee& referee);

private:
    const dagor_turn& turn_at(const host::Referee& referee, AnyState& view);

    const AnyGame* game_;
    const char* name_;
    host::LocalPlayer player_;
    dagor_turn turn_{};
};

} // namespace dagor::learn
