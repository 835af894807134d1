// Gathers the tokens of a PDN file into games.
#include "encoding.hpp"
#include "notation.hpp"
#include "pdn.hpp"
#include "pdn_settling.hpp"
#include "pdn_tokens.hpp"

#include <dagor/text.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dagor::checkers {
namespace {

using Kind = PdnToken::Kind;

/// A game has each of these tags once, so a second one begins the next game.
constexpr std::array<std::string_view, 6> single_tags{"event",  "white",    "black",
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

/// Reads a Variant tag, such as "Russian" or "American/English".
std::optional<Variant> variant_named(std::string_view tag) {
    for (const std::string_view name : split(tag, '/')) {
        for (std::size_t index = 0; index < rulesets.size(); ++index) {
            if (same_name(trim(name), rulesets[index].name)) {
                return static_cast<Variant>(index);
            }
        }
    }
    return same_name(tag, "American") ? std::optional(Variant::English) : std::nullopt;
}

/// The rest of `next`, if it is a further hop of the capture `last`, as some sites write them. No
/// reply can start on the square where a move has just ended.
std::string_view further_hop(std::string_view last, std::string_view next) {
    constexpr std::string_view capture_marks = "xX:";
    const std::size_t last_mark = last.find_last_of(capture_marks);
    const std::size_t next_mark = next.find_first_of(capture_marks);
    const bool goes_on = last_mark != std::string_view::npos &&
                         next_mark != std::string_view::npos &&
                         same_name(last.substr(last_mark + 1), next.substr(0, next_mark));
    return goes_on ? next.substr(next_mark) : "";
}

/// A game while it is being read. Once it has an error, it takes no more moves.
class Draft {
public:
    explicit Draft(Variant variant) { game_.variant = variant; }

    /// Text between games, such as a title, has neither tags nor moves, and is no game.
    bool is_game() const { return has_tags_ || has_moves_; }

    const Annotations& annotations() const { return game_.annotations; }

    /// Whether this token is the first of the next game.
    bool ends_before(const PdnToken& token) const {
        const bool is_tag = token.kind == Kind::Tag || token.kind == Kind::BrokenTag;
        return is_tag && (has_moves_ || !has_tags_ || seen_tags_.contains(lower(token.name)));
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
        case Kind::Remark:
            remark_ = token;
            [[fallthrough]];
        case Kind::Comment:
            game_.annotations.comments.emplace_back(game_.transcript.moves.size(), token.text);
            break;
        case Kind::BrokenTag:
            has_tags_ = true;
            [[fallthrough]];
        case Kind::Flaw:
            fail(token, token.text);
        }
    }

    PdnGame finish() {
        Transcript& transcript = game_.transcript;
        const std::string result = game_.annotations.tag("Result");
        // Some tournaments have scores of their own, such as 4-6, which look like a last move.
        if (final_score_.empty() && !transcript.moves.empty() &&
            transcript.moves.back() == result) {
            transcript.moves.pop_back();
        }
        transcript.outcome = outcome_of(result);
        if (transcript.outcome == Outcome::Ongoing) {
            transcript.outcome = outcome_of(final_score_);
        }
        if (transcript.options.empty()) {
            imply_variant();
        }
        if (remark_) {
            game_.transcript.warning = at_line(
                *remark_, in_quotes(remark_->text) +
                              " follows the last move without {braces}, and is read as a comment");
        }
        return std::move(game_);
    }

private:
    static std::string at_line(const PdnToken& token, const std::string& problem) {
        return "line " + std::to_string(token.line) + ": " + problem;
    }

    void fail(const PdnToken& token, const std::string& problem) {
        if (game_.transcript.error.empty()) {
            game_.transcript.error = at_line(token, problem);
        }
    }

    /// For a game with no GameType.
    void imply_variant() {
        const std::string name = game_.annotations.tag("Variant");
        const bool says_nothing = name.empty() || name == "?" || same_name(name, "Standard") ||
                                  same_name(name, "From Position");
        if (const std::optional<Variant> variant = variant_named(name)) {
            game_.state_variant(*variant);
        } else if (!says_nothing) {
            game_.transcript.moves.clear();
            game_.transcript.error =
                "Variant " + in_quotes(name) + " has rules that checkers lacks";
        } else if (needs_large_board(game_.transcript.start)) {
            game_.variant = Variant::International;
        }
    }

    void add_tag(const PdnToken& token) {
        has_tags_ = true;
        game_.annotations.tags.emplace_back(token.name, token.text);
        const std::string name = lower(token.name);
        if (std::find(single_tags.begin(), single_tags.end(), name) != single_tags.end()) {
            seen_tags_.insert(name);
        }
        if (name == "fen") {
            game_.transcript.start = without_lookalikes(token.text);
        }
        if (name != "gametype" || token.text.empty() || token.text == "?") {
            return;
        }
        if (const std::optional<Variant> variant = variant_of(token.text)) {
            game_.state_variant(*variant);
        } else {
            fail(token, unknown_type(token.text));
        }
    }

    void add_setup(const PdnToken& token) {
        if (has_moves_) {
            fail(token, "a position is set up in the middle of the game, which cannot be replayed; "
                        "begin a new game there, with a FEN tag");
        } else {
            add_tag({Kind::Tag, token.line, token.text, "FEN"});
        }
    }

    void add_move(const PdnToken& token) {
        std::vector<std::string>& moves = game_.transcript.moves;
        has_moves_ = true;
        if (remark_) { // In the middle of a game, it may hide a move.
            fail(*remark_, not_a_move(remark_->text));
            remark_.reset();
        }
        if (moves.size() == max_pdn_moves) {
            fail(token, "a game may have at most " + std::to_string(max_pdn_moves) + " moves");
        }
        if (!game_.transcript.error.empty()) {
            return;
        }
        if (const std::string_view hop = moves.empty() ? "" : further_hop(moves.back(), token.text);
            !hop.empty()) {
            moves.back() += hop;
        } else {
            moves.push_back(token.text);
        }
    }

    PdnGame game_;
    std::set<std::string> seen_tags_; ///< Of single_tags.
    std::string final_score_;
    std::optional<PdnToken> remark_;
    bool has_tags_ = false;
    bool has_moves_ = false;
};

/// The variant decides which colour is seat 0. P1 and P2 name the seats themselves.
void name_players(PdnGame& game) {
    for (const Seat seat : {0, 1}) {
        std::string name = game.annotations.tag(name_of(rules_of(game.variant).colour_of(seat)));
        name = name.empty() ? game.annotations.tag(seat == 0 ? "P1" : "P2") : name;
        game.transcript.names[seat] = name == "?" ? "" : name;
    }
}

/// A comment between two games goes to the end of the first, and one before them all to its start.
std::vector<PdnGame> gather_games(std::string_view text, Variant variant) {
    std::vector<PdnGame> games;
    decltype(Annotations::comments) preface;
    Draft draft(variant);
    const auto next_game = [&] {
        if (draft.is_game()) {
            games.push_back(draft.finish());
        } else {
            auto& comments = games.empty() ? preface : games.back().annotations.comments;
            for (const auto& comment : draft.annotations().comments) {
                comments.emplace_back(games.empty() ? 0 : games.back().transcript.moves.size(),
                                      comment.second);
            }
        }
        draft = Draft(variant);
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
    if (!games.empty()) {
        auto& comments = games.front().annotations.comments;
        comments.insert(comments.begin(), preface.begin(), preface.end());
    }
    return games;
}

} // namespace

std::vector<PdnGame> read_pdn(const Checkers& game, std::string_view bytes) {
    if (bytes.size() > max_pdn_bytes) {
        throw Refusal("a PDN file may have at most " + std::to_string(max_pdn_bytes >> 20) +
                      " MiB; split it between two games");
    }
    std::vector<PdnGame> games = gather_games(to_utf8(bytes), game.variant());
    if (games.empty()) {
        throw Refusal("it holds no game: PDN has tags such as [White \"Name\"], and moves such as "
                      "1. 11-15 23-19");
    }
    settle(games);
    std::for_each(games.begin(), games.end(), name_players);
    return games;
}

} // namespace dagor::checkers
