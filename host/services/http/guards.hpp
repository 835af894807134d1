// What a server needs in order to know who calls, and to bound how often.
#pragma once

#include "http/http.hpp"

#include <chrono>
#include <cstddef>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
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

    /// Counts an amount, unless that would be more than the limit.
    bool allows(const std::string& key, unsigned amount = 1);

private:
    /// Further keys share one count, which bounds the memory.
    static constexpr std::size_t max_keys = 10'000;

    unsigned most_;
    std::mutex mutex_;
    std::chrono::steady_clock::time_point since_;
    std::map<std::string, unsigned> counts_;
};

/// Bounds the calls that are under way at once, for each key and in all. Any thread may call it.
class CallLimit {
public:
    CallLimit(unsigned for_each, unsigned in_all) : for_each_(for_each), in_all_(in_all) {}

    /// The call is counted for as long as this lives. It is null if there is no room for it.
    std::shared_ptr<void> enter(const std::string& key);

private:
    unsigned for_each_;
    unsigned in_all_;
    std::mutex mutex_;
    std::multiset<std::string> under_way_;
};

} // namespace dagor::host
