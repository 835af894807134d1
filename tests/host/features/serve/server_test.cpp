// What `serve` refuses, and what it keeps from the browser. tests/browser has the pages' tests.
#include "http/http.hpp"
#include "serve/site.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/data.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <arpa/inet.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <string>
#include <thread>

namespace dagor::test {
namespace {

using host::HttpResponse;
using Json = nlohmann::json;

struct Visitor {
    host::Site site{host::Lobby(host::Catalog(), {})};

    HttpResponse post(const std::string& action, const Json& body) {
        return site.answer(
            {"POST", "/api/" + action, "localhost:80", "Bearer " + site.token(), body.dump()});
    }

    HttpResponse begin(const std::string& game, const Json& players, Json more = Json::object()) {
        more.update({{"game", game}, {"players", players}, {"seconds", 2}, {"seed", "1"}});
        return post("new", more);
    }
};

TEST_CASE("A request needs the token, and a Host that is this machine") {
    Visitor visitor;
    const std::string page = "/?token=" + visitor.site.token();
    const auto status = [&](const host::HttpRequest& request) {
        return visitor.site.answer(request).status;
    };
    CHECK(status({"GET", page, "127.0.0.1:8000"}) == 200);
    for (const char* name : {"", "example.test", "127.0.0.1.example.test", "localhost:80@other"}) {
        CHECK(status({"GET", page, name}) == 403);
    }
    for (const std::string& target : {page + "0", page.substr(0, page.size() - 1), {"/"}}) {
        CHECK(status({"GET", target, "localhost"}) == 403);
    }
    CHECK(status({"POST", "/api/new", "localhost", "", "{}"}) == 403);
    CHECK(status({"POST", "/api/new", "localhost", "Bearer ", "{}"}) == 403);
    CHECK(Visitor().site.token() != visitor.site.token());
}

TEST_CASE("A page can name no file, and no player that was not offered") {
    Visitor visitor;
    const TempFolder folder;
    const std::string file = folder.write("deck.txt", "a secret");
    CHECK_THAT(visitor.begin("gato", {nullptr, file}).body, contains("not on offer"));
    CHECK_THAT(visitor.begin(file, {nullptr, "random"}).body, contains("not on offer"));
    CHECK_THAT(visitor.begin("mtg", {nullptr, "random"}, {{"options", {{"deck1", file}}}}).body,
               contains("a page cannot name a file"));
    CHECK(visitor.post("new", Json::array()).status == 400);
}

TEST_CASE("The referee takes only a legal move, from the seat whose turn it is") {
    Visitor visitor;
    REQUIRE(visitor.begin("gato", {nullptr, "random"}).status == 200);
    const auto move = [&](const char* text) {
        return visitor.post("move", {{"id", 1}, {"move", text}});
    };
    CHECK(visitor.post("advance", {{"id", 1}}).body == "it is your move");
    CHECK(move("33").status == 400);
    CHECK(move("11").status == 200);
    CHECK(move("00").body == "it is not your move");
    CHECK(visitor.post("advance", {{"id", 1}, {"played", 0}}).status == 400);
    CHECK(Json::parse(visitor.post("advance", {{"id", 1}}).body)["games"][0]["moves"].size() == 2);
    CHECK(move("11").status == 400);
    CHECK(Json::parse(visitor.post("undo", {{"id", 1}}).body)["games"][0]["moves"].empty());
}

TEST_CASE("A person at Magic is sent no card of the other hand, and no record before the end") {
    Visitor visitor;
    const auto blue_cards = [](const HttpResponse& response) {
        return std::ranges::count_if(Json::parse(response.body).at("items"),
                                     [](const Json& item) { return item["tone"] == "blue"; });
    };
    // Only Silver, the second deck, has blue cards.
    CHECK(blue_cards(visitor.begin("mtg", {nullptr, "expert"})) == 0);
    CHECK(visitor.post("record", {{"id", 1}}).status == 400);
    CHECK(blue_cards(visitor.begin("mtg", {"expert", "expert"})) > 0);
    CHECK_THAT(visitor.begin("mtg", {nullptr, nullptr}).body, contains("cannot share a screen"));
}

/// The status line that a server of this test's own answers these bytes with.
std::string status_line_for(const std::string& request) {
    host::HttpServer server(0);
    std::atomic<bool> done = false;
    const std::jthread serving([&] {
        server.run([](const host::HttpRequest&) { return HttpResponse(); },
                   [&] { return done.load(); });
    });
    const int line = socket(AF_INET, SOCK_STREAM, 0);
    const sockaddr_in address{AF_INET, htons(server.port()), {htonl(INADDR_LOOPBACK)}};
    std::string answer(12, ' ');
    if (connect(line, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0) {
        send(line, request.data(), request.size(), MSG_NOSIGNAL);
        recv(line, answer.data(), answer.size(), MSG_WAITALL);
    }
    close(line);
    done = true;
    return answer;
}

TEST_CASE("An oversized or malformed request is refused before anything looks at it") {
    const auto with_body = [](std::size_t size) {
        return fmt::format("POST / HTTP/1.1\r\nContent-Length: {}\r\n\r\n{}", size,
                           std::string(size, 'x'));
    };
    constexpr std::size_t most = host::HttpServer::max_body_bytes;
    CHECK(status_line_for(with_body(most)) == "HTTP/1.1 200");
    CHECK(status_line_for(with_body(most + 1)) == "HTTP/1.1 413");
    CHECK(status_line_for("POST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n20000\r\n" +
                          std::string(0x20000, 'x') + "\r\n0\r\n\r\n") == "HTTP/1.1 413");
    CHECK(status_line_for("GET /" + std::string(20'000, 'x') + " HTTP/1.1\r\n\r\n") ==
          "HTTP/1.1 431");
    CHECK(status_line_for("hello\r\n\r\n") == "HTTP/1.1 400");
}

} // namespace
} // namespace dagor::test
