#include "match/spec.hpp"

#include "base/hash.hpp"
#include "base/hash_files.hpp"
#include "base/text.hpp"
#include "match/fields.hpp"
#include "plugin/installation.hpp"
#include "python/interpreter.hpp"

#include <fmt/format.h>

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::host {

Assignments settings_of(const Conditions& conditions) {
    const ConfiguredGame& game = conditions.game;
    // A shipped game may be built anew by an upgrade. Its rules' version then says if it is the
    // same.
    Assignments settings{{"game", game.name()},
                         {"rules version", std::to_string(game.rules().table().rules_version)},
                         {"the game's file", game.plugin().shipped ? "" : game.plugin().file->hash},
                         {"options", format_assignments(game.options())}};
    for (const ConditionField& field : condition_fields()) {
        settings.push_back({field.name, join(field.write(conditions), "; ")});
    }
    settings.push_back(
        {"the files of --allow-read and --python-packages", conditions.readable_hash});
    if (conditions.openings) {
        settings.push_back(
            {"the positions of --openings", sha256(join(conditions.openings->positions, "\n"))});
    }
    return settings;
}

std::string hash_of_readable(const Limits& limits, std::span<const fs::path> left_out) {
    std::vector<std::string> paths = limits.readable;
    for (const std::string& package : limits.python_packages) {
        const std::string folder = python_package_folder(package);
        if (is_package_name(package)) { // Its folder holds all that is installed.
            const std::string top = folder + "/" + package.substr(0, package.find('.'));
            paths.insert(paths.end(), {top, top + ".py"});
        } else {
            paths.push_back(folder);
        }
    }
    return hash_of_files(paths, left_out);
}

std::string identity_of(const MatchSpec& spec) {
    Assignments settings = settings_of(spec.conditions);
    for (const Entrant& player : spec.players) {
        settings.push_back({player.name, player.file->hash + format_assignments(player.settings)});
    }
    std::string text;
    for (const auto& [name, value] : settings) {
        text += value.empty() ? "" : fmt::format("{} {} {}\n", name, value.size(), value);
    }
    return sha256(text);
}

Assignments limits_in_force(const Conditions& conditions) {
    Assignments limits;
    for (const ConditionField& field : changed_fields(conditions)) {
        if (field.group == FieldGroup::Time || field.group == FieldGroup::Resources) {
            limits.push_back({field.key(), join(field.write(conditions), "; ")});
        }
    }
    return limits;
}

std::string command_for_game(const MatchSpec& spec, std::uint64_t index,
                             const std::string& program) {
    const Conditions& conditions = spec.conditions;
    std::string line = program.empty() ? shell_word(text_of(Installation().host())) : program;
    const auto add = [&](std::string_view option, const std::string& value) {
        line += fmt::format(" {} {}", option, shell_word(value));
    };
    // A file's name must not look like an option.
    const auto file = [](const std::string& name) {
        return name.starts_with('-') ? "./" + name : name;
    };

    const GamePlugin& game = conditions.game.plugin();
    const bool is_elsewhere = !program.empty() && !game.shipped;
    add("--game", file(is_elsewhere ? text_of(path_of(game.target).filename()) : game.target));
    for (const Assignment& option : conditions.game.options()) {
        if (!option.value.empty()) {
            add("-o", option.name + "=" + option.value);
        }
    }
    for (const int number : {0, 1}) {
        const Entrant& player = spec.players[number];
        Assignments settings = player.added_settings();
        settings.insert(settings.end(), player.build_settings.begin(), player.build_settings.end());
        if (!player.player_file.empty()) {
            settings.push_back({"player_file", player.player_file});
        }
        add(number == 0 ? "--p1" : "--p2",
            file(player.target) + (settings.empty() ? "" : ":" + format_assignments(settings)));
    }
    for (const ConditionField& field : changed_fields(conditions)) {
        for (const std::string& value : field.write(conditions)) {
            line += fmt::format(" --{}{}", field.name,
                                field.value.empty() ? "" : " " + shell_word(value));
        }
    }
    // A player that keeps its state comes to this game only through the ones before it.
    add(conditions.keep_state ? "--games" : "--only", std::to_string(index + 1));
    return line;
}

} // namespace dagor::host
