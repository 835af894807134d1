#include "submissions/compile.hpp"

#include "base/errors.hpp"
#include "base/text.hpp"
#include "plugin/installation.hpp"
#include "submissions/file_kind.hpp"
#include "submissions/source_text.hpp"
#include "worker/tool.hpp"

#include <dagor/core.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <iterator>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

using Words = std::vector<std::string>;

/// No submitted file is called this, since hidden files are ignored.
constexpr const char* product = ".plugin";

bool is_cpp(const std::string& name) { return kind_of(path_of(name)) == FileKind::Cpp; }

/// The files to compile: the player's, and then the others, the nearest to it first. A program of
/// the team's own, such as a test, is left out, and so is a file that another includes.
Words units_of(const BuildRequest& request) {
    std::set<std::string> included;
    for (const auto& [name, bytes] : request.files) {
        if (is_source(kind_of(path_of(name))) &&
            (name == request.main || (!defines_main(bytes) && !defines_player(bytes)))) {
            std::ranges::copy(included_names(bytes), std::inserter(included, included.end()));
        }
    }
    Words units{request.main};
    for (const auto& [name, bytes] : request.files) {
        if (is_compiled(kind_of(path_of(name))) && name != request.main && !defines_player(bytes) &&
            !defines_main(bytes) && !included.contains(text_of(path_of(name).filename()))) {
            units.push_back(name);
        }
    }
    const std::string folder = text_of(path_of(request.main).parent_path() / "");
    std::stable_sort(units.begin() + 1, units.end(),
                     [&](const std::string& left, const std::string& right) {
                         return std::pair(!left.starts_with(folder), left.size()) <
                                std::pair(!right.starts_with(folder), right.size());
                     });
    return units;
}

/// The first line that says what is wrong, and then the start of all that the compiler said.
std::string explain(std::string_view output) {
    constexpr std::size_t most_lines = 40;
    constexpr std::size_t longest = 300;
    auto lines = split(trim(output), '\n');
    const auto first = std::ranges::find_if(lines, [](std::string_view line) {
        return line.find("rror: ") != std::string::npos ||
               line.find("undefined reference") != std::string::npos ||
               line.find("multiple definition") != std::string::npos;
    });
    std::string text = fmt::format("it does not compile: {}",
                                   (first != lines.end() ? *first : lines[0]).substr(0, longest));
    lines.resize(lines.size() > 1 ? std::min(lines.size(), most_lines) : 0);
    for (const std::string_view line : lines) {
        text.append("\n").append(line.substr(0, longest));
    }
    return text;
}

/// A folder of its own in which the compiler works, and the time that it has left.
class BuildDir {
public:
    BuildDir(const BuildRequest& request, const FileStore& store)
        : scratch_(store.root()), flags_(request.rules.compiler_flags), seconds_(request.seconds),
          limits_{.memory = compiler_memory,
                  .protections = request.protections,
                  .readable = {headers_, "/usr/local/include"}} {
        for (const std::string& folder : request.rules.header_folders) {
            limits_.readable.push_back(folder);
            flags_.push_back("-I" + folder);
        }
        for (fs::path folder = path_of(request.main).parent_path(); !folder.empty();
             folder = folder.parent_path()) {
            own_headers_.insert("-iquote./" + text_of(folder));
        }
        for (const auto& [name, bytes] : request.files) {
            const fs::path path = scratch_.path() / path_of(name);
            const FileKind kind = kind_of(path);
            make_folder(path.parent_path());
            write_file(path, is_source(kind) ? compilable(bytes) : bytes);
            if (kind == FileKind::Header && path.parent_path().filename() == "include") {
                own_headers_.insert("-I./" + text_of(path_of(name).parent_path()));
            }
        }
    }

