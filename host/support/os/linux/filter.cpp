// The seccomp filters, compiled in the host.
#include "os/linux/calls.hpp"
#include "os/sandbox.hpp"

#include <fcntl.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <initializer_list>
#include <memory>
#include <string>
#include <system_error>
#include <utility>

namespace dagor::host::os {
namespace {

using Condition = scmp_arg_cmp;

Condition is(unsigned argument, std::uint64_t value) { return {argument, SCMP_CMP_EQ, value, 0}; }

Condition bits(unsigned argument, std::uint64_t mask, std::uint64_t value) {
    return {argument, SCMP_CMP_MASKED_EQ, mask, value};
}

/// An allow-list. Any other call fails with EPERM, and one in another architecture's convention,
/// which would get round the list, ends the process.
class Filter {
public:
    Filter() : context_(seccomp_init(SCMP_ACT_ERRNO(EPERM)), seccomp_release) {
        require(context_ ? 0 : -ENOMEM);
        require(seccomp_attr_set(context_.get(), SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_KILL_PROCESS));
        // As a binary tree: the kernel runs a new filter once for every call that there is.
        require(seccomp_attr_set(context_.get(), SCMP_FLTATR_CTL_OPTIMIZE, 2));
    }

    void allow(std::initializer_list<const char*> calls,
               std::initializer_list<Condition> conditions = {}) {
        for (const char* call : calls) {
            add(SCMP_ACT_ALLOW, call, conditions);
        }
    }

    /// For calls whose callers cope with one error, and not with EPERM.
    void fail(const char* call, int error) { add(SCMP_ACT_ERRNO(error), call, {}); }

    std::string compile() const {
        const Handle file(checked(memfd_create("filter", MFD_CLOEXEC), "compile a seccomp filter"));
        require(seccomp_export_bpf(context_.get(), descriptor_of(file)));
        std::string program(lseek(descriptor_of(file), 0, SEEK_END), '\0');
        checked(pread(descriptor_of(file), program.data(), program.size(), 0),
                "compile a seccomp filter");
        return program;
    }

private:
    static void require(int result) {
        if (result < 0) {
            throw std::system_error(-result, std::generic_category(),
                                    "cannot make a seccomp filter");
        }
    }

    void add(std::uint32_t action, const char* call, std::initializer_list<Condition> conditions) {
        // An architecture that lacks a call has no number for it.
        if (const int number = seccomp_syscall_resolve_name(call); number >= 0) {
            require(seccomp_rule_add_array(context_.get(), action, number,
                                           static_cast<unsigned>(conditions.size()),
                                           conditions.begin()));
        }
    }

