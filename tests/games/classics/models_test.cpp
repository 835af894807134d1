// The bitboards against slow and obvious rules, which work on the texts of positions and moves.
#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"

#include <dagor/games/gomoku.hpp>
#include <dagor/text.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <map>
#include <numeric>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dagor::test {
namespace {

/// What a model says of a position: the position after each legal move, or else who has won.
struct Verdict {
    std::map<std::string, std::string> next;
    Outcome outcome = Outcome::Ongoing;
};

Outcome by_lead(int lead) { return lead == 0 ? Outcome::Draw : win_for(lead > 0 ? 0 : 1); }

constexpr std::array<Cell, 8> directions{
    {{0, 1}, {1, 0}, {1, 1}, {1, -1}, {0, -1}, {-1, 0}, {-1, -1}, {-1, 1}}};

Cell stepped(Cell from, Cell step, int times) {
    return {from.row + times * step.row, from.column + times * step.column};
}

std::string name_of(Cell cell) {
    return "abcdefghijklmnopqrs"[cell.column] + std::to_string(cell.row + 1);
}

/// A position's text, read and changed in place.
struct TextBoard {
    explicit TextBoard(std::string position)
        : text(std::move(position)), columns(static_cast<int>(text.find('/'))),
          rows(static_cast<int>(text.size()) / (columns + 1)) {}

    char mover() const { return text.back(); }
    char waiter() const { return mover() == 'X' ? 'O' : 'X'; }

    /// '#' off the board.
    char at(Cell cell) const {
        return Grid{rows, columns}.contains(cell) ? text[cell.row * (columns + 1) + cell.column]
                                                  : '#';
    }

    std::vector<Cell> cells_with(char symbol) const {
        std::vector<Cell> cells;
        for (int place = 0; place < rows * columns; ++place) {
            if (const Cell cell{place / columns, place % columns}; at(cell) == symbol) {
                cells.push_back(cell);
            }
        }
        return cells;
    }

    /// How many of a symbol follow a cell in one direction.
    int run(Cell from, Cell step, char symbol) const {
        int length = 0;
        while (at(stepped(from, step, length + 1)) == symbol) {
            ++length;
        }
        return length;
    }

    /// The position in which the mover has taken these cells.
    std::string after(const std::vector<Cell>& taken) const {
        std::string next = text;
        for (const Cell cell : taken) {
            next[cell.row * (columns + 1) + cell.column] = mover();
        }
        next.back() = waiter();
        return next;
    }

    Outcome outcome_by_line(int length) const {
        for (const Seat seat : {0, 1}) {
            for (const Cell cell : cells_with("XO"[seat])) {
                for (const Cell step : directions) {
                    if (1 + run(cell, step, "XO"[seat]) >= length) {
                        return win_for(seat);
                    }
                }
            }
        }
        return cells_with('.').empty() ? Outcome::Draw : Outcome::Ongoing;
    }

