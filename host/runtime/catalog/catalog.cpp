#include "catalog/catalog.hpp"

#include "catalog/game_crash.hpp"
#include "catalog/ladder.hpp"
#include "plugin/installation.hpp"
#include "worker/worker.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <iterator>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

const char* noun_for(PluginKind kind) { return kind == PluginKind::Game ? "game" : "player"; }

void add_files(std::vector<CatalogEntry>& entries, const fs::path& folder, bool shipped) {
    std::vector<fs::path> files;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        if (entry->path().extension() == os::plugin_suffix) {
            files.push_back(entry->path());
        }
    }
    std::ranges::sort(files);
    for (const fs::path& file : files) {
        const std::string name = text_of(file.stem());
        if (std::ranges::none_of(entries, [&](auto& one) { return same_name(one.name, name); })) {
            entries.push_back({name, file, shipped, {}});
        }
    }
}

std::optional<CatalogEntry> by_alias(CatalogEntry entry, std::string_view name) {
    const std::string aliases = describe(Library(entry.path)).aliases;
    for (const std::string_view alias : words(aliases)) {
        const std::size_t colon = std::min(alias.find(':'), alias.size());
        if (same_name(alias.substr(0, colon), name)) {
            entry.implied = parse_assignments(alias.substr(std::min(colon + 1, alias.size())));
            return entry;
        }
    }
    return std::nullopt;
}

} // namespace

CatalogEntry level_entry(const std::string& name) {
    return {.name = name, .shipped = true, .is_level = true};
}

Catalog::Catalog(std::vector<fs::path> folders) : folders_(std::move(folders)) {
    for (const fs::path& folder : folders_) {
        if (std::error_code error; !fs::is_directory(folder, error)) {
            throw Refusal("there is no plugin folder " + in_quotes(text_of(folder)));
        }
    }
    const std::string listed = os::environment("DAGOR_PLUGIN_PATH").value_or("");
    for (const std::string_view folder : split(listed, os::path_list_separator)) {
        if (!folder.empty()) {
            folders_.push_back(path_of(folder));
        }
    }
}

std::vector<CatalogEntry> Catalog::entries(PluginKind kind) const {
    const std::string subfolder = std::string(noun_for(kind)) + "s";
    std::vector<CatalogEntry> entries;
    add_files(entries, Installation().plugins() / subfolder, true);
    for (const fs::path& folder : folders_) {
        add_files(entries, folder / subfolder, false);
        add_files(entries, folder, false);
    }
    return entries;
}

std::vector<std::string> Catalog::names(PluginKind kind) const {
    std::vector<std::string> names;
    for (const CatalogEntry& entry : entries(kind)) {
        names.push_back(entry.name);
    }
    if (kind == PluginKind::Player) {
        std::ranges::copy_if(level_names(), std::back_inserter(names), [&](auto& level) {
            return std::ranges::none_of(names, [&](auto& name) { return same_name(name, level); });
        });
    }
    return names;
}

std::optional<CatalogEntry> Catalog::find(PluginKind kind, std::string_view name) const {
    const std::vector<CatalogEntry> all = entries(kind);
    const auto named =
        std::ranges::find_if(all, [&](auto& one) { return same_name(one.name, name); });
    if (named != all.end() && named->shipped) {
        return *named;
    }
    // No alias has a dot or a slash, and asking for aliases means loading every shipped plugin.
    if (name.find_first_of("./\\") == std::string_view::npos) {
        for (const CatalogEntry& entry : all) {
            if (auto found = entry.shipped ? by_alias(entry, name) : std::nullopt) {
                return found;
            }
        }
    }
    return named != all.end() ? std::optional(*named) : std::nullopt;
}

CatalogEntry Catalog::resolve(PluginKind kind, const std::string& name_or_path) const {
    const fs::path path = path_of(name_or_path);
    std::error_code error;
    const std::optional<CatalogEntry> found = find(kind, name_or_path);
    if (found && (found->shipped || !fs::is_regular_file(path, error))) {
        return *found;
    }
    if (is_there(path) || path.has_extension() || path.has_parent_path()) {
        return {text_of(path.stem()), path, false, {}};
    }
    std::vector<std::string> known = names(kind);
    if (kind == PluginKind::Player) {
        if (const std::optional<std::string> level = level_name(name_or_path)) {
            return level_entry(*level);
        }
        known.emplace_back("human");
    }
    if (const std::string file = name_or_path + os::plugin_suffix; is_there(path_of(file))) {
        known = {file};
    }
    throw Refusal(fmt::format("unknown {} {}; {}", noun_for(kind), in_quotes(name_or_path),
                              suggest(name_or_path, known)));
}

Description inspect(const std::shared_ptr<const PluginFile>& file, const Limits& limits) {
    try {
        return Worker(file, nullptr, limits).load();
    } catch (const Refusal& refusal) {
        refuse_plugin(file->path, refusal.what());
    } catch (const Fault& fault) {
        refuse_plugin(file->path, fault.what());
    }
}

GamePlugin load_game(const CatalogEntry& entry, const Limits& limits) {
    const std::shared_ptr<const PluginFile> file = read_plugin(entry.path);
    if (!entry.shipped && !inspect(file, limits).is_game) {
        refuse_plugin(entry.path, "it is a player, not a game; give it to --p1 or --p2");
    }
    if (!entry.shipped) {
        blame_crashes_on(entry.path);
    }
    try {
        return {Library(entry.path), file, entry.implied, entry.target(), entry.shipped};
    } catch (const Refusal& refusal) {
        refuse_plugin(entry.path, refusal.what());
    }
}

} // namespace dagor::host
