// The bracketed parts of PDN: tags, comments, variations and setups.
#include "pdn_tokens.hpp"

#include <dagor/text.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace dagor::checkers {
namespace {

using Kind = PdnToken::Kind;

constexpr std::size_t nowhere = std::string_view::npos;
constexpr std::string_view setup_opening = "/FEN";

bool is_name_character(char symbol) {
    return (lower(symbol) >= 'a' && lower(symbol) <= 'z') || (symbol >= '0' && symbol <= '9') ||
           symbol == '_';
}

std::string_view after_spaces(std::string_view text) {
    return text.substr(std::min(text.size(), text.find_first_not_of(' ')));
}

/// How a tag begins: `[Name "`.
struct TagOpening {
    std::string_view name;
    std::size_t size;
};

std::optional<TagOpening> tag_opening(std::string_view text) {
    if (!text.starts_with('[')) {
        return std::nullopt;
    }
    const std::string_view inside = after_spaces(text.substr(1));
    const std::string_view name(inside.begin(),
                                std::find_if_not(inside.begin(), inside.end(), is_name_character));
    const std::string_view rest = after_spaces(inside.substr(name.size()));
    if (name.empty() || !rest.starts_with('"')) {
        return std::nullopt;
    }
    return TagOpening{name, text.size() - rest.size() + 1};
}

/// Whether `text` is the end of a line, and then a tag. Reading resumes there after a flaw.
bool precedes_tag(std::string_view text) {
    return text.starts_with('\n') && tag_opening(after_spaces(text.substr(1)));
}

class Scanner {
public:
    Scanner(std::string_view text, const PdnTokenSink& sink) : rest_(text), sink_(sink) {}

    void run() {
        while (!rest_.empty()) {
            if (rest_[0] == '[') {
                bracket();
            } else if (rest_[0] == '{') {
                comment();
            } else if (rest_[0] == '%' || rest_[0] == ';') {
                take(rest_.find('\n'));
            } else if (rest_[0] == '(' || rest_[0] == ')') {
                parenthesis();
            } else if (rest_.starts_with(setup_opening)) {
                setup();
            } else {
                moves();
            }
        }
        leave_variations();
    }

private:
    std::string_view take(std::size_t count) {
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(taken.size());
        line_ += static_cast<std::size_t>(std::count(taken.begin(), taken.end(), '\n'));
        return taken;
    }

    void bracket() {
        if (const std::optional<TagOpening> opening = tag_opening(rest_)) {
            leave_variations();
            take(opening->size);
            tag_value(opening->name);
            return;
        }
        const std::size_t end = std::min(rest_.size(), rest_.find_first_of("]\n"));
        const std::string_view text = take(rest_.substr(end).starts_with(']') ? end + 1 : end);
        if (depth_ == 0) {
            sink_({Kind::BrokenTag, line_,
                   in_quotes(text) + " is not a tag, such as [White \"Name\"]"});
        }
    }

    /// Few programs escape quotes and backslashes, so only `"]` ends a value.
    void tag_value(std::string_view name) {
        const std::size_t line = line_;
        std::string value;
        while (!rest_.empty() && !precedes_tag(rest_)) {
            if (rest_.starts_with('"') && after_spaces(rest_.substr(1)).starts_with(']')) {
                take(rest_.find(']') + 1);
                sink_({Kind::Tag, line, std::string(trim(value)), name});
                return;
            }
            const bool escapes = rest_.starts_with("\\\\") ||
                                 (rest_.starts_with("\\\"") && !rest_.starts_with("\\\"]\n"));
            const char symbol = take(escapes ? 2 : 1).back();
            value += symbol == '\n' ? ' ' : symbol;
        }
        sink_({Kind::BrokenTag, line, "the tag " + in_quotes(name) + " has no closing \"]"});
    }

    /// A comment may quote a tag. But if another comment opens after that, or the file ends, its
    /// brace was forgotten, and the tag begins the next game.
    void comment() {
        std::size_t next_game = nowhere;
        for (std::size_t at = 1; at < rest_.size() && (rest_[at] != '{' || next_game == nowhere);
             ++at) {
            if (rest_[at] == '}') {
                const std::size_t line = line_;
                std::string text(trim(take(at + 1).substr(1, at - 1)));
                std::replace(text.begin(), text.end(), '\n', ' ');
                if (depth_ == 0) {
                    sink_({Kind::Comment, line, text});
                }
                return;
            }
            next_game = next_game == nowhere && precedes_tag(rest_.substr(at)) ? at : next_game;
        }
        sink_({Kind::Flaw, line_, "a comment opens with { and is never closed"});
        take(next_game);
    }

    void parenthesis() {
        if (take(1) == "(") {
            variation_line_ = depth_++ == 0 ? line_ : variation_line_;
        } else if (depth_ > 0) {
            --depth_;
        } else {
            sink_({Kind::Flaw, line_, "there is a ) with no ( before it"});
        }
    }

    void leave_variations() {
        if (depth_ > 0) {
            sink_({Kind::Flaw, variation_line_, "a variation opens with ( and is never closed"});
        }
        depth_ = 0;
    }

    void setup() {
        take(setup_opening.size());
        const std::string_view quoted = trim(take(rest_.find_first_of("/\n")));
        if (!rest_.starts_with('/') || quoted.size() < 2 || !quoted.starts_with('"') ||
            !quoted.ends_with('"')) {
            sink_({Kind::Flaw, line_, "a setup is written /FEN \"W:W31-50:B1-20\"/"});
            return;
        }
        take(1);
        if (depth_ == 0) {
            sink_({Kind::Setup, line_, std::string(quoted.substr(1, quoted.size() - 2))});
        }
    }

    void moves() {
        constexpr std::string_view openings = "[{()%;/";
        std::size_t end = 0;
        do {
            end = rest_.find_first_of(openings, end + 1);
        } while (end != nowhere && rest_[end] == '/' &&
                 !rest_.substr(end).starts_with(setup_opening));
        const std::size_t line = line_;
        const std::string_view text = take(end);
        if (depth_ == 0) {
            scan_moves(text, line, sink_);
        }
    }

    std::string_view rest_;
    const PdnTokenSink& sink_;
    std::size_t line_ = 1;
    std::size_t depth_ = 0;          ///< How many variations are open.
    std::size_t variation_line_ = 0; ///< Where the outermost of them opened.
};

} // namespace

void scan_pdn(std::string_view text, const PdnTokenSink& sink) { Scanner(text, sink).run(); }

} // namespace dagor::checkers
