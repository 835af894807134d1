#include "submissions/compile.hpp"

#include "base/errors.hpp"
#include "base/text.hpp"
#include "plugin/installation.hpp"
#include "submissions/compiler_call.hpp"
#include "submissions/file_kind.hpp"
#include "submissions/source_text.hpp"
#include "submissions/written_paths.hpp"

#include <dagor/core.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <iterator>
#include <set>
#include <string>
#include <system_error>
#include <tuple>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

using Words = std::vector<std::string>;

/// No submitted file is called this, since hidden files are ignored.
constexpr const char* product = ".plugin";

bool is_cpp(const std::string& name) { return kind_of(path_of(name)) == FileKind::Cpp; }

/// The other files to compile, the likeliest first.
struct Units {
    Words wanted;
    /// A program of the team's own, such as a test, and a file that another includes. They are
    /// compiled only if the player does not link without them.
    Words spare;
};

Units units_of(const BuildRequest& request) {
    std::set<std::string> included;
    std::set<std::string> headers_of_player;
    for (const auto& [name, bytes] : request.files) {
        if (is_source(kind_of(path_of(name))) &&
            (name == request.main || (!defines_main(bytes) && !defines_player(bytes)))) {
            std::ranges::copy(included_names(bytes), std::inserter(included, included.end()));
        }
    }
    for (const std::string& header : included_names(request.files.at(request.main))) {
        headers_of_player.insert(stem_of(path_of(header)));
    }
    const std::string folder = text_of(path_of(request.main).parent_path() / "");
    std::set<std::tuple<bool, bool, bool, std::size_t, std::string>> ranked;
    for (const auto& [name, bytes] : request.files) {
        if (is_compiled(kind_of(path_of(name))) && name != request.main && !defines_player(bytes)) {
            ranked.emplace(!name.starts_with(folder),
                           !headers_of_player.contains(stem_of(path_of(name))),
                           looks_like_draft(name), name.size(), name);
        }
    }
    Units units;
    for (const auto& rank : ranked) {
        const auto& name = std::get<std::string>(rank);
        const bool is_spare = defines_main(request.files.at(name)) ||
                              included.contains(text_of(path_of(name).filename()));
        (is_spare ? units.spare : units.wanted).push_back(name);
    }
    return units;
}

/// A folder of its own in which the compiler works, and the time that it has left.
class BuildDir {
public:
    BuildDir(const BuildRequest& request, const FileStore& store)
        : scratch_(store.root()), flags_(request.rules.compiler_flags), seconds_(request.seconds),
          is_program_(request.is_program), limits_{.memory = compiler_memory,
                                                   .protections = request.protections,
                                                   .readable = {headers_, "/usr/local/include"}} {
        for (const std::string& folder : request.rules.header_folders) {
            limits_.readable.push_back(folder);
            flags_.push_back("-I" + folder);
        }
        Words given = request.rules.header_folders;
        given.push_back(headers_);
        for (const auto& [name, bytes] : request.files) {
            const fs::path path = scratch_.path() / path_of(name);
            const FileKind kind = kind_of(path);
            make_folder(path.parent_path());
            write_file(path,
                       is_source(kind) ? with_includes_found(name, request.files, given) : bytes);
            if (kind == FileKind::Header && path.parent_path().filename() == "include") {
                own_headers_.insert("-I./" + text_of(path_of(name).parent_path()));
            }
        }
    }

    /// Throws Unfit. Another file that does not compile is forgiven if the plugin links without it,
    /// as a draft or a test often does.
    Build build(const std::string& main, const Units& units) {
        if (!add(main)) {
            throw Unfit(explain_compiler_output(errors_));
        }
        Build build;
        for (const std::string& unit : units.wanted) {
            if (!has_time() || !add(unit)) {
                build.left_out.push_back(unit);
            }
        }
        if (const ToolResult whole = link(objects_); !whole.succeeded) {
            const std::string errors = errors_ + whole.output;
            if (!link_only_needed(units.spare, build.left_out)) {
                throw Unfit(explain_compiler_output(errors));
            }
        }
        build.plugin = read_file(scratch_.path() / product, Gathered::most_bytes);
        return build;
    }

    /// Empty if it compiles.
    std::string errors_in(const std::string& unit) { return add(unit) ? "" : errors_; }

private:
    /// A library that the player does not use must leave time to link.
    bool has_time() const { return seconds_used_ < seconds_ / 2; }

    bool add(const std::string& unit) {
        const std::string object = fmt::format(".{}.o", objects_.size());
        // Strict C hides what POSIX adds, such as clock_gettime.
        ToolResult result =
            run(command_for(unit, object,
                            is_cpp(unit) ? Words{"c++", "-std=c++20", "-xc++", "-w"}
                                         : Words{"cc", "-std=c11", "-xc",
                                                 "-Werror=implicit-function-declaration"}));
        if (!result.succeeded && !is_cpp(unit)) {
            result = run(command_for(unit, object, {"cc", "-std=gnu11", "-xc", "-w"}));
        }
        if (result.succeeded) {
            objects_.push_back(object);
            units_.push_back(unit);
        } else {
            errors_ += result.output;
        }
        return result.succeeded;
    }

