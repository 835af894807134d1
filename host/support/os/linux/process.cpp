#include "os/process.hpp"

#include "os/inside.hpp"
#include "os/linux/calls.hpp"
#include "os/system.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstddef>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

namespace dagor::host::os {
namespace {

/// Moves a descriptor clear of the numbers that a worker's are copied to, so that no copy
/// overwrites the source of another.
Handle lifted(int descriptor) {
    Handle handle(descriptor);
    if (descriptor >= first_free_descriptor) {
        return handle;
    }
    return Handle(
        checked(fcntl(descriptor, F_DUPFD_CLOEXEC, first_free_descriptor), "open a file"));
}

struct Pipe {
    Pipe() {
        std::array<int, 2> ends{};
        checked(pipe2(ends.data(), O_CLOEXEC), "make a pipe");
        in = lifted(ends[0]);
        out = lifted(ends[1]);
    }

    Handle in;
    Handle out;
};

/// posix_spawn's two arguments.
class SpawnPlan {
public:
    SpawnPlan() {
        posix_spawn_file_actions_init(&actions_);
        posix_spawnattr_init(&attributes_);
        sigset_t signals;
        sigfillset(&signals);
        posix_spawnattr_setsigdefault(&attributes_, &signals);
        sigemptyset(&signals);
        posix_spawnattr_setsigmask(&attributes_, &signals);
        posix_spawnattr_setflags(&attributes_, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF |
                                                   POSIX_SPAWN_SETSIGMASK);
    }
    SpawnPlan(const SpawnPlan&) = delete;
    SpawnPlan& operator=(const SpawnPlan&) = delete;
    ~SpawnPlan() {
        posix_spawn_file_actions_destroy(&actions_);
        posix_spawnattr_destroy(&attributes_);
    }

    void give(const Handle& handle, int descriptor) {
        posix_spawn_file_actions_adddup2(&actions_, descriptor_of(handle), descriptor);
    }

    void give_nothing(int descriptor) {
        posix_spawn_file_actions_addopen(&actions_, descriptor, "/dev/null", O_RDONLY, 0);
    }

    void withhold(int descriptor) { posix_spawn_file_actions_addclose(&actions_, descriptor); }

    pid_t spawn(Command command) {
        // The worker program itself may need this to find its libraries, as on a cluster.
        if (const auto libraries = environment("LD_LIBRARY_PATH")) {
            command.environment.push_back("LD_LIBRARY_PATH=" + *libraries);
        }
        const std::string& program = command.words[0];
        pid_t id = 0;
        if (const int error = posix_spawn(&id, program.c_str(), &actions_, &attributes_,
                                          c_strings(command.words).data(),
                                          c_strings(command.environment).data())) {
            throw std::system_error(error, std::generic_category(), "cannot start " + program);
        }
        return id;
    }

private:
    posix_spawn_file_actions_t actions_{};
    posix_spawnattr_t attributes_{};
};

Handle open_proc(const std::filesystem::path& path) {
    return Handle(open(path.c_str(), O_RDONLY | O_CLOEXEC));
}

/// The start of a file under /proc, or nothing if its process has gone.
std::string read_proc(const Handle& file) {
    std::array<char, 4096> text{};
    const ssize_t size = pread(descriptor_of(file), text.data(), text.size(), 0);
    return {text.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0))};
}

/// What follows a name in a status file. The kernel escapes line ends in the one field that a
/// process chooses, its name.
std::string_view status_field(std::string_view status, const std::string& name) {
    const std::size_t at = status.find("\n" + name + ":\t");
    return at == std::string_view::npos ? "0" : status.substr(at + name.size() + 3);
}

} // namespace

Snapshot::Snapshot(std::string_view bytes)
    : handle_(lifted(checked(memfd_create("plugin", MFD_CLOEXEC | MFD_ALLOW_SEALING),
                             "keep a copy of a plugin"))) {
    const int file = descriptor_of(handle_);
    while (!bytes.empty()) {
        bytes.remove_prefix(
            checked(retrying([&] { return write(file, bytes.data(), bytes.size()); }),
                    "keep a copy of a plugin"));
    }
    checked(fcntl(file, F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK | F_SEAL_SEAL),
            "seal the copy of a plugin");
}

Snapshot::~Snapshot() = default;

std::filesystem::path Snapshot::inherited_as(int index) const { return inherited_path(index); }

std::string describe_signal(int signal) {
    switch (signal) {
    case SIGSEGV:
        return "SIGSEGV (segmentation fault: a bad pointer or index)";
    case SIGABRT:
        return "SIGABRT (abort, or a failed assertion)";
    case SIGFPE:
        return "SIGFPE (a division by zero)";
    case SIGILL:
        return "SIGILL (a missing return, or an instruction that this CPU lacks)";
    case SIGSYS:
        return "SIGSYS (a forbidden system call)";
    default:
        const char* name = sigabbrev_np(signal);
        return name != nullptr ? std::string("SIG") + name : "signal " + std::to_string(signal);
    }
}

