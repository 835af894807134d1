// What a server needs in order to know who calls, and to bound how often.
#pragma once

#include "http/http.hpp"

#include <chrono>
#include <cstddef>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>

namespace dagor::host {

/// 128 random bits, in hexadecimal.
std::string fresh_token();

/// From `Authorization: Bearer TOKEN`.
std::optional<std::string_view> bearer_token(const HttpRequest& request);

std::optional<std::string_view> cookie_of(const HttpRequest& request, std::string_view name);

/// Where a request came from. A proxy on this machine is believed about that.
std::string client_of(const HttpRequest& request);

/// Counts events by key, and starts again each minute. Any thread may call it.
class RateLimit {
public:
    explicit RateLimit(unsigned a_minute) : most_(a_minute) {}

    /// Counts one. False if that is more than the limit.
    bool allows(const std::string& key);

private:
    /// Further keys share one count, which bounds the memory.
    static constexpr std::size_t max_keys = 10'000;

    unsigned most_;
    std::mutex mutex_;
    std::chrono::steady_clock::time_point since_;
    std::map<std::string, unsigned> counts_;
};

} // namespace dagor::host
