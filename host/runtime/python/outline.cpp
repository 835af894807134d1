#include "python/outline.hpp"

#include "base/errors.hpp"
#include "base/hash.hpp"
#include "plugin/installation.hpp"
#include "python/interpreter.hpp"
#include "worker/tool.hpp"

#include <dagor/text.hpp>

#include <map>
#include <mutex>
#include <set>
#include <string>
#include <string_view>

namespace dagor::host {
namespace {

Outline ask_python(std::string_view source) {
    const Interpreter& python = python_interpreter();
    const std::string script = text_of(Installation().python() / "dagor_outline.py");
    const std::string& program = python.worker.words.front();
    const os::Snapshot file(source);
    Limits limits{.readable = python.libraries};
    limits.readable.insert(limits.readable.end(), {program, script});
    const ToolResult result = run_tool(
        {.command = {program, "-I", "-S", "-B", "-Wignore", script, text_of(file.inherited_as(0))},
         .snapshots = {&file}},
        limits);
    if (result.status > 0) { // A file can make the parser crash, but cannot make the script fail.
        throw MachineError(
            "Python cannot read players' files here; install Dagor again. It says: " +
            result.output);
    }
    const auto lines = split(result.output, '\n');
    if (!result.succeeded || lines.size() != 4) {
        return {.has_player = may_hold_player(source)};
    }
    const auto names_in = [](std::string_view line) {
        const auto names = words(line);
        return std::set<std::string>(names.begin(), names.end());
    };
    return {lines[0] == "player", names_in(lines[3]), names_in(lines[1]), names_in(lines[2]),
            lines[0] == "framework"};
}

} // namespace

bool may_hold_player(std::string_view source) {
    const auto has = [&](std::string_view word) { return source.find(word) != source.npos; };
    return has("class") &&
           (has("Jugador") || has("tira") || (has("Player") && (has("dagor") || has("choose"))));
}

bool is_framework(std::string_view source) {
    return source.find("class Juego") != source.npos && outline_of(source).is_framework;
}

Outline outline_of(std::string_view source) {
    if (os::is_windows || !is_there(Installation().python() / "bridge.so")) {
        // Admitting it will say that Python is missing.
        return {.has_player = may_hold_player(source)};
    }
    // Each file is asked about several times, and starting Python takes some 20 ms.
    static std::mutex mutex;
    static std::map<std::string, Outline> known;
    const std::string hash = sha256(source);
    if (const std::lock_guard lock(mutex); known.contains(hash)) {
        return known[hash];
    }
    const Outline outline = ask_python(source);
    const std::lock_guard lock(mutex);
    return known[hash] = outline;
}

} // namespace dagor::host
