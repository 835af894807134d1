#include "python/bridge.hpp"

#include "base/errors.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"
#include "plugin/installation.hpp"
#include "python/interpreter.hpp"
#include "python/outline.hpp"
#include "python/submission.hpp"
#include "worker/worker.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <iterator>
#include <memory>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

/// The text that takes the place of a copy of Dagor. `import *` brings only some of the names.
constexpr const char* forward_to_dagor = "from dagor import *\nimport dagor as _dagor\n"
                                         "def __getattr__(name): return getattr(_dagor, name)\n";

struct Source {
    std::string name; ///< Its path in the submission.
    bool is_player = false;
    std::string bytes;
};

/// `top` is the folder of all that was handed in with it. It is empty for a loose file.
std::vector<Source> read_sources(const fs::path& path, const fs::path& top) {
    const auto name_of = [&](const fs::path& file) {
        const fs::path name = top.empty() ? file.filename() : file.lexically_relative(top);
        return decode_text(text_of(name.generic_u8string()));
    };
    std::vector<Source> sources{{name_of(path), true, read_file(path, max_python_size)}};
    std::size_t size = sources[0].bytes.size();
    std::vector<fs::path> files = top.empty() ? python_companions(path) : python_modules(top);
    std::ranges::stable_sort(files, {}, [&](const fs::path& file) {
        return std::ranges::count(text_of(file.lexically_relative(path.parent_path())), '/');
    });
    for (const fs::path& file : files) {
        std::error_code error;
        // What is past the limits is most likely a library that nothing imports.
        if (file == path || size + fs::file_size(file, error) > max_python_size ||
            sources.size() == max_python_files) {
            continue;
        }
        sources.push_back({name_of(file), false, read_file(file, max_python_size)});
        size += sources.back().bytes.size();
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

/// Each package that is named, and each module in a folder of packages that the player imports.
std::set<std::string> course_modules(std::span<const std::string> packages, const Files& player) {
    std::set<std::string> modules;
    for (const std::string& package : packages) {
        if (is_package_name(package)) {
            modules.insert(package);
            continue;
        }
        for (const auto& [file, bytes] : player) {
            const auto imports = is_python(path_of(file)) ? outline_of(decode_text(bytes)).imports
                                                          : std::set<std::string>();
            std::ranges::copy_if(imports, std::inserter(modules, modules.end()),
                                 [&](const std::string& name) {
                                     return is_there(path_of(package) / path_of(name)) ||
                                            is_there(path_of(package) / path_of(name + ".py"));
                                 });
        }
    }
    return modules;
}

std::shared_ptr<const PluginFile> plugin_of(const std::vector<Source>& sources,
                                            const fs::path& path, std::string_view name,
                                            const OwnFiles& own,
                                            std::span<const std::string> packages) {
    const fs::path bridge = Installation().python() / "bridge.so";
    if (!is_there(bridge)) {
        throw MachineError(fmt::format(
            "Python players cannot run, because {} is missing; install Dagor again, or build it "
            "where Python's headers are installed (on Debian, python3-dev)",
            in_quotes(text_of(bridge), 400)));
    }
    const Interpreter& python = python_interpreter();
    std::vector<std::string> readable = python.libraries;
    for (const char* folder : {"games", "runtime"}) { // What dagor.load needs.
        readable.push_back(text_of(Installation().plugins() / folder));
    }
    std::vector<std::string> fields{
        std::string(name), own.folder.empty() ? "" : text_of(fs::absolute(own.folder)), ""};
    for (const std::string& package : packages) {
        fields.back() += readable.emplace_back(python_package_folder(package)) + "\n";
    }
    for (const Source& source : sources) {
        const std::string text = decode_text(source.bytes);
        if (text.find('\0') == std::string::npos) {
            // A player has to derive from our classes, whichever copy of Dagor it imports.
            const bool is_dagor =
                !source.is_player && (is_dagor_py(path_of(source.name)) || is_framework(text));
            fields.insert(fields.end(), {source.name, is_dagor ? forward_to_dagor : text});
        } else if (source.is_player) {
            refuse_plugin(path, in_quotes(source.name) + " is not text; save it as UTF-8");
        }
    }
    const std::string image = read_file(bridge, PluginFile::max_size) + pack(fields);
    PluginFile file{path, hash_of(sources), os::Snapshot(image), python.worker,
                    std::move(readable)};
    add_own_files(file, own);
    return std::make_shared<const PluginFile>(std::move(file));
}

} // namespace

std::shared_ptr<const PluginFile> read_python_player(const fs::path& path, std::string_view name,
                                                     const OwnFiles& own,
                                                     std::span<const std::string> packages) {
    std::error_code error;
    if (!fs::is_regular_file(path, error)) {
        return read_plugin(path); // It explains what is missing, or is there instead.
    }
    if (is_dagor_py(path)) {
        refuse_plugin(path, "it is Dagor itself; name the file that has the player class");
    }
    if (os::is_windows) {
        refuse_plugin(path, "Python players do not run on Windows; use Dagor for Linux, under WSL");
    }
    return plugin_of(read_sources(path, own.folder), path, name, own, packages);
}

void require_working_python(const Limits& limits, const Files& player) {
    if (os::is_windows) {
        return;
    }
    std::string source = "import collections, copy, math, time\n";
    for (const std::string& name : course_modules(limits.python_packages, player)) {
        source += "import " + name + "\n";
    }
    source += "import dagor\nclass Trial(dagor.JugadorOrugas):\n    def tira(self, p): pass\n";
    const auto file =
        plugin_of({{"trial.py", true, source}}, "trial.py", "trial", {}, limits.python_packages);
    Limits usual = limits;
    usual.memory = std::max(usual.memory, Limits().memory);
    usual.load_seconds = std::max(usual.load_seconds, Limits().load_seconds);
    std::string cause;
    try {
        if (!Worker(file, nullptr, usual).load().layout.empty()) {
            return;
        }
    } catch (const Refusal& refusal) {
        cause = fmt::format(" ({})", refusal.what());
    } catch (const Fault& fault) {
        cause = fmt::format(" (it {})", fault.what());
    }
    throw MachineError(fmt::format("this machine cannot run Python players: a trial one does not "
                                   "load{}; install Dagor again, and check each of python_packages",
                                   cause));
}

} // namespace dagor::host