Process::Process(const Command& command, std::span<const Snapshot* const> snapshots) {
    Pipe requests;
    Pipe replies;
    Pipe output;
    SpawnPlan plan;
    plan.give_nothing(STDIN_FILENO);
    plan.give(output.out, STDOUT_FILENO);
    plan.give(output.out, STDERR_FILENO);
    plan.give(requests.in, requests_descriptor);
    plan.give(replies.out, replies_descriptor);
    for (int index = 0; index < max_snapshots; ++index) {
        if (std::cmp_less(index, snapshots.size())) {
            plan.give(snapshots[index]->handle(), first_snapshot_descriptor + index);
        } else {
            plan.withhold(first_snapshot_descriptor + index);
        }
    }
    checked(fcntl(descriptor_of(output.in), F_SETFL, O_NONBLOCK), "set up a pipe");
    const pid_t id = plan.spawn(command);
    clockid_t clock = 0;
    clock_getcpuclockid(id, &clock);
    id_ = id;
    cpu_clock_ = clock;
    status_ = open_proc("/proc/" + std::to_string(id) + "/status");
    channel_ = Channel(std::move(replies.in), std::move(requests.out));
    output_ = std::move(output.in);
}

Process::~Process() {
    if (id_ != 0) {
        finish();
    }
}

void Process::await_output(double seconds) const {
    pollfd wanted{descriptor_of(output_), POLLIN, 0};
    poll(&wanted, 1, static_cast<int>(seconds * 1000));
}

std::optional<std::size_t> Process::read_output(std::span<char> buffer) const {
    const ssize_t count = read(descriptor_of(output_), buffer.data(), buffer.size());
    if (count == 0) {
        return std::nullopt;
    }
    return count < 0 ? 0 : count;
}

double Process::cpu_seconds() const { return read_clock(static_cast<clockid_t>(cpu_clock_)); }

std::optional<bool> Process::is_running() const {
    // D is a wait for the disk, and T a stop by somebody else. Neither is the process's own doing.
    const auto is_asleep = [](std::string_view status) {
        return status_field(status, "State").find_first_of("SZ") == 0;
    };
    const std::string first = read_proc(status_);
    if (first.empty()) {
        return std::nullopt;
    }
    if (!is_asleep(first) || status_field(first, "Threads").starts_with("1\n")) {
        return !is_asleep(first);
    }
    std::error_code hidden;
    std::filesystem::directory_iterator thread("/proc/" + std::to_string(id_) + "/task", hidden);
    for (; !hidden && thread != std::filesystem::directory_iterator(); thread.increment(hidden)) {
        if (!is_asleep(read_proc(open_proc(thread->path() / "status")))) {
            return true;
        }
    }
    return hidden ? std::nullopt : std::optional(false);
}

bool Process::has_ended() const {
    siginfo_t ending{};
    waitid(P_PID, static_cast<id_t>(id_), &ending, WEXITED | WNOHANG | WNOWAIT);
    return ending.si_pid != 0;
}

Usage Process::usage() const {
    const std::string status = read_proc(status_);
    const auto number = [&](const char* field) {
        return std::strtoull(std::string(status_field(status, field).substr(0, 32)).c_str(),
                             nullptr, 10);
    };
    return {static_cast<int>(number("Threads")), number("VmHWM") * 1024, number("RssAnon") * 1024};
}

void Process::set_frozen(bool frozen) const {
    ::kill(static_cast<pid_t>(id_), frozen ? SIGSTOP : SIGCONT);
}

// The id is also that of its process group, and stays ours until finish() has waited for it.
void Process::kill() const { ::kill(-static_cast<pid_t>(id_), SIGKILL); }

Ending Process::finish() {
    kill();
    int status = 0;
    rusage used{};
    retrying([&] { return wait4(static_cast<pid_t>(id_), &status, 0, &used); });
    id_ = 0;
    const double cpu = static_cast<double>(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
                       static_cast<double>(used.ru_utime.tv_usec + used.ru_stime.tv_usec) * 1e-6;
    if (WIFEXITED(status)) {
        return {Ending::Kind::Exited, WEXITSTATUS(status), cpu};
    }
    const int signal = WTERMSIG(status);
    const bool killed = signal == SIGKILL || signal == SIGTERM || signal == SIGHUP ||
                        signal == SIGINT || signal == SIGQUIT;
    return {killed ? Ending::Kind::Killed : Ending::Kind::Crashed, signal, cpu};
}

} // namespace dagor::host::os
