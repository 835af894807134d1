#include "base/hash.hpp"

#include <sodium.h>

#include <array>
#include <bit>
#include <cstdint>
#include <string>
#include <string_view>

namespace dagor::host {

static_assert(std::endian::native == std::endian::little, "seeds are hashed as they lie in memory");

std::string sha256(std::string_view bytes) {
    std::array<unsigned char, crypto_hash_sha256_BYTES> hash{};
    crypto_hash_sha256(hash.data(), reinterpret_cast<const unsigned char*>(bytes.data()),
                       bytes.size());
    std::array<char, 2 * crypto_hash_sha256_BYTES + 1> digits{};
    return sodium_bin2hex(digits.data(), digits.size(), hash.data(), hash.size());
}

std::uint64_t keyed_hash(std::uint64_t key, std::uint64_t first, std::uint64_t second) {
    const std::array<std::uint64_t, 2> whole_key{key, 0};
    const std::array<std::uint64_t, 2> message{first, second};
    std::uint64_t hash = 0;
    crypto_shorthash_siphash24(reinterpret_cast<unsigned char*>(&hash),
                               reinterpret_cast<const unsigned char*>(message.data()),
                               sizeof message,
                               reinterpret_cast<const unsigned char*>(whole_key.data()));
    return hash;
}

std::uint64_t fresh_seed() {
    std::uint64_t seed = 0;
    randombytes_buf(&seed, sizeof seed);
    return seed;
}

} // namespace dagor::host