    std::string text;
    int columns;
    int rows;
};

Verdict connect4_model(const std::string& position) {
    const TextBoard board(position);
    Verdict verdict{.next = {}, .outcome = board.outcome_by_line(4)};
    for (const Cell cell : board.cells_with('.')) {
        if (verdict.outcome == Outcome::Ongoing && board.at({cell.row + 1, cell.column}) != '.') {
            verdict.next[std::to_string(cell.column + 1)] = board.after({cell});
        }
    }
    return verdict;
}

Verdict gomoku_model(const std::string& position) {
    const TextBoard board(position);
    Verdict verdict{.next = {}, .outcome = board.outcome_by_line(5)};
    if (verdict.outcome == Outcome::Ongoing) {
        for (const Cell cell : board.cells_with('.')) {
            verdict.next[name_of(cell)] = board.after({cell});
        }
    }
    return verdict;
}

std::map<std::string, std::string> othello_placements(const TextBoard& board) {
    std::map<std::string, std::string> next;
    for (const Cell cell : board.cells_with('.')) {
        std::vector<Cell> taken{cell};
        for (const Cell step : directions) {
            const int length = board.run(cell, step, board.waiter());
            const bool is_closed = board.at(stepped(cell, step, length + 1)) == board.mover();
            for (int times = 1; is_closed && times <= length; ++times) {
                taken.push_back(stepped(cell, step, times));
            }
        }
        if (taken.size() > 1) {
            next[name_of(cell)] = board.after(taken);
        }
    }
    return next;
}

Verdict othello_model(const std::string& position) {
    const TextBoard board(position);
    Verdict verdict{othello_placements(board)};
    if (!verdict.next.empty()) {
        return verdict;
    }
    if (!othello_placements(TextBoard(board.after({}))).empty()) {
        return {{{"pass", board.after({})}}};
    }
    return {{},
            by_lead(static_cast<int>(std::ssize(board.cells_with('X')) -
                                     std::ssize(board.cells_with('O'))))};
}

/// `holes` is South's pits and store, and then North's.
std::string kalah_after(std::vector<int> holes, Seat mover, int pit) {
    const int half = static_cast<int>(holes.size()) / 2;
    const auto store = [&](Seat seat) { return seat * half + half - 1; };
    int hole = mover * half + pit;
    for (int hand = std::exchange(holes[hole], 0); hand > 0;) {
        hole = (hole + 1) % (2 * half);
        if (hole != store(other(mover))) {
            ++holes[hole];
            --hand;
        }
    }
    const bool again = hole == store(mover);
    const int facing = 2 * half - 2 - hole;
    if (!again && hole / half == mover && holes[hole] == 1 && holes[facing] > 0) {
        holes[store(mover)] += std::exchange(holes[hole], 0) + std::exchange(holes[facing], 0);
    }
    const auto in_pits = [&](Seat seat) {
        return std::accumulate(&holes[store(seat) - half + 1], &holes[store(seat)], 0);
    };
    const bool is_over = in_pits(0) == 0 || in_pits(1) == 0;
    std::string text;
    for (hole = 0; hole < 2 * half; ++hole) {
        const int left = store(hole / half) - hole;
        if (is_over && left > 0) {
            holes[hole + left] += std::exchange(holes[hole], 0);
        }
        text += std::to_string(holes[hole]) + " :,"[std::min(left, 2)];
    }
    return text + "SN"[again ? mover : other(mover)];
}

Verdict kalah_model(const std::string& position) {
    std::string numbers = position.substr(0, position.size() - 1);
    std::ranges::replace_if(
        numbers, [](char letter) { return letter == ',' || letter == ':'; }, ' ');
    std::vector<int> holes;
    for (const std::string_view number : words(numbers)) {
        holes.push_back(std::stoi(std::string(number)));
    }
    const int half = static_cast<int>(holes.size()) / 2;
    const Seat mover = position.back() == 'S' ? 0 : 1;
    Verdict verdict;
    for (int pit = 0; pit < half - 1; ++pit) {
        if (holes[mover * half + pit] > 0) {
            verdict.next[std::to_string(pit + 1)] = kalah_after(holes, mover, pit);
        }
    }
    if (verdict.next.empty()) {
        verdict.outcome = by_lead(holes[half - 1] - holes.back());
    }
    return verdict;
}

/// Plays seeded random games, and gives the outcomes that they had.
std::set<Outcome> compare_with(Verdict (*model)(const std::string&), const std::string& name,
                               const std::string& options, int games) {
    const auto game = load_game(name, options);
    const AnyGame& rules = game.rules();
    Random random(1);
    std::set<Outcome> outcomes;
    for (int played = 0; played < games; ++played) {
        for (AnyState state = rules.start(0);;) {
            const std::string position = rules.format_state(state);
            CAPTURE(name, position);
            const Verdict expected = model(position);
            const auto moves = legal_moves(rules, state);
            const std::vector<std::string> texts = game.legal_texts(state);
            REQUIRE(rules.outcome(state) == expected.outcome);
            REQUIRE(texts.size() == expected.next.size());
            REQUIRE(std::ranges::all_of(texts,
                                        [&](auto& text) { return expected.next.contains(text); }));
            if (moves.empty()) {
                outcomes.insert(expected.outcome);
                break;
            }
            const std::size_t index = random.below(moves.size());
            rules.apply(state, moves[index]);
            REQUIRE(rules.format_state(state) == expected.next.at(texts[index]));
        }
    }
    return outcomes;
}

std::string size_of(int rows, int columns) {
    return "size=" + std::to_string(rows) + "x" + std::to_string(columns);
}

/// Gomoku's shapes, by looking along every line of six cells.
gomoku::Shapes shapes_by_looking(const TextBoard& board, char stone, std::set<Cell>& winning) {
    gomoku::Shapes shapes;
    for (int place = 0; place < board.rows * board.columns; ++place) {
        const Cell first{place / board.columns, place % board.columns};
        for (const Cell step : {directions[0], directions[1], directions[2], directions[3]}) {
            std::string six;
            for (int times = 0; times < 6; ++times) {
                six += board.at(stepped(first, step, times));
            }
            const std::string_view five(six.data(), 5);
            const auto stones = std::ranges::count(five, stone);
            if (stones == 0 || stones + std::ranges::count(five, '.') < 5) {
                continue;
            }
            ++shapes.windows[stones];
            shapes.open_twos += six[0] == '.' && six[5] == '.' && stones == 2 ? 1 : 0;
            shapes.open_threes += six[0] == '.' && six[5] == '.' && stones == 3 ? 1 : 0;
            if (stones == 4) {
                winning.insert(stepped(first, step, static_cast<int>(five.find('.'))));
            }
        }
    }
    return shapes;
}

} // namespace

