// Whole games in Portable Draughts Notation, version 3.0.
#pragma once

#include <dagor/games/checkers.hpp>
#include <dagor/transcript.hpp>

#include <array>
#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dagor::checkers {

/// The numbers of the GameType tag, in the order of Variant.
inline constexpr std::array<int, 4> game_types{21, 26, 25, 20};

inline constexpr std::size_t max_pdn_bytes = std::size_t{1} << 28;
inline constexpr std::size_t max_pdn_moves = 100'000; ///< In one game.

using TranscriptSink = std::function<void(const Transcript&)>;

/// What a game's text holds besides its players, moves and result.
struct Annotations {
    std::vector<std::pair<std::string, std::string>> tags; ///< Names and values, in order.
    /// Each after that many moves, in order.
    std::vector<std::pair<std::size_t, std::string>> comments;

    /// The last value of a tag, in any letter case. Empty if there is none.
    std::string tag(std::string_view name) const;

    /// The form in which a transcript carries them, and back.
    std::string packed() const;
    static Annotations unpacked(std::string_view text);
};

struct PdnGame {
    Transcript transcript;
    Variant variant = Variant::English;
    Annotations annotations;

    /// Makes the variant one that the file states, which no option overrides.
    void state_variant(Variant stated) {
        variant = stated;
        transcript.options = std::string("variant=") + rules_of(stated).name;
    }
};

/// A file's games. parse_move says whether their moves are legal.
/// A flaw in the text is that game's `error`, and the games after it are still read.
/// `game` has the rules for a game that states none. Throws a Refusal if the file holds no game at
/// all.
std::vector<PdnGame> read_pdn(const Checkers& game, std::string_view bytes);

/// One game, and the blank line that parts it from the next.
std::string write_pdn(const Checkers& game, const Transcript& transcript);

} // namespace dagor::checkers
