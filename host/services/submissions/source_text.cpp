#include "submissions/source_text.hpp"

#include "base/text.hpp"

#include <dagor/abi.h>
#include <dagor/encoding.hpp>

#include <algorithm>
#include <cctype>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::host {
namespace {

constexpr auto nowhere = std::string_view::npos;

/// The length of the string or character literal that starts `text`. It ends with its line at the
/// latest, so a digit separator misleads us for no longer than that.
std::size_t literal_length(std::string_view text) {
    std::size_t at = 1;
    while (at < text.size() && text[at] != text[0] && text[at] != '\n') {
        at += text[at] == '\\' ? 2 : 1;
    }
    return std::min(at + 1, text.size());
}

std::string without_comments(std::string_view bytes) {
    const std::string whole = compilable(bytes);
    std::string code;
    for (std::string_view text = whole; !text.empty();) {
        std::size_t length = 1;
        if (text.starts_with("//")) {
            length = text.find('\n');
        } else if (text.starts_with("/*")) {
            length = std::min(text.find("*/", 2), text.size()) + 2;
            code += ' ';
        } else {
            length = text[0] == '"' || text[0] == '\'' ? literal_length(text) : 1;
            code += text.substr(0, length);
        }
        text.remove_prefix(std::min(length, text.size()));
    }
    return code;
}

/// Whether `name` stands in the code after a gap and before a parenthesis.
bool has_call(std::string_view code, std::string_view name) {
    for (std::size_t at = code.find(name); at != nowhere; at = code.find(name, at + 1)) {
        const std::size_t next = code.find_first_not_of(white_space, at + name.size());
        if ((at == 0 || std::string_view(" \t\r\n*;}").find(code[at - 1]) != nowhere) &&
            next != nowhere && code[next] == '(') {
            return true;
        }
    }
    return false;
}

/// The length of the word or the literal that starts `text`, or else 1.
std::size_t token_length(std::string_view text) {
    if (text[0] == '"' || text[0] == '\'') {
        return literal_length(text);
    }
    const bool is_number = text[0] >= '0' && text[0] <= '9';
    const auto end = std::ranges::find_if_not(text, [&](char letter) {
        return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_' ||
               static_cast<unsigned char>(letter) >= 0x80 || (is_number && letter == '\'');
    });
    return std::max<std::size_t>(end - text.begin(), 1);
}

/// The namespace or the class that a brace after these tokens opens, with `::` before it. Empty for
/// any other brace.
std::string scope_after(std::span<const std::string_view> tokens) {
    const auto keyword = std::find_if(tokens.rbegin(), tokens.rend(), [](std::string_view token) {
        return token == "namespace" || token == "struct" || token == "class";
    });
    std::string name;
    for (auto word = keyword.base(); keyword != tokens.rend() && word != tokens.end(); word += 3) {
        name.append("::").append(*word);
        if (tokens.end() - word < 4 || word[1] != ":" || word[2] != ":") {
            break;
        }
    }
    return name;
}

} // namespace

std::string compilable(std::string_view bytes) {
    if (bytes.substr(0, 4).find('\0') != nowhere) {
        return decode_text(bytes);
    }
    constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";
    return std::string(bytes.substr(bytes.starts_with(utf8_mark) ? utf8_mark.size() : 0));
}

bool defines_player(std::string_view bytes) {
    const std::string code = without_comments(bytes);
    return has_call(code, "DAGOR_PLAYER") || has_call(code, DAGOR_ENTRY_SYMBOL);
}

bool defines_main(std::string_view bytes) { return has_call(without_comments(bytes), "main"); }

std::string_view included_in(std::string_view line) {
    const std::size_t open = line.find_first_of("\"<");
    const std::string_view start = trim(line.substr(0, open));
    if (open == nowhere || !start.starts_with('#') || trim(start.substr(1)) != "include") {
        return {};
    }
    const std::size_t close = line.find(line[open] == '<' ? '>' : '"', open + 1);
    return close != nowhere ? line.substr(open + 1, close - open - 1) : std::string_view();
}

std::vector<std::string> included_paths(std::string_view bytes) {
    const std::string code = without_comments(bytes);
    std::vector<std::string> paths;
    for (const std::string_view line : split(code, '\n')) {
        if (const std::string_view path = included_in(line); !path.empty()) {
            paths.emplace_back(path);
        }
    }
    return paths;
}

std::vector<std::string> included_names(std::string_view bytes) {
    std::vector<std::string> names = included_paths(bytes);
    for (std::string& name : names) {
        name.erase(0, name.find_last_of("/\\") + 1);
    }
    return names;
}

std::vector<LayoutDeclaration> layouts_in(std::string_view bytes) {
    constexpr std::size_t most = 64;
    const std::string code = without_comments(bytes);
    std::vector<LayoutDeclaration> found;
    std::vector<std::string> scopes;
    std::vector<std::string_view> statement;
    for (std::string_view text = code; !(text = trim(text)).empty() && found.size() < most;) {
        const std::string_view token = text.substr(0, token_length(text));
        text.remove_prefix(token.size());
        if (token[0] == '"' && std::ranges::count(statement, "layout") > 0) {
            const std::string name = join(scopes, "");
            found.push_back({std::string(token.substr(1, token.size() - 2)),
                             name.substr(std::min<std::size_t>(2, name.size()))});
        }
        if (token == "{") {
            scopes.push_back(scope_after(statement));
        } else if (token == "}" && !scopes.empty()) {
            scopes.pop_back();
        }
        const bool is_initializer = !statement.empty() && statement.back() == "layout";
        if (token == ";" || token == "}" || token[0] == '"' || (token == "{" && !is_initializer)) {
            statement.clear();
        } else {
            statement.push_back(token);
        }
    }
    return found;
}

} // namespace dagor::host
