// The rules once more, cell by cell and as a rulebook has them, to check the bitboards against.
#pragma once

#include <dagor/games/checkers.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <set>
#include <tuple>
#include <vector>

namespace dagor::test {

/// A move, by the numbers of its cells: start, end, victims, and whether the piece ends as a king.
using PlainMove = std::tuple<int, int, std::set<int>, bool>;

class SlowRules {
public:
    explicit SlowRules(const Position<Checkers>& board)
        : board_(board), rules_(board.game().rules()), me_(board.to_move()),
          forward_(board.crown_row(me_) == 0 ? -1 : 1) {}

    std::set<PlainMove> moves() {
        for (const auto& piece : board_.pieces(me_)) {
            start_ = piece.cell;
            capture_from(start_, piece.is_king, {});
        }
        std::size_t most = 0;
        for (const PlainMove& move : moves_) {
            most = std::max(most, std::get<2>(move).size());
        }
        if (rules_.must_capture_most) {
            std::erase_if(moves_,
                          [&](const auto& move) { return std::get<2>(move).size() < most; });
        }
        if (moves_.empty()) {
            add_slides();
        }
        return moves_;
    }

private:
    static constexpr std::array<Cell, 4> ways{{{-1, -1}, {-1, 1}, {1, -1}, {1, 1}}};

    static Cell next(Cell at, Cell way) { return {at.row + way.row, at.column + way.column}; }
    bool on_board(Cell at) const { return Grid{rules_.size, rules_.size}.contains(at); }
    bool is_far(Cell at) const { return at.row == board_.crown_row(me_); }

    /// The empty cells that a piece can go to in one direction.
    std::vector<Cell> reach(Cell at, Cell way, bool is_king) const {
        std::vector<Cell> cells;
        while (at = next(at, way), on_board(at) && (at == start_ || !board_.owner(at)) &&
                                       (cells.empty() || (is_king && rules_.kings_fly))) {
            cells.push_back(at);
        }
        return cells;
    }

    void add(Cell end, const std::set<int>& victims, bool is_king) {
        moves_.emplace(start_.number(), end.number(), victims, is_king || is_far(end));
    }

    void add_slides() {
        for (const auto& piece : board_.pieces(me_)) {
            start_ = piece.cell;
            for (const Cell way : ways) {
                if (piece.is_king || way.row == forward_) {
                    for (const Cell end : reach(start_, way, piece.is_king)) {
                        add(end, {}, piece.is_king);
                    }
                }
            }
        }
    }

    /// Says whether there was anything to capture.
    bool capture_from(Cell at, bool is_king, const std::set<int>& taken) {
        bool captured = false;
        for (const Cell way : ways) {
            const std::vector<Cell> run_up = reach(at, way, is_king);
            const bool flies = is_king && rules_.kings_fly && !run_up.empty();
            const Cell victim = next(flies ? run_up.back() : at, way);
            if ((is_king || rules_.men_capture_backwards || way.row == forward_) &&
                on_board(victim) && board_.owner(victim) == other(me_) &&
                !taken.contains(victim.number())) {
                std::set<int> victims = taken;
                victims.insert(victim.number());
                captured |= land_among(reach(victim, way, is_king), is_king, victims);
            }
        }
        return captured;
    }

    bool land_among(const std::vector<Cell>& landings, bool is_king, const std::set<int>& victims) {
        bool goes_on = false;
        for (const Cell at : landings) {
            goes_on |=
                capture_from(at, is_king || (rules_.crowns_in_passing && is_far(at)), victims);
        }
        for (const Cell at : goes_on ? std::vector<Cell>{} : landings) {
            add(at, victims, is_king);
        }
        return !landings.empty();
    }

    const Position<Checkers>& board_;
    const checkers::Ruleset& rules_;
    Seat me_;
    int forward_;
    Cell start_;
    std::set<PlainMove> moves_;
};

} // namespace dagor::test
