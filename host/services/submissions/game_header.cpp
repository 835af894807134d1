#include "submissions/game_header.hpp"

#include "base/errors.hpp"
#include "base/text.hpp"
#include "submissions/file_kind.hpp"
#include "submissions/fingerprint.hpp"
#include "submissions/source_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace dagor::host {
namespace {

/// Whether two layouts differ only in their numbers, as `nim/1` and `nim/2` do.
bool is_other_version(std::string_view one, std::string_view another) {
    return one != another && one.substr(0, one.rfind('/')) == another.substr(0, another.rfind('/'));
}

std::vector<fs::path> headers_in(const fs::path& place) {
    std::error_code error;
    if (!fs::is_directory(place, error)) {
        return {place};
    }
    std::vector<fs::path> headers;
    for (fs::recursive_directory_iterator entry(place, error), end; !error && entry != end;
         entry.increment(error)) {
        if (std::error_code ignored;
            kind_of(entry->path()) == FileKind::Header && entry->is_regular_file(ignored)) {
            headers.push_back(entry->path());
        }
    }
    std::ranges::sort(headers);
    return headers;
}

bool has_its_name(const GameHeader& header, std::string_view path) {
    return same_name(path.substr(path.find_last_of("/\\") + 1),
                     text_of(path_of(header.name).filename()));
}

/// Whether a file is the course's header, or was that for another layout.
bool is_course_copy(const GameHeader& header, const std::string& name, const std::string& bytes) {
    return kind_of(path_of(name)) == FileKind::Header &&
           (fingerprint_of(path_of(name), bytes) == header.fingerprint ||
            std::ranges::any_of(layouts_in(bytes), [&](const LayoutDeclaration& declared) {
                return is_other_version(declared.layout, header.layout);
            }));
}

/// The source of one of the files. Each #include of the header's name that leads to none of the
/// files is pointed at `own`, or at the course's header if that is empty.
std::string pointed_at(const GameHeader& header, const std::string& own, const Files& files,
                       const std::string& name) {
    const fs::path folder = path_of(name).parent_path();
    const auto generic = [](const fs::path& path) { return text_of(path.generic_u8string()); };
    const std::string target =
        own.empty() ? "<" + header.name + ">"
                    : '"' + generic(("." / path_of(own)).lexically_relative("." / folder)) + '"';
    const std::string source = compilable(files.at(name));
    std::vector<std::string> lines;
    for (const std::string_view line : split(source, '\n')) {
        const std::string_view path = included_in(line);
        lines.emplace_back(line);
        if (has_its_name(header, path) &&
            (line[path.data() - line.data() - 1] == '<' ||
             !files.contains(generic((folder / path_of(std::string(path))).lexically_normal())))) {
            lines.back().replace(path.data() - line.data() - 1, path.size() + 2, target);
        }
    }
    return join(lines, "\n");
}

/// A copy that the student has changed stays, since their code may depend on the changes.
Files with_course_header(const Files& files, const GameHeader& header) {
    const std::string own = changed_copy_of(header, files);
    Files mended;
    for (const auto& [name, bytes] : files) {
        if (is_course_copy(header, name, bytes)) {
            mended[name] = "#include <" + header.name + ">\n";
        } else if (is_source(kind_of(path_of(name))) && !has_its_name(header, name)) {
            mended[name] = pointed_at(header, own, files, name);
        } else {
            mended[name] = bytes;
        }
    }
    return mended;
}

/// Whether the player is written for one game's class, and does not have that class itself.
bool lacks_its_game(const Files& files) {
    bool is_typed = false;
    for (const auto& [name, bytes] : files) {
        if (is_source(kind_of(path_of(name)))) {
            const std::string source = compilable(bytes);
            if (source.find("AnyGame") != source.npos || !layouts_in(source).empty()) {
                return false;
            }
            is_typed = is_typed || source.find("DAGOR_PLAYER") != source.npos;
        }
    }
    return is_typed;
}

/// Throws if the compiler's `errors` say that a header is missing, and that may be the game's.
void require_game_header(const ConfiguredGame& game, const BuildRequest& request,
                         const std::string& errors) {
    for (const auto& [name, bytes] : request.files) {
        for (const std::string& header : included_names(bytes)) {
            const std::string stem = stem_of(path_of(header));
            const bool is_missing = errors.find(header + ": No such file") != errors.npos ||
                                    errors.find(header + "' file not found") != errors.npos;
            if (is_missing && kind_of(path_of(header)) == FileKind::Header &&
                (same_name(stem, game.name()) ||
                 same_name(stem, stem_of(game.plugin().file->path)) ||
                 lacks_its_game(request.files))) {
                throw StaffError(fmt::format(
                    "{} includes {}, and no folder of headers holds the typed header of {}. Name "
                    "its folder in the rubric, as in headers = [\"include\"], or after the "
                    "player, as in bot.cpp:headers=include",
                    in_quotes(name), in_quotes(header), game.name()));
            }
        }
    }
}

} // namespace

std::optional<GameHeader> find_game_header(const std::vector<std::string>& places,
                                           const ConfiguredGame& game) {
    const std::string_view layout = game.rules().table().layout;
    std::string out_of_step;
    for (const std::string& text : places) {
        const fs::path place = path_of(text);
        for (const fs::path& path : headers_in(place)) {
            const fs::path folder = path == place ? fs::absolute(place).parent_path() : place;
            const fs::path name = path == place ? path.filename() : path.lexically_relative(place);
            const std::string bytes = read_file(path, Gathered::most_bytes);
            for (const LayoutDeclaration& declared : layouts_in(bytes)) {
                if (declared.layout == layout) {
                    return GameHeader{folder, text_of(name.generic_u8string()), declared.class_name,
                                      declared.layout, fingerprint_of(path, bytes)};
                }
                if (is_other_version(declared.layout, layout)) {
                    out_of_step = fmt::format(
                        "the header {} has the layout {}, but the game's plugin has {}; build the "
                        "plugin again, or use the header that it was built from",
                        in_quotes(text_of(path), 400), in_quotes(declared.layout),
                        in_quotes(layout));
                }
            }
        }
    }
    if (!out_of_step.empty()) {
        throw StaffError(out_of_step);
    }
    return std::nullopt;
}

std::string changed_copy_of(const GameHeader& header, const Files& files) {
    for (const auto& [name, bytes] : files) {
        if (has_its_name(header, name) && !is_course_copy(header, name, bytes)) {
            return name;
        }
    }
    return {};
}

Build compile_for(const ConfiguredGame& game, const std::optional<GameHeader>& header,
                  const BuildRequest& request, const FileStore& store) {
    if (header) {
        const Files files = with_course_header(request.files, *header);
        return compile({files, request.main, request.rules, request.protections, request.seconds},
                       store);
    }
    try {
        return compile(request, store);
    } catch (const Unfit& failure) {
        if (!game.plugin().shipped) {
            require_game_header(game, request, failure.what());
        }
        throw;
    }
}

} // namespace dagor::host
