// Packed, each annotation is a line: `[Name value` for a tag, and `{12 text` for a comment.
#include "pdn.hpp"

#include <dagor/text.hpp>

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

namespace dagor::checkers {

std::string Annotations::tag(std::string_view name) const {
    const auto found = std::find_if(tags.rbegin(), tags.rend(),
                                    [&](const auto& one) { return same_name(one.first, name); });
    return found != tags.rend() ? found->second : "";
}

std::string Annotations::packed() const {
    std::string text;
    for (const auto& [name, value] : tags) {
        text.append("[").append(name).append(" ").append(value).append("\n");
    }
    for (const auto& [moves, comment] : comments) {
        text.append("{").append(std::to_string(moves)).append(" ").append(comment).append("\n");
    }
    return text;
}

Annotations Annotations::unpacked(std::string_view text) {
    Annotations annotations;
    for (const std::string_view line : split(text, '\n')) {
        const std::size_t space = line.find(' ', 1);
        if (space == std::string_view::npos) {
            continue;
        }
        const std::string_view key = line.substr(1, space - 1);
        if (line.starts_with('[')) {
            annotations.tags.emplace_back(key, line.substr(space + 1));
        } else {
            annotations.comments.emplace_back(parse_integer<std::size_t>(key).value_or(0),
                                              line.substr(space + 1));
        }
    }
    return annotations;
}

} // namespace dagor::checkers
