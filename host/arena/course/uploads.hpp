// Keeps what is handed in.
#pragma once

#include "base/file_store.hpp"
#include "course/arena.hpp"
#include "http/form.hpp"

#include <cstddef>
#include <filesystem>
#include <span>
#include <string>
#include <utility>

namespace dagor::host {

/// A team has asked for more than it is allowed.
class OverLimit : public Refusal {
public:
    OverLimit(std::string limit, const std::string& message)
        : Refusal(message), limit_(std::move(limit)) {}

    /// Its key in arena.toml, if it has one.
    const std::string& limit() const { return limit_; }

private:
    std::string limit_;
};

inline constexpr std::size_t max_upload_files = 1000;

/// By paths that stay within a folder. Throws a Refusal for names that cannot be kept.
Files upload_files(std::span<const FormFile> sent);

/// A file, or all that a folder holds but for hidden files and links. Throws a Refusal past
/// `most_bytes`.
Files files_under(const fs::path& path, std::size_t most_bytes);

struct Upload {
    Id team = 0;
    Files files;
    Instant received;
    bool is_by_staff = false; ///< Then the team's limits do not apply.
};

/// Queues it as the team's next version. Once this returns, the upload survives a kill or a loss of
/// power. Throws OverLimit, or else a MachineError.
Version add_upload(Arena& arena, const Upload& upload);

/// Whom staff mean by a file's or a folder's name: the team of that name, or else a guest.
Id team_named_by(ArenaStore& store, const std::string& name);

/// It differs with any name or byte.
std::string hash_of_upload(const Files& files);

} // namespace dagor::host
