// The games in the file that a command is given.
#pragma once

#include "replay/replay_file.hpp"
#include "shared_options.hpp"

#include <array>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace dagor::host {

/// Reads game_options(), where the command has them. No game has to be named.
ReplayRules read_replay_rules(const Arguments& arguments);

class StoredGames {
public:
    /// game_options(), and --only.
    static std::vector<Option> options();

    /// The file is the first operand.
    explicit StoredGames(const Arguments& arguments);

    const fs::path& path() const { return path_; }

    /// Gives `use` each chosen game and its place in the file, from 1. Throws a Refusal as
    /// replay_file does, or if the file lacks the game that was asked for.
    void each(const std::function<void(const Replay&, std::uint64_t)>& use) const;

private:
    fs::path path_;
    ReplayRules rules_;
    std::optional<std::uint64_t> only_;
};

/// By seat, and fit to print. A player that has no name is called after its seat.
std::array<std::string, 2> names_in(const Replay& replay);

/// One line, without its end: who played and how it ended, or else where it goes wrong.
std::string game_in_words(const Replay& replay, std::uint64_t number);

} // namespace dagor::host
