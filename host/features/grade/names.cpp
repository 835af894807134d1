#include "names.hpp"

#include "base/text.hpp"

#include <dagor/encoding.hpp>

#include <utf8proc.h>

#include <cstddef>
#include <cstdlib>
#include <iterator>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::host {

std::vector<std::string> plain_words(std::string_view text) {
    constexpr auto options = static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT |
                                                            UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK);
    utf8proc_uint8_t* bytes = nullptr;
    const utf8proc_ssize_t size = utf8proc_map(
        reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &bytes, options);
    const std::unique_ptr<void, void (*)(void*)> owner(bytes, std::free);
    std::vector<std::string> all(1);
    for_each_character(size >= 0 ? std::string_view(reinterpret_cast<char*>(bytes), size) : text,
                       [&](char32_t code) {
                           if (const char kind =
                                   *utf8proc_category_string(static_cast<utf8proc_int32_t>(code));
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

bool is_same_person(std::string_view left, std::string_view right) {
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
        std::rotate(turned.begin(), turned.begin() + 1, turned.end());
    }
    return lefts.size() == 1 && rights.size() > 1 && is_same_person(right, left);
}

} // namespace dagor::host
