// The scripts and styles in assets/. Embed.cmake compiles them in, so building needs no Node.
#pragma once

#include <span>
#include <string_view>

namespace dagor::host {

struct Asset {
    std::string_view name;
    std::string_view text;
};

std::span<const Asset> assets();

} // namespace dagor::host
