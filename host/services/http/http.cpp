#include "http/http.hpp"

#include <dagor/core.hpp>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>

#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <utility> // Asio 1.74 uses it without including it.

namespace dagor::host {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using asio::ip::tcp;
using SocketError = boost::system::error_code;

/// One request and its response. It lives for as long as it waits for something.
class Connection : public std::enable_shared_from_this<Connection> {
public:
    Connection(tcp::socket socket, const HttpServer::Handler& handler)
        : socket_(std::move(socket)), deadline_(socket_.get_executor()), handler_(&handler) {
        parser_.header_limit(HttpServer::max_header_bytes);
        parser_.body_limit(HttpServer::max_body_bytes);
    }

    void read() {
        deadline_.expires_after(patience);
        deadline_.async_wait([weak = weak_from_this()](SocketError error) {
            if (const auto self = weak.lock(); self && !error) {
                (void)self->socket_.close(error);
            }
        });
        // The header by itself first, or Beast 1.74 lets a body that came with it pass the limit.
        http::async_read_header(socket_, buffer_, parser_,
                                [self = shared_from_this()](SocketError error, std::size_t) {
                                    error ? self->respond(error) : self->read_body();
                                });
    }

private:
    /// Longer than any player may think, since other connections wait meanwhile.
    static constexpr std::chrono::minutes patience{5};

    void read_body() {
        http::async_read(
            socket_, buffer_, parser_,
            [self = shared_from_this()](SocketError error, std::size_t) { self->respond(error); });
    }

    HttpResponse answer(SocketError error) const {
        if (error == http::error::body_limit || error == http::error::header_limit) {
            return {.status = error == http::error::body_limit ? 413U : 431U,
                    .body = "the request is too large"};
        }
        if (error) {
            return {.status = 400, .body = "the request is not HTTP"};
        }
        const auto& request = parser_.get();
        return (*handler_)({std::string(request.method_string()), std::string(request.target()),
                            std::string(request[http::field::host]),
                            std::string(request[http::field::authorization]), request.body()});
    }

    void respond(SocketError error) {
        if (!parser_.got_some()) { // A browser opens connections that it never uses.
            return;
        }
        HttpResponse given = answer(error);
        response_.result(given.status);
        response_.keep_alive(false);
        response_.set(http::field::content_type, given.type + "; charset=utf-8");
        response_.set(http::field::cache_control, "no-store");
        response_.set(http::field::x_frame_options, "DENY");
        response_.set("X-Content-Type-Options", "nosniff");
        response_.body() = std::move(given.body);
        response_.prepare_payload();
        http::async_write(socket_, response_,
                          [self = shared_from_this()](SocketError failure, std::size_t) {
                              (void)self->socket_.shutdown(tcp::socket::shutdown_send, failure);
                              self->drain();
                          });
    }

    /// To close with bytes unread would reset the connection, and could lose the response.
    void drain() {
        socket_.async_read_some(asio::buffer(unread_),
                                [self = shared_from_this()](SocketError error, std::size_t) {
                                    if (!error) {
                                        self->drain();
                                    }
                                });
    }

    tcp::socket socket_;
    asio::steady_timer deadline_;
    const HttpServer::Handler* handler_;
    boost::beast::flat_buffer buffer_;
    http::request_parser<http::string_body> parser_;
    http::response<http::string_body> response_;
    std::array<char, 4096> unread_{};
};

} // namespace

struct HttpServer::Listener {
    asio::io_context context{1};
    tcp::acceptor acceptor{context};
    bool accepting = false;

    void accept(const Handler& handler) {
        accepting = true;
        acceptor.async_accept([this, &handler](SocketError error, tcp::socket socket) {
            accepting = false; // After an error, such as too many open files, run() tries again.
            if (!error) {
                std::make_shared<Connection>(std::move(socket), handler)->read();
                accept(handler);
            }
        });
    }
};

HttpServer::HttpServer(std::uint16_t port) : listener_(std::make_unique<Listener>()) {
    try {
        tcp::acceptor& acceptor = listener_->acceptor;
        acceptor.open(tcp::v4());
#ifndef _WIN32 // There it would let another program take the port over.
        acceptor.set_option(tcp::acceptor::reuse_address(true));
#endif
        acceptor.bind({asio::ip::address_v4::loopback(), port});
        acceptor.listen();
    } catch (const boost::system::system_error& error) {
        throw Refusal("cannot listen on port " + std::to_string(port) + ": " +
                      error.code().message() + "; choose another, or leave --port out");
    }
}

HttpServer::~HttpServer() = default;

std::uint16_t HttpServer::port() const { return listener_->acceptor.local_endpoint().port(); }

void HttpServer::run(const Handler& handler, const std::function<bool()>& stop) {
    const auto busy = asio::make_work_guard(listener_->context);
    while (!stop()) {
        if (!listener_->accepting) {
            listener_->accept(handler);
        }
        listener_->context.run_for(std::chrono::milliseconds(100));
    }
}

} // namespace dagor::host