    /// Gives the plugin's bytes, or throws Unfit. A file other than the first that does not compile
    /// is forgiven if the plugin links without it, as a draft or a test often does.
    std::string build(const Words& units) {
        Words objects;
        std::string errors;
        for (const std::string& unit : units) {
            const std::string object = fmt::format(".{}.o", objects.size());
            if (const ToolResult result = run(command_for(unit, object)); result.succeeded) {
                objects.push_back(object);
            } else if (&unit == units.data()) {
                throw Unfit(explain(result.output));
            } else {
                errors += result.output;
            }
        }
        const bool has_cpp = std::ranges::any_of(units, is_cpp);
        if (const ToolResult whole = link(objects, has_cpp); !whole.succeeded) {
            // A draft may define the same names, or need ones that nobody has. From an archive, the
            // linker takes only what the player needs.
            Words archive{"ar", "qs", ".others.a"};
            archive.insert(archive.end(), objects.begin() + 1, objects.end());
            if (objects.size() == 1 || !run(archive).succeeded ||
                !link({objects[0], ".others.a"}, has_cpp).succeeded) {
                throw Unfit(explain(errors + whole.output));
            }
        }
        return read_file(scratch_.path() / product, Gathered::most_bytes);
    }

private:
    ToolResult link(const Words& objects, bool has_cpp) {
        Words command{has_cpp ? "c++" : "cc", "-shared",
                      os::is_windows ? "-static" : "-Wl,-z,defs"};
        for (const Words& words : {objects, flags_, {"-pthread", "-lm", "-o", product}}) {
            command.insert(command.end(), words.begin(), words.end());
        }
        return run(command);
    }

    Words command_for(const std::string& unit, const std::string& object) const {
        Words command = is_cpp(unit) ? Words{"c++", "-std=c++20", "-xc++"} //
                                     : Words{"cc", "-std=c11", "-xc"};
        command.insert(command.end(),
                       {"-O2", "-g1", "-w", "-fPIC", "-ffp-contract=off", "-I" + headers_,
                        "-iquote.", "-ffile-prefix-map=" + folder() + "=."});
        command.insert(command.end(), flags_.begin(), flags_.end());
        command.insert(command.end(), own_headers_.begin(), own_headers_.end());
        // A name must not pass for an option, nor for a file of options.
        const bool plain = unit.find_first_of("-@") != 0;
        command.insert(command.end(), {"-c", plain ? unit : "./" + unit, "-o", object});
        return command;
    }

    ToolResult run(const Words& command) {
        ToolResult result = run_tool({command, folder(), seconds_ - seconds_used_}, limits_);
        seconds_used_ += result.cpu_seconds;
        if (result.timed_out) {
            throw Unfit(fmt::format("it does not compile within {} s of CPU time",
                                    format_number(seconds_)));
        }
        const auto says = [&](const char* text) { return result.output.find(text) != npos; };
        if (result.wrote_too_much || (!result.succeeded && says("File size limit exceeded"))) {
            throw Unfit("it compiles to files that are too large");
        }
        if (!result.succeeded && (says("out of memory") || says("memory exhausted"))) {
            throw Unfit(fmt::format("it does not compile within {} MiB of memory",
                                    compiler_memory / mebibyte));
        }
        return result;
    }

    std::string folder() const { return text_of(scratch_.path()); }

    static constexpr auto npos = std::string::npos;

    Scratch scratch_;
    std::string headers_ = text_of(Installation().headers());
    std::set<std::string> own_headers_;
    Words flags_; ///< The course's.
    double seconds_;
    double seconds_used_ = 0;
    Limits limits_;
};

/// A missing compiler or a full disk must not cost anybody their grade.
void require_compiler(const BuildRequest& request, const FileStore& store) {
    const std::string name = is_cpp(request.main) ? "trial.cpp" : "trial.c";
    const Files files{{name, "#include <dagor/abi.h>\nchar room[1 << 22] = {1};\n"}};
    try {
        BuildDir({files, name, request.rules, request.protections}, store).build({name});
    } catch (const Unfit& failure) {
        throw MachineError("this machine cannot compile submissions; it needs g++ " +
                           std::string(os::is_windows ? "on the PATH" : "in /usr/bin") +
                           ", the SDK's headers, room on the disk, and valid compiler_flags. A "
                           "trial file says that " +
                           failure.what());
    }
}

} // namespace

std::string compile(const BuildRequest& request, const FileStore& store) {
    if (const std::string& source = request.files.at(request.main);
        defines_main(source) && !defines_player(source)) {
        throw Unfit("it is a program, not a player; in place of main(), end it with DAGOR_PLAYER");
    }
    try {
        return BuildDir(request, store).build(units_of(request));
    } catch (const Unfit&) {
        require_compiler(request, store);
        throw;
    }
}

} // namespace dagor::host
