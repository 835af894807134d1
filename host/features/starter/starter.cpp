#include "starter.hpp"

#include "base/text.hpp"
#include "plugin/installation.hpp"

#include <dagor/core.hpp>

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <system_error>

namespace dagor::host {
namespace {

/// The template of the commands that build and try a project. It is no file of the project's.
constexpr std::string_view steps_template = "steps";

std::string read_template(const fs::path& path) { return read_file(path, mebibyte); }

/// The folder's name, with `_` for whatever a shell, make or a compiler might stumble on.
std::string project_name(const fs::path& folder) {
    const fs::path whole = fs::absolute(folder).lexically_normal();
    std::string name =
        text_of(whole.has_filename() ? whole.filename() : whole.parent_path().filename());
    for (char& letter : name) {
        const bool plain = (lower(letter) >= 'a' && lower(letter) <= 'z') ||
                           (letter >= '0' && letter <= '9') ||
                           static_cast<unsigned char>(letter) >= 0x80;
        letter = plain || (letter == '-' && &letter != name.data()) ? letter : '_';
    }
    return name.empty() ? "player" : decode_text(name);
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
    const fs::path own = starters / "games" / path_of(request.game + ".cpp.in");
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

/// In double quotes, as Python and the languages of C's family read them.
std::string string_literal(std::string_view text) {
    std::string literal = "\"";
    for (const char letter : text) {
        literal += letter == '"' || letter == '\\' || letter == '\n' ? "\\" : "";
        literal += letter == '\n' ? 'n' : letter;
    }
    return literal + '"';
}

Substitutions values_for(const StarterRequest& request) {
    const Installation installation;
    const fs::path game_file = path_of(request.game_target);
    const std::string game =
        game_file.has_extension() ? text_of(fs::absolute(game_file)) : request.game_target;
    Substitutions values{
        {"@NAME@", project_name(request.folder)},
        {"@GAME@", shell_word(game)},
        {"@GAME_STRING@", string_literal(game)},
        {"@HOST@", shell_word(text_of(installation.host()))},
        {"@INCLUDE@", shell_word(text_of(installation.headers()))},
        {"@PYTHONPATH@", shell_word(text_of(installation.plugins() / "python"))},
        {"@ROOT@", cmake_text(installation.headers().parent_path())},
        {"@FLAGS@", os::plugin_flags},
        {"@SUFFIX@", os::plugin_suffix},
    };
    values["@SOURCE_DIR@"] = "";
    values["@PLAYER@"] =
        request.kind == "python" ? python_player(request, values) : cpp_player(request, values);
    return values;
}

} // namespace

Starter make_starter(const StarterRequest& request) {
    const fs::path templates = Installation().starters() / request.kind;
    Substitutions values = values_for(request);
    const std::string steps = read_template(templates / steps_template);
    values["@STEPS@"] = std::string(trim(filled(steps, values)));

    std::map<fs::path, std::string> files;
    for (const fs::directory_entry& entry : fs::directory_iterator(templates)) {
        if (entry.path().extension() == ".in") {
            const fs::path file =
                request.folder / path_of(filled(text_of(entry.path().stem()), values));
            if (is_there(file)) {
                throw Refusal(in_quotes(text_of(file)) +
                              " is already there; choose another folder");
            }
            files[file] = filled(read_template(entry.path()), values);
        }
    }
    if (std::error_code error; !fs::create_directories(request.folder, error) && error) {
        throw Refusal("cannot make the folder " + in_quotes(text_of(request.folder)) + ": " +
                      error.message());
    }
    Starter starter;
    for (const auto& [file, text] : files) {
        write_file(file, text);
        starter.files.push_back(file);
    }
    values["@SOURCE_DIR@"] = shell_word(text_of(request.folder / ""));
    starter.next_steps = filled(steps, values);
    return starter;
}

} // namespace dagor::host
