#include "tests/support/program.hpp"

#include "plugin/installation.hpp"

#include <nlohmann/json.hpp>

#include <fcntl.h>
#include <grp.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstddef>
#include <functional>
#include <stdexcept>
#include <string>
#include <system_error>
#include <thread>
#include <vector>

namespace dagor::test {
namespace {

[[noreturn]] void become(Words command, const Launch& launch, const TempFolder& streams) {
    dup2(open((streams / "in").c_str(), O_RDONLY | O_CLOEXEC), STDIN_FILENO);
    dup2(open((streams / "out").c_str(), O_WRONLY | O_CLOEXEC), STDOUT_FILENO);
    dup2(open((streams / "err").c_str(), O_WRONLY | O_CLOEXEC), STDERR_FILENO);
    if (!launch.folder.empty() && chdir(launch.folder.c_str()) != 0) {
        _exit(126);
    }
    unsetenv("DAGOR_PLUGIN_PATH");
    Words environment = launch.environment;
    for (std::string& variable : environment) {
        putenv(variable.data());
    }
    if (launch.prepare) {
        launch.prepare();
    }
    constexpr uid_t nobody = 65534;
    if (launch.as_ordinary_user && getuid() == 0 &&
        (setgroups(0, nullptr) != 0 || setgid(nobody) != 0 || setuid(nobody) != 0)) {
        _exit(125);
    }
    std::vector<char*> words;
    for (std::string& word : command) {
        words.push_back(word.data());
    }
    words.push_back(nullptr);
    execvp(words[0], words.data());
    _exit(127);
}

} // namespace

nlohmann::json Run::json() const {
    if (!nlohmann::json::accept(out)) {
        throw std::runtime_error("status " + std::to_string(status) + ", and no JSON: " + out +
                                 err);
    }
    return nlohmann::json::parse(out);
}

Program::Program(const Words& command, const Launch& launch) {
    streams_.write("in", launch.input);
    streams_.write("out", "");
    streams_.write("err", "");
    id_ = fork();
    if (id_ < 0) {
        throw std::system_error(errno, std::generic_category(), "fork");
    }
    if (id_ == 0) {
        become(command, launch, streams_);
    }
}

Program::~Program() {
    if (id_ != 0) {
        signal(SIGKILL);
        waitpid(id_, nullptr, 0);
    }
}

void Program::signal(int number) const {
    if (id_ != 0) {
        kill(id_, number);
    }
}

Run Program::wait() {
    int status = 0;
    rusage usage{};
    wait4(id_, &status, 0, &usage);
    id_ = 0;
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
            slurp(streams_ / "out"), slurp(streams_ / "err"),
            static_cast<std::size_t>(usage.ru_maxrss) * 1024};
}

std::string host_path() { return host::Installation().host(); }

std::string fixture(const std::string& name) {
    return host::os::program_path().parent_path() / "fixtures" / (name + host::os::plugin_suffix);
}

Words operator+(Words left, const Words& right) {
    left.insert(left.end(), right.begin(), right.end());
    return left;
}

Run run_host(const Words& arguments, const Launch& launch) {
    return Program(Words{host_path()} + arguments, launch).wait();
}

Run run_shell(const std::string& commands, const Launch& launch) {
    return Program({"sh", "-ec", commands}, launch).wait();
}

bool eventually(const std::function<bool()>& holds) {
    using namespace std::chrono_literals;
    const auto deadline = std::chrono::steady_clock::now() + 60s;
    while (!holds()) {
        if (std::chrono::steady_clock::now() > deadline) {
            return false;
        }
        std::this_thread::sleep_for(5ms);
    }
    return true;
}

} // namespace dagor::test
