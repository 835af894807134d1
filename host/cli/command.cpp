#include "command.hpp"

#include <dagor/core.hpp>

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <boost/program_options/value_semantic.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <initializer_list>
#include <iterator>
#include <map>
#include <string>
#include <utility>
#include <vector>

namespace dagor::host {
namespace {

namespace po = boost::program_options;

std::vector<Option> with_help(const Command& command) {
    return options_of({command.options, {{"help", "", "Show this help", "h"}}});
}

po::options_description describe(const std::vector<Option>& options) {
    po::options_description description;
    for (const Option& option : options) {
        const std::string names = option.name + (option.alias.empty() ? "" : "," + option.alias);
        if (option.value.empty()) {
            description.add_options()(names.c_str(), "");
        } else {
            description.add_options()(names.c_str(), po::value<std::string>(), "");
        }
    }
    return description;
}

[[noreturn]] void refuse_unknown(const Command& command, const std::string& typed) {
    std::vector<std::string> known;
    known.reserve(command.options.size());
    for (const Option& option : command.options) {
        known.push_back("--" + option.name);
    }
    const std::string name = typed.substr(0, typed.find('='));
    const auto nearest = nearest_name(name, known);
    throw Refusal(fmt::format("{} has no option {}; {}", command.name, in_quotes(name),
                              nearest ? "did you mean " + *nearest + "?"
                                      : "see dagor-host " + command.name + " --help"));
}

std::vector<po::option> read_words(const Command& command, const std::vector<std::string>& words) {
    namespace style = po::command_line_style;
    const po::options_description description = describe(with_help(command));
    try {
        return po::command_line_parser(words)
            .options(description)
            .style((style::default_style & ~style::allow_guessing) | style::long_case_insensitive)
            .allow_unregistered()
            .run()
            .options;
    } catch (const po::error& error) {
        throw Refusal(fmt::format("{}; see dagor-host {} --help", error.what(), command.name));
    }
}

} // namespace

std::vector<Option> options_of(std::initializer_list<std::vector<Option>> groups) {
    std::vector<Option> all;
    for (const std::vector<Option>& group : groups) {
        all.insert(all.end(), group.begin(), group.end());
    }
    return all;
}

Arguments parse_arguments(const Command& command, const std::vector<std::string>& words) {
    std::map<std::string, std::vector<std::string>> values;
    std::vector<std::string> operands;
    for (const po::option& word : read_words(command, words)) {
        const std::string value = word.value.empty() ? "" : word.value.front();
        if (word.position_key >= 0) {
            operands.push_back(value);
        } else if (word.unregistered) {
            refuse_unknown(command, word.original_tokens.empty() ? word.string_key
                                                                 : word.original_tokens.front());
        } else if (word.original_tokens.size() > 1 && value.starts_with("--") &&
                   value.find(' ') == std::string::npos) { // A position may start with dashes.
            throw Refusal(
                fmt::format("--{} needs a value before {}", word.string_key, in_quotes(value)));
        } else {
            values[word.string_key].push_back(value);
        }
    }
    if (!values.contains("help") &&
        (operands.size() < command.min_operands || operands.size() > command.max_operands)) {
        throw Refusal(
            fmt::format("{}; usage: dagor-host {} {}",
                        operands.size() < command.min_operands
                            ? "an argument is missing"
                            : in_quotes(operands[command.max_operands]) + " is one word too many",
                        command.name, command.usage));
    }
    for (const Option& option : command.options) {
        const auto given = values.find(option.name);
        if (given != values.end() && !option.repeats &&
            std::ranges::count(given->second, given->second.back()) < std::ssize(given->second)) {
            warn(fmt::format("--{} is given {} times; only the last value, {}, counts", option.name,
                             given->second.size(), in_quotes(given->second.back())));
        }
    }
    return {std::move(values), std::move(operands)};
}

std::string spelling(const Option& option) {
    const char* dashes = option.alias.size() == 1 ? "-" : "--";
    return "--" + option.name +
           (option.alias.empty() ? "" : fmt::format(", {}{}", dashes, option.alias)) +
           (option.value.empty() ? "" : " " + option.value);
}

std::string help_for(const Command& command) {
    std::vector<std::vector<std::string>> rows;
    for (const Option& option : with_help(command)) {
        rows.push_back({spelling(option), option.help});
    }
    std::string help =
        fmt::format("{}.\n\nUsage: dagor-host {} {}\n\nOptions:\n{}\nExamples:\n", command.summary,
                    command.name, command.usage, indented(format_table(rows, "ll"), "  "));
    for (const std::string& example : command.examples) {
        help += fmt::format("  dagor-host {}\n", example);
    }
    return help;
}

} // namespace dagor::host
