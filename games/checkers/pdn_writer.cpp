#include "notation.hpp"
#include "pdn.hpp"

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::checkers {
namespace {

constexpr std::size_t line_width = 79;

std::string tag(std::string_view name, std::string_view value) {
    std::string text = "[" + std::string(name) + " \"";
    for (const char symbol : value.empty() ? "?" : value) {
        text += symbol == '"' || symbol == '\\' ? "\\" : "";
        text += static_cast<unsigned char>(symbol) < ' ' ? ' ' : symbol;
    }
    return text + "\"]\n";
}

/// The first score is seat 0's. A win is worth two points in international draughts.
const char* score_of(Variant variant, Outcome outcome) {
    const bool two_points = variant == Variant::International;
    switch (outcome) {
    case Outcome::Seat0Wins:
        return two_points ? "2-0" : "1-0";
    case Outcome::Seat1Wins:
        return two_points ? "0-2" : "0-1";
    case Outcome::Draw:
        return two_points ? "1-1" : "1/2-1/2";
    default:
        return "*";
    }
}

std::string header(const Checkers& game, const Transcript& transcript) {
    std::string text =
        tag("Event", "") + tag("Site", "") + tag("Date", "????.??.??") + tag("Round", "");
    for (const Seat seat : {0, 1}) {
        text += tag(name_of(game.rules().colour_of(seat)), transcript.names[seat]);
    }
    text += tag("Result", score_of(game.variant(), transcript.outcome));
    text += tag("GameType", std::to_string(game_types[static_cast<std::size_t>(game.variant())]));
    if (!transcript.start.empty() && transcript.start != format_fen(game, game.start(0))) {
        text += tag("FEN", transcript.start);
    }
    if (!transcript.reason.empty() && transcript.reason != "rules") {
        text += tag("Termination", transcript.reason);
    }
    return text;
}

/// The numbered moves and the final `*`, in lines that never part a move from its number.
std::string body(const std::vector<std::string>& moves, Seat first) {
    std::string text;
    std::size_t line_start = 0;
    const auto add = [&](const std::string& word) {
        if (text.size() - line_start + 1 + word.size() > line_width) {
            text += '\n';
            line_start = text.size();
        }
        text += (text.size() > line_start ? " " : "") + word;
    };
    for (std::size_t index = 0; index < moves.size(); ++index) {
        const std::size_t ply = index + static_cast<std::size_t>(first);
        const char* second_prefix = index == 0 ? "1... " : "";
        add((ply % 2 == 0 ? std::to_string(ply / 2 + 1) + ". " : second_prefix) + moves[index]);
    }
    add("*");
    return text + '\n';
}

} // namespace

std::string write_pdn(const Checkers& game, const Transcript& transcript) {
    const Seat first = transcript.start.starts_with(*name_of(game.rules().colour_of(1))) ? 1 : 0;
    return header(game, transcript) + '\n' + body(transcript.moves, first) + '\n';
}

} // namespace dagor::checkers
