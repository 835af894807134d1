#include "notation.hpp"
#include "pdn.hpp"

#include <dagor/text.hpp>

#include <algorithm>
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

/// The standard's own tags come first, and then the others that the game was read with.
std::string header(const Checkers& game, const Transcript& transcript, const Annotations& read) {
    std::string text;
    std::vector<std::string_view> settled{"FEN"};
    const auto add = [&](std::string_view name, std::string_view value) {
        text += tag(name, value);
        settled.push_back(name);
    };
    const auto read_or = [&](std::string_view name, const char* otherwise) {
        return read.tag(name).empty() ? otherwise : read.tag(name);
    };
    add("Event", read.tag("Event"));
    add("Site", read.tag("Site"));
    add("Date", read_or("Date", "????.??.??"));
    add("Round", read.tag("Round"));
    for (const Seat seat : {0, 1}) {
        add(name_of(game.rules().colour_of(seat)), transcript.names[seat]);
    }
    add("Result", transcript.outcome == Outcome::Ongoing
                      ? read_or("Result", "*")
                      : score_of(game.variant(), transcript.outcome));
    add("GameType", std::to_string(game_types[static_cast<std::size_t>(game.variant())]));
    if (!transcript.start.empty() && transcript.start != format_fen(game, game.start(0))) {
        add("FEN", transcript.start);
    }
    if (!transcript.reason.empty() && transcript.reason != "rules") {
        add("Termination", transcript.reason);
    }
    for (const auto& other : read.tags) {
        if (std::none_of(settled.begin(), settled.end(),
                         [&](std::string_view name) { return same_name(name, other.first); })) {
            text += tag(other.first, other.second);
        }
    }
    return text;
}

/// The numbered moves, the comments and the final `*`, in lines that never part a move from its
/// number. A comment stays on one line, so that a tag in it cannot seem to begin a game.
std::string body(const std::vector<std::string>& moves, Seat first, const Annotations& read) {
    std::string text;
    std::size_t line_start = 0;
    const auto add = [&](const std::string& word) {
        if (!text.empty() && text.size() - line_start + 1 + word.size() > line_width) {
            text += '\n';
            line_start = text.size();
        }
        text += (text.size() > line_start ? " " : "") + word;
    };
    auto comment = read.comments.begin();
    const auto add_comments = [&](std::size_t moves_made) {
        for (;
             comment != read.comments.end() && std::min(comment->first, moves.size()) <= moves_made;
             ++comment) {
            std::string inside = comment->second;
            std::erase(inside, '}');
            add("{" + inside + "}");
        }
    };
    add_comments(0);
    for (std::size_t index = 0; index < moves.size(); ++index) {
        const std::size_t ply = index + static_cast<std::size_t>(first);
        const char* second_prefix = index == 0 ? "1... " : "";
        add((ply % 2 == 0 ? std::to_string(ply / 2 + 1) + ". " : second_prefix) + moves[index]);
        add_comments(index + 1);
    }
    add("*");
    return text + '\n';
}

} // namespace

std::string write_pdn(const Checkers& game, const Transcript& transcript) {
    const Annotations annotations = Annotations::unpacked(transcript.annotations);
    const Seat first = transcript.start.starts_with(*name_of(game.rules().colour_of(1))) ? 1 : 0;
    return header(game, transcript, annotations) + '\n' +
           body(transcript.moves, first, annotations) + '\n';
}

} // namespace dagor::checkers
