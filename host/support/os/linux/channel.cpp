#include "os/channel.hpp"

#include "os/linux/calls.hpp"

#include <unistd.h>

#include <cstddef>
#include <span>
#include <string_view>

namespace dagor::host::os {

Handle::~Handle() {
    if (native_ != none) {
        close(descriptor_of(*this));
    }
}

bool Channel::send(std::string_view bytes) const {
    while (!bytes.empty()) {
        const ssize_t sent =
            retrying([&] { return write(descriptor_of(out_), bytes.data(), bytes.size()); });
        if (sent < 0) {
            return false;
        }
        bytes.remove_prefix(sent);
    }
    return true;
}

std::size_t Channel::receive(std::span<char> buffer) const {
    const ssize_t count =
        retrying([&] { return read(descriptor_of(in_), buffer.data(), buffer.size()); });
    return count < 0 ? 0 : count;
}

} // namespace dagor::host::os
