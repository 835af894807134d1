// A connection to a server that the test has started, which sends whatever bytes it is given.
#pragma once

#include <arpa/inet.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <system_error>

namespace dagor::test {

class Client {
public:
    explicit Client(std::uint16_t port, std::string_view bytes = "")
        : socket_(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
        const sockaddr_in address{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
        if (connect(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) {
            const int error = errno;
            close(socket_);
            throw std::system_error(error, std::generic_category(), "connect");
        }
        send(bytes);
    }
    Client(const Client&) = delete;
    Client& operator=(const Client&) = delete;
    ~Client() { close(socket_); }

    /// False once the server has closed the connection.
    bool send(std::string_view bytes) const {
        return ::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL) >= 0;
    }

    /// Whether the server has sent something, or has closed the connection.
    bool has_answer() const {
        pollfd wanted{socket_, POLLIN, 0};
        return poll(&wanted, 1, 0) > 0;
    }

    /// All that the server sends until it closes the connection.
    std::string answer() const {
        std::string all;
        std::array<char, 4096> bytes{};
        for (ssize_t count = 0; (count = recv(socket_, bytes.data(), bytes.size(), 0)) > 0;) {
            all.append(bytes.data(), static_cast<std::size_t>(count));
        }
        return all;
    }

    /// "HTTP/1.1 200".
    std::string status() const { return answer().substr(0, 12); }

private:
    int socket_;
};

} // namespace dagor::test