    std::unique_ptr<void, void (*)(scmp_filter_ctx)> context_;
};

/// What a program needs to compute, and to read the files that Landlock lets it.
void allow_computing(Filter& filter) {
    filter.allow({"read", "write", "readv", "writev", "pread64", "lseek", "close", "dup", "dup2",
                  "dup3", "poll", "ppoll", "select", "pselect6"});
    filter.allow({"fstat", "stat", "lstat", "newfstatat", "statx", "access", "faccessat",
                  "faccessat2", "readlink", "readlinkat", "getdents64", "getcwd"});
    filter.allow({"brk", "munmap", "mremap", "mprotect", "madvise"});
    filter.allow({"futex", "set_robust_list", "set_tid_address", "rseq", "sched_yield", "exit",
                  "exit_group", "restart_syscall"});
    filter.allow({"rt_sigaction", "rt_sigprocmask", "rt_sigreturn", "sigaltstack", "pause", "alarm",
                  "setitimer", "getitimer"});
    filter.allow({"clock_gettime", "clock_getres", "gettimeofday", "time", "times", "nanosleep",
                  "clock_nanosleep", "getrusage", "getrandom"});
    filter.allow({"getpid", "gettid", "getppid", "getuid", "geteuid", "getgid", "getegid", "getcpu",
                  "uname", "sysinfo", "sched_getaffinity", "getrlimit"});
    filter.allow({"prlimit64"}, {is(0, 0), is(2, 0)});
    for (const int command : {F_GETFD, F_SETFD, F_GETFL, F_DUPFD, F_DUPFD_CLOEXEC}) {
        filter.allow({"fcntl"}, {is(1, command)});
    }
    // Shared pages outlive their mapping, and so would escape the memory limit.
    filter.allow({"mmap"}, {bits(3, MAP_SHARED, 0)});
    // A filter cannot read clone3's flags. Told that there is no such call, glibc uses clone.
    filter.fail("clone3", ENOSYS);
}

/// What a new program needs to start, and a JVM or Node to run. None of it reaches another process.
void allow_runtimes(Filter& filter) {
    filter.allow({"arch_prctl", "pipe", "pipe2", "eventfd2", "epoll_create1", "epoll_ctl",
                  "epoll_wait", "epoll_pwait", "epoll_pwait2", "fstatfs", "capget", "getpgrp",
                  "getpgid"});
    filter.allow({"socketpair"}, {is(0, AF_UNIX)});
    filter.allow({"mmap"}, {bits(3, MAP_ANONYMOUS, 0)});
    filter.allow({"fcntl"}, {is(1, F_SETFL)});
    for (const int request : {FIONREAD, FIONBIO, FIOCLEX, FIONCLEX, TCGETS}) {
        filter.allow({"ioctl"}, {is(1, request)});
    }
}

/// A game is played again if its worker gets a signal that asks a program to end, so a player may
/// not send itself those. Nor SIGSTOP: the time for which it is stopped is not held against it.
void allow_own_signals(Filter& filter, const char* call, unsigned argument) {
    static_assert(SIGHUP == 1 && SIGINT == 2 && SIGQUIT == 3);
    static_assert(SIGKILL == 9 && SIGTERM == 15 && SIGSTOP == 19);
    // Each is the first of so many signals.
    for (const auto& [first, count] : {std::pair<std::uint64_t, std::uint64_t>{0, 1},
                                       {4, 4},
                                       {8, 1},
                                       {10, 2},
                                       {12, 2},
                                       {14, 1},
                                       {16, 2},
                                       {24, 8},
                                       {32, 32}}) {
        filter.allow({call}, {is(0, own_pid_mark), bits(argument, ~(count - 1), first)});
    }
}

void allow_playing(Filter& filter) {
    allow_computing(filter);
    // O_TRUNC empties a file even when it is opened for reading; O_TMPFILE needs write access.
    constexpr int writing = O_ACCMODE | O_CREAT | O_TRUNC | O_PATH;
    filter.allow({"open"}, {bits(1, writing, O_RDONLY)});
    filter.allow({"openat"}, {bits(2, writing, O_RDONLY)});
    constexpr int thread = CLONE_VM | CLONE_FS | CLONE_FILES | CLONE_SIGHAND | CLONE_THREAD;
    constexpr int optional =
        CLONE_SYSVSEM | CLONE_SETTLS | CLONE_PARENT_SETTID | CLONE_CHILD_CLEARTID | CLONE_DETACHED;
    filter.allow({"clone"}, {bits(0, ~std::uint64_t{optional}, thread)});
    allow_own_signals(filter, "kill", 1);
    allow_own_signals(filter, "tgkill", 2);
}

std::string player_filter() {
    Filter filter;
    allow_playing(filter);
    filter.fail("ioctl", ENOTTY);
#ifdef DAGOR_SANITIZE // To check a virtual call, the sanitizers copy the object through a pipe.
    filter.allow({"pipe", "pipe2"});
#endif
    return filter.compile();
}

/// The worker has to start the program after the filter is in force. It shows the key in an
/// argument that execve ignores, and the program that takes its place never learns it.
std::string program_filter() {
    Filter filter;
    allow_playing(filter);
    allow_runtimes(filter);
    filter.allow({"execve"}, {is(3, std::uint64_t{start_key_mark + 1} << 32 | start_key_mark)});
    return filter.compile();
}

/// Landlock governs each of the file calls here. It does not govern a change of mode, owner or
/// time, nor, in older kernels, truncating by name, so those stay out.
std::string tool_filter() {
    Filter filter;
    allow_computing(filter);
    allow_runtimes(filter);
    filter.allow({"open"}, {bits(1, O_TRUNC, 0)});
    filter.allow({"openat"}, {bits(2, O_TRUNC, 0)});
    for (const int access : {O_WRONLY, O_RDWR}) {
        filter.allow({"open"}, {bits(1, O_ACCMODE, access)});
        filter.allow({"openat"}, {bits(2, O_ACCMODE, access)});
    }
    filter.allow({"pwrite64", "ftruncate", "unlink", "unlinkat", "rename", "renameat", "renameat2",
                  "mkdir", "mkdirat", "rmdir", "chdir", "umask"});
    filter.allow({"execve", "fork", "vfork", "wait4", "waitid"});
    filter.allow({"recvfrom"}); // rustc hears from its linker through a pair of sockets.
    constexpr int new_namespace = CLONE_NEWUSER | CLONE_NEWNS | CLONE_NEWPID | CLONE_NEWNET;
    filter.allow({"clone"}, {bits(0, new_namespace, 0)});
    return filter.compile();
}

} // namespace

Protections available_protections() {
    std::uint32_t action = SECCOMP_RET_KILL_PROCESS;
    return {
        .files =
            syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION) > 0,
        .system_calls = syscall(SYS_seccomp, SECCOMP_GET_ACTION_AVAIL, 0, &action) == 0,
    };
}

const std::string& system_call_filter(Purpose purpose) {
    if (purpose == Purpose::Tool) {
        static const std::string for_tools = tool_filter();
        return for_tools;
    }
    if (purpose == Purpose::Program) {
        static const std::string for_programs = program_filter();
        return for_programs;
    }
    static const std::string for_players = player_filter();
    return for_players;
}

} // namespace dagor::host::os
