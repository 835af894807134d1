// How a call into a plugin went.
#pragma once

#include <dagor/abi.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <string_view>

namespace dagor::host {

/// The most of a plugin's error text that is kept: room for a long Python traceback.
inline constexpr std::size_t max_error_size = 8192;

/// A message may end with this, and then the addresses in the plugin's file of the frames that
/// threw its exception: innermost first, in decimal, each after a space.
inline constexpr std::string_view throw_site_mark{"\0thrown at", 10};

struct Answer {
    dagor_status status = DAGOR_OK;
    std::string message;

    bool ok() const { return status == DAGOR_OK; }
};

/// From a call that gave `status`, with `error` as it left it.
inline Answer answer_of(dagor_status status, const char* buffer, const dagor_text& error) {
    if (status == DAGOR_OK) {
        return {};
    }
    return {status, std::string(buffer, std::min(error.size, max_error_size))};
}

/// Runs `call(error)`, which gives a status.
template <class Call> Answer ask(Call&& call) {
    std::array<char, max_error_size> buffer; // Not cleared: this runs for every game.
    dagor_text error{buffer.data(), buffer.size(), 0};
    const dagor_status status = call(&error);
    return answer_of(status, buffer.data(), error);
}

} // namespace dagor::host
