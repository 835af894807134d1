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
#include <vector>

namespace dagor::host {
namespace {

using Words = std::vector<std::string>;

/// No submitted file is called this, since hidden files are ignored.
constexpr const char* product = ".plugin";

bool is_cpp(const std::string& name) { return kind_of(path_of(name)) == FileKind::Cpp; }

/// The files to compile, the player's first. A program of the team's own, such as a test, is left
/// out, and so is a file that another includes.
Words units_of(const Contents& contents) {
    std::set<std::string> included;
    for (const auto& [name, bytes] : contents.files) {
        if (is_source(kind_of(path_of(name))) && (name == contents.main || !defines_main(bytes))) {
            std::ranges::copy(included_names(bytes), std::inserter(included, included.end()));
        }
    }
    Words units(contents.main.empty() ? 0 : 1, contents.main);
    for (const auto& [name, bytes] : contents.files) {
        if (is_compiled(kind_of(path_of(name))) && !defines_player(bytes) && !defines_main(bytes) &&
            !included.contains(text_of(path_of(name).filename()))) {
            units.push_back(name);
        }
    }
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
    BuildDir(const Files& files, const FileStore& store, os::Protections protections,
             double seconds)
        : scratch_(store.root()), seconds_(seconds),
          limits_{.memory = compiler_memory,
                  .protections = protections,
                  .readable = {headers_, "/usr/local/include"}} {
        for (const auto& [name, bytes] : files) {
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
        Words link{std::ranges::any_of(units, is_cpp) ? "c++" : "cc", "-shared",
                   os::is_windows ? "-static" : "-Wl,-z,defs"};
        std::string errors;
        for (const std::string& unit : units) {
            const std::string object = fmt::format(".{}.o", link.size());
            if (const ToolResult result = run(command_for(unit, object)); result.succeeded) {
                link.push_back(object);
            } else if (&unit == units.data()) {
                throw Unfit(explain(result.output));
            } else {
                errors += result.output;
            }
        }
        link.insert(link.end(), {"-pthread", "-lm", "-o", product});
        if (const ToolResult result = run(link); !result.succeeded) {
            throw Unfit(explain(errors + result.output));
        }
        return read_file(scratch_.path() / product, Contents::most_bytes);
    }

private:
    Words command_for(const std::string& unit, const std::string& object) const {
        Words command = is_cpp(unit) ? Words{"c++", "-std=c++20", "-xc++"} //
                                     : Words{"cc", "-std=c11", "-xc"};
        command.insert(command.end(),
                       {"-O2", "-g1", "-w", "-fPIC", "-ffp-contract=off", "-I" + headers_,
                        "-iquote.", "-ffile-prefix-map=" + folder() + "=."});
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
    double seconds_;
    double seconds_used_ = 0;
    Limits limits_;
};

/// A missing compiler or a full disk must not cost anybody their grade.
void require_compiler(const Words& units, const FileStore& store, os::Protections protections) {
    const std::string name = std::ranges::any_of(units, is_cpp) ? "trial.cpp" : "trial.c";
    try {
        BuildDir({{name, "#include <dagor/abi.h>\nchar room[1 << 22] = {1};\n"}}, store,
                 protections, 120)
            .build({name});
    } catch (const Unfit& failure) {
        throw MachineError("this machine cannot compile submissions; it needs g++ " +
                           std::string(os::is_windows ? "on the PATH" : "in /usr/bin") +
                           ", the SDK's headers, and room on the disk. A trial file says that " +
                           failure.what());
    }
}

} // namespace

std::string compile(const Contents& contents, const FileStore& store, os::Protections protections,
                    double seconds) {
    const Words units = units_of(contents);
    if (units.empty()) {
        throw Unfit("it is a program, not a player; in place of main(), end it with DAGOR_PLAYER");
    }
    try {
        return BuildDir(contents.files, store, protections, seconds).build(units);
    } catch (const Unfit&) {
        require_compiler(units, store, protections);
        throw;
    }
}

} // namespace dagor::host
