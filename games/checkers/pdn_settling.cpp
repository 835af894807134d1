#include "pdn_settling.hpp"

#include "notation.hpp"

#include <dagor/text.hpp>

#include <algorithm>
#include <cstddef>
#include <map>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace dagor::checkers {
namespace {

/// One way to read a game's moves so far.
struct Reading {
    State state;
    std::map<std::size_t, std::string> routes; ///< For each ambiguous move, by its place.
};

/// The readings that get furthest.
struct Trial {
    std::vector<Reading> readings;
    std::size_t legal_moves = 0;
};

std::vector<Reading> readings_after(const Checkers& game, const std::vector<Reading>& readings,
                                    const std::string& text, std::size_t place) {
    std::vector<Reading> next;
    for (const Reading& reading : readings) {
        const std::vector<Move> moves = moves_meant(game, reading.state, text);
        for (const Move move : moves) {
            Reading& longer = next.emplace_back(reading);
            if (moves.size() > 1) {
                longer.routes[place] = format_move(game, reading.state, move);
            }
            game.apply(longer.state, move);
        }
    }
    return next;
}

Trial try_moves(const Transcript& transcript, Variant variant) {
    constexpr std::size_t most_readings = 64;
    const Checkers game(variant);
    Trial trial;
    try {
        trial.readings.push_back(
            {transcript.start.empty() ? game.start(0) : parse_fen(game, transcript.start), {}});
        for (const std::string& text : transcript.moves) {
            std::vector<Reading> next =
                readings_after(game, trial.readings, text, trial.legal_moves);
            if (next.empty() || next.size() > most_readings) {
                break;
            }
            trial.readings = std::move(next);
            ++trial.legal_moves;
        }
    } catch (const Refusal&) {
        return trial; // Whoever replays the game reports the bad start or square.
    }
    return trial;
}

/// Writes out each route that all the readings agree on.
void write_routes(Transcript& transcript, const Trial& trial) {
    if (trial.readings.empty()) {
        return;
    }
    for (const auto& route : trial.readings.front().routes) {
        if (std::all_of(trial.readings.begin(), trial.readings.end(), [&](const Reading& reading) {
                const auto found = reading.routes.find(route.first);
                return found != reading.routes.end() && found->second == route.second;
            })) {
            transcript.moves[route.first] = route.second;
        }
    }
}

/// A move on the small board, with its lettered cells seen from the other side: c3-d4 is f6-e5.
std::string turned(std::string move) {
    for (std::size_t at = 0; at + 1 < move.size(); ++at) {
        const char file = lower(move[at]);
        const char rank = move[at + 1];
        if (file >= 'a' && file <= 'h' && rank >= '1' && rank <= '8') {
            move[at] = static_cast<char>('a' + 'h' - file);
            move[at + 1] = static_cast<char>('1' + '8' - rank);
        }
    }
    return move;
}

/// Some sites put a1 at the corner of the side that starts, which in English checkers is Black.
void settle_side(Transcript& transcript) {
    Transcript from_black = transcript;
    std::transform(transcript.moves.begin(), transcript.moves.end(), from_black.moves.begin(),
                   turned);
    if (try_moves(from_black, Variant::English).legal_moves >
        try_moves(transcript, Variant::English).legal_moves) {
        transcript = std::move(from_black);
    }
}

/// Whether the game is English only because nothing says what it is.
bool is_presumed_english(const PdnGame& game) {
    return game.transcript.options.empty() && game.variant == Variant::English;
}

bool shows_large_board(const PdnGame& game) {
    const Transcript& transcript = game.transcript;
    if (!is_presumed_english(game)) {
        return transcript.options.empty() && needs_large_board(transcript.start);
    }
    return try_moves(transcript, Variant::International).legal_moves == transcript.moves.size() &&
           try_moves(transcript, Variant::English).legal_moves < transcript.moves.size();
}

/// In a file of untagged games for the large board, one that keeps to the low squares is for that
/// board too, unless its moves say otherwise.
void settle_board(PdnGame& game) {
    if (is_presumed_english(game) &&
        try_moves(game.transcript, Variant::International).legal_moves >=
            try_moves(game.transcript, Variant::English).legal_moves) {
        game.state_variant(Variant::International);
    }
}

} // namespace

void settle(std::span<PdnGame> games) {
    const bool has_large_board = std::any_of(games.begin(), games.end(), shows_large_board);
    for (PdnGame& game : games) {
        if (has_large_board) {
            settle_board(game);
        }
        if (game.variant == Variant::English && !game.annotations.tag("Variant").empty()) {
            settle_side(game.transcript);
        }
        write_routes(game.transcript, try_moves(game.transcript, game.variant));
    }
}

} // namespace dagor::checkers
