// Positions of Connect Four and Othello that others have solved.
#pragma once

#include "tests/support/catch.hpp"
#include "tests/support/data.hpp"

#include <dagor/any_game.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace dagor::test {

inline std::vector<Row> connect4_set(std::string_view name) {
    std::vector<Row> rows = read_table("connect4/solved.tsv");
    std::erase_if(rows, [&](const Row& row) { return row.at("set") != name; });
    REQUIRE(rows.size() == 100);
    return rows;
}

inline AnyState connect4_position(const AnyGame& game, const Row& row) {
    AnyState state = game.start(0);
    for (const char column : row.at("moves")) {
        game.apply(state, Move{column - '1'});
    }
    return state;
}

/// Those whose numbers lie between these two.
inline std::vector<Row> othello_problems(int first, int last) {
    std::vector<Row> rows = read_table("othello/solved.tsv");
    std::erase_if(rows, [&](const Row& row) {
        const int number = std::stoi(row.at("number"));
        return number < first || number > last;
    });
    REQUIRE(!rows.empty());
    return rows;
}

} // namespace dagor::test