TEST_CASE("Connect Four follows its rules on every size of board") {
    for (int rows = 4; rows <= 8; ++rows) {
        for (int columns = 4; columns <= std::min(9, 64 / (rows + 1)); ++columns) {
            compare_with(connect4_model, "connect4", size_of(rows, columns), 10);
        }
    }
    CHECK(compare_with(connect4_model, "connect4", "size=4x5", 50).size() == 3);
}

TEST_CASE("Othello follows its rules on every size of board") {
    CHECK(compare_with(othello_model, "othello", "size=4x4", 100).size() == 3);
    compare_with(othello_model, "othello", "size=6x6", 20);
    compare_with(othello_model, "othello", "size=8x8", 20);
}

TEST_CASE("Kalah follows its rules with every number of pits and seeds") {
    for (int pits = 1; pits <= 8; ++pits) {
        for (int seeds = 1; seeds <= std::min(12, 63 / pits); ++seeds) {
            compare_with(kalah_model, "kalah",
                         "pits=" + std::to_string(pits) + ",seeds=" + std::to_string(seeds), 3);
        }
    }
    CHECK(compare_with(kalah_model, "kalah", "", 100).size() == 3);
}

TEST_CASE("Gomoku follows its rules with every number of rows, and of columns") {
    for (int side = 5; side <= 19; ++side) {
        compare_with(gomoku_model, "gomoku", size_of(side, side), 1);
        compare_with(gomoku_model, "gomoku", size_of(side, 24 - side), 1);
    }
    CHECK(compare_with(gomoku_model, "gomoku", "size=5x5", 100).size() == 3);
}

TEST_CASE("Gomoku counts the shapes that one sees along its lines") {
    const auto game =
        load_game("gomoku", GENERATE("size=19x19", "size=15x15", "size=6x19", "size=19x7"));
    const Gomoku& rules = typed<Gomoku>(game);
    Random random(2);
    for (int sample = 0; sample < 25; ++sample) {
        Gomoku::State state = Gomoku::start(0);
        if (rules.playout(state, random, random.below(rules.grid().count() / 2)) !=
            Outcome::Ongoing) {
            continue;
        }
        const TextBoard board(game.rules().format_state(erased(state)));
        for (const Seat seat : {0, 1}) {
            CAPTURE(board.text, seat);
            std::set<Cell> winning;
            const gomoku::Shapes expected = shapes_by_looking(board, "XO"[seat], winning);
            const gomoku::Shapes shapes = rules.shapes(state, seat);
            CHECK(shapes.windows == expected.windows);
            CHECK(shapes.open_twos == expected.open_twos);
            CHECK(shapes.open_threes == expected.open_threes);
            CHECK(shapes.wins_two_ways == (winning.size() > 1));
            CHECK((winning.empty() ? shapes.winning_point < 0
                                   : winning.contains(gomoku::cell_at(shapes.winning_point))));
        }
    }
}

} // namespace dagor::test
