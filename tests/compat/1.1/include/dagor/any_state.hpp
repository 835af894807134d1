// The state of a game that is known only at run time.
#pragma once

#include <dagor/core.hpp>

#include <array>
#include <cstddef>
#include <cstring>

namespace dagor {

/// Has room for the largest state that the ABI allows, and copies only what is in use.
class AnyState {
public:
    AnyState() : AnyState(0) {}

    /// `size` bytes of zero.
    explicit AnyState(std::size_t size) : size_(size) {
        std::memset(data(), 0, size < small ? small : size);
    }

    AnyState(const void* bytes, std::size_t size) : size_(size) {
        std::memset(data(), 0, small);
        std::memcpy(data(), bytes, size);
    }

    AnyState(const AnyState& source) { copy(source); }

    AnyState& operator=(const AnyState& source) {
        if (this != &source) {
            copy(source);
        }
        return *this;
    }

    ~AnyState() = default;

    void* data() { return bytes_.data(); }
    const void* data() const { return bytes_.data(); }
    std::size_t size() const { return size_; }

    friend bool operator==(const AnyState& left, const AnyState& right) {
        return left.size_ == right.size_ && std::memcmp(left.data(), right.data(), left.size_) == 0;
    }

private:
    // Most states are this small, and a copy of a fixed size needs no call.
    static constexpr std::size_t small = 64;

    void copy(const AnyState& source) {
        size_ = source.size_;
        if (size_ <= small) {
            std::memcpy(data(), source.data(), small);
        } else {
            std::memcpy(data(), source.data(), size_);
        }
    }

    std::size_t size_;
    alignas(8) std::array<unsigned char, DAGOR_MAX_STATE_SIZE> bytes_;
};

} // namespace dagor
