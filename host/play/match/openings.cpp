#include "match/openings.hpp"

#include "base/files.hpp"
#include "base/text.hpp"
#include "match/move_list.hpp"

#include <dagor/text.hpp>

#include <fmt/format.h>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace dagor::host {
namespace {

/// Nothing if the start depends on the seed.
std::optional<AnyState> only_start(const AnyGame& game) {
    for (std::uint64_t seed = 1; seed < 32; ++seed) {
        if (game.start(seed) != game.start(0)) {
            return std::nullopt;
        }
    }
    return game.start(0);
}

AnyState read_opening(const ConfiguredGame& game, const std::optional<AnyState>& from,
                      std::string_view line) {
    std::string as_position;
    try {
        return game.parse_position(std::string(line));
    } catch (const Refusal& refusal) {
        as_position = refusal.what();
    }
    if (!from) {
        throw Refusal(fmt::format("{}. This game's starts are random, so a list of moves needs "
                                  "--position to start from",
                                  as_position));
    }
    try {
        return after_move_list(game, *from, line, "the line");
    } catch (const Refusal& refusal) {
        throw Refusal(
            fmt::format("{}. It is not a list of moves either: {}", as_position, refusal.what()));
    }
}

} // namespace

OpeningsFile read_openings(const std::string& path, const ConfiguredGame& game,
                           const std::optional<AnyState>& from) {
    const AnyGame& rules = game.rules();
    const std::optional<AnyState> start = from ? from : only_start(rules);
    const std::string text = with_plain_spaces(read_text_file(path_of(path), 256 * mebibyte));
    OpeningsFile file{path};
    std::size_t number = 0;
    for (const std::string_view whole : split(text, '\n')) {
        ++number;
        const std::string_view line = trim(whole);
        if (line.empty() || words(line).front() == "#") {
            continue;
        }
        try {
            const AnyState state = read_opening(game, start, line);
            if (rules.outcome(state) != Outcome::Ongoing || rules.stalled(state)) {
                throw Refusal("the game is already over at this opening");
            }
            file.positions.push_back(rules.format_state(state));
        } catch (const Refusal& refusal) {
            throw Refusal(
                fmt::format("line {} of {}: {}", number, in_quotes(path, 400), refusal.what()));
        }
    }
    if (file.positions.empty()) {
        throw Refusal(fmt::format("{} has no openings; write a position, or a list of moves, on "
                                  "each line",
                                  in_quotes(path, 400)));
    }
    return file;
}

} // namespace dagor::host
