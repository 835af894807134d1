#include "submissions/file_kind.hpp"

#include <dagor/text.hpp>

#include <algorithm>
#include <array>
#include <filesystem>
#include <string>
#include <string_view>

namespace dagor::host {
namespace {

struct Spelling {
    FileKind kind;
    std::string_view endings;
    std::string_view names = {};
};

constexpr std::array spellings{
    Spelling{FileKind::Ignored, ".o .obj .d .pyc .pdb .bak .orig .swp .tmp .log .dsym .gch",
             "__macosx __pycache__ cmakefiles node_modules venv thumbs.db desktop.ini"},
    Spelling{FileKind::Document,
             ".md .pdf .doc .docx .odt .rtf .tex .html .htm .ppt .pptx .xls .xlsx .png .jpg .jpeg "
             ".gif .svg .mp4 .toml .yml .yaml .sh .jsonl .db .db-wal .db-shm .db-journal .sqlite",
             "readme license makefile cmakelists.txt"},
    Spelling{FileKind::Data, ".txt .csv .tsv .json .dat .bin"},
    Spelling{FileKind::Header, ".h .hh .hpp .hxx .inc .inl .ipp .tpp"},
    Spelling{FileKind::C, ".c"},
    Spelling{FileKind::Cpp, ".cc .cpp .cxx .c++"},
    Spelling{FileKind::Python, ".py"},
    Spelling{FileKind::Plugin, ".so .dll .dylib"},
    Spelling{FileKind::Zip, ".zip"},
};

bool is_among(std::string_view word, std::string_view list) {
    const auto all = words(list);
    return std::ranges::find(all, word) != all.end();
}

} // namespace

FileKind kind_of(const fs::path& path) {
    const std::string name = lower(text_of(path.filename()));
    if (name.starts_with('.') || name.starts_with("~$") || name.ends_with('~') ||
        name.ends_with(":zone.identifier")) {
        return FileKind::Ignored;
    }
    const std::string ending = lower(text_of(path.extension()));
    for (const Spelling& spelling : spellings) {
        if (is_among(ending, spelling.endings) || is_among(name, spelling.names)) {
            return spelling.kind;
        }
    }
    return FileKind::Unknown;
}

} // namespace dagor::host
