#include "python/bridge.hpp"

#include "base/errors.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"
#include "plugin/installation.hpp"
#include "python/interpreter.hpp"
#include "python/submission.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <iterator>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

struct Source {
    std::string name; ///< Its path in the submission.
    bool is_player = false;
    std::string bytes;
};

std::vector<Source> read_sources(const fs::path& path, bool is_folder) {
    std::vector<fs::path> files = python_players(path);
    const std::size_t players = files.size();
    std::ranges::copy(python_companions(path), std::back_inserter(files));
    if (players == 0) {
        refuse_plugin(path, "none of its .py files has a player class; derive one from "
                            "JugadorOrugas, or the like for its game");
    }
    std::vector<Source> sources;
    std::size_t size = 0;
    for (const fs::path& file : files) {
        const fs::path name = is_folder ? file.lexically_relative(path) : file.filename();
        sources.push_back({decode_text(text_of(name.generic_u8string())), sources.size() < players,
                           read_file(file, max_python_size)});
        size += sources.back().bytes.size();
        if (size > max_python_size || sources.size() > max_python_files) {
            refuse_plugin(path, fmt::format("it has more than {} Python files, or {} MiB of them; "
                                            "hand in only what the player needs",
                                            max_python_files, max_python_size / mebibyte));
        }
    }
    return sources;
}

std::string hash_of(const std::vector<Source>& sources) {
    if (sources.size() == 1) {
        return sha256(sources[0].bytes);
    }
    std::string listing;
    for (const Source& source : sources) {
        listing += sha256(source.bytes) + "  " + source.name + "\n";
    }
    return sha256(listing);
}

std::string pack(const std::vector<std::string>& fields) {
    std::string packed;
    for (const std::string& field : fields) {
        packed.append(field).push_back('\0');
    }
    return packed + std::to_string(packed.size());
}

} // namespace

std::shared_ptr<const PluginFile> read_python_player(const fs::path& path, std::string_view name) {
    std::error_code error;
    const bool is_folder = fs::is_directory(path, error);
    if (!is_folder && !fs::is_regular_file(path, error)) {
        return read_plugin(path); // It explains what is missing, or is there instead.
    }
    if (!is_folder && same_name(text_of(path.filename()), "dagor.py")) {
        refuse_plugin(path, "it is Dagor itself; name the file that has the player class");
    }
    const fs::path bridge = Installation().python() / "bridge.so";
    if (os::is_windows) {
        refuse_plugin(path, "Python players do not run on Windows; use Dagor for Linux, under WSL");
    }
    if (!is_there(bridge)) {
        throw MachineError(fmt::format(
            "Python players cannot run, because {} is missing; install Dagor again, or build it "
            "where Python's headers are installed (on Debian, python3-dev)",
            in_quotes(text_of(bridge), 400)));
    }
    const Interpreter& python = python_interpreter();
    const std::vector<Source> sources = read_sources(path, is_folder);
    std::vector<std::string> fields{std::string(name), is_folder ? "folder" : "file"};
    for (const Source& source : sources) {
        std::string text = decode_text(source.bytes);
        if (text.find('\0') != std::string::npos) {
            refuse_plugin(path, in_quotes(source.name) + " is not text; save it as UTF-8");
        }
        fields.insert(fields.end(),
                      {source.name, source.is_player ? "player" : "module", std::move(text)});
    }
    const std::string image = read_file(bridge, PluginFile::max_size) + pack(fields);
    return std::make_shared<const PluginFile>(
        PluginFile{path, hash_of(sources), os::Snapshot(image), python.worker, python.libraries});
}

} // namespace dagor::host
