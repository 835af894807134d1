// What a file is, going by its name.
#pragma once

#include "base/files.hpp"

#include <filesystem>
#include <string>

namespace dagor::host {

enum class FileKind {
    Ignored,   ///< Hidden, or made by the system or by a tool. It is never mentioned.
    Byproduct, ///< Left by an editor or a build.
    Document,
    Data, ///< A player may read it, as it may an Unknown file.
    Header,
    C,
    Cpp,
    Python,
    Program, ///< Source in one of the table's languages.
    Plugin,  ///< For any platform, so that one for the wrong platform is told so.
    Archive,
    Unknown,
};

/// The name without its ending, which for an archive may be `.tar.gz`.
std::string stem_of(const fs::path& path);

/// For a folder, only Ignored means anything.
FileKind kind_of(const fs::path& path);

/// Whether its path has a word such as "old" or "test".
bool looks_like_draft(const std::string& path);

constexpr bool is_compiled(FileKind kind) { return kind == FileKind::C || kind == FileKind::Cpp; }

constexpr bool is_data(FileKind kind) {
    return kind == FileKind::Data || kind == FileKind::Unknown;
}

constexpr bool is_source(FileKind kind) {
    return is_compiled(kind) || kind == FileKind::Header || kind == FileKind::Python ||
           kind == FileKind::Program;
}

} // namespace dagor::host
