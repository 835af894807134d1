// A running arena: its site, its queue of checks, its ladder, and its watch on staff's files.
#pragma once

#include "os/file_lock.hpp"
#include "web/site.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

namespace dagor::host {

class ArenaServer {
public:
    /// It listens, and writes links.csv. With no port here or in arena.toml, it takes the one that
    /// it had last, or else any. Throws a Refusal if the arena is running already.
    ArenaServer(Arena& arena, std::optional<std::uint16_t> port);

    /// Where it listens, which a proxy may hide.
    const std::string& url() const { return url_; }

    /// Until Ctrl-C.
    void run();

private:
    Arena* arena_;
    std::unique_ptr<os::FileLock> lock_;
    std::unique_ptr<HttpServer> http_;
    std::string url_;
};

} // namespace dagor::host
