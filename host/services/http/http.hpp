// An HTTP server, over Boost.Beast. One thread does all the reading and writing, so a
// slow client holds up nobody. Handlers run on other threads, several at once, and may block.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace dagor::host {

struct HttpRequest {
    std::string method;
    std::string target; ///< The path, and any query.
    std::vector<std::pair<std::string, std::string>> headers;
    std::string body;
    std::string peer;                               ///< The address that it came from.
    std::chrono::system_clock::time_point received; ///< When its last byte came.

    /// The first header with this name, in any letter case.
    std::optional<std::string_view> header(std::string_view name) const;
};

struct HttpResponse {
    unsigned status = 200;
    std::string type = "text/plain";
    std::string body;
    std::vector<std::pair<std::string, std::string>> headers; ///< Besides the usual ones.
};

struct HttpLimits {
    /// A larger request is refused, and the handler never sees it.
    std::uint32_t header_bytes = 8 * 1024;
    std::uint64_t body_bytes = std::uint64_t{64} * 1024;
    /// No screen allows more.
    std::uint64_t screened_body_bytes = 0;
    /// For a client to send its whole request, and again to take the whole response. The handler's
    /// time does not count.
    std::chrono::milliseconds patience = std::chrono::seconds(60);
    /// Further requests wait for one of these to return.
    unsigned handlers = 64;
};

class HttpServer {
public:
    /// If it throws, the client gets status 500 and the exception's message.
    using Handler = std::function<HttpResponse(const HttpRequest&)>;
    /// Sees a request before its body is read, if that may be over the usual limit. It gives a
    /// refusal, or else the most bytes that this body may have. So a stranger cannot fill the
    /// memory.
    using Screening = std::variant<HttpResponse, std::uint64_t>;
    using Screen = std::function<Screening(const HttpRequest&)>;

    /// Port 0 is any that is free. Throws a Refusal if it cannot listen there.
    explicit HttpServer(std::uint16_t port, HttpLimits limits = {},
                        const std::string& address = "127.0.0.1");
    HttpServer(const HttpServer&) = delete;
    HttpServer& operator=(const HttpServer&) = delete;
    ~HttpServer();

    std::string address() const;
    std::uint16_t port() const;

    /// Serves until `stop` holds, which it asks ten times a second. It then waits for the handlers
    /// under way, and drops their responses. Call it only once.
    void run(const Handler& handler, const std::function<bool()>& stop, const Screen& screen = {});

private:
    struct Listener;
    std::unique_ptr<Listener> listener_;
};

} // namespace dagor::host
