// Writes and reads the C ABI's texts.
#pragma once

#include <dagor/abi/base.h>

#include <array>
#include <string>
#include <string_view>

namespace dagor::detail {

inline void write_text(dagor_text* out, std::string_view text) noexcept {
    out->size = text.size();
    if (out->capacity > 0) {
        text.copy(out->data, out->capacity);
    }
}

/// The text that `fill` writes to a dagor_text, however long it is.
template <class Fill> std::string read_text(Fill&& fill) {
    std::array<char, 256> first_try; // NOLINT(*-member-init): `fill` writes what is read
    dagor_text out{first_try.data(), first_try.size(), 0};
    fill(&out);
    if (out.size <= first_try.size()) {
        return {first_try.data(), out.size};
    }
    std::string text(out.size, '\0');
    out = {text.data(), text.size(), 0};
    fill(&out);
    return text;
}

} // namespace dagor::detail
