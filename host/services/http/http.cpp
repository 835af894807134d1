#include "http/http.hpp"

#include <dagor/core.hpp>
#include <dagor/text.hpp>

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/beast/core/bind_handler.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>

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
#include <utility> // Asio 1.74 uses it without including it.
#include <variant>

namespace dagor::host {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using asio::ip::tcp;
using SocketError = boost::system::error_code;

/// What the connections of one server share.
struct Service {
    const HttpServer::Handler* handler;
    const HttpServer::Screen* screen;
    HttpLimits limits;
    asio::thread_pool threads{limits.handlers};
};

HttpResponse refusal_for(SocketError error) {
    if (error == http::error::header_limit) {
        return {.status = 431, .body = "the request is too large"};
    }
    if (error == http::error::body_limit || error == http::error::buffer_overflow) {
        return {.status = 413, .body = "the request is too large"};
    }
    return {.status = 400, .body = "the request is not HTTP"};
}

/// Takes one request through Beast's steps. It lives for as long as a step is under way.
class Exchange : public std::enable_shared_from_this<Exchange> {
public:
    Exchange(tcp::socket socket, Service& service)
        : stream_(std::move(socket)), service_(&service),
          // The parser's limits leave out the lines between chunks, which wait here.
          buffer_(std::size_t{2} * service.limits.header_bytes) {
        parser_.header_limit(service.limits.header_bytes);
        parser_.body_limit(std::max(service.limits.body_bytes, service.limits.screened_body_bytes));
    }

    void start() {
        stream_.expires_after(service_->limits.patience);
        // The header by itself first, or Beast 1.74 lets a body that came with it pass the limit.
        http::async_read_header(
            stream_, buffer_, parser_,
            beast::bind_front_handler(&Exchange::on_header, shared_from_this()));
    }

private:
    void on_header(SocketError error, std::size_t bytes) {
        if (error) {
            return on_request(error, bytes);
        }
        request_.method = std::string(parser_.get().method_string());
        request_.target = std::string(parser_.get().target());
        for (const auto& field : parser_.get()) {
            request_.headers.emplace_back(std::string(field.name_string()),
                                          std::string(field.value()));
        }
        request_.peer = stream_.socket().remote_endpoint(error).address().to_string();
        const bool may_be_large =
            parser_.chunked() || parser_.content_length().value_or(0) > service_->limits.body_bytes;
        if (may_be_large && *service_->screen) {
            return consult(*service_->screen);
        }
        ask_for_body();
    }

    void go_on(HttpServer::Screening outcome) {
        if (auto* response = std::get_if<HttpResponse>(&outcome)) {
            return respond(std::move(*response));
        }
        const std::uint64_t most = std::get<std::uint64_t>(outcome);
        if (parser_.content_length().value_or(0) > most) {
            return respond(refusal_for(http::error::body_limit));
        }
        parser_.body_limit(most); // For one that comes in chunks.
        ask_for_body();
    }

    void ask_for_body() {
        if (!same_name(request_.header("Expect").value_or(""), "100-continue")) {
            return read_body({}, 0);
        }
        response_.result(http::status::continue_);
        http::async_write(stream_, response_,
                          beast::bind_front_handler(&Exchange::read_body, shared_from_this()));
    }

    void read_body(SocketError error, std::size_t /*bytes*/) {
        if (!error) {
            http::async_read(stream_, buffer_, parser_,
                             beast::bind_front_handler(&Exchange::on_request, shared_from_this()));
        }
    }

    void on_request(SocketError error, std::size_t /*bytes*/) {
        if (!error) {
            request_.received = std::chrono::system_clock::now();
            request_.body = std::move(parser_.get().body());
            consult(*service_->handler);
        } else if (parser_.got_some() && error != beast::error::timeout) {
            respond(refusal_for(error)); // A browser also opens connections that it never uses.
        }
    }

