// What a command is: its options, its help, and the function that runs it.
#pragma once

#include "console.hpp"

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dagor::host {

enum class Exit : int {
    Done = 0,    ///< The job ran, whoever won.
    No = 1,      ///< A check was made, and failed; or a test could not be graded.
    BadCall = 2, ///< Or unusable input, or a failure of the machine.
    Interrupted = 130,
};

struct Option {
    std::string name;
    std::string value; ///< What its value is called in the help. Empty for a flag.
    std::string help;
    std::string alias = {}; ///< Another long name, or one letter for a short one.
    bool repeats = false;   ///< Each of its values counts, and not just the last.
};

/// A command line, read. Every function throws a Refusal that names the option at fault.
class Arguments {
public:
    /// Each option's values by its name, and the words that are no options.
    Arguments(std::map<std::string, std::vector<std::string>> values,
              std::vector<std::string> operands)
        : values_(std::move(values)), operands_(std::move(operands)) {}

    bool has(const std::string& name) const { return values_.contains(name); }

    /// For an option that may be given many times.
    std::vector<std::string> all(const std::string& name) const;

    /// Of an option that is given twice, the later value counts.
    std::optional<std::string> text(const std::string& name) const;
    /// `hint` says what to give.
    std::string required(const std::string& name, std::string_view hint) const;

    std::optional<std::uint64_t> whole(const std::string& name, std::uint64_t min,
                                       std::uint64_t max) const;
    std::optional<double> seconds(const std::string& name) const;
    /// The value, in lower case. The default is the first choice.
    std::string choice(const std::string& name, const std::vector<std::string>& choices) const;

    const std::vector<std::string>& operands() const { return operands_; }

private:
    std::map<std::string, std::vector<std::string>> values_;
    std::vector<std::string> operands_;
};

struct Command {
    std::string name;
    std::string summary;
    std::string usage; ///< What follows the name.
    std::size_t min_operands = 0;
    std::size_t max_operands = 0;
    std::vector<Option> options;
    std::vector<std::string> examples; ///< What follows the program's name.
    Exit (*run)(const Arguments& arguments, const Console& console) = nullptr;
};

/// Joins lists of options.
std::vector<Option> options_of(std::initializer_list<std::vector<Option>> groups);

/// Reads the words after the command's name. Throws a Refusal for one that it does not take.
/// Every command takes --help; with that, nothing else is required.
Arguments parse_arguments(const Command& command, const std::vector<std::string>& words);

/// As the help shows it: "--jobs, -j N".
std::string spelling(const Option& option);

std::string help_for(const Command& command);

} // namespace dagor::host
