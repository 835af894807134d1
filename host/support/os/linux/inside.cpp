#include "os/inside.hpp"

#include "os/linux/calls.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <string>
#include <system_error>
#include <vector>

namespace dagor::host::os {

Channel join_host() {
    // Had the host died before this, the first receive would find its pipe closed.
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (syscall(SYS_close_range, first_free_descriptor, ~0U, 0) != 0) {
        for (long open = sysconf(_SC_OPEN_MAX) - 1; open >= first_free_descriptor; --open) {
            close(static_cast<int>(open));
        }
    }
    clearenv();
    std::signal(SIGINT, SIG_DFL); // Python would raise an exception in the player's code.
    // As on a terminal, so that a player's last lines are not lost in a buffer when it is ended.
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
    return {Handle(requests_descriptor), Handle(replies_descriptor)};
}

std::filesystem::path inherited_path(int index) {
    return "/proc/self/fd/" + std::to_string(first_snapshot_descriptor + index);
}

void supervise() {
    std::signal(SIGHUP, [](int /*signal*/) { kill(0, SIGKILL); });
    prctl(PR_SET_PDEATHSIG, SIGHUP);
    const pid_t child = checked(fork(), "start a program");
    if (child == 0) {
        return;
    }
    int status = 0;
    retrying([&] { return waitpid(child, &status, 0); });
    if (WIFSIGNALED(status)) {
        prctl(PR_SET_DUMPABLE, 0); // So that it leaves no core dump.
        std::signal(WTERMSIG(status), SIG_DFL);
        std::raise(WTERMSIG(status));
    }
    std::_Exit(WEXITSTATUS(status));
}

void become(const Command& command, const std::string& folder) {
    close(requests_descriptor);
    close(replies_descriptor);
    setenv("PATH", "/usr/bin:/bin", 1);
    setenv("LC_ALL", "C", 1);
    if (!folder.empty()) {
        checked(chdir(folder.c_str()), "enter the working folder");
        setenv("TMPDIR", folder.c_str(), 1);
    }
    auto [words, environment] = command;
    for (std::string& variable : environment) {
        putenv(variable.data());
    }
    execvp(words[0].c_str(), c_strings(words).data());
    throw std::system_error(errno, std::generic_category(), "cannot run " + words[0]);
}

void become_program(Command command, std::uint64_t start_key) {
    checked(dup2(requests_descriptor, STDIN_FILENO), "set up a program's input");
    checked(dup2(replies_descriptor, STDOUT_FILENO), "set up a program's output");
    close(requests_descriptor);
    close(replies_descriptor);
    syscall(SYS_execve, command.words[0].c_str(), c_strings(command.words).data(),
            c_strings(command.environment).data(), start_key);
    throw std::system_error(errno, std::generic_category(), "cannot start the program");
}

} // namespace dagor::host::os