    /// Calls the screen or the handler. It is the only step that runs on a handler's thread.
    template <class Ask> void consult(const Ask& ask) {
        asio::post(service_->threads, [self = shared_from_this(), &ask] {
            HttpServer::Screening response;
            try {
                response = ask(self->request_);
            } catch (const std::exception& error) {
                response = HttpResponse{.status = 500, .body = error.what()};
            }
            std::string().swap(self->request_.body);
            asio::post(self->stream_.get_executor(),
                       [self, response = std::move(response)]() mutable {
                           self->go_on(std::move(response));
                       });
        });
    }

    void respond(HttpResponse given) {
        response_.result(given.status);
        response_.keep_alive(false);
        response_.set(http::field::content_type, given.type + "; charset=utf-8");
        response_.set(http::field::cache_control, "no-store");
        response_.set("X-Frame-Options", "DENY");
        response_.set("X-Content-Type-Options", "nosniff");
        for (const auto& [name, value] : given.headers) {
            response_.set(name, value);
        }
        response_.body() = std::move(given.body);
        response_.prepare_payload();
        stream_.expires_after(service_->limits.patience);
        http::async_write(stream_, response_,
                          beast::bind_front_handler(&Exchange::on_written, shared_from_this()));
    }

    void on_written(SocketError error, std::size_t bytes) {
        if (!error) {
            (void)stream_.socket().shutdown(tcp::socket::shutdown_send, error);
        }
        drain(error, bytes);
    }

    /// To close with bytes unread would reset the connection, and could lose the response.
    void drain(SocketError error, std::size_t /*bytes*/) {
        if (!error) {
            stream_.async_read_some(
                asio::buffer(unread_),
                beast::bind_front_handler(&Exchange::drain, shared_from_this()));
        }
    }

    beast::tcp_stream stream_;
    Service* service_;
    beast::flat_buffer buffer_;
    http::request_parser<http::string_body> parser_;
    HttpRequest request_;
    http::response<http::string_body> response_;
    std::array<char, 4096> unread_{};
};

} // namespace

std::optional<std::string_view> HttpRequest::header(std::string_view name) const {
    for (const auto& [key, value] : headers) {
        if (same_name(key, name)) {
            return value;
        }
    }
    return std::nullopt;
}

struct HttpServer::Listener {
    HttpLimits limits;
    asio::io_context context{1};
    tcp::acceptor acceptor{context};
    bool accepting = false;

    void accept(Service& service) {
        accepting = true;
        acceptor.async_accept([this, &service](SocketError error, tcp::socket socket) {
            accepting = false; // After an error, such as too many open files, run() tries again.
            if (!error) {
                std::make_shared<Exchange>(std::move(socket), service)->start();
                accept(service);
            }
        });
    }
};

HttpServer::HttpServer(std::uint16_t port, HttpLimits limits, const std::string& address)
    : listener_(std::make_unique<Listener>()) {
    listener_->limits = limits;
    try {
        tcp::acceptor& acceptor = listener_->acceptor;
        const tcp::endpoint place(asio::ip::make_address(address), port);
        acceptor.open(place.protocol());
#ifndef _WIN32 // There it would let another program take the port over.
        acceptor.set_option(tcp::acceptor::reuse_address(true));
#endif
        acceptor.bind(place);
        acceptor.listen();
    } catch (const boost::system::system_error& error) {
        throw Refusal("cannot listen on port " + std::to_string(port) + " of " +
                      in_quotes(address) + ": " + error.code().message() +
                      "; choose another, or leave --port out");
    }
}

HttpServer::~HttpServer() = default;

std::string HttpServer::address() const {
    return listener_->acceptor.local_endpoint().address().to_string();
}

std::uint16_t HttpServer::port() const { return listener_->acceptor.local_endpoint().port(); }

void HttpServer::run(const Handler& handler, const std::function<bool()>& stop,
                     const Screen& screen) {
    Service service{&handler, &screen,
                    listener_->limits}; // Its end waits for the handlers under way.
    const auto busy = asio::make_work_guard(listener_->context);
    while (!stop()) {
        if (!listener_->accepting) {
            listener_->accept(service);
        }
        listener_->context.run_for(std::chrono::milliseconds(100));
    }
}

} // namespace dagor::host
