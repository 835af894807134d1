#include "encoding.hpp"
#include "notation.hpp"

#include <dagor/text.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::checkers {
namespace {

/// Finds the ways to make a legal move, which itself names only its ends and its victims.
class PathSearch {
public:
    PathSearch(const Checkers& game, const State& state, Move move)
        : rules_(game.rules()), move_(move), path_{start_of(move)},
          empty_((regions_of(game.variant()).board & ~(state.pieces[0] | state.pieces[1])) |
                 only(start_of(move))),
          crowning_(rules_.crowns_in_passing ? regions_of(game.variant()).far_row[state.to_move]
                                             : 0),
          flies_(rules_.kings_fly && (state.kings & only(start_of(move))) != 0) {}

    /// The first path that `wanted` accepts, or an empty one. Near landings are tried first, so
    /// that where a king flies straight on, it touches down just behind its victim, as PDN asks.
    template <class Wanted> Path find(const Wanted& wanted) {
        return extend(victims_of(move_), flies_, wanted) ? path_ : Path{};
    }

private:
    template <class Wanted> bool extend(Squares victims, bool flies, const Wanted& wanted) {
        if (victims == 0) {
            return path_.back() == end_of(move_) && wanted(path_);
        }
        for (const int direction : directions) {
            Squares victim = step(only(path_.back()), direction);
            while (flies && (victim & empty_) != 0) {
                victim = step(victim, direction);
            }
            for (Squares to = step(victim & victims, direction) & empty_; to != 0;
                 to = flies ? step(to, direction) & empty_ : 0) {
                path_.push_back(lowest(to));
                if (extend(victims ^ victim, flies || (to & crowning_) != 0, wanted)) {
                    return true;
                }
                path_.pop_back();
            }
        }
        return false;
    }

    const Ruleset& rules_;
    Move move_;
    Path path_;
    Squares empty_;
    Squares crowning_;
    bool flies_;
};

/// The squares that a move's text names, in order.
Path named_squares(const Ruleset& rules, std::string_view text) {
    constexpr std::string_view separators = "-xX: \t";
    const std::string plain = without_lookalikes(text);
    std::string_view rest = trim(plain);
    rest = rest.substr(0, rest.find_last_not_of("!?() ") + 1);
    if (rest.size() == 4 && rest.find_first_not_of(digits) == std::string_view::npos) {
        return {parse_square(rules, rest.substr(0, 2)), parse_square(rules, rest.substr(2))};
    }
    Path squares;
    while (rest.find_first_of(digits) < 2) { // A number, with or without a letter before it.
        const std::string_view name = rest.substr(0, rest.find_first_not_of(digits, 1));
        squares.push_back(parse_square(rules, name));
        rest.remove_prefix(std::min(rest.size(), rest.find_first_not_of(separators, name.size())));
    }
    if (!rest.empty() || squares.size() < 2) {
        throw Refusal(in_quotes(text) + " is not a move, such as 11-15, 15x24 or c3-d4");
    }
    return squares;
}

/// Whether `path` passes through all of `named`, in order.
bool passes(const Path& path, const Path& named) {
    auto next = named.begin();
    for (const Square square : path) {
        next += next != named.end() && *next == square ? 1 : 0;
    }
    return next == named.end();
}

/// The legal moves that the named squares could stand for. A whole path stands for one.
std::vector<Move> moves_named(const Checkers& game, const State& state, const Path& named) {
    std::vector<Move> found;
    for (const Move move : legal_moves(game, state)) {
        if (start_of(move) != named.front() || end_of(move) != named.back()) {
            continue;
        }
        const auto has_path = [&](const auto& wanted) {
            return !PathSearch(game, state, move).find(wanted).empty();
        };
        if (static_cast<std::size_t>(std::popcount(victims_of(move))) + 1 == named.size() &&
            has_path([&](const Path& path) { return path == named; })) {
            return {move};
        }
        if (named.size() == 2 || has_path([&](const Path& path) { return passes(path, named); })) {
            found.push_back(move);
        }
    }
    return found;
}

/// The first few of these moves, for a message.
std::string listed(const Checkers& game, const State& state, std::span<const Move> moves) {
    constexpr std::size_t most = 12;
    std::string text;
    for (const Move move : moves.first(std::min(most, moves.size()))) {
        text += (text.empty() ? "" : ", ") + format_move(game, state, move);
    }
    return moves.size() > most ? text + " and others" : text;
}

std::string why_illegal(const Checkers& game, const State& state) {
    const auto moves = legal_moves(game, state);
    const std::string side = name_of(game.rules().colour_of(state.to_move));
    if (moves.empty()) {
        return "the game is over, since " + side + " has no move";
    }
    const char* duty = victims_of(moves[0]) == 0        ? " may play "
                       : game.rules().must_capture_most ? " must capture the most pieces, with "
                                                        : " must capture, with ";
    return side + duty + listed(game, state, moves);
}

/// English games are written with numbers, so letters suggest that no variant was chosen.
const char* variant_hint(const Checkers& game, std::string_view text) {
    const bool has_letters = text.find_first_of("abcdefgh") != std::string_view::npos;
    return game.variant() == Variant::English && has_letters
               ? "; for other rules, use -o variant=russian or -o variant=brazilian"
               : "";
}

} // namespace

std::vector<Path> paths_of(const Checkers& game, const State& state, Move move, std::size_t most) {
    if (victims_of(move) == 0) {
        return {{start_of(move), end_of(move)}};
    }
    std::vector<Path> paths;
    PathSearch(game, state, move).find([&](const Path& path) {
        paths.push_back(path);
        return paths.size() == most;
    });
    return paths;
}

std::string format_move(const Checkers& game, const State& state, Move move) {
    const Ruleset& rules = game.rules();
    if (victims_of(move) == 0) {
        return format_square(rules, start_of(move)) + '-' + format_square(rules, end_of(move));
    }
    const auto moves = legal_moves(game, state);
    const bool is_ambiguous = std::any_of(moves.begin(), moves.end(), [&](Move rival) {
        return rival != move && start_of(rival) == start_of(move) && end_of(rival) == end_of(move);
    });
    const Path path =
        is_ambiguous ? paths_of(game, state, move, 1).front() : Path{start_of(move), end_of(move)};
    std::string text;
    for (const Square square : path) {
        text += (text.empty() ? "" : "x") + format_square(rules, square);
    }
    return text;
}

std::vector<Move> moves_meant(const Checkers& game, const State& state, std::string_view text) {
    return moves_named(game, state, named_squares(game.rules(), text));
}

Move parse_move(const Checkers& game, const State& state, std::string_view text) {
    const std::vector<Move> found = moves_meant(game, state, text);
    if (found.empty()) {
        throw Refusal(in_quotes(text) + " is not legal in " + game.rules().name +
                      " checkers here: " + why_illegal(game, state) + variant_hint(game, text));
    }
    if (found.size() > 1) {
        throw Refusal(in_quotes(text) + " is ambiguous: write one of " +
                      listed(game, state, found));
    }
    return found[0];
}

} // namespace dagor::checkers
