// An open file or pipe of the operating system's.
#pragma once

#include <cstdint>
#include <utility>

namespace dagor::host::os {

class Handle {
public:
    Handle() = default;
    explicit Handle(std::intptr_t native) : native_(native) {}
    Handle(Handle&& source) noexcept : native_(std::exchange(source.native_, none)) {}
    Handle& operator=(Handle&& source) noexcept {
        std::swap(native_, source.native_);
        return *this;
    }
    ~Handle();

    std::intptr_t native() const { return native_; }

private:
    static constexpr std::intptr_t none = -1;

    std::intptr_t native_ = none;
};

} // namespace dagor::host::os
