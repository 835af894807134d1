#include "names.hpp"

#include "base/text.hpp"
#include "submissions/unicode.hpp"

#include <dagor/encoding.hpp>
#include <dagor/rules.hpp>
#include <dagor/text.hpp>

#include <fmt/format.h>

#include <utf8proc.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::host {
namespace {

std::vector<std::string> numbers_in(std::string_view name) {
    std::vector<std::string> numbers(1);
    for (const char letter : name) {
        if (letter >= '0' && letter <= '9') {
            numbers.back() += letter;
        } else if (!numbers.back().empty()) {
            numbers.emplace_back();
        }
    }
    std::erase(numbers, "");
    return numbers;
}

} // namespace

std::vector<std::string> plain_words(std::string_view text) {
    std::vector<std::string> all(1);
    for_each_character(without_case_or_accents(text), [&](char32_t code) {
        if (const char kind = *utf8proc_category_string(static_cast<utf8proc_int32_t>(code));
            kind == 'L' || kind == 'N') {
            append_utf8(all.back(), code);
        } else {
            all.emplace_back();
        }
    });
    std::erase(all, "");
    return all;
}

std::string folded(std::string_view text) { return join(plain_words(text), ""); }

bool is_one_of(std::string_view title, std::string_view folded_titles) {
    return std::ranges::count(words(folded_titles), folded(title)) > 0;
}

std::string team_key(std::string_view name) {
    const auto is_digit = [](char letter) { return letter >= '0' && letter <= '9'; };
    std::string key;
    for (const std::string& word : plain_words(name)) {
        key += (!key.empty() && is_digit(key.back()) && is_digit(word.front()) ? "-" : "") + word;
    }
    return key;
}

bool is_same_person(std::string_view left, std::string_view right) {
    if (numbers_in(left) != numbers_in(right)) {
        return false;
    }
    const std::vector<std::string> lefts = plain_words(left);
    const std::vector<std::string> rights = plain_words(right);
    // Given names may come first or last. Within each, the order matters: García López is not López
    // García.
    const std::string whole = join(rights, "");
    std::vector<std::string> turned = lefts;
    for (std::size_t turn = 0; turn < lefts.size(); ++turn) {
        if (join(turned, "") == whole) {
            return true;
        }
        std::ranges::rotate(turned, turned.begin() + 1);
    }
    return lefts.size() == 1 && rights.size() > 1 && is_same_person(right, left);
}

std::string file_name_for(std::string_view name) {
    constexpr std::size_t longest = 120;
    std::size_t size = std::min(name.size(), longest);
    while (size < name.size() && (static_cast<unsigned char>(name[size]) & 0xC0U) == 0x80) {
        ++size; // Not within a character.
    }
    std::string text(name.substr(0, size));
    const auto forbidden = [](char letter) {
        return std::string_view(R"(/\:*?"<>|)").find(letter) != std::string_view::npos;
    };
    std::ranges::replace_if(text, forbidden, '_');
    text.insert(0, text.find_first_of(".-") == 0 ? "_" : "");
    const auto mark = static_cast<std::uint32_t>(hash_bytes(name.data(), name.size()));
    return text == name ? text : fmt::format("{}-{:08x}", text, mark);
}

} // namespace dagor::host
