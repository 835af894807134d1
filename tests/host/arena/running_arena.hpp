// A course in a folder of its own, with its arena running as a program, and calls to it.
#pragma once

#include "base/csv.hpp"
#include "base/file_store.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "course/arena_store.hpp"
#include "http/form.hpp"
#include "plugin/installation.hpp"
#include "tests/host/features/serve/client.hpp"
#include "tests/support/needs.hpp"

#include <fmt/format.h>

#include <csignal>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace dagor::test {

using host::Id;
using Json = nlohmann::json;

inline constexpr const char* small_rubric = R"(game = "orugas"
size = "5x5"
games = 10
[[test]]
opponent = "random"
partial_from = 0
min_score = 1
points = 60
[[test]]
name = "HIDDEN-TEST"
visibility = "hidden"
opponent = "easy"
partial_from = 0
min_score = 1
points = 40
)";

inline constexpr const char* small_roster = "team,name,id\nOwls,Student A,1\nOwls,Student B,2\n"
                                            "Foxes,Student C,3\nMoles,Student D,4\n";

/// A shipped player's bytes, which an arena takes for a stranger's. `mark` makes another file of
/// it.
inline std::string plugin_bytes(const std::string& name = "random", const std::string& mark = "") {
    return slurp(host::Installation().plugins() / "players" / (name + ".so")) + mark;
}

struct Answer {
    int status = 0; ///< 0 if the connection ended first.
    std::string head;
    std::string body;

    Json json() const { return Json::parse(body); }
};

inline Answer call_port(std::uint16_t port, const std::string& method, const std::string& path,
                        const std::string& headers, const std::string& body = "") {
    const std::string all =
        Client(port,
               fmt::format("{} {} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {}\r\n{}\r\n{}",
                           method, path, body.size(), headers, body))
            .answer();
    const auto end = all.find("\r\n\r\n");
    return end == std::string::npos
               ? Answer()
               : Answer{std::stoi(all.substr(9, 3)), all.substr(0, end), all.substr(end + 4)};
}

inline std::string bearer(const std::string& token) {
    return token.empty() ? "" : "Authorization: Bearer " + token + "\r\n";
}

inline Answer upload_to(std::uint16_t port, const std::string& token, const host::Files& files,
                        const std::string& query = "") {
    std::vector<host::FormFile> parts;
    for (const auto& [name, bytes] : files) {
        parts.push_back({name, bytes});
    }
    const host::Form form = host::form_of(parts, "file");
    return call_port(port, "POST", "/api/submissions" + query,
                     bearer(token) + "Content-Type: " + form.content_type + "\r\n", form.body);
}

/// A team is called by its name, and staff by "".
class RunningArena {
public:
    explicit RunningArena(const std::string& settings = "",
                          const std::string& roster = small_roster,
                          const std::string& rubric = small_rubric) {
        REQUIRE(run_host({"new", course(), "--kind", "arena", "--game", "orugas"}).status == 0);
        write_settings(settings);
        write("roster.csv", roster);
        write("rubric.toml", rubric);
        start();
    }

    /// It runs on a copy of a course's folder.
    struct Stored {
        fs::path course;
    };
    explicit RunningArena(const Stored& stored) {
        fs::copy(stored.course, course(), fs::copy_options::recursive);
        start();
    }

    const TempFolder& folder() const { return folder_; }
    std::string course() const { return folder_ / "course"; }
    std::uint16_t port() const { return port_; }
    int process() const { return program_->id(); }

    void write(const std::string& name, const std::string& bytes) const {
        folder_.write("course/" + name, bytes);
    }
    void write_settings(const std::string& more) const {
        write("arena.toml",
              more.starts_with("bosses") ? more : "bosses = ['beginner', 'easy']\n" + more);
    }

    void start() {
        const std::string printed = folder_.write("printed", "");
        program_.emplace(Words{"/bin/sh", "-c", R"(exec "$0" arena "$1" --json >"$2")", host_path(),
                               course(), printed});
        REQUIRE(eventually([&] { return slurp(printed).ends_with('\n'); }));
        const std::string url = Json::parse(slurp(printed)).at("url");
        port_ = static_cast<std::uint16_t>(std::stoi(url.substr(url.rfind(':') + 1)));
    }

    Run stop(int signal = SIGTERM) {
        program_->signal(signal);
        return program_->wait();
    }

    /// Column 1 is the token, and 2 the link. It is empty for a team that has no row.
    std::string token(const std::string& team, int column = 1) const {
        for (const auto& row :
             host::parse_csv(host::read_text_file(course() + "/links.csv", 1 << 20))) {
            if (row[0] == team) {
                return row[column];
            }
        }
        return "";
    }

    Answer ask(const std::string& team, const std::string& path) const {
        return call_port(port_, "GET", path, bearer(token(team)));
    }
    Answer post(const std::string& team, const std::string& path,
                const Json& given = Json::object()) const {
        return call_port(port_, "POST", path, bearer(token(team)), given.dump());
    }
    Json get(const std::string& team, const std::string& path) const {
        return succeeded(ask(team, path));
    }
    Json act(const std::string& team, const std::string& path,
             const Json& given = Json::object()) const {
        return succeeded(post(team, path, given));
    }

    Id id_of(const std::string& team) const { return get(team, "/api/course")["caller"]["id"]; }
    std::string team_path(const std::string& team) const {
        return fmt::format("/api/teams/{}", id_of(team));
    }
    static std::string path_of(Id version) { return fmt::format("/api/submissions/{}", version); }

    Id upload(const std::string& team, const host::Files& files) const {
        return succeeded(upload_to(port_, token(team), files)).at("id");
    }

    /// Asks until `holds` does, and gives that answer.
    template <class Test>
    Json await(const std::string& team, const std::string& path, Test&& holds) const {
        Json json;
        const bool held =
            eventually([&] { return static_cast<bool>(holds(json = get(team, path))); });
        CAPTURE(json.dump());
        REQUIRE(held);
        return json;
    }

    Json verdict(Id version) const {
        return await("", path_of(version), [](Json& one) {
            return one["status"] == "ready" || one["status"] == "failed";
        });
    }

    Id enter(const std::string& team, const host::Files& files) const {
        const Json version = verdict(upload(team, files));
        CAPTURE(version.dump());
        REQUIRE(version.at("status") == "ready");
        return version.at("id");
    }

    /// Waits until staff's page has a notice that holds `part`; or, for an empty one, has none.
    void await_notice(const std::string& part) const {
        await("", "/api/staff", [&](Json& page) {
            return part.empty() ? page["notices"].empty()
                                : page["notices"].dump().find(part) != std::string::npos;
        });
    }

    std::unique_ptr<host::ArenaStore> store() const {
        return std::make_unique<host::ArenaStore>(course() + "/arena.db");
    }

private:
    static Json succeeded(const Answer& answer) {
        CAPTURE(answer.body);
        REQUIRE(answer.status == 200);
        return answer.json();
    }

    TempFolder folder_;
    std::optional<Program> program_;
    std::uint16_t port_ = 0;
};

} // namespace dagor::test
