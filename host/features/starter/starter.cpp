#include "starter.hpp"

#include "base/errors.hpp"
#include "base/text.hpp"
#include "plugin/installation.hpp"

#include <dagor/core.hpp>

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace dagor::host {
namespace {

/// The template of the commands that build and try a project. It is no file of the project's.
constexpr std::string_view steps_template = "steps";

std::string read_template(const fs::path& path) { return read_file(path, mebibyte); }

std::string project_name(const fs::path& folder) {
    const fs::path whole = fs::absolute(folder).lexically_normal();
    const std::string name =
        text_of(whole.has_filename() ? whole.filename() : whole.parent_path().filename());
    return name.empty() ? "player" : plain_name(name);
}

/// A game's own part of a player, with the lookahead that all games share filled in.
std::string player_from(const fs::path& part, const fs::path& lookahead, Substitutions values) {
    std::string shared = read_template(lookahead);
    shared.erase(shared.find_last_not_of(white_space) + 1);
    values["@LOOKAHEAD@"] = shared;
    return std::string(trim(filled(read_template(part), values)));
}

std::string cpp_player(const StarterRequest& request, const Substitutions& values) {
    const fs::path starters = Installation().starters();
    const fs::path own = request.header ? starters / "parts" / "typed_game.cpp.in"
                                        : starters / "games" / path_of(request.game + ".cpp.in");
    return player_from(is_there(own) ? own : starters / "parts" / "any_game.cpp.in",
                       starters / "parts" / "lookahead.cpp.in", values);
}

std::string python_player(const StarterRequest& request, const Substitutions& values) {
    const fs::path starter = Installation().starters() / "python";
    const fs::path own = starter / "games" / path_of(request.game + ".py.in");
    if (same_name(values.at("@NAME@"), "dagor")) {
        throw Refusal("a dagor.py would hide the module that it imports; choose another folder");
    }
    return player_from(is_there(own) ? own : starter / "parts" / "any_game.py.in",
                       starter / "parts" / "lookahead.py.in", values);
}

/// A bracket argument, in which CMake reads no escape and no variable.
std::string cmake_text(const fs::path& path) { return "[==[" + text_of(path) + "]==]"; }

/// Where the host and the SDK are. A portable project asks the host that is on the PATH.
Substitutions places_for(const StarterRequest& request) {
    const Installation installation;
    const fs::path root = installation.headers().parent_path();
    const auto place = [&](const fs::path& path) {
        const fs::path within = path.lexically_relative(root);
        return request.is_portable
                   ? "\"`dagor-host --prefix`/" + text_of(within.generic_u8string()) + '"'
                   : shell_word(text_of(path));
    };
    return {
        {"@HOST@", request.is_portable ? "dagor-host" : place(installation.host())},
        {"@INCLUDE@", place(installation.headers())},
        {"@PYTHONPATH@", place(installation.python())},
        {"@HINTS@", request.is_portable ? "" : " HINTS " + cmake_text(root)},
    };
}

/// What Python's `dagor.match` takes for a game.
std::string game_in_python(const std::string& target, const Assignments& options) {
    std::vector<std::string> pairs;
    for (const Assignment& option : options) {
        pairs.push_back(string_literal(option.name) + ": " + string_literal(option.value));
    }
    return pairs.empty()
               ? string_literal(target)
               : "dagor.load(" + string_literal(target) + ", **{" + join(pairs, ", ") + "})";
}

Substitutions values_for(const StarterRequest& request) {
    const fs::path game_file = path_of(request.game_target);
    const std::string game = game_file.has_extension() && !request.is_portable
                                 ? text_of(fs::absolute(game_file))
                                 : request.game_target;
    Substitutions values = places_for(request);
    values.insert({
        {"@NAME@", project_name(request.folder)},
        {"@GAME@", game_words(game, request.options)},
        {"@GAME_NAME@", printable_line(request.game)},
        {"@GAME_STRING@", game_in_python(game, request.options)},
        {"@GAME_INCLUDE@", ""},
        {"@CMAKE_INCLUDE@", ""},
        {"@FLAGS@", os::plugin_flags},
        {"@SUFFIX@", os::plugin_suffix},
        {"@SOURCE_DIR@", ""},
    });
    if (const std::optional<GameHeader>& header = request.header) {
        values["@GAME_HEADER@"] = header->name;
        values["@GAME_CLASS@"] = header->class_name;
        values["@GAME_INCLUDE@"] = " -I" + shell_word(text_of(header->folder));
        values["@CMAKE_INCLUDE@"] =
            "target_include_directories(player PRIVATE " + cmake_text(header->folder) + ")\n";
    }
    values["@PLAYER@"] =
        request.kind == "python" ? python_player(request, values) : cpp_player(request, values);
    return values;
}

std::string steps_for(const StarterRequest& request, const Substitutions& values) {
    return filled(read_template(Installation().starters() / request.kind / steps_template), values);
}

} // namespace

std::string plain_name(std::string name) {
    for (char& letter : name) {
        const bool plain = (lower(letter) >= 'a' && lower(letter) <= 'z') ||
                           (letter >= '0' && letter <= '9') ||
                           static_cast<unsigned char>(letter) >= 0x80;
        letter = plain || (letter == '-' && &letter != name.data()) ? letter : '_';
    }
    return decode_text(name);
}

std::string string_literal(std::string_view text) {
    std::string literal = "\"";
    for (const char letter : text) {
        literal += letter == '"' || letter == '\\' || letter == '\n' || letter == '\r' ? "\\" : "";
        literal += letter == '\n' ? 'n' : letter == '\r' ? 'r' : letter;
    }
    return literal + '"';
}

std::string game_words(const std::string& target, const Assignments& options) {
    std::string text = shell_word(target);
    for (const Assignment& option : options) {
        text += " -o " + shell_word(option.name + "=" + option.value);
    }
    return text;
}

Files filled_templates(const std::string& kind, const Substitutions& values) {
    Files files;
    for (const std::string folder : {"", "include/"}) {
        std::error_code no_such_folder;
        for (const fs::directory_entry& entry :
             fs::directory_iterator(Installation().starters() / kind / folder, no_such_folder)) {
            if (entry.path().extension() == ".in") {
                files[folder + filled(text_of(entry.path().stem()), values)] =
                    filled(read_template(entry.path()), values);
            }
        }
    }
    if (files.empty()) {
        throw MachineError("Dagor's installation lacks the templates for " + in_quotes(kind));
    }
    return files;
}

void write_all(const Files& files, const fs::path& folder) {
    for (const auto& [name, bytes] : files) {
        const fs::path path = folder / path_of(name);
        make_folder(path.parent_path());
        write_file(path, bytes);
    }
}

Files starter_files(const StarterRequest& request) {
    Substitutions values = values_for(request);
    values["@STEPS@"] = std::string(trim(steps_for(request, values)));
    return filled_templates(request.kind, values);
}

Starter make_starter(const StarterRequest& request) {
    const Files files = starter_files(request);
    Starter starter;
    for (const auto& [name, text] : files) {
        const fs::path& file = starter.files.emplace_back(request.folder / path_of(name));
        if (is_there(file)) {
            throw Refusal(in_quotes(text_of(file)) + " is already there; choose another folder");
        }
    }
    write_all(files, request.folder);
    Substitutions values = values_for(request);
    values["@SOURCE_DIR@"] = shell_word(text_of(request.folder / ""));
    starter.next_steps = steps_for(request, values);
    return starter;
}

} // namespace dagor::host
