#include "saved_text.hpp"

#include <dagor/core.hpp>
#include <dagor/encoding.hpp>

#include <array>
#include <cstddef>
#include <filesystem>
#include <fstream>
#include <ios>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

namespace dagor::mtg {
namespace {

constexpr const char* not_text = "it is not a text file; save it as plain text";

/// Zero for a character that means nothing.
char32_t plain(char32_t character) {
    constexpr std::array<std::pair<std::u32string_view, char32_t>, 7> look_alikes{{
        {U"\u00A0\u2002\u2003\u2007\u2009\u202F\u3000", U' '},
        {U"\u2018\u2019\u02BC\u00B4`", U'\''},
        {U"\u201C\u201D", U'"'},
        {U"\u2010\u2011\u2013\u2014\u2212", U'-'},
        {U"\u00D7", U'x'},
        {U"\r\f\u2028\u2029", U'\n'},
        {U"\u200B\u200E\u200F\u00AD\x1A", 0},
    }};
    for (const auto& [fancy, simple] : look_alikes) {
        if (fancy.find(character) != std::u32string_view::npos) {
            return simple;
        }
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
