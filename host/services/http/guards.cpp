#include "http/guards.hpp"

#include "base/hash.hpp"

#include <dagor/text.hpp>

#include <fmt/format.h>

#include <chrono>
#include <cstddef>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>

namespace dagor::host {

std::string fresh_token() { return fmt::format("{:016x}{:016x}", fresh_seed(), fresh_seed()); }

std::optional<std::string_view> bearer_token(const HttpRequest& request) {
    const auto parts = words(request.header("Authorization").value_or(""));
    return parts.size() == 2 && same_name(parts[0], "Bearer") ? std::optional(parts[1])
                                                              : std::nullopt;
}

std::optional<std::string_view> cookie_of(const HttpRequest& request, std::string_view name) {
    for (const std::string_view cookie : split(request.header("Cookie").value_or(""), ';')) {
        if (const auto parts = split(trim(cookie), '='); parts.size() == 2 && parts[0] == name) {
            return parts[1];
        }
    }
    return std::nullopt;
}

std::string client_of(const HttpRequest& request) {
    constexpr std::size_t longest_address = 45;
    const std::optional<std::string_view> chain = request.header("X-Forwarded-For");
    // A proxy adds its own client at the end. Anybody may have written the rest.
    return chain && (request.peer == "127.0.0.1" || request.peer == "::1")
               ? std::string(trim(split(*chain, ',').back()).substr(0, longest_address))
               : request.peer;
}

bool RateLimit::allows(const std::string& key, unsigned amount) {
    const std::lock_guard lock(mutex_);
    if (const auto now = std::chrono::steady_clock::now(); now - since_ > std::chrono::minutes(1)) {
        since_ = now;
        counts_.clear();
    }
    unsigned& count = counts_[counts_.size() < max_keys || counts_.contains(key) ? key : ""];
    const bool fits = count + amount <= most_;
    count += fits ? amount : 0;
    return fits;
}

std::shared_ptr<void> CallLimit::enter(const std::string& key) {
    const std::lock_guard lock(mutex_);
    if (under_way_.size() >= in_all_ || under_way_.count(key) >= for_each_) {
        return nullptr;
    }
    return {this, [this, place = under_way_.insert(key)](void* /*limit*/) {
                const std::lock_guard leaving(mutex_);
                under_way_.erase(place);
            }};
}

} // namespace dagor::host
