// Hashes that cannot be run backwards, and fresh randomness.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace dagor::host {

/// In hexadecimal.
std::string sha256(std::string_view bytes);

/// SipHash-2-4. However many results one knows, they tell nothing about `key`.
std::uint64_t keyed_hash(std::uint64_t key, std::uint64_t first, std::uint64_t second);

std::uint64_t fresh_seed();

} // namespace dagor::host
