#include "course/inbox.hpp"

#include "base/hash.hpp"
#include "course/file_state.hpp"
#include "course/uploads.hpp"
#include "submissions/file_kind.hpp"
#include "submissions/survey.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

std::string topic_of(const fs::path& path) { return "inbox " + text_of(path.filename()); }

} // namespace

void Inbox::collect() {
    make_folder(arena_->folder().inbox());
    std::map<fs::path, std::string> before = std::exchange(last_seen_, {});
    for (const fs::path& path : list_folder(arena_->folder().inbox())) {
        if (kind_of(path) == FileKind::Byproduct) { // Such as a download that is under way.
            continue;
        }
        std::string& seen = last_seen_[path];
        arena_->notices().attempt(
            topic_of(path), in_quotes(text_of(path.filename())) + " is left in the inbox", [&] {
                seen = sizes_and_times(fs::canonical(path));
                if (!seen.empty() && seen == before[path]) {
                    enter(path);
                }
            });
        before.erase(path);
    }
    for (const auto& [gone, seen] : before) {
        arena_->notices().clear(topic_of(gone));
    }
}

void Inbox::enter(const fs::path& path) {
    Upload upload{.files = files_under(path, TeamLimits::max_upload_mib * mebibyte),
                  .received = this_instant(),
                  .is_by_staff = true};
    const std::shared_ptr<ArenaStore> store = arena_->store();
    store->change([&] {
        upload.team = team_named_by(*store, fs::is_directory(path) ? text_of(path.filename())
                                                                   : stem_of(path));
    });
    // A kill may have come after it was stored, and before it was taken out of the inbox.
    if (const std::vector<Version> versions = store->versions_of(upload.team);
        versions.empty() || versions.front().is_withdrawn ||
        versions.front().hash != hash_of_upload(upload.files)) {
        add_upload(*arena_, upload);
    }
    if (is_folder(path)) { // Its hidden files and its links were not copied.
        fs::rename(path, arena_->folder().submissions() /
                             path_of(fmt::format("{}.from-inbox-{:x}", text_of(path.filename()),
                                                 fresh_seed())));
    } else {
        fs::remove(path);
    }
}

} // namespace dagor::host
