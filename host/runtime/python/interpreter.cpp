#include "python/interpreter.hpp"

#include "base/errors.hpp"
#include "os/run.hpp"
#include "plugin/installation.hpp"

#include <dagor/text.hpp>

#include <fmt/format.h>

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace dagor::host {
namespace {

std::vector<std::string> usual_programs() {
    // The first python3 on the PATH is often a user's own, which a cluster's other nodes may lack.
    std::vector<std::string> programs{DAGOR_PYTHON_PROGRAM, "/usr/bin/python3", "python3"};
    // A system whose python3 is old keeps a newer one under its version's name.
    for (int minor = 20; minor >= 10; --minor) {
        programs.push_back(fmt::format("python3.{}", minor));
    }
    return programs;
}

std::vector<std::string> worker_environment() {
    return {
        "PYTHONHASHSEED=0", // The order of a set of positions follows it.
        "PYTHONUTF8=1",
#ifdef DAGOR_SANITIZE // Their library has to be the first in a process.
        "LD_PRELOAD=" DAGOR_SANITIZER_LIBRARIES,
        "ASAN_OPTIONS=detect_leaks=0",
#endif
    };
}

std::optional<Interpreter> describe(const std::string& program) {
    const std::string script = text_of(Installation().python() / "dagor_worker.py");
    // -E ignores the user's PYTHON* variables, and -S leaves the standard library alone on the
    // path.
    const auto answer = os::run_program({program, "-E", "-S", script, "--describe"});
    if (!answer || !answer->succeeded || answer->output.empty()) {
        return std::nullopt;
    }
    const auto paths = split(answer->output, '\0');
    return Interpreter{{{std::string(paths[0]), "-B", "-S", script}, worker_environment()},
                       {paths.begin() + 1, paths.end() - 1}};
}

Interpreter find_interpreter() {
    if (const std::string named = os::environment("DAGOR_PYTHON").value_or(""); !named.empty()) {
        if (const auto interpreter = describe(named)) {
            return *interpreter;
        }
        throw MachineError(fmt::format("DAGOR_PYTHON names {}, which cannot run Python players; "
                                       "they need Python 3.10 or later",
                                       in_quotes(named, 400)));
    }
    for (const std::string& program : usual_programs()) {
        if (const auto interpreter = describe(program)) {
            return *interpreter;
        }
    }
    throw MachineError("Python players need Python 3.10 or later, and this machine has none; "
                       "install python3, or set DAGOR_PYTHON to its path");
}

} // namespace

std::string python_package_folder(const std::string& package) {
    if (!is_package_name(package) && is_there(path_of(package))) {
        return text_of(fs::canonical(path_of(package)));
    }
    const std::vector<std::string>& worker = python_interpreter().worker.words;
    const auto answer = os::run_program({worker.front(), "-E", worker.back(), "--locate", package});
    if (!answer || answer->output.empty()) {
        throw MachineError(fmt::format("{} has no package {}; install it for that Python",
                                       worker.front(), in_quotes(package)));
    }
    return answer->output;
}

const Interpreter& python_interpreter() {
    static const Interpreter found = find_interpreter();
    return found;
}

} // namespace dagor::host
