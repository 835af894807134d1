#include "web/server.hpp"

#include "course/inbox.hpp"
#include "os/memory.hpp"
#include "os/system.hpp"
#include "os/terminal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <thread>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

using namespace std::chrono_literals;

std::unique_ptr<os::FileLock> lock_course(const CourseFolder& folder) {
    auto lock = std::make_unique<os::FileLock>(folder.root);
    if (lock->is_taken()) {
        throw Refusal("an arena is running in " + in_quotes(text_of(folder.root), 400) +
                      " already");
    }
    return lock;
}

std::unique_ptr<HttpServer> listen(Arena& arena, std::optional<std::uint16_t> port) {
    const ArenaSettings settings = arena.course()->settings;
    const auto on_port = [&](std::uint16_t number) {
        const HttpLimits limits{.screened_body_bytes = (TeamLimits::max_upload_mib + 1) * mebibyte,
                                .patience = 120s,
                                .handlers = 48};
        return std::make_unique<HttpServer>(number, limits, settings.listen);
    };
    if (port = port ? port : settings.port; port) {
        return on_port(*port);
    }
    const auto last = parse_integer<std::uint16_t>(arena.store()->note("port").value_or("0"));
    try {
        return on_port(last.value_or(0));
    } catch (const Refusal&) {
        auto server = on_port(0);
        arena.notices().post("port", fmt::format("Port {} is taken, so the links in links.csv have "
                                                 "changed. Give a port in arena.toml.",
                                                 last.value_or(0)));
        return server;
    }
}

/// A link cannot lead to "every address".
std::string url_of(const HttpServer& server) {
    const std::string address = server.address();
    return fmt::format("http://{}:{}/",
                       address == "0.0.0.0" || address == "::" ? os::machine_name()
                       : address.find(':') != address.npos     ? "[" + address + "]"
                                                               : address,
                       server.port());
}

/// Calls `work` again and again, with a pause after each call that had nothing more to do. `topic`
/// and `effect` are for the notice, if a call fails.
std::jthread repeating(Arena& arena, const char* topic, const char* effect,
                       std::chrono::milliseconds pause,
                       std::function<bool(const std::stop_token&)> work) {
    return std::jthread(
        [&arena, topic, effect, pause, work = std::move(work)](const std::stop_token& stop) {
            while (!stop.stop_requested() && !os::interrupted()) {
                bool has_more = false;
                arena.notices().attempt(topic, effect, [&] { has_more = work(stop); });
                std::this_thread::sleep_for(has_more ? 0ms : pause);
            }
        });
}

void requeue_outdated(Arena& arena) {
    const std::shared_ptr<ArenaStore> store = arena.store();
    if (const std::vector<Id> outdated = arena.course()->outdated_versions(*store);
        !outdated.empty()) {
        store->change([&] { store->requeue(outdated); });
    }
}

} // namespace

ArenaServer::ArenaServer(Arena& arena, std::optional<std::uint16_t> port)
    : arena_(&arena), lock_(lock_course(arena.folder())), http_(listen(arena, port)),
      url_(url_of(*http_)) {
    const std::shared_ptr<ArenaStore> store = arena.store();
    store->change([&] {
        store->set_note("port", std::to_string(http_->port()));
        store->set_note("address", url_);
    });
    arena.write_links();
}

void ArenaServer::run() {
    Arena& arena = *arena_;
    ArenaParts parts(arena);
    ArenaSite site(parts);
    Inbox inbox(arena);
    // Whoever grades checks versions again too, perhaps under a rubric that the server has not
    // read. If both did, each would undo the other's verdicts without end.
    const auto may_recheck = [&] {
        return parts.matchmaker.activity()->state != Activity::State::Grading;
    };
    const auto watch_files = [&, rounds = 0U](const std::stop_token&) mutable {
        arena.follow_edits();
        inbox.collect();
        if (rounds++ % 5 == 0) {
            if (may_recheck()) {
                requeue_outdated(arena);
            }
            os::release_freed_memory();
        }
        return false;
    };
    const auto play_games = [&](const std::stop_token& stop) {
        parts.matchmaker.play(stop);
        return false;
    };
    const auto check_uploads = [&](const std::stop_token&) {
        return parts.checker.check_next(may_recheck());
    };
    std::vector<std::jthread> threads;
    threads.push_back(repeating(arena, "inbox", "The inbox is paused", 400ms, watch_files));
    threads.push_back(repeating(arena, "runner", "The ladder is paused", 50ms, play_games));
    // A team has one check at a time, so with two threads no team can hold up the others.
    for (unsigned count = 0; count < std::max(2U, arena.jobs()); ++count) {
        threads.push_back(repeating(arena, "queue", "The queue is paused", 100ms, check_uploads));
    }
    http_->run([&](const HttpRequest& request) { return site.answer(request); }, os::interrupted,
               [&](const HttpRequest& request) { return site.screen(request); });
}

} // namespace dagor::host
