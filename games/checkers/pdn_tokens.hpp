// Cuts PDN into tags, moves, comments and results. It drops variations, move numbers and marks of
// praise or blame.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

namespace dagor::checkers {

struct PdnToken {
    enum class Kind {
        Tag,       ///< `text` is its value.
        BrokenTag, ///< `text` says what is wrong.
        Setup,     ///< `text` is the position in `/FEN "..."/`.
        Move,      ///< `text` is its squares and what parts them, without spaces.
        Result,    ///< `text` is a score or `*`. Either ends a game.
        Comment,   ///< `text` is what stands between its braces, on one line.
        Remark,    ///< `text` is words that follow a move with no space and no braces.
        Flaw,      ///< Anything else among the moves. `text` says what is wrong.
    };

    Kind kind;
    std::size_t line; ///< From 1.
    std::string text;
    std::string_view name{}; ///< Of a tag.
};

using PdnTokenSink = std::function<void(const PdnToken&)>;

/// `text` comes from to_utf8. The time taken grows with its length alone, however it nests.
void scan_pdn(std::string_view text, const PdnTokenSink& sink);

/// What is wrong with words that stand among the moves.
std::string not_a_move(std::string_view words);

/// The part of scan_pdn that reads the text between tags, comments and variations.
void scan_moves(std::string_view text, std::size_t first_line, const PdnTokenSink& sink);

} // namespace dagor::checkers
