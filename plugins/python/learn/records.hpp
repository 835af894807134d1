// Stored games as arrays, with a row for each move.
#pragma once

#include "buffer.hpp"
#include "plugin/settings.hpp"

#include <dagor/any_game.hpp>

#include <cstdint>
#include <filesystem>

namespace dagor::learn {

/// The fields of dagor.learn.Records.
struct MoveRows {
    Buffer<std::int8_t> arrays;
    Buffer<std::int8_t> masks;
    Buffer<std::int64_t> actions;
    Buffer<std::int8_t> seats;
    Buffer<float> results;
    Buffer<bool> finished;
    Buffer<std::int64_t> games;
};

/// Reads and verifies the file as `replay` does. `options` are the game's. Throws a Refusal for a
/// game with other options, and for one that is not legal unless those are to be skipped.
MoveRows read_move_rows(const std::filesystem::path& path, const AnyGame& game,
                        const host::Assignments& options, bool skip_illegal);

} // namespace dagor::learn
