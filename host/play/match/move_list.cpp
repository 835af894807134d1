#include "match/move_list.hpp"

#include <dagor/core.hpp>
#include <dagor/text.hpp>

#include <fmt/format.h>

#include <optional>
#include <string>
#include <string_view>

namespace dagor::host {
namespace {

/// As the "1." of "1. 11-15 23-19".
bool is_move_number(std::string_view word) {
    return word.size() > 1 && word.ends_with('.') &&
           word.find_first_not_of("0123456789") == word.size() - 1;
}

/// People write the moves of some games with nothing between them, as in `4453` or `f5d6c3`.
/// Nothing if the text is not such a run of legal moves.
std::optional<AnyState> after_joined_moves(const ConfiguredGame& game, AnyState state,
                                           std::string_view text) {
    while (!text.empty()) {
        std::string longest;
        for (const std::string& legal : game.legal_texts(state)) {
            if (legal.size() > longest.size() && same_name(legal, text.substr(0, legal.size()))) {
                longest = legal;
            }
        }
        if (longest.empty()) {
            return std::nullopt;
        }
        game.rules().apply(state, game.parse_move(state, longest));
        text.remove_prefix(longest.size());
    }
    return state;
}

} // namespace

AnyState after_move_list(const ConfiguredGame& game, AnyState state, std::string_view moves,
                         std::string_view name) {
    int made = 0;
    for (const std::string_view word : words(moves)) {
        try {
            game.rules().apply(state, game.parse_move(state, std::string(word)));
            ++made;
        } catch (const Refusal& refusal) {
            if (const auto end = after_joined_moves(game, state, word);
                end && word == trim(moves)) {
                return *end;
            }
            if (!is_move_number(word)) {
                throw Refusal(fmt::format("move {} of {}: {}", made + 1, name, refusal.what()));
            }
        }
    }
    return state;
}

} // namespace dagor::host
