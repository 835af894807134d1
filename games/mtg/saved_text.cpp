#include "saved_text.hpp"

#include <dagor/core.hpp>
#include <dagor/encoding.hpp>

#include <utf8proc.h>

#include <cstddef>
#include <filesystem>
#include <fstream>
#include <ios>
#include <string>
#include <string_view>
#include <system_error>

namespace dagor::mtg {
namespace {

constexpr const char* not_text = "it is not a text file; save it as plain text";

/// Zero for a character that means nothing.
char32_t plain(char32_t character) {
    switch (character) {
    case U'\r':
    case U'\f':
        return U'\n';
    case U'\x1A': // DOS ends a file with it.
        return 0;
    case U'`':
    case U'´':
    case U'‘':
    case U'’':
    case U'ʼ':
        return U'\'';
    case U'×':
        return U'x';
    case U'−':
        return U'-';
    default:
        break;
    }
    switch (utf8proc_category(static_cast<utf8proc_int32_t>(character))) {
    case UTF8PROC_CATEGORY_ZS:
        return U' ';
    case UTF8PROC_CATEGORY_ZL:
    case UTF8PROC_CATEGORY_ZP:
        return U'\n';
    case UTF8PROC_CATEGORY_PD:
        return U'-';
    case UTF8PROC_CATEGORY_PI:
    case UTF8PROC_CATEGORY_PF:
        return U'"';
    case UTF8PROC_CATEGORY_CF:
        return 0;
    default:
        break;
    }
    if (character < U' ' && character != U'\t' && character != U'\n') {
        throw Refusal(not_text);
    }
    return character;
}

} // namespace

std::string read_file(const std::string& path) {
    const std::filesystem::path file(std::u8string(path.begin(), path.end()));
    std::error_code error;
    if (std::filesystem::is_directory(file, error)) {
        throw Refusal("it is a folder; name a file in it");
    }
    std::ifstream stream(file, std::ios::binary);
    if (!stream) {
        throw Refusal(std::filesystem::exists(file, error) ? "the file cannot be read"
                                                           : "there is no such file");
    }
    std::string bytes(max_file_size + 1, '\0');
    stream.read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    bytes.resize(static_cast<std::size_t>(stream.gcount()));
    return bytes;
}

std::string plain_text(std::string_view bytes) {
    if (bytes.size() > max_file_size) {
        throw Refusal("it is larger than the limit of 1 MiB");
    }
    std::string text;
    char32_t previous = 0;
    for_each_character(bytes, [&](char32_t character) {
        const char32_t simple = plain(character);
        if (simple != 0 && (previous != U'\r' || character != U'\n')) {
            append_utf8(text, simple);
        }
        previous = character;
    });
    return text;
}

} // namespace dagor::mtg
