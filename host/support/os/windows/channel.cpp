#include "os/channel.hpp"

#include "os/windows/calls.hpp"

#include <algorithm>
#include <cstddef>
#include <span>
#include <string_view>

namespace dagor::host::os {
namespace {

DWORD at_most_a_call(std::size_t size) {
    return static_cast<DWORD>(std::min<std::size_t>(size, 1 << 20));
}

} // namespace

Handle::~Handle() {
    if (native_ != none) {
        CloseHandle(raw(*this));
    }
}

bool Channel::send(std::string_view bytes) const {
    while (!bytes.empty()) {
        DWORD sent = 0;
        if (WriteFile(raw(out_), bytes.data(), at_most_a_call(bytes.size()), &sent, nullptr) == 0) {
            return false;
        }
        bytes.remove_prefix(sent);
    }
    return true;
}

std::size_t Channel::receive(std::span<char> buffer) const {
    DWORD count = 0;
    ReadFile(raw(in_), buffer.data(), at_most_a_call(buffer.size()), &count, nullptr);
    return count;
}

} // namespace dagor::host::os
