// The HTTP server's limits, and that no client holds up another.
#include "http/http.hpp"
#include "tests/host/features/serve/client.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/program.hpp"

#include <dagor/core.hpp>

#include <fmt/format.h>

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <latch>
#include <list>
#include <stdexcept>
#include <stop_token>
#include <string>
#include <thread>
#include <utility>

namespace dagor::test {
namespace {

using namespace std::chrono_literals;
using host::HttpLimits;
using host::HttpRequest;
using host::HttpResponse;
using host::HttpServer;

const std::string plain_request = "GET / HTTP/1.1\r\n\r\n";

HttpResponse echo(const HttpRequest& request) {
    return {.body = fmt::format("{} {} {} {}", request.method, request.target,
                                request.header("X-Name").value_or("none"), request.body)};
}

/// A server on a thread of its own.
class Serving {
public:
    explicit Serving(HttpServer::Handler handler = echo, HttpLimits limits = {})
        : server_(0, limits), port_(server_.port()),
          thread_([this, handler = std::move(handler)](const std::stop_token& token) {
              server_.run(handler, [&] { return token.stop_requested(); });
          }) {}

    Client ask(const std::string& bytes) const { return Client(port_, bytes); }
    std::uint16_t port() const { return port_; }

private:
    HttpServer server_;
    std::uint16_t port_;
    std::jthread thread_;
};

TEST_CASE("A server listens on loopback, and refuses a port that is taken") {
    const HttpServer server(0);
    CHECK(server.address() == "127.0.0.1");
    CHECK_THROWS_AS(HttpServer(server.port()), Refusal);
}

TEST_CASE("A handler gets the whole request, and its response is never cached, framed or sniffed") {
    const std::string answer =
        Serving().ask("PUT /a?b HTTP/1.1\r\nx-NAME: c\r\nContent-Length: 1\r\n\r\nd").answer();
    CHECK(answer.ends_with("\r\n\r\nPUT /a?b c d"));
    for (const char* header :
         {"Cache-Control: no-store", "X-Frame-Options: DENY", "X-Content-Type-Options: nosniff"}) {
        CHECK_THAT(answer, contains(header));
    }
}

TEST_CASE("A handler that throws fails only its own request") {
    const Serving serving([](const HttpRequest& request) {
        return request.method == "GET" ? HttpResponse() : throw std::runtime_error("out of order");
    });
    const std::string answer = serving.ask("PUT / HTTP/1.1\r\n\r\n").answer();
    CHECK((answer.starts_with("HTTP/1.1 500") && answer.ends_with("out of order")));
    CHECK(serving.ask(plain_request).status() == "HTTP/1.1 200");
}

TEST_CASE("An oversized or malformed request is refused before anything looks at it") {
    const Serving serving;
    const auto status = [&](const std::string& bytes) { return serving.ask(bytes).status(); };
    const auto with_body = [](std::size_t size) {
        return fmt::format("POST / HTTP/1.1\r\nContent-Length: {}\r\n\r\n{}", size,
                           std::string(size, 'x'));
    };
    const std::size_t most = HttpLimits().body_bytes;
    CHECK(status(with_body(most)) == "HTTP/1.1 200");
    CHECK(status(with_body(most + 1)) == "HTTP/1.1 413");

    const std::string chunked = "POST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n";
    const std::string chunk = "8000\r\n" + std::string(0x8000, 'x') + "\r\n";
    CHECK(status(chunked + chunk + chunk + "0\r\n\r\n") == "HTTP/1.1 200");
    CHECK(status(chunked + chunk + chunk + chunk + "0\r\n\r\n") == "HTTP/1.1 413");
    // A line that never ends gets 413 from our buffer, or 400 from a Beast that has its own limit.
    CHECK(status(chunked + "1;" + std::string(20'000, 'x')).starts_with("HTTP/1.1 4"));

    std::string headers;
    while (headers.size() < 20'000) {
        headers += "A: b\r\n";
    }
    CHECK(status("GET / HTTP/1.1\r\n" + headers + "\r\n") == "HTTP/1.1 431");
    CHECK(status("GET /" + std::string(20'000, 'x') + " HTTP/1.1\r\n\r\n") == "HTTP/1.1 431");
    CHECK(status("hello\r\n\r\n") == "HTTP/1.1 400");
}

TEST_CASE("Idle and unfinished connections take up no handler") {
    const Serving serving(echo, {.patience = 1h, .handlers = 1});
    std::list<Client> waiting;
    for (int count = 0; count < 50; ++count) {
        waiting.emplace_back(serving.port());
        waiting.emplace_back(serving.port(), "POST / HTTP/1.1\r\nContent-Length: 9\r\n\r\nhalf");
    }
    CHECK(serving.ask(plain_request).status() == "HTTP/1.1 200");
}

TEST_CASE("A client that is idle, sends a byte at a time, or never reads, is cut off") {
    constexpr std::size_t large = std::size_t{32} << 20; // More than the system buffers.
    const Serving serving(
        [](const HttpRequest&) { return HttpResponse{.body = std::string(large, 'x')}; },
        {.header_bytes = 1 << 20, .patience = 200ms});
    CHECK(serving.ask("").answer().empty());

    const Client slow = serving.ask("GET /");
    CHECK(eventually([&] { return !slow.send("x"); }));

    const Client deaf = serving.ask(plain_request);
    CHECK(eventually([&] { return !deaf.send("x"); }));
    CHECK(deaf.answer().size() < large);
}

TEST_CASE("Handlers run at the same time, and their time is not held against the client") {
    std::latch both(2);
    const Serving serving(
        [&](const HttpRequest&) {
            both.arrive_and_wait();
            std::this_thread::sleep_for(1100ms);
            return HttpResponse();
        },
        {.patience = 1s});
    const Client first = serving.ask(plain_request);
    CHECK(serving.ask(plain_request).status() == "HTTP/1.1 200");
    CHECK(first.status() == "HTTP/1.1 200");
}

} // namespace
} // namespace dagor::test
