#include "os/run.hpp"

#include "os/linux/calls.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <optional>
#include <string>
#include <system_error>
#include <vector>

namespace dagor::host::os {

std::optional<Finished> run_program(std::vector<std::string> command) {
    const std::vector<char*> words = c_strings(command);
    std::array<int, 2> ends{};
    checked(pipe2(ends.data(), O_CLOEXEC), "make a pipe");
    const Handle output(ends[0]);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    pid_t id = 0;
    const int error = posix_spawnp(&id, words[0], &actions, nullptr, words.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    if (error == ENOENT) {
        return std::nullopt;
    }
    if (error != 0) {
        throw std::system_error(error, std::generic_category(), "cannot start " + command[0]);
    }

    Finished finished;
    std::array<char, 4096> bytes{};
    const auto read_more = [&] { return read(descriptor_of(output), bytes.data(), bytes.size()); };
    for (ssize_t count = retrying(read_more); count > 0; count = retrying(read_more)) {
        finished.output.append(bytes.data(), count);
    }
    int status = 0;
    checked(retrying([&] { return waitpid(id, &status, 0); }), "wait for a program");
    finished.succeeded = WIFEXITED(status) && WEXITSTATUS(status) == 0;
    return finished;
}

} // namespace dagor::host::os
