#include "submissions/names.hpp"

#include "base/hash.hpp"
#include "base/text.hpp"

#include <cstddef>
#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::host {
namespace {

std::string presentable(std::string_view name) {
    // An archive made on Windows may have its names in Latin-1. The spaces keep a name that
    // starts with the bytes FF FE from being read as UTF-16.
    const std::string text = printable_line(trim(decode_text("    " + std::string(name))));
    return text.empty() ? "unnamed" : text;
}

std::vector<fs::path> notes_for(const std::vector<NameClaim>& claims, const FileStore& store) {
    std::map<std::string, int> seen;
    std::vector<fs::path> notes;
    notes.reserve(claims.size());
    for (const NameClaim& claim : claims) {
        const std::string key = std::to_string(++seen[claim.identity]) + " " + claim.identity;
        notes.push_back(store.root() / "names" / sha256(key).substr(0, 24));
    }
    return notes;
}

} // namespace

std::vector<std::string> settle_names(const std::vector<NameClaim>& claims,
                                      const FileStore& store) {
    const std::vector<fs::path> notes = notes_for(claims, store);
    std::vector<std::string> names(claims.size());
    std::set<std::string> taken;
    std::map<std::string, int> demand;
    const auto give = [&](std::size_t index, const std::string& name) {
        if (names[index].empty() && taken.insert(lower(name)).second) {
            names[index] = name;
        }
    };
    for (std::size_t index = 0; index < claims.size(); ++index) {
        ++demand[lower(presentable(claims[index].name))];
        if (is_there(notes[index])) {
            give(index, presentable(read_file(notes[index], mebibyte)));
        }
    }
    // Those who have no rival go first, so that no made-up name takes theirs.
    for (std::size_t index = 0; index < claims.size(); ++index) {
        if (const std::string name = presentable(claims[index].name); demand[lower(name)] == 1) {
            give(index, name);
        }
    }
    for (std::size_t index = 0; index < claims.size(); ++index) {
        const std::string full_name = presentable(claims[index].full_name);
        give(index, full_name);
        for (int copy = 2; names[index].empty(); ++copy) {
            give(index, full_name + "-" + std::to_string(copy));
        }
        store.keep(notes[index], names[index]);
    }
    return names;
}

} // namespace dagor::host
