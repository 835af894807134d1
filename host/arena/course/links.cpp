#include "course/links.hpp"

#include "base/csv.hpp"
#include "base/file_store.hpp"
#include "base/hash.hpp"
#include "http/guards.hpp"
#include "os/disk.hpp"

#include <dagor/core.hpp>
#include <dagor/text.hpp>

#include <cstddef>
#include <filesystem>
#include <map>
#include <regex>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::host {
namespace {

/// By their hashes. Staff may have saved the file from a spreadsheet, in any shape.
std::map<std::string, std::string> tokens_in(const std::string& text) {
    static const std::regex form("[0-9a-f]{32}");
    std::map<std::string, std::string> tokens;
    for (std::sregex_iterator found(text.begin(), text.end(), form), end; found != end; ++found) {
        tokens[sha256(found->str())] = found->str();
    }
    return tokens;
}

} // namespace

std::string write_links(ArenaStore& store, const fs::path& file, const std::string& url,
                        Id replaced) {
    using Row = std::vector<std::string>;
    std::string new_link;
    // The file comes before the commit, so that a kill leaves no token that nobody knows.
    store.change([&] {
        const std::string before = is_there(file) ? read_text_file(file, 16 * mebibyte) : "";
        std::map<std::string, std::string> tokens = tokens_in(before);
        std::string table = csv_row(Row{"team", "token", "link"});
        for (const Team& team : store.teams()) {
            if (team.role != Role::Team && team.role != Role::Staff) {
                continue;
            }
            Link link{url, tokens[team.token_hash]};
            if (team.token_hash.empty() || team.id == replaced) {
                link.token = fresh_token();
                store.run("UPDATE teams SET token_hash = ? WHERE id = ?", sha256(link.token),
                          team.id);
            }
            new_link = team.id == replaced ? link.text() : new_link;
            table += csv_row(Row{team.name, link.token, link.token.empty() ? "" : link.text()});
        }
        if (table != before) {
            write_private_file(file, std::string(csv_start) + table);
        }
    });
    return new_link;
}

Link parse_link(std::string_view text) {
    // Mail programs put a link in brackets, and may escape its `#`.
    static const std::regex form(
        R"([<"']?(https?://[^\s#?]+?)/?(?:\?[^\s#]*)?(?:#|%23)(?:\S*&)?token=([0-9a-f]{32})(?:&\S*?)?[>"'.]*)");
    constexpr std::size_t longest = 2000;
    const std::string typed(trim(text).substr(0, longest));
    std::smatch part;
    if (!std::regex_match(typed, part, form)) {
        throw Refusal("that is not a team's link. Copy the whole link that staff gave you, in "
                      "quotes; it ends with #token= and 32 letters and digits");
    }
    return {part.str(1) + "/", part.str(2)};
}

void write_private_file(const fs::path& file, std::string_view bytes) {
    const Scratch scratch(file.parent_path());
    const fs::path draft = scratch.path() / file.filename();
    write_file(draft, "");
    fs::permissions(draft, fs::perms::owner_read | fs::perms::owner_write);
    write_file(draft, bytes);
    os::flush_to_disk(draft);
    fs::rename(draft, file);
    os::flush_to_disk(file.parent_path());
}

} // namespace dagor::host
