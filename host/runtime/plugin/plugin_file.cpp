#include "plugin/plugin_file.hpp"

#include "base/hash.hpp"
#include "base/text.hpp"
#include "plugin/diagnosis.hpp"
#include "plugin/installation.hpp"

#include <dagor/core.hpp>

#include <algorithm>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

std::string explain_missing(const fs::path& path) {
    // A starter project builds its plugin in a folder of the same name.
    if (const fs::path inside = path.parent_path() / path.stem() / path.filename();
        is_there(inside)) {
        return "there is no such file; did you mean " + in_quotes(text_of(inside)) + "?";
    }
    std::vector<std::string> neighbours;
    std::error_code error;
    fs::directory_iterator entry(path.has_parent_path() ? path.parent_path() : ".", error);
    for (; !error && entry != fs::directory_iterator(); entry.increment(error)) {
        if (entry->path().extension() == path.extension()) {
            neighbours.push_back(text_of(entry->path().filename()));
        }
    }
    std::ranges::sort(neighbours);
    const auto nearest = nearest_name(text_of(path.filename()), neighbours);
    return "there is no such file; " +
           (nearest ? "did you mean " + in_quotes(*nearest) + "?" : "build it, or check the path");
}

} // namespace

std::shared_ptr<const PluginFile> read_plugin(const fs::path& path, const OwnFiles& own) {
    std::error_code error;
    const fs::file_type type = fs::status(path, error).type();
    if (type == fs::file_type::not_found) {
        refuse_plugin(path, explain_missing(path));
    }
    if (type == fs::file_type::directory) {
        refuse_plugin(path, "it is a folder; name the plugin's file");
    }
    if (type != fs::file_type::regular) {
        refuse_plugin(path, error ? error.message() : "it is not an ordinary file");
    }
    const std::string bytes = read_file(path, PluginFile::max_size);
    if (const auto cause = diagnose_image(bytes)) {
        refuse_plugin(path, *cause);
    }
    PluginFile file{path, sha256(bytes), os::Snapshot(bytes), Installation().worker()};
    add_own_files(file, own);
    return std::make_shared<const PluginFile>(std::move(file));
}

void add_own_files(PluginFile& file, const OwnFiles& own) {
    if (!own.folder.empty()) {
        file.hash = sha256(file.hash + own.hash);
        file.readable.push_back(text_of(fs::absolute(own.folder)));
        file.working_folder = text_of(fs::absolute(own.start));
    }
}

void refuse_plugin(const fs::path& path, std::string_view cause) {
    throw Refusal("cannot load " + in_quotes(text_of(path), 400) + ": " + std::string(cause));
}

} // namespace dagor::host
