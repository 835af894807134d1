// A student's side of an upload, for `submit`. It calls through the program curl, which Windows,
// macOS and Linux all have, and which knows TLS and a campus's proxies.
#pragma once

#include "base/file_store.hpp"
#include "course/links.hpp"
#include "http/form.hpp"

#include <nlohmann/json_fwd.hpp>

#include <filesystem>
#include <string>
#include <utility>
#include <vector>

namespace dagor::host {

/// What is sent for these files and folders. A file takes along the modules or the header that go
/// with it. Of a folder it is all that can be part of a player.
Files files_to_submit(const std::vector<std::string>& paths);

/// Each call gives the arena's JSON, or throws a Refusal that says what went wrong.
class ArenaClient {
public:
    explicit ArenaClient(Link link) : link_(std::move(link)) {}

    nlohmann::ordered_json upload(const Files& files) const;
    /// `path` follows the arena's address, as in "api/standings".
    nlohmann::ordered_json get(const std::string& path) const;

private:
    nlohmann::ordered_json call(const std::string& path, const Form* form) const;

    Link link_;
};

} // namespace dagor::host
