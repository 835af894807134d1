#include "submissions/programs.hpp"

#include "base/errors.hpp"
#include "base/hash.hpp"
#include "base/hash_files.hpp"
#include "base/text.hpp"
#include "os/program.hpp"
#include "players/line_player.hpp"
#include "plugin/installation.hpp"
#include "submissions/compiler_call.hpp"
#include "submissions/file_kind.hpp"

#include <dagor/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

using Texts = std::vector<std::string>;

/// The first of the language's tools that is installed, with links followed.
fs::path find_tool(const Language& language) {
    if (os::is_windows) {
        throw MachineError(
            "players by lines do not run on Windows; use Dagor for Linux, under WSL");
    }
    const std::string path = os::environment("PATH").value_or("");
    for (const std::string& tool : language.tool) {
        std::vector<fs::path> places;
        if (tool.find('/') != std::string::npos) {
            places = os::matching_paths(tool);
        } else {
            for (const std::string_view folder : split(path, os::path_list_separator)) {
                places.push_back(path_of(folder) / tool);
            }
        }
        for (const fs::path& place : places) {
            // A relative folder on the PATH could lead into a submission.
            if (std::error_code error; place.is_absolute() && fs::is_regular_file(place, error)) {
                return fs::canonical(place);
            }
        }
    }
    if (!language.tool.empty()) {
        throw MachineError(fmt::format("players in {} need {}, and this machine has none; {}",
                                       language.name, language.tool.back(),
                                       language.install.empty() ? "install it" : language.install));
    }
    return {};
}

/// A language on this machine: what the words in braces stand for, and what its tool has to read.
class Toolchain {
public:
    explicit Toolchain(const Language& language) {
        const fs::path tool = find_tool(language);
        set("{tool}", tool);
        set("{home}", tool.parent_path().parent_path());
        set("{table}", path_of(language.folder));
        readable_ = {text_of(tool)};
        for (const std::string& pattern : fill(language.readable)) {
            for (const fs::path& path : os::matching_paths(pattern)) {
                readable_.push_back(text_of(path));
            }
        }
    }

    void set(const std::string& word, const fs::path& path) { values_[word] = text_of(path); }

    Texts fill(Texts words) const {
        for (std::string& word : words) {
            word = filled(word, values_);
        }
        return words;
    }

    const Texts& readable() const { return readable_; }

private:
    Substitutions values_;
    Texts readable_;
};

std::string build_program(const BuildRequest& request, const Language& language,
                          Toolchain toolchain, const FileStore& store) {
    const Scratch scratch(store.root());
    for (const auto& [name, bytes] : request.files) {
        make_folder((scratch.path() / path_of(name)).parent_path());
        write_file(scratch.path() / path_of(name), bytes);
    }
    // No submitted file is called this. And a name must not pass for an option.
    const fs::path product = "./.program";
    toolchain.set("{program}", product);
    toolchain.set("{file}", "." / path_of(request.main));
    const ToolResult result = run_compiler({.command = toolchain.fill(language.build),
                                            .folder = text_of(scratch.path()),
                                            .seconds = request.seconds,
                                            .environment = language.launch.command.environment,
                                            .may_reserve = true},
                                           {.memory = compiler_memory,
                                            .protections = request.protections,
                                            .readable = toolchain.readable()},
                                           request.seconds);
    if (!result.succeeded || !is_there(scratch.path() / product)) {
        throw Unfit(explain_compiler_output(result.output));
    }
    return read_file(scratch.path() / product, Gathered::most_bytes);
}

/// Gives the file that is run: what the build makes, or else the submitted file itself.
fs::path built(const BuildRequest& request, const Language& language, const Toolchain& toolchain,
               const fs::path& folder, const FileStore& store) {
    const bool is_c = is_compiled(kind_of(path_of(request.main)));
    if (language.build.empty() && !is_c) {
        return folder / path_of(request.main);
    }
    const std::string recipe = is_c ? join(request.rules.compiler_flags, "\n") +
                                          hash_of_files(request.rules.header_folders)
                                    : join(toolchain.fill(language.build), "\n") +
                                          hash_of_files(Texts{text_of(Installation().languages())});
    fs::path product = folder / fmt::format(".program-{:.8}", sha256(recipe));
    if (!is_there(product)) {
        store.keep(product, is_c ? compile(request, store).plugin
                                 : build_program(request, language, toolchain, store));
    }
    return product;
}

} // namespace

std::shared_ptr<const PluginFile> prepare_program(const BuildRequest& request,
                                                  const Language& language, const std::string& hash,
                                                  const OwnFiles& own, const FileStore& store) {
    Toolchain toolchain(language);
    const fs::path folder = fs::absolute(store.folder_for(hash));
    const fs::path source = folder / path_of(request.main);
    const fs::path program = built(request, language, toolchain, folder, store);
    // A binary runs from a sealed copy, so the store needs no right to run programs.
    const bool is_binary = language.launch.command.words[0] == "{program}";
    PluginFile file{source, hash,
                    os::Snapshot(is_binary ? read_file(program, Gathered::most_bytes) : ""),
                    Installation().worker(), toolchain.readable()};
    toolchain.set("{file}", source);
    toolchain.set("{program}", is_binary ? file.image.inherited_as(0) : program);
    file.readable.push_back(text_of(folder));
    file.program.emplace(language.launch).command.words =
        toolchain.fill(language.launch.command.words);
    add_own_files(file, own);
    return std::make_shared<const PluginFile>(std::move(file));
}

void require_working_language(const Language& language, const ConfiguredGame& game,
                              const Limits& limits, const FileStore& store) {
    if (language.trial.empty()) {
        return;
    }
    const bool is_file = language.trial.starts_with('/');
    const std::string name = "Trial" + (language.endings.empty() ? "" : language.endings[0]);
    const Files files{{name, is_file ? read_file(path_of(language.trial), Gathered::most_bytes)
                                     : language.trial + "\n"}};
    // A new folder, so that it is really built.
    const Scratch scratch(store.root());
    const FileStore own_store(scratch.path());
    const std::string hash = sha256(name);
    own_store.keep(own_store.folder_for(hash) / name, files.at(name));
    std::string cause;
    try {
        LinePlayer trial(
            prepare_program({files, name, {}, limits.protections}, language, hash, {}, own_store),
            game, {}, limits);
        try {
            trial.probe();
            return;
        } catch (const Fault& fault) {
            cause = std::string("it ") + fault.with_output(trial.take_log()).what();
        }
    } catch (const Unfit& unfit) {
        cause = unfit.what();
    }
    throw MachineError(fmt::format(
        "this machine cannot run players in {} within these limits of memory and loading time. A "
        "trial one says that {}",
        language.name, printable(cause)));
}

} // namespace dagor::host
