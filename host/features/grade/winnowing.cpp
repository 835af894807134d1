#include "winnowing.hpp"

#include <dagor/core.hpp>
#include <dagor/random.hpp>
#include <dagor/rules.hpp>
#include <dagor/text.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

/// Any copied run of run_length + window - 1 tokens is found.
constexpr std::size_t run_length = 12;
constexpr std::size_t window = 4;

struct Token {
    std::uint64_t hash;
    std::uint32_t line;
};

bool is_in_word(char letter) {
    return (lower(letter) >= 'a' && lower(letter) <= 'z') || (letter >= '0' && letter <= '9') ||
           letter == '_' || static_cast<unsigned char>(letter) >= 0x80;
}

/// The length of the string that starts `text`. One that is left open ends with its line.
std::size_t string_length(std::string_view text) {
    const bool triple = text.starts_with(R"(""")") || text.starts_with("'''");
    const std::string_view quote = text.substr(0, triple ? 3 : 1);
    std::size_t at = quote.size();
    for (; at < text.size() && (triple || text[at] != '\n') && !text.substr(at).starts_with(quote);
         ++at) {
        at += text[at] == '\\' ? 1 : 0;
    }
    return at + quote.size();
}

/// Every name and number is the same token, except for the words that shape a program.
std::vector<Token> tokens_of(std::string_view text, bool is_python) {
    static const auto keywords =
        words("if else elif for while do return break continue switch case def class struct lambda "
              "and or not in is try except catch yield with new delete");
    std::vector<Token> tokens;
    for (std::uint32_t line = 0; !text.empty();) {
        std::size_t length = 1;
        std::string_view token =
            white_space.find(text[0]) == std::string_view::npos ? text.substr(0, 1) : "";
        if (text.starts_with('#') || (!is_python && text.starts_with("//"))) {
            length = text.find_first_of("\r\n");
            token = "";
        } else if (!is_python && text.starts_with("/*")) {
            length = std::min(text.find("*/"), text.size()) + 2;
            token = "";
        } else if (text[0] == '"' || text[0] == '\'') {
            length = string_length(text);
            token = text.substr(0, 3) == std::string(3, text[0])
                        ? ""
                        : "text"; // A docstring is a comment.
        } else if (is_in_word(text[0])) {
            length = std::ranges::find_if_not(text, is_in_word) - text.begin();
            token = std::ranges::count(keywords, text.substr(0, length)) > 0
                        ? text.substr(0, length)
                        : "name";
        }
        if (!token.empty()) {
            tokens.push_back({hash_bytes(token.data(), token.size()), line});
        }
        line += static_cast<std::uint32_t>(std::ranges::count(text.substr(0, length), '\n'));
        text.remove_prefix(std::min(length, text.size()));
    }
    return tokens;
}

} // namespace

std::vector<CodePrint> code_prints(std::string_view source, bool is_python, bool every_run) {
    const std::vector<Token> tokens = tokens_of(source, is_python);
    std::vector<CodePrint> runs;
    for (std::size_t first = 0; first + run_length <= tokens.size(); ++first) {
        std::uint64_t hash = 0;
        for (const Token& token : std::span(tokens).subspan(first, run_length)) {
            hash = dagor_mix(hash ^ token.hash);
        }
        runs.push_back({hash, tokens[first].line, tokens[first + run_length - 1].line});
    }
    if (every_run) {
        return runs;
    }
    // The lowest of each window is kept, so two files keep the same runs of whatever they share.
    std::vector<CodePrint> kept;
    const CodePrint* last = nullptr;
    for (std::size_t first = 0; first + window <= runs.size(); ++first) {
        const CodePrint* lowest = &*std::ranges::min_element(std::span(runs).subspan(first, window),
                                                             {}, &CodePrint::hash);
        if (std::exchange(last, lowest) != lowest) {
            kept.push_back(*lowest);
        }
    }
    return kept;
}

} // namespace dagor::host
