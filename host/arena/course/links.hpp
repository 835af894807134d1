// Tokens, and the file links.csv from which staff hand them out. Only that file has the tokens
// themselves: the store has their hashes.
#pragma once

#include "course/arena_store.hpp"

#include <filesystem>
#include <string>
#include <string_view>

namespace dagor::host {

/// Gives a token to each team that has none, and a new one to `replaced`, whose link it returns. A
/// token that is missing from the file stays valid, and its cells stay empty.
std::string write_links(ArenaStore& store, const fs::path& file, const std::string& url,
                        Id replaced = 0);

struct Link {
    std::string url; ///< It ends with `/`.
    std::string token;

    /// A browser sends nothing after the `#`, so the token reaches no proxy's log.
    std::string text() const { return url + "#token=" + token; }
};

/// Throws a Refusal, which does not quote the text.
Link parse_link(std::string_view text);

/// Puts a file in place whole, for its owner alone to read.
void write_private_file(const fs::path& file, std::string_view bytes);

} // namespace dagor::host