    /// A draft may define the same names, or need ones that nobody has. From an archive, the linker
    /// takes only what the player needs.
    bool link_only_needed(const Words& spare, Words& left_out) {
        const std::size_t wanted = objects_.size();
        for (auto unit = spare.begin(); unit != spare.end() && has_time(); ++unit) {
            add(*unit);
        }
        Words archive{"ar", "qs", ".others.a"};
        archive.insert(archive.end(), objects_.begin() + 1, objects_.end());
        if (objects_.size() == 1 || !run(archive).succeeded ||
            !link({objects_[0], ".others.a", "-Wl,-Map=.map"}).succeeded) {
            return false;
        }
        const std::string map = read_file(scratch_.path() / ".map", Gathered::most_bytes);
        for (std::size_t place = 1; place < wanted; ++place) {
            if (map.find("(" + objects_[place] + ")") == npos) {
                left_out.push_back(units_[place]);
            }
        }
        return true;
    }

    ToolResult link(const Words& objects) {
        // Without -Bsymbolic, a global such as `step` would be the C library's of that name.
        Words command{std::ranges::any_of(units_, is_cpp) ? "c++" : "cc"};
        if (!is_program_) {
            command.insert(command.end(),
                           {"-shared", os::is_windows ? "-static" : "-Wl,-z,defs,-Bsymbolic"});
        }
        for (const Words& words : {objects, flags_, {"-pthread", "-lm", "-o", product}}) {
            command.insert(command.end(), words.begin(), words.end());
        }
        return run(command);
    }

    Words command_for(const std::string& unit, const std::string& object, Words command) const {
        // From DWARF 5, the addr2line of binutils 2.40 can give a header's line to its includer.
        command.insert(command.end(),
                       {"-O2", "-gdwarf-4", "-g1", "-fPIC", "-ffp-contract=off", "-I" + headers_,
                        "-iquote.", "-ffile-prefix-map=" + folder() + "=."});
        command.insert(command.end(), flags_.begin(), flags_.end());
        command.insert(command.end(), own_headers_.begin(), own_headers_.end());
        // A name must not pass for an option, nor for a file of options.
        const bool plain = unit.find_first_of("-@") != 0;
        command.insert(command.end(), {"-c", plain ? unit : "./" + unit, "-o", object});
        return command;
    }

    ToolResult run(const Words& command) {
        ToolResult result =
            run_compiler({command, folder(), seconds_ - seconds_used_}, limits_, seconds_);
        seconds_used_ += result.cpu_seconds;
        return result;
    }

    std::string folder() const { return text_of(scratch_.path()); }

    static constexpr auto npos = std::string::npos;

    Scratch scratch_;
    std::string headers_ = text_of(Installation().headers());
    std::set<std::string> own_headers_;
    Words flags_; ///< The course's.
    double seconds_;
    bool is_program_;
    double seconds_used_ = 0;
    Limits limits_;
    Words units_;   ///< Those that have compiled, the player's first.
    Words objects_; ///< One for each.
    std::string errors_;
};

/// A missing compiler or a full disk must not cost anybody their grade.
void require_compiler(const BuildRequest& request, const FileStore& store) {
    const std::string name = is_cpp(request.main) ? "trial.cpp" : "trial.c";
    const Files files{{name, R"(
        #include <dagor/abi.h>
        #include <math.h>
        #include <stdio.h>
        char room[1 << 22] = {1};
        #ifdef __cplusplus
        #include <dagor/player.hpp>
        struct Trial {
            dagor::Move choose(dagor::Turn<dagor::AnyGame>& turn) { return turn.moves()[0]; }
        };
        DAGOR_PLAYER(Trial, dagor::AnyGame)
        #endif)"}};
    try {
        BuildDir({files, name, request.rules, request.protections}, store).build(name, {});
    } catch (const Unfit& failure) {
        throw MachineError("this machine cannot compile submissions; it needs g++ " +
                           std::string(os::is_windows ? "on the PATH" : "in /usr/bin") +
                           ", the SDK's headers, room on the disk, and valid compiler_flags. A "
                           "trial file says that " +
                           failure.what());
    }
}

/// A course's header that compiles in neither language is not the student's mistake.
void require_course_headers(const BuildRequest& request, const FileStore& store) {
    const auto error_in = [&](const std::string& name, const std::string& source) {
        const Files files{{name, source}};
        return BuildDir({files, name, request.rules, request.protections}, store).errors_in(name);
    };
    std::set<fs::path> used;
    for (const auto& [name, bytes] : request.files) {
        for (const std::string& header : included_names(bytes)) {
            for (const std::string& folder : request.rules.header_folders) {
                used.insert(path_of(folder) / path_of(header));
            }
        }
    }
    for (const fs::path& header : used) {
        const std::string line = "#include \"" + text_of(header) + "\"\nint end_of_header;\n";
        if (std::error_code error; !fs::is_regular_file(header, error)) {
            continue;
        }
        if (const std::string errors =
                error_in("trial.cpp", "#include <dagor/player.hpp>\n" + line);
            !errors.empty() && !error_in("trial.c", "#include <dagor/abi.h>\n" + line).empty()) {
            throw StaffError(fmt::format("the course's header {} is at fault: by itself, {}",
                                         in_quotes(text_of(header), 400),
                                         explain_compiler_output(errors)));
        }
    }
}

} // namespace

Build compile(const BuildRequest& request, const FileStore& store) {
    if (const std::string& source = request.files.at(request.main);
        !request.is_program && defines_main(source) && !defines_player(source)) {
        throw Unfit("it is a program, not a player; in place of main(), end it with DAGOR_PLAYER");
    }
    try {
        return BuildDir(request, store).build(request.main, units_of(request));
    } catch (const Unfit&) {
        require_compiler(request, store);
        require_course_headers(request, store);
        throw;
    }
}

} // namespace dagor::host
