// Gathers the tokens of a PDN file into games.
#include "encoding.hpp"
#include "notation.hpp"
#include "pdn.hpp"
#include "pdn_tokens.hpp"

#include <dagor/text.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace dagor::checkers {
namespace {

using Kind = PdnToken::Kind;

/// The tags that matter here. A game has each once, so a second one begins the next game.
constexpr std::array<std::string_view, 6> kept_tags{"event",  "white",    "black",
                                                    "result", "gametype", "fen"};

/// The first score is that of the side that starts, and so of seat 0: in English, Black's.
Outcome outcome_of(std::string_view result) {
    std::string score = without_lookalikes(result);
    std::erase(score, ' ');
    if (score == "1-0" || score == "2-0") {
        return Outcome::Seat0Wins;
    }
    if (score == "0-1" || score == "0-2") {
        return Outcome::Seat1Wins;
    }
    return score == "1/2-1/2" || score == "1-1" ? Outcome::Draw : Outcome::Ongoing;
}

/// Reads `21` or `21,B,8,8,N1,0`. Programs get the attributes wrong, so only the number counts.
std::optional<Variant> variant_of(std::string_view game_type) {
    const auto number = parse_integer<int>(trim(game_type.substr(0, game_type.find(','))));
    const auto* found = std::find(game_types.begin(), game_types.end(), number);
    if (found == game_types.end()) {
        return std::nullopt;
    }
    return static_cast<Variant>(found - game_types.begin());
}

std::string unknown_type(std::string_view game_type) {
    std::string known;
    for (std::size_t index = 0; index < game_types.size(); ++index) {
        known += (index == 0 ? "" : ", ") + std::to_string(game_types[index]) + " (" +
                 rulesets[index].name + ")";
    }
    return "GameType " + in_quotes(game_type) + " has rules that checkers lacks; it has " + known;
}

/// A game while it is being read. Once it has an error, it takes no more moves.
class Draft {
public:
    explicit Draft(Variant variant) : variant_(variant) {}

    /// Text between games, such as a title, has neither tags nor moves, and is no game.
    bool is_game() const { return has_tags_ || has_moves_; }

    /// Whether this token is the first of the next game.
    bool ends_before(const PdnToken& token) const {
        const bool is_tag = token.kind == Kind::Tag || token.kind == Kind::BrokenTag;
        return is_tag && (has_moves_ || !has_tags_ || tags_.contains(lower(token.name)));
    }

    void add(const PdnToken& token) {
        switch (token.kind) {
        case Kind::Tag:
            add_tag(token);
            break;
        case Kind::Setup:
            add_setup(token);
            break;
        case Kind::Move:
            add_move(token);
            break;
        case Kind::Result:
            final_score_ = token.text;
            break;
        case Kind::BrokenTag:
            has_tags_ = true;
            [[fallthrough]];
        case Kind::Flaw:
            fail(token, token.text);
        }
    }

    Transcript finish() {
        const std::string& result = tags_["result"];
        // Some tournaments have scores of their own, such as 4-6, which look like a last move.
        if (final_score_.empty() && !game_.moves.empty() && game_.moves.back() == result) {
            game_.moves.pop_back();
        }
        game_.outcome = outcome_of(result);
        if (game_.outcome == Outcome::Ongoing) {
            game_.outcome = outcome_of(final_score_);
        }
        game_.start = without_lookalikes(tags_["fen"]);
        // With no GameType, the start may still imply the variant, and so which colour is seat 0.
        const Ruleset& rules =
            rules_of(needs_large_board(game_.start) ? Variant::International : variant_);
        game_.names[rules.seat_of(Colour::White)] = player("white");
        game_.names[rules.seat_of(Colour::Black)] = player("black");
        return std::move(game_);
    }

private:
    std::string player(const std::string& tag) { return tags_[tag] == "?" ? "" : tags_[tag]; }

    void fail(const PdnToken& token, const std::string& problem) {
        if (game_.error.empty()) {
            game_.error = "line " + std::to_string(token.line) + ": " + problem;
        }
    }

    void add_tag(const PdnToken& token) {
        has_tags_ = true;
        const std::string name = lower(token.name);
        if (std::find(kept_tags.begin(), kept_tags.end(), name) != kept_tags.end()) {
            tags_[name] = token.text;
        }
        if (name != "gametype" || token.text.empty() || token.text == "?") {
            return;
        }
        if (const std::optional<Variant> variant = variant_of(token.text)) {
            variant_ = *variant;
            game_.options = std::string("variant=") + rules_of(variant_).name;
        } else {
            fail(token, unknown_type(token.text));
        }
    }

    void add_setup(const PdnToken& token) {
        if (has_moves_) {
            fail(token, "a position is set up in the middle of the game, which cannot be replayed; "
                        "begin a new game there, with a FEN tag");
        } else {
            has_tags_ = true;
            tags_["fen"] = token.text;
        }
    }

    void add_move(const PdnToken& token) {
        has_moves_ = true;
        if (game_.moves.size() == max_pdn_moves) {
            fail(token, "a game may have at most " + std::to_string(max_pdn_moves) + " moves");
        }
        if (game_.error.empty()) {
            game_.moves.push_back(token.text);
        }
    }

    Variant variant_;
    Transcript game_;
    std::map<std::string, std::string> tags_;
    std::string final_score_;
    bool has_tags_ = false;
    bool has_moves_ = false;
};

} // namespace

void read_pdn(const Checkers& game, std::string_view bytes, const TranscriptSink& sink) {
    if (bytes.size() > max_pdn_bytes) {
        throw Refusal("a PDN file may have at most " + std::to_string(max_pdn_bytes >> 20) +
                      " MiB; split it between two games");
    }
    const std::string text = to_utf8(bytes);
    Draft draft(game.variant());
    bool found_any = false;
    const auto next_game = [&] {
        if (draft.is_game()) {
            found_any = true;
            sink(draft.finish());
        }
        draft = Draft(game.variant());
    };
    scan_pdn(text, [&](const PdnToken& token) {
        if (draft.ends_before(token)) {
            next_game();
        }
        draft.add(token);
        if (token.kind == Kind::Result) {
            next_game();
        }
    });
    next_game();
    if (!found_any) {
        throw Refusal("it holds no game: PDN has tags such as [White \"Name\"], and moves such as "
                      "1. 11-15 23-19");
    }
}

} // namespace dagor::checkers
