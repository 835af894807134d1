#include "submissions/unicode.hpp"

#include <utf8proc.h>

#include <cstdlib>
#include <iterator>
#include <memory>
#include <string>
#include <string_view>

namespace dagor::host {
namespace {

std::string mapped(std::string_view text, int options) {
    utf8proc_uint8_t* bytes = nullptr;
    const utf8proc_ssize_t size =
        utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text),
                     &bytes, static_cast<utf8proc_option_t>(options));
    const std::unique_ptr<void, void (*)(void*)> owner(bytes, std::free);
    return std::string(size >= 0 ? std::string_view(reinterpret_cast<char*>(bytes), size) : text);
}

} // namespace

std::string composed(std::string_view text) { return mapped(text, UTF8PROC_COMPOSE); }

std::string without_case_or_accents(std::string_view text) {
    return mapped(text,
                  UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK);
}

} // namespace dagor::host
