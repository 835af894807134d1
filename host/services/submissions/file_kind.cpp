#include "submissions/file_kind.hpp"

#include "submissions/languages.hpp"

#include <dagor/text.hpp>

#include <algorithm>
#include <array>
#include <filesystem>
#include <regex>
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
    Spelling{FileKind::Byproduct, ".o .obj .d .pyc .pdb .bak .orig .swp .tmp .log .gch .class"},
    Spelling{FileKind::Ignored, ".dsym",
             "__macosx __pycache__ cmakefiles node_modules site-packages thumbs.db desktop.ini"},
    Spelling{FileKind::Document,
             ".md .pdf .doc .docx .odt .rtf .tex .html .htm .ppt .pptx .xls .xlsx .png .jpg .jpeg "
             ".gif .svg .mp4 .sh .ipynb .exe .db-wal .db-shm .db-journal",
             "readme license makefile cmakelists.txt a.out"},
    Spelling{FileKind::Data,
             ".txt .csv .tsv .json .jsonl .dat .bin .toml .yml .yaml .db .sqlite .npy .npz .pkl"},
    Spelling{FileKind::Header, ".h .hh .hpp .hxx .inc .inl .ipp .tpp"},
    Spelling{FileKind::C, ".c"},
    Spelling{FileKind::Cpp, ".cc .cpp .cp .cxx .c++"},
    Spelling{FileKind::Python, ".py"},
    Spelling{FileKind::Plugin, ".so .dll .dylib"},
    Spelling{FileKind::Archive, ".zip .tar .tgz .gz .bz2 .xz .7z .rar"},
};

bool is_among(std::string_view word, std::string_view list) {
    const auto all = words(list);
    return std::ranges::find(all, word) != all.end();
}

} // namespace

std::string stem_of(const fs::path& path) {
    const fs::path stem = path.stem();
    return text_of(same_name(text_of(stem.extension()), ".tar") ? stem.stem() : stem);
}

bool looks_like_draft(const std::string& path) {
    static const std::regex word(
        "old|viej|anterior|backup|respaldo|copy|copia|draft|borrador|test|prueba|temp",
        std::regex::icase);
    return std::regex_search(path, word);
}

FileKind kind_of(const fs::path& path) {
    const std::string name = lower(text_of(path.filename()));
    if (name.starts_with('.') || name.starts_with("~$") || name.ends_with(":zone.identifier")) {
        return FileKind::Ignored;
    }
    if (name.ends_with('~')) {
        return FileKind::Byproduct;
    }
    if (path.extension() == ".C") { // To a compiler, that is C++.
        return FileKind::Cpp;
    }
    const std::string ending = lower(text_of(path.extension()));
    for (const Spelling& spelling : spellings) {
        if (is_among(ending, spelling.endings) || is_among(name, spelling.names)) {
            return spelling.kind;
        }
    }
    return language_with_ending(ending) != nullptr ? FileKind::Program : FileKind::Unknown;
}

} // namespace dagor::host
