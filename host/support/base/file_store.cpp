#include "base/file_store.hpp"

#include "base/hash.hpp"

#include <dagor/core.hpp>
#include <dagor/text.hpp>

#include <fmt/format.h>

#include <filesystem>
#include <string_view>
#include <system_error>
#include <utility>

namespace dagor::host {
namespace {

void require_done(const std::error_code& error, const fs::path& path) {
    if (error) {
        throw Refusal("cannot write " + in_quotes(text_of(path), 400) + ": " + error.message());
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

Scratch::Scratch(const fs::path& parent)
    : path_(fs::absolute(parent) / fmt::format(".scratch-{:016x}", fresh_seed())) {
    make_folder(path_);
}

Scratch::~Scratch() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

FileStore::FileStore(fs::path root) : root_(std::move(root)) { make_folder(root_); }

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
