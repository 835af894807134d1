#include "submissions/program_text.hpp"

#include "os/program.hpp"
#include "submissions/file_kind.hpp"
#include "submissions/gather.hpp"
#include "submissions/source_text.hpp"
#include "submissions/survey.hpp"

#include <dagor/core.hpp>
#include <dagor/encoding.hpp>
#include <dagor/text.hpp>

#include <algorithm>
#include <array>
#include <cctype>
#include <cstddef>
#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace dagor::host {
namespace {

template <class Texts> bool has_any(std::string_view text, const Texts& wanted) {
    return std::ranges::any_of(wanted, [&](auto& one) { return text.find(one) != text.npos; });
}

bool has_word(std::string_view text, std::string_view word) {
    const auto is_letter = [&](std::size_t at) {
        return at < text.size() &&
               (std::isalnum(static_cast<unsigned char>(text[at])) != 0 || text[at] == '_');
    };
    for (std::size_t at = text.find(word); at != text.npos; at = text.find(word, at + 1)) {
        if (!is_letter(at - 1) && !is_letter(at + word.size())) {
            return true;
        }
    }
    return false;
}

/// Whether it has the first word of an answer in quotes.
bool answers_in_lines(std::string_view text) {
    return has_any(text, std::array{"\"move ", "'move ", "`move ", "\"move\"", "'move'"});
}

/// The line only says which language a script is in. The command is always the table's.
const Language* language_of_script(std::string_view bytes) {
    const auto parts = words(bytes.substr(2, std::min<std::size_t>(bytes.find('\n'), 200) - 2));
    for (const std::string_view part : parts) {
        for (const Language& language : languages()) {
            if (std::ranges::count(language.interpreters, part.substr(part.rfind('/') + 1)) > 0) {
                return &language;
            }
        }
    }
    return nullptr;
}

bool is_entry(std::string_view text, const Language& language) {
    return language.entry_signs.empty() || has_any(text, language.entry_signs);
}

} // namespace

const Language* program_language(const std::string& name, std::string_view bytes) {
    const FileKind kind = kind_of(path_of(name));
    if (kind == FileKind::Program) {
        return language_with_ending(lower(text_of(path_of(name).extension())));
    }
    if (kind == FileKind::Python) {
        const std::string text = decode_text(bytes);
        const bool uses_dagor = has_any(text, std::array{"import dagor", "from dagor", "Jugador"});
        return answers_in_lines(text) && !uses_dagor ? language_named("python") : nullptr;
    }
    if (is_compiled(kind)) {
        return answers_in_lines(compilable(bytes)) && defines_main(bytes) && !defines_player(bytes)
                   ? language_named("executable")
                   : nullptr;
    }
    if (kind != FileKind::Unknown && kind != FileKind::Document) {
        return nullptr;
    }
    if (bytes.starts_with("#!")) {
        return language_of_script(bytes);
    }
    const bool is_plugin = bytes.find("dagor_plugin_entry") != bytes.npos;
    return os::is_executable(bytes) && !is_plugin ? language_named("executable") : nullptr;
}

const Language* program_language(const fs::path& file) {
    try {
        return program_language(text_of(file.filename()), read_file(file, Gathered::most_bytes));
    } catch (const Refusal&) {
        return nullptr;
    }
}

bool looks_like_program(const std::string& name, const Language& language, const Files& files) {
    const fs::path path = path_of(name);
    if (kind_of(path) != FileKind::Program) {
        return is_source(kind_of(path)); // A script or a binary may be any tool of the team's.
    }
    const std::string stem = stem_of(path);
    const std::array imports{"/" + stem + "'", "/" + stem + "\"", "/" + text_of(path.filename())};
    bool answers = false;
    for (const auto& [other, bytes] : files) {
        if (kind_of(path_of(other)) != FileKind::Program ||
            program_language(other, bytes) != &language) {
            continue;
        }
        const std::string text = decode_text(bytes);
        answers = answers || answers_in_lines(text);
        const bool rules_it_out = other == name
                                      ? !is_entry(text, language)
                                      : language.entry_signs.empty() && has_any(text, imports);
        if (rules_it_out) {
            return false;
        }
    }
    return answers;
}

std::vector<fs::path> program_companions(const fs::path& file) {
    constexpr std::size_t most = 256;
    const Language* language = program_language(file);
    if (language == nullptr) {
        return {};
    }
    std::map<fs::path, std::string> unnamed; // With their names as code has them.
    for (const fs::path& path : list_folder(file.has_parent_path() ? file.parent_path() : ".")) {
        if (std::error_code error; path.filename() != file.filename() &&
                                   path.extension() == file.extension() &&
                                   fs::is_regular_file(fs::symlink_status(path, error))) {
            unnamed[file.parent_path() / path.filename()] = stem_of(path);
        }
    }
    std::vector<fs::path> found{file};
    for (std::size_t next = 0; next < found.size() && found.size() < most; ++next) {
        const std::string text = read_text_file(found[next], Gathered::most_bytes);
        for (auto one = unnamed.begin(); one != unnamed.end();) {
            if (!has_word(text, one->second)) {
                ++one;
                continue;
            }
            if (const std::string own = read_text_file(one->first, Gathered::most_bytes);
                !is_entry(own, *language) || !answers_in_lines(own)) {
                found.push_back(one->first);
            }
            one = unnamed.erase(one);
        }
    }
    return {found.begin() + 1, found.end()};
}

} // namespace dagor::host
