#include "web/site.hpp"

#include "base/hash.hpp"
#include "base/json.hpp"
#include "course/blame.hpp"
#include "course/uploads.hpp"
#include "pages/page.hpp"
#include "store/database.hpp"
#include "web/calls.hpp"

#include <dagor/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

namespace dagor::host {
namespace {

/// Cookies ignore ports, so each arena on a machine needs a name of its own.
std::string cookie_name(const Arena& arena) {
    return "dagor-" + sha256(text_of(arena.folder().root)).substr(0, 8);
}

/// The cookie counts only beside a header that no other site's page can send. A browser would first
/// ask for permission (CORS), which the arena never gives. SameSite alone would trust a
/// university's other hosts.
std::optional<std::string_view> token_of(const HttpRequest& request, const Arena& arena) {
    if (const std::optional<std::string_view> token = bearer_token(request)) {
        return token;
    }
    const bool is_own_page =
        request.header("X-Dagor").has_value() &&
        request.header("Sec-Fetch-Site").value_or("same-origin") == "same-origin";
    return is_own_page ? cookie_of(request, cookie_name(arena)) : std::nullopt;
}

/// With no Path, the cookie is for the folder `api` of whatever path the arena stands under.
HttpResponse with_cookie(const Call& call, std::string_view token, unsigned days) {
    const bool is_secure = call.request.header("X-Forwarded-Proto") == "https" ||
                           call.request.header("Origin").value_or("").starts_with("https:");
    HttpResponse response = json_response(Json::object());
    response.headers.emplace_back("Set-Cookie",
                                  fmt::format("{}={}; Max-Age={}; HttpOnly; SameSite=Strict{}",
                                              cookie_name(call.parts.arena), token,
                                              days * 24 * 60 * 60, is_secure ? "; Secure" : ""));
    return response;
}

std::string_view path_in(const HttpRequest& request) {
    return std::string_view(request.target).substr(0, request.target.find('?'));
}

/// Sets the call's word.
const Route& route_for(Call& call) {
    const auto parts = split(path_in(call.request), '/');
    const auto fits = [&](std::string_view wanted, std::string_view given) {
        const bool is_blank = wanted == "ID" || wanted == "NAME";
        call.word = is_blank ? std::string(given) : call.word;
        return is_blank || wanted == given;
    };
    for (const Route& route : arena_routes()) {
        if (route.method == call.request.method &&
            std::ranges::equal(split(route.path, '/'), parts, fits)) {
            return route;
        }
    }
    throw CallError::not_found();
}

void require_access(const Call& call, Access access) {
    if (call.is_by_staff() || access == Access::Member) {
        return;
    }
    if (access == Access::Staff) {
        throw CallError(403, "staff_only", "only staff may do that");
    }
    const Id own = call.caller.id;
    const bool is_own =
        access == Access::Team ? call.id() == own
        : access == Access::Version
            ? call.version().team == own
            : std::ranges::count(kept_game(*call.store, call.id()).value_or(KeptGame()).teams,
                                 own) > 0;
    if (!is_own) {
        throw CallError::not_found();
    }
}

/// These make a zip, start a player or analyse a game.
bool is_slow(const Route& route) {
    constexpr std::array slow{calls::starter, calls::files, calls::begin_play,
                              calls::reviewed_replay};
    return std::ranges::count(slow, route.answer) > 0;
}

CallError too_often() {
    return {429, "too_often", "there were too many such calls; wait a minute, and try again"};
}

} // namespace

HttpResponse calls::sign_in(const Call& call) {
    return with_cookie(call, token_of(call.request, call.parts.arena).value(), 180);
}

HttpResponse calls::sign_out(const Call& call) { return with_cookie(call, "", 0); }

void require_upload_size(const Call& call, std::uint64_t bytes) {
    const std::uint64_t most = call.course->settings.limits.upload_mib;
    if (bytes > most * mebibyte && !call.is_by_staff()) {
        throw OverLimit(
            "upload_mib",
            fmt::format("an upload has up to {} MiB; send only the player's own files", most));
    }
}

ArenaSite::ArenaSite(ArenaParts& parts) : parts_(&parts), page_(html_page("arena", "{}", true)) {}

Call ArenaSite::call_for(const HttpRequest& request) {
    Arena& arena = parts_->arena;
    Call call{*parts_, request, arena.course(), arena.store()};
    const std::optional<std::string_view> token = token_of(request, arena);
    std::optional<Team> caller = token ? call.store->team_with_token(*token) : std::nullopt;
    if (token && !caller && !wrong_tokens_.allows(client_of(request))) {
        throw too_often();
    }
    if (!caller) {
        throw CallError(401, "no_token",
                        "the token is missing, wrong or replaced; ask staff for your team's link");
    }
    call.caller = std::move(*caller);
    return call;
}

HttpResponse ArenaSite::answer(const HttpRequest& request) {
    if (request.method == "GET" && path_in(request) == "/") {
        return {.type = "text/html", .body = page_}; // It holds nothing of the course.
    }
    if (this_instant() > last_failure_.load() + std::chrono::minutes(10)) {
        parts_->arena.notices().clear("call");
    }
    return std::get<HttpResponse>(guarded([&] {
        Call call = blaming_server([&] { return call_for(request); });
        const Route& route = route_for(call);
        require_access(call, route.access);
        const std::string team = std::to_string(call.caller.id);
        // A move by hand waits for the player, but a game needs many.
        const bool may_wait = is_slow(route) || route.answer == calls::play;
        const std::shared_ptr<void> counted = may_wait ? slow_calls_at_once_.enter(team) : nullptr;
        if (may_wait && !counted) {
            throw CallError(429, "busy",
                            "other calls are still being answered; try again in a moment");
        }
        if (is_slow(route) && !slow_calls_.allows(team)) {
            throw too_often();
        }
        return route.method == "GET" ? blaming_server([&] { return route.answer(call); })
                                     : route.answer(call);
    }));
}

HttpServer::Screening ArenaSite::screen(const HttpRequest& request) {
    return guarded([&] {
        Call call = blaming_server([&] { return call_for(request); });
        if (route_for(call).answer != calls::upload) {
            throw CallError(413, "refused", "the request is too large");
        }
        // The form has a few lines for each file besides its bytes.
        const std::uint64_t most =
            (1 + (call.is_by_staff() ? TeamLimits::max_upload_mib
                                     : call.course->settings.limits.upload_mib)) *
            mebibyte;
        const auto length =
            parse_integer<std::uint64_t>(request.header("Content-Length").value_or(""))
                .value_or(most);
        require_upload_size(call, length - std::min<std::uint64_t>(length, mebibyte));
        if (!call.is_by_staff() &&
            !upload_mib_.allows(std::to_string(call.caller.id),
                                static_cast<unsigned>(1 + length / mebibyte))) {
            throw too_often();
        }
        return most;
    });
}

HttpServer::Screening ArenaSite::guarded(const std::function<HttpServer::Screening()>& work) {
    const auto tell_staff = [&](const std::exception& error) {
        last_failure_ = this_instant();
        // The cause may name the server's files, so it is for staff.
        parts_->arena.notices().post("call", std::string("A call failed: ") + error.what());
        return CallError(503, "machine",
                         "the server has a problem, and staff have been told. It is not your "
                         "fault; try again soon")
            .response();
    };
    try {
        return work();
    } catch (const CallError& error) {
        return error.response();
    } catch (const OverLimit& error) {
        return CallError(error.limit().ends_with("_per_hour") ? 429 : 413, error.limit(),
                         error.what())
            .response();
    } catch (const UnusableDatabase& error) {
        return tell_staff(error);
    } catch (const Refusal& refusal) {
        return CallError(400, "refused", refusal.what()).response();
    } catch (const Json::exception& error) {
        return CallError(400, "refused", std::string("the call is malformed: ") + error.what())
            .response();
    } catch (const std::exception& error) {
        return tell_staff(error);
    }
}

} // namespace dagor::host
