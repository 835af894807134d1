// Position texts and typed moves. The input is three lines: a game with its options, a position,
// and a move.
#include "tests/fuzz/fuzz.hpp"

#include <dagor/text.hpp>

#include <algorithm>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

void fuzz(std::string_view bytes) {
    using namespace dagor;
    static const std::map<std::string, host::GuardedGame, std::less<>> games = [] {
        std::map<std::string, host::GuardedGame, std::less<>> all;
        for (const std::string_view line :
             {"d10", "gato", "supergato size=4x4", "orugas size=4x5", "caballos", "checkers",
              "checkers variant=russian", "checkers variant=international", "mtg",
              "mtg deck1=ivory,deck2=onyx", "connect4", "othello size=4x4", "kalah",
              "gomoku size=5x6"}) {
            const auto parts = words(line);
            all.try_emplace(std::string(line), test::game_named(std::string(parts[0])),
                            host::parse_assignments(parts.size() > 1 ? parts[1] : ""));
        }
        return all;
    }();
    const auto lines = split(bytes, '\n');
    const auto named = games.find(lines[0]);
    if (named == games.end() || lines.size() < 3) {
        return;
    }
    const AnyGame& rules = named->second.rules();
    const std::string position(lines[1]);

    // The position also goes to configure, to imply options.
    std::vector<std::uint64_t> scratch(rules.table().game_size / 8 + 1);
    host::Settings none({});
    if (rules.name() != "mtg") { // It would read its cards again for each input.
        host::ask([&](dagor_text* error) {
            return rules.table().configure(scratch.data(), none.c_api(), position.c_str(), error);
        });
    }

    const AnyState state = rules.parse_state(position);
    test::play_on(named->second, state);
    if (const auto* parser = rules.extension<dagor_move_parser_ext>(DAGOR_EXT_MOVE_PARSER)) {
        Move move{0};
        detail::require_ok([&](dagor_text* error) {
            return parser->parse_move(rules.bytes(), state.data(), std::string(lines[2]).c_str(),
                                      &move.value, error);
        });
        host::require(std::ranges::count(legal_moves(rules, state), move) == 1,
                      "a parsed move is legal");
    }
}
