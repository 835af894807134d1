// What `serve` refuses, and what it keeps from the browser. tests/browser has the pages' tests.
#include "base/stopwatch.hpp"
#include "serve/site.hpp"
#include "tests/host/features/serve/client.hpp"
#include "tests/support/account.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/data.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <cstddef>
#include <cstdint>
#include <future>
#include <list>
#include <string>
#include <vector>

namespace dagor::test {
namespace {

using host::HttpResponse;
using Json = nlohmann::json;

/// A site with the shipped players, and `faulty`, which plays its first legal move in a worker.
struct Visitor {
    std::chrono::milliseconds patience = std::chrono::hours(1);
    host::Site site{host::Lobby(host::Catalog(), {.players = {{fixture("faulty")}}}), patience};

    HttpResponse post(const std::string& action, const Json& body) {
        return site.answer({"POST",
                            "/api/" + action,
                            {{"Host", "localhost:80"}, {"Authorization", "Bearer " + site.token()}},
                            body.dump()});
    }

    HttpResponse begin(const std::string& game, const Json& players, Json more = Json::object()) {
        more.update({{"game", game}, {"players", players}, {"seconds", 2}, {"seed", "1"}});
        return post("new", more);
    }
};

std::size_t moves_in(const HttpResponse& response) {
    return Json::parse(response.body).at("games").at(0).at("moves").size();
}

TEST_CASE("A request needs the token, a Host that is this machine, and no other site's Origin") {
    Visitor visitor;
    const std::string page = "/?token=" + visitor.site.token();
    const auto status = [&](const host::HttpRequest& request) {
        return visitor.site.answer(request).status;
    };
    CHECK(status({"GET", page, {{"host", "127.0.0.1:8000"}}}) == 200);
    CHECK(status({"GET", page}) == 403);
    for (const char* name : {"", "example.test", "127.0.0.1.example.test", "localhost:80@other"}) {
        CHECK(status({"GET", page, {{"Host", name}}}) == 403);
    }
    const auto status_from = [&](const char* origin) {
        return status({"GET", page, {{"Host", "localhost:8000"}, {"Origin", origin}}});
    };
    CHECK(status_from("http://localhost:8000") == 200);
    CHECK(status_from("null") == 200);
    CHECK(status_from("http://localhost:8001") == 403);
    CHECK(status_from("http://example.test") == 403);
    for (const std::string& target : {page + "0", page.substr(0, page.size() - 1), {"/"}}) {
        CHECK(status({"GET", target, {{"Host", "localhost"}}}) == 403);
    }
    CHECK(status({"POST", "/api/new", {{"Host", "localhost"}}, "{}"}) == 403);
    CHECK(
        status({"POST", "/api/new", {{"Host", "localhost"}, {"Authorization", "Bearer "}}, "{}"}) ==
        403);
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

TEST_CASE("One click that is sent many times at once makes one move") {
    Visitor visitor;
    REQUIRE(visitor.begin("mtg", {nullptr, "expert"}).status == 200);
    std::array<std::future<HttpResponse>, 8> clicks;
    for (auto& click : clicks) {
        click = std::async(std::launch::async, [&] {
            return visitor.post("move", {{"id", 1}, {"played", 0}, {"move", "mulligan"}});
        });
    }
    int taken = 0;
    for (auto& click : clicks) {
        taken += click.get().status == 200 ? 1 : 0;
    }
    CHECK(taken == 1);
    CHECK(moves_in(visitor.post("show", {{"id", 1}})) == 1);
}

TEST_CASE("A worker lasts from move to move, and ends with its game") {
    Visitor visitor;
    REQUIRE(visitor.begin("gato", {"faulty", "faulty"}).status == 200);
    const std::vector<int> workers = children_of(getpid());
    REQUIRE(workers.size() == 2);
    REQUIRE(moves_in(visitor.post("advance", {{"id", 1}})) == 1);
    CHECK(children_of(getpid()) == workers);
    while (visitor.post("advance", {{"id", 1}}).status == 200) {
    }
    CHECK(children_of(getpid()).empty());
    CHECK(Json::parse(visitor.post("record", {{"id", 1}}).body)["moves"].size() == 7);
}

TEST_CASE("A game goes on when its worker is killed, or was ended for being left alone") {
    const bool is_killed = GENERATE(true, false);
    Visitor visitor{is_killed ? std::chrono::hours(1) : std::chrono::milliseconds(20)};
    REQUIRE(visitor.begin("gato", {nullptr, "faulty"}).status == 200);
    REQUIRE(visitor.post("move", {{"id", 1}, {"move", "11"}}).status == 200);
    if (is_killed) {
        std::signal(SIGPIPE, SIG_IGN); // As the host does.
        kill(children_of(getpid()).at(0), SIGKILL);
    }
    REQUIRE(eventually([] { return std::ranges::all_of(children_of(getpid()), has_ended); }));
    CHECK(moves_in(visitor.post("advance", {{"id", 1}})) == 2);
    CHECK(visitor.post("move", {{"id", 1}, {"move", "11"}}).status == 400);
    CHECK(moves_in(visitor.post("move", {{"id", 1}, {"move", "22"}})) == 3);
}

TEST_CASE("One game too many ends the oldest, and its worker") {
    Visitor visitor;
    REQUIRE(visitor.begin("gato", {nullptr, "faulty"}).status == 200);
    for (std::size_t count = 0; count < host::LiveGames::max_games; ++count) {
        REQUIRE(children_of(getpid()).size() == 1);
        REQUIRE(visitor.begin("gato", {nullptr, "random"}).status == 200);
    }
    CHECK(children_of(getpid()).empty());
    CHECK_THAT(visitor.post("show", {{"id", 1}}).body, contains("gone"));
}

TEST_CASE("While a player thinks, other games go on, and Ctrl-C does not wait for it") {
    const bool is_shipped = GENERATE(true, false);
    const std::string thinker = is_shipped ? "minimax:depth=30" : "faulty:act=loop";
    const TempFolder folder;
    const std::string printed = folder.write("printed.json", "");
    Program server({"/bin/sh", "-c", R"(exec "$0" serve --game gomoku "$1" --json >"$2")",
                    host_path(), is_shipped ? thinker : fixture("faulty") + ":act=loop", printed});
    REQUIRE(eventually([&] { return Json::accept(slurp(printed)); }));
    const Json address = Json::parse(slurp(printed));
    const auto port = address.at("port").get<std::uint16_t>();
    const auto request = [&](const char* action, const Json& body) {
        return fmt::format(
            "POST /api/{} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {}\r\n"
            "Content-Length: {}\r\n\r\n{}",
            action, address.at("token").get<std::string>(), body.dump().size(), body.dump());
    };
    for (const std::string& first : {thinker, std::string("uniform")}) {
        const Json game{{"game", "gomoku"}, {"players", {first, "uniform"}}, {"seconds", 60}};
        REQUIRE(Client(port, request("new", game)).status() == "HTTP/1.1 200");
    }

    std::list<Client> waiting;
    const auto answered = [&] { return std::ranges::count_if(waiting, &Client::has_answer); };
    for (unsigned count = 0; count < host::LiveGames::max_calls_per_game + 1; ++count) {
        waiting.emplace_back(port, request("advance", {{"id", 1}}));
    }
    REQUIRE(eventually([&] { return answered() > 0; }));
    CHECK_THAT(std::ranges::find_if(waiting, &Client::has_answer)->answer(),
               contains("too many calls"));
    for (int count = 0; count < 4; ++count) {
        CHECK(Client(port, request("advance", {{"id", 2}})).status() == "HTTP/1.1 200");
    }
    CHECK(answered() == 1);

    const std::vector<int> workers = children_of(server.id());
    CHECK(workers.size() == (is_shipped ? 0 : 1));
    const host::Stopwatch stopwatch;
    server.signal(SIGINT);
    CHECK(server.wait().status == 130);
    CHECK(stopwatch.seconds() < 30); // Half of the move's time.
    CHECK(std::ranges::all_of(workers, has_ended));
}

} // namespace
} // namespace dagor::test
