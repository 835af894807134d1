// An arena's answers over HTTP: it finds the route, and who calls, and whether they may.
#pragma once

#include "http/guards.hpp"
#include "web/routes.hpp"

#include <atomic>
#include <cstdint>
#include <functional>
#include <string>

namespace dagor::host {

/// Many threads may call it at once.
class ArenaSite {
public:
    /// From one address. A right token always works, since a whole class may share an address.
    static constexpr unsigned wrong_tokens_a_minute = 100;
    /// For each team: the uploads over 64 KiB that it begins, each rounded up to whole MiB; and the
    /// calls that take a core for a while.
    static constexpr unsigned upload_mib_a_minute = 200;
    static constexpr unsigned slow_calls_a_minute = 60;
    /// Slow calls leave most of the server's handlers to the others.
    static constexpr unsigned slow_calls_of_a_team = 2;
    static constexpr unsigned slow_calls_in_all = 20;

    explicit ArenaSite(ArenaParts& parts);

    HttpResponse answer(const HttpRequest& request);

    /// For HttpServer::Screen. Only a team's upload within the course's limit is let through.
    HttpServer::Screening screen(const HttpRequest& request);

private:
    /// Throws a CallError unless the caller has a token that is in force.
    Call call_for(const HttpRequest& request);
    /// Turns what `work` throws into a response.
    HttpServer::Screening guarded(const std::function<HttpServer::Screening()>& work);

    ArenaParts* parts_;
    std::string page_;
    RateLimit wrong_tokens_{wrong_tokens_a_minute};
    RateLimit upload_mib_{upload_mib_a_minute};
    RateLimit slow_calls_{slow_calls_a_minute};
    CallLimit slow_calls_at_once_{slow_calls_of_a_team, slow_calls_in_all};
    std::atomic<Instant> last_failure_;
};

/// Throws OverLimit if a team may not upload this many bytes at once.
void require_upload_size(const Call& call, std::uint64_t bytes);

} // namespace dagor::host
