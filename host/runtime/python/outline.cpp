#include "python/outline.hpp"

#include <dagor/text.hpp>

#include <algorithm>
#include <cstddef>
#include <string_view>
#include <vector>

namespace dagor::host {
namespace {

using Tokens = std::vector<std::string_view>;

bool is_in_name(char letter) {
    return (lower(letter) >= 'a' && lower(letter) <= 'z') || (letter >= '0' && letter <= '9') ||
           letter == '_' || static_cast<unsigned char>(letter) >= 0x80;
}

/// The length of the string literal that starts `text`. One left open ends with its line.
std::size_t literal_size(std::string_view text) {
    const bool triple = text.starts_with(R"(""")") || text.starts_with("'''");
    const std::string_view quote = text.substr(0, triple ? 3 : 1);
    std::size_t at = quote.size();
    for (; at < text.size() && (triple || (text[at] != '\n' && text[at] != '\r')); ++at) {
        if (text.substr(at).starts_with(quote)) {
            return at + quote.size();
        }
        if (text[at] == '\\') {
            at += text.substr(at + 1).starts_with("\r\n") ? 2 : 1;
        }
    }
    return std::min(at, text.size());
}

std::size_t token_size(std::string_view text) {
    switch (text[0]) {
    case '"':
    case '\'':
        return literal_size(text);
    case '#':
        return std::min(text.find_first_of("\r\n"), text.size());
    case '\\':
        return std::min<std::size_t>(text.starts_with("\\\r\n") ? 3 : 2, text.size());
    default:
        return std::max<std::size_t>(std::ranges::find_if_not(text, is_in_name) - text.begin(), 1);
    }
}

/// Names, literals, single signs and line ends, with no comments and no spaces. Brackets are not
/// paired, so that one left open hides nothing that follows.
Tokens tokens_of(std::string_view source) {
    Tokens tokens;
    while (!source.empty()) {
        const std::string_view token = source.substr(0, token_size(source));
        source.remove_prefix(token.size());
        if (std::string_view(" \t\f#\\").find(token[0]) == std::string_view::npos) {
            tokens.push_back(token);
        }
    }
    return tokens;
}

class Reader {
public:
    explicit Reader(std::string_view source) : tokens_(tokens_of(source)) {}

    Outline read() {
        bool has_tira = false;
        while (at_ < tokens_.size()) {
            const std::string_view word = take();
            if (word == "class") {
                read_class();
            } else if (word == "from") {
                read_from();
            } else if (word == "import") {
                read_import();
            } else if (word == "def") {
                has_tira = skip("tira") || has_tira;
            }
        }
        outline_.has_player = outline_.has_player || (has_derived_class_ && has_tira);
        return outline_;
    }

private:
    std::string_view peek() const { return at_ < tokens_.size() ? tokens_[at_] : ""; }
    std::string_view take() { return at_ < tokens_.size() ? tokens_[at_++] : ""; }

    bool skip(std::string_view token) {
        const bool found = peek() == token;
        at_ += found ? 1 : 0;
        return found;
    }

    /// Reads `a.b.c`, and gives `a`.
    std::string_view read_module() {
        const std::string_view first = take();
        while (skip(".")) {
            take();
        }
        return first;
    }

    void read_class() {
        take();
        if (!skip("(")) {
            return;
        }
        while (!peek().empty() && peek() != ")" && peek() != ":") {
            const std::string_view base = take();
            has_derived_class_ = has_derived_class_ || (base != "object" && base != "ABC");
            outline_.has_player = outline_.has_player || base.starts_with("Jugador");
        }
    }

    /// `yield from` and `raise ... from` have no `import` after their name.
    void read_from() {
        const std::string_view module = read_module();
        if (skip("import")) {
            outline_.imports.emplace(module);
        }
    }

    void read_import() {
        do {
            outline_.imports.emplace(read_module());
            if (skip("as")) {
                take();
            }
        } while (skip(","));
    }

    Tokens tokens_;
    std::size_t at_ = 0;
    bool has_derived_class_ = false;
    Outline outline_;
};

} // namespace

Outline outline_of(std::string_view source) { return Reader(source).read(); }

} // namespace dagor::host
