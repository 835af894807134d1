// What the tests of plugins and of programs share.
#pragma once

#include "os/handle.hpp"
#include "tests/support/account.hpp"
#include "tests/support/catch.hpp"

#include <nlohmann/json.hpp>

#include <netinet/in.h>
#include <sys/socket.h>

#include <string>

namespace dagor::test {

/// Plays two games that the player must lose by this fault, and gives the first one's message.
inline std::string fault_of(const Account& account, const std::string& player,
                            const std::string& reason, const Words& options = {}) {
    const Run run = account.play(player, Words{"--games", "2", "--seed", "1", "--json"} + options);
    CAPTURE(player, run.err);
    CHECK(run.status == 0);
    const nlohmann::json players = run.json()["players"];
    CHECK(players[1]["wins"] == 2);
    REQUIRE(players[0]["faults"] == nlohmann::json{{reason, 2}});
    return players[0]["first_faults"][reason]["message"];
}

inline void require_no_fault(const Run& run) {
    CAPTURE(run.err);
    CHECK(run.status == 0);
    CHECK(run.json()["players"][0].at("faults").empty());
    CHECK(run.json()["players"][1].at("faults").empty());
}

/// A socket that listens on a free port of loopback.
class Listener {
public:
    Listener() : socket_(::socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0)) {
        auto* address = reinterpret_cast<sockaddr*>(&address_);
        socklen_t size = sizeof address_;
        REQUIRE((bind(descriptor(), address, size) == 0 && listen(descriptor(), 16) == 0 &&
                 getsockname(descriptor(), address, &size) == 0));
    }

    int port() const { return ntohs(address_.sin_port); }
    bool was_called() const {
        return host::os::Handle(accept(descriptor(), nullptr, nullptr)).native() >= 0;
    }

private:
    int descriptor() const { return static_cast<int>(socket_.native()); }

    host::os::Handle socket_;
    sockaddr_in address_{AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}};
};

} // namespace dagor::test
