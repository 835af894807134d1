// The folder into which staff drop a bot to enter it.
#pragma once

#include "course/arena.hpp"

#include <filesystem>
#include <map>
#include <string>

namespace dagor::host {

class Inbox {
public:
    explicit Inbox(Arena& arena) : arena_(&arena) {}

    /// Enters each file or folder that is as it was at the last call, and so is no longer being
    /// copied. It then lies among the submissions, and not in the inbox.
    void collect();

private:
    void enter(const fs::path& path);

    Arena* arena_;
    std::map<fs::path, std::string> last_seen_;
};

} // namespace dagor::host
