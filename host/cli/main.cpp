// dagor-host: picks a command, runs it, and turns what it throws into a message and a status.
#include "base/errors.hpp"
#include "commands.hpp"
#include "os/system.hpp"
#include "os/terminal.hpp"
#include "plugin/installation.hpp"

#include <dagor/core.hpp>

#include <cstdio>
#include <exception>
#include <string>
#include <system_error>
#include <vector>

namespace dagor::host {
namespace {

void print_overview(const std::vector<Command>& commands, const Console& console) {
    std::vector<std::vector<std::string>> rows;
    rows.reserve(commands.size());
    for (const Command& command : commands) {
        rows.push_back({command.name, command.summary});
    }
    console.print("Dagor plays, ranks and grades game-playing plugins.\n\n"
                  "Usage: dagor-host [COMMAND] [OPTION]...\n\n"
                  "Commands:\n{}\n"
                  "Each has its own --help, with examples. --version prints the version,\n"
                  "and --prefix the folder that Dagor is installed in.\n"
                  "With no command, it is match:\n\n{}",
                  indented(format_table(rows, "ll"), "  "), help_for(commands.front()));
}

const Command& find_command(const std::vector<Command>& commands, const std::string& name) {
    std::vector<std::string> names;
    for (const Command& command : commands) {
        if (same_name(command.name, name)) {
            return command;
        }
        names.push_back(command.name);
    }
    throw Refusal("unknown command " + in_quotes(name) + "; " + suggest(name, names));
}

Exit run(std::vector<std::string> words, const Console& console) {
    const std::vector<Command> commands = all_commands();
    if (words.size() == 2 && words[0] == "help") {
        words = {words[1], "--help"};
    }
    if (words.empty()) {
        throw Refusal(
            "nothing to do; try `dagor-host --game orugas --p1 random --p2 random`, or --help");
    }
    if (words[0] == "help" || words[0] == "--help" || words[0] == "-h") {
        print_overview(commands, console);
        return Exit::Done;
    }
    if (words[0] == "--version") {
        console.print("dagor-host {} (plugin ABI {}.{})\n", DAGOR_VERSION, DAGOR_ABI_MAJOR,
                      DAGOR_ABI_MINOR);
        return Exit::Done;
    }
    if (words[0] == "--prefix") {
        console.print("{}\n", text_of(Installation().headers().parent_path()));
        return Exit::Done;
    }
    const bool named = !words[0].starts_with('-');
    const Command& command = named ? find_command(commands, words[0]) : commands.front();
    const Arguments arguments =
        parse_arguments(command, {words.begin() + (named ? 1 : 0), words.end()});
    if (arguments.has("help")) {
        console.print("{}", help_for(command));
        return Exit::Done;
    }
    return command.run(arguments, console);
}

Exit fail(const std::string& message) {
    std::fprintf(stderr, "dagor-host: %s\n", printable(message).c_str());
    return Exit::BadCall;
}

Exit run_and_report(int count, char** words) {
    try {
        os::prepare_program();
        const Console console(os::claim_standard_output());
        try {
            const Exit status = run(os::program_arguments(count, words), console);
            console.flush();
            return os::interrupted() ? Exit::Interrupted : status;
        } catch (...) {
            std::fflush(console.stream()); // So that the message comes last.
            throw;
        }
    } catch (const Abandoned&) {
        return Exit::Interrupted;
    } catch (const std::system_error& error) {
        return fail(with_advice(error.what(), error.code()));
    } catch (const std::exception& error) {
        return fail(error.what());
    }
}

} // namespace
} // namespace dagor::host

int main(int count, char** words) {
    return static_cast<int>(dagor::host::run_and_report(count, words));
}
