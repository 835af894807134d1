// What a file is, going by its name.
#pragma once

#include "base/files.hpp"

#include <filesystem>
#include <string>

namespace dagor::host {

enum class FileKind {
    Ignored, ///< Left by an editor, an archiver or a build.
    Document,
    Data, ///< A player may read it, as it may an Unknown file.
    Header,
    C,
    Cpp,
    Python,
    Plugin, ///< For any platform, so that one for the wrong platform is told so.
    Archive,
    Unknown,
};

/// The name without its ending, which for an archive may be `.tar.gz`.
std::string stem_of(const fs::path& path);

/// For a folder, only Ignored means anything.
FileKind kind_of(const fs::path& path);

constexpr bool is_compiled(FileKind kind) { return kind == FileKind::C || kind == FileKind::Cpp; }

constexpr bool is_data(FileKind kind) {
    return kind == FileKind::Data || kind == FileKind::Unknown;
}

constexpr bool is_source(FileKind kind) {
    return is_compiled(kind) || kind == FileKind::Header || kind == FileKind::Python;
}

} // namespace dagor::host
