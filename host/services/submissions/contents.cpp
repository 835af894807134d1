#include "submissions/contents.hpp"

#include "base/hash.hpp"
#include "base/text.hpp"
#include "os/system.hpp"
#include "submissions/file_kind.hpp"
#include "submissions/gather.hpp"
#include "submissions/source_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

using Names = std::vector<std::string>;

template <class Test> Names names_where(const Files& files, Test&& test) {
    Names names;
    for (const auto& [name, bytes] : files) {
        if (test(kind_of(path_of(name)), bytes)) {
            names.push_back(name);
        }
    }
    return names;
}

Names names_of(const Files& files, FileKind wanted) {
    return names_where(files, [&](FileKind kind, auto&) { return kind == wanted; });
}

std::string listed(Names names) {
    constexpr std::size_t most = 6;
    const std::size_t count = names.size();
    names.resize(std::min(count, most));
    std::ranges::transform(names, names.begin(), [](auto& name) { return in_quotes(name); });
    return join(names, ", ") + (count > most ? fmt::format(" and {} more", count - most) : "");
}

/// Copies of one file count as one.
std::string only_player(const Names& names, const Files& files) {
    if (std::ranges::any_of(names,
                            [&](auto& one) { return files.at(one) != files.at(names[0]); })) {
        throw Unfit("it holds more than one player: " + listed(names) + "; hand in just one");
    }
    return names[0];
}

Contents plugin_among(Names plugins, Files files) {
    const auto foreign = [](const std::string& name) { return !name.ends_with(os::plugin_suffix); };
    if (!std::ranges::all_of(plugins, foreign)) {
        std::erase_if(plugins, foreign);
    }
    const std::string name = only_player(plugins, files);
    Contents contents{.main = text_of(path_of(name).filename())};
    contents.files[contents.main] = std::move(files[name]);
    return contents;
}

Contents source_among(const Names& players, Files files) {
    const std::string main = players.empty() ? "" : only_player(players, files);
    std::erase_if(files, [](auto& file) {
        const FileKind kind = kind_of(path_of(file.first));
        return kind == FileKind::Plugin || kind == FileKind::Python;
    });
    return {Contents::Form::Compiled, std::move(files), main};
}

Contents python_among(const HandIn& hand_in, Files files) {
    std::erase_if(files,
                  [](auto& file) { return kind_of(path_of(file.first)) != FileKind::Python; });
    const std::string loose = hand_in.loose ? text_of(hand_in.source.filename()) : "";
    const std::string main = files.size() == 1       ? files.begin()->first
                             : files.contains(loose) ? loose
                                                     : "";
    return {Contents::Form::Python, std::move(files), main};
}

[[noreturn]] void explain_nothing(const Gathered& gathered) {
    const std::string advice =
        fmt::format("hand in a .cpp, .c, .py or {} file, or a .zip of them", os::plugin_suffix);
    if (!gathered.links.empty()) {
        throw Unfit("symbolic links are not followed: " + listed(gathered.links) +
                    "; hand in the file itself");
    }
    if (gathered.names.empty()) {
        throw Unfit("no file was handed in; " + advice);
    }
    throw Unfit("it holds no player, only " + listed(gathered.names) + "; " + advice);
}

} // namespace

std::string Contents::hash() const {
    if (form == Form::Plugin) {
        return sha256(files.at(main));
    }
    std::string listing = main + '\0';
    for (const auto& [name, bytes] : files) {
        listing.append(sha256(bytes)).append(name).push_back('\0');
    }
    return sha256(listing);
}

// Source comes before a plugin beside it, which may be stale or built for another machine.
Contents read_contents(const HandIn& hand_in, const FileStore& store, const Limits& limits) {
    Gathered gathered = gather(hand_in, store, limits);
    Files& files = gathered.files;
    const Names players = names_where(files, [](FileKind kind, const std::string& text) {
        return is_compiled(kind) && defines_player(text);
    });
    if (!players.empty()) {
        return source_among(players, std::move(files));
    }
    if (const Names plugins = names_of(files, FileKind::Plugin); !plugins.empty()) {
        return plugin_among(plugins, std::move(files));
    }
    if (!names_of(files, FileKind::Python).empty()) {
        return python_among(hand_in, std::move(files));
    }
    if (!names_where(files, [](FileKind kind, auto&) { return is_compiled(kind); }).empty()) {
        return source_among({}, std::move(files));
    }
    explain_nothing(gathered);
}

} // namespace dagor::host
