// An HTTP server for the person at this machine. It listens on loopback alone, and answers one
// request at a time, on the thread that runs it.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

namespace dagor::host {

struct HttpRequest {
    std::string method;
    std::string target; ///< The path, and any query.
    std::string host;
    std::string authorization;
    std::string body;
};

struct HttpResponse {
    unsigned status = 200;
    std::string type = "text/plain";
    std::string body;
};

class HttpServer {
public:
    using Handler = std::function<HttpResponse(const HttpRequest&)>;

    /// A larger request is refused, and the handler never sees it.
    static constexpr std::uint32_t max_header_bytes = 8 * 1024;
    static constexpr std::uint32_t max_body_bytes = 64 * 1024;

    /// Port 0 is any that is free. Throws a Refusal if it cannot listen there.
    explicit HttpServer(std::uint16_t port);
    HttpServer(const HttpServer&) = delete;
    HttpServer& operator=(const HttpServer&) = delete;
    ~HttpServer();

    std::uint16_t port() const;

    /// Serves until `stop` holds, which it asks ten times a second. What `handler` throws ends it.
    void run(const Handler& handler, const std::function<bool()>& stop);

private:
    struct Listener;
    std::unique_ptr<Listener> listener_;
};

} // namespace dagor::host
