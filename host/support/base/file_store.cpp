#include "base/file_store.hpp"

#include "base/hash.hpp"
#include "os/system.hpp"

#include <dagor/core.hpp>
#include <dagor/text.hpp>

#include <fmt/format.h>

#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

namespace dagor::host {
namespace {

void require_done(const std::error_code& error, const fs::path& path) {
    if (error) {
        throw_file_error("write", path, error);
    }
}

/// A lock may hold on one machine only, so each machine's scratch folders have names of their own.
std::string scratch_prefix() { return fmt::format(".scratch-{:.8}-", sha256(os::machine_name())); }

/// Removes the scratch folders of runs that were killed: those that nobody has locked.
void remove_stale_scratch(const fs::path& parent) {
    const std::string prefix = scratch_prefix();
    std::error_code error;
    for (fs::directory_iterator entry(parent, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        if (text_of(entry->path().filename()).starts_with(prefix)) {
            if (const os::FileLock lock(entry->path()); lock.is_mine()) {
                std::error_code ignored;
                fs::remove_all(entry->path(), ignored);
            }
        }
    }
}

} // namespace

void make_folder(const fs::path& folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    require_done(error, folder);
}

bool holds(const fs::path& outer, const fs::path& inner) {
    std::error_code ignored;
    const fs::path top = fs::weakly_canonical(fs::absolute(outer), ignored) / "";
    const fs::path rest = fs::weakly_canonical(fs::absolute(inner), ignored) / "";
    return !fs::is_symlink(outer, ignored) && text_of(rest).starts_with(text_of(top));
}

Scratch::Scratch(const fs::path& parent) {
    // Another run may remove a new folder as stale, in the moment before it is locked.
    do {
        path_ = fs::absolute(parent) / fmt::format("{}{:016x}", scratch_prefix(), fresh_seed());
        make_folder(path_);
    } while (lock_.emplace(path_).is_taken() || !is_there(path_));
}

Scratch::~Scratch() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

FileStore::FileStore(fs::path root) : root_(std::move(root)) {
    make_folder(root_);
    remove_stale_scratch(root_);
}

fs::path FileStore::folder_for(std::string_view hash) const { return root_ / hash.substr(0, 24); }

void FileStore::keep(const fs::path& file, std::string_view bytes) const {
    std::error_code error;
    if (fs::file_size(file, error) == bytes.size() && read_file(file, bytes.size()) == bytes) {
        return;
    }
    const Scratch scratch(root_);
    const fs::path draft = scratch.path() / file.filename();
    write_file(draft, bytes);
    make_folder(file.parent_path());
    fs::rename(draft, file, error);
    require_done(error, file);
}

} // namespace dagor::host
