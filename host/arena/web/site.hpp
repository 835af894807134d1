// An arena's answers over HTTP: it finds the route, and who calls, and whether they may.
#pragma once

#include "http/guards.hpp"
#include "web/routes.hpp"

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

namespace dagor::host {

/// Many threads may call it at once.
class ArenaSite {
public:
    /// From one address. A right token always works, since a whole class may share an address.
    static constexpr unsigned wrong_tokens_a_minute = 100;
    /// For each team: uploads over 64 KiB that are begun, and calls that take a core for a while.
    static constexpr unsigned large_requests_a_minute = 30;
    static constexpr unsigned slow_calls_a_minute = 60;

    explicit ArenaSite(ArenaParts& parts);

    HttpResponse answer(const HttpRequest& request);

    /// For HttpServer::Screen. Only a team's upload within the course's limit is let through.
    std::optional<HttpResponse> screen(const HttpRequest& request);

private:
    /// Throws a CallError unless the caller has a token that is in force.
    Call call_for(const HttpRequest& request);
    /// Turns what `work` throws into a response.
    std::optional<HttpResponse> guarded(const std::function<std::optional<HttpResponse>()>& work);

    ArenaParts* parts_;
    std::string page_;
    RateLimit wrong_tokens_{wrong_tokens_a_minute};
    RateLimit large_requests_{large_requests_a_minute};
    RateLimit slow_calls_{slow_calls_a_minute};
};

/// Throws OverLimit if a team may not upload this many bytes at once.
void require_upload_size(const Call& call, std::uint64_t bytes);

} // namespace dagor::host
