#include "submissions/languages.hpp"

#include "base/errors.hpp"
#include "base/text.hpp"
#include "plugin/installation.hpp"
#include "toml/section.hpp"

#include <dagor/core.hpp>
#include <dagor/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace dagor::host {
namespace {

/// Changes those of a language's keys that the table has.
void read_language(const Section& table, Language& language) {
    table.allow_only({"endings", "interpreters", "entry_signs", "tool", "install", "readable",
                      "build", "run", "environment", "overhead", "warm_up", "memory_signs",
                      "error_signs", "trial"});
    const auto read_list = [&](std::string_view key, std::vector<std::string>& texts) {
        if (const Section* list = table.find(key)) {
            texts.clear();
            for (const Section& item : list->items()) {
                texts.push_back(item.text());
            }
        }
    };
    ProgramLaunch& launch = language.launch;
    read_list("endings", language.endings);
    read_list("interpreters", language.interpreters);
    read_list("entry_signs", language.entry_signs);
    read_list("tool", language.tool);
    read_list("readable", language.readable);
    read_list("build", language.build);
    read_list("run", launch.command.words);
    read_list("environment", launch.command.environment);
    read_list("memory_signs", launch.memory_signs);
    read_list("error_signs", launch.error_signs);
    if (const Section* install = table.find("install")) {
        language.install = install->text();
    }
    if (const Section* trial = table.find("trial")) {
        language.trial = trial->text();
    }
    if (const Section* overhead = table.find("overhead")) {
        launch.overhead = overhead->whole(0, 16384) * mebibyte;
    }
    if (const Section* warm_up = table.find("warm_up")) {
        launch.warm_up = warm_up->number(0, 60);
    }
    for (std::string& ending : language.endings) {
        ending = (ending.starts_with('.') ? "" : ".") + lower(ending);
    }
    if (launch.command.words.empty()) {
        table.refuse(language.name + " needs `run`, the command that starts a player");
    }
    for (const std::vector<std::string>& command : {language.build, launch.command.words}) {
        if (!command.empty() && command[0].find_first_of("{/") != 0) {
            table.refuse(fmt::format("a command starts with {{tool}}, {{program}} or a whole path; "
                                     "write tool = \"{}\", and {{tool}} in its place",
                                     command[0]));
        }
    }
}

void read_languages(const fs::path& file, std::vector<Language>& all) {
    const std::string text = read_text_file(file, mebibyte);
    try {
        for (const Section& table : parse_toml(text).parts) {
            if (table.shape != Section::Shape::Table) {
                table.refuse("put each language's keys under its name, as in [ruby]");
            }
            const auto known = std::ranges::find(all, table.key, &Language::name);
            Language& language =
                known != all.end()
                    ? *known
                    : all.emplace_back(Language{
                          .name = table.key, .folder = text_of(fs::absolute(file).parent_path())});
            read_language(table, language);
        }
    } catch (const Refusal& refusal) {
        throw Refusal(fmt::format("{}, {}", in_quotes(text_of(file), 400), refusal.what()));
    }
}

std::vector<Language> all_languages() {
    std::vector<Language> all;
    const std::string added = os::environment("DAGOR_LANGUAGES").value_or("");
    // The table is first needed in the middle of some hand-in, which a Refusal would be charged to.
    try {
        read_languages(Installation().languages() / "languages.toml", all);
        if (!added.empty()) {
            read_languages(path_of(added), all);
        }
    } catch (const Refusal& refusal) {
        throw StaffError(std::string("the table of languages cannot be used: ") + refusal.what());
    }
    return all;
}

} // namespace

const std::vector<Language>& languages() {
    static const std::vector<Language> all = all_languages();
    return all;
}

const Language* language_named(std::string_view name) {
    const auto found = std::ranges::find(languages(), name, &Language::name);
    return found != languages().end() ? &*found : nullptr;
}

const Language* language_with_ending(std::string_view ending) {
    const auto found = std::ranges::find_if(languages(), [&](const Language& language) {
        return std::ranges::count(language.endings, ending) > 0;
    });
    return found != languages().end() ? &*found : nullptr;
}

} // namespace dagor::host
