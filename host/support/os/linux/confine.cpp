// A worker shuts itself in: limits, no privileges, Landlock, and last seccomp.
#include "os/inside.hpp"
#include "os/linux/calls.hpp"
#include "os/user_limits.hpp"

#include <fcntl.h>
#include <linux/capability.h>
#include <linux/filter.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <malloc.h>
#include <pthread.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string>
#include <vector>

namespace dagor::host::os {
namespace {

constexpr rlim_t mebibyte = rlim_t{1} << 20;

/// It cannot pass the user's own hard limit. require_room_for says so, if that may have mattered.
void limit(int resource, rlim_t most, rlim_t grace = 0) {
    rlimit current{};
    checked(getrlimit(resource, &current), "read a limit");
    const rlimit lowered{std::min(most, current.rlim_max),
                         std::min(most + grace, current.rlim_max)};
    checked(setrlimit(resource, &lowered), "set a limit");
}

/// Their size would otherwise follow the user's `ulimit -s`.
void set_thread_stacks(std::size_t size) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, size);
    pthread_setattr_default_np(&attributes);
    pthread_attr_destroy(&attributes);
}

void set_limits(const Sandbox& sandbox, Purpose purpose) {
#ifndef DAGOR_SANITIZE // The sanitizers reserve terabytes of addresses.
    // Reserved addresses are bounded too, since the kernel's page tables for them are real memory.
    constexpr rlim_t most_reserved = 32768 * mebibyte;
    limit(RLIMIT_AS, sandbox.memory + (sandbox.may_reserve ? most_reserved : 0));
    limit(RLIMIT_DATA, sandbox.may_reserve ? sandbox.memory : RLIM_INFINITY);
#endif
    // A program gives each of its threads as much stack as the first.
    limit(RLIMIT_STACK, purpose == Purpose::Program ? thread_stack : worker_stack);
    // Starting a program undoes PR_SET_DUMPABLE. A limit of one byte stops every kind of dump too.
    limit(RLIMIT_CORE, purpose == Purpose::Player ? 0 : 1);
    limit(RLIMIT_NOFILE, purpose == Purpose::Tool ? 1024 : 64);
    limit(RLIMIT_SIGPENDING, 1024);
    if (purpose == Purpose::Tool) {
        limit(RLIMIT_FSIZE, largest_tool_file);
        // The first limit sends SIGXCPU. The second sends SIGKILL, which would seem to be from
        // outside.
        limit(RLIMIT_CPU, sandbox.cpu_seconds, 5);
    } else {
        limit(RLIMIT_CPU, RLIM_INFINITY); // A worker's time adds up over many games.
        set_thread_stacks(thread_stack);
    }
    // Each further heap of a thread's own would take 64 MiB of the addresses, and all share a core.
    mallopt(M_ARENA_MAX, 1);
    // This stops the core dumps that a system pipes to a program, which ignore the limit.
    checked(prctl(PR_SET_DUMPABLE, 0), "turn off core dumps");
}

void drop_privileges() {
    checked(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "give up privileges");
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> none{};
    checked(syscall(SYS_capset, &header, none.data()), "give up privileges");
}

class Landlock {
public:
    static constexpr std::uint64_t read =
        LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
    static constexpr std::uint64_t run = read | LANDLOCK_ACCESS_FS_EXECUTE;
    static constexpr std::uint64_t write =
        read | LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_MAKE_REG |
        LANDLOCK_ACCESS_FS_MAKE_DIR | LANDLOCK_ACCESS_FS_REMOVE_FILE |
        LANDLOCK_ACCESS_FS_REMOVE_DIR;

    /// Denies every right of Landlock's first version. seccomp covers what later ones added.
    Landlock() {
        const landlock_ruleset_attr denied{(LANDLOCK_ACCESS_FS_MAKE_SYM << 1) - 1};
        rules_ = Handle(checked(syscall(SYS_landlock_create_ruleset, &denied, sizeof denied, 0),
                                "start Landlock"));
    }

    /// A path that is not there needs no rule.
    void allow(const std::string& path, std::uint64_t rights) const {
        const Handle place(open(path.c_str(), O_PATH | O_CLOEXEC));
        struct stat status{};
        if (place.native() < 0 || fstat(descriptor_of(place), &status) != 0) {
            return;
        }
        constexpr std::uint64_t of_files = LANDLOCK_ACCESS_FS_READ_FILE |
                                           LANDLOCK_ACCESS_FS_WRITE_FILE |
                                           LANDLOCK_ACCESS_FS_EXECUTE;
        const landlock_path_beneath_attr rule{S_ISDIR(status.st_mode) ? rights : rights & of_files,
                                              descriptor_of(place)};
        checked(syscall(SYS_landlock_add_rule, descriptor_of(rules_), LANDLOCK_RULE_PATH_BENEATH,
                        &rule, 0),
                "add a Landlock rule");
    }

    void enforce() const {
        checked(syscall(SYS_landlock_restrict_self, descriptor_of(rules_), 0), "enforce Landlock");
    }

private:
    Handle rules_;
};

void limit_files(const Sandbox& sandbox, Purpose purpose) {
    const Landlock landlock;
    const std::uint64_t system = purpose == Purpose::Player ? Landlock::read : Landlock::run;
    for (const char* path : {"/lib", "/lib64", "/usr/lib", "/usr/lib64"}) {
        landlock.allow(path, system);
    }
    for (const char* path : {"/etc/ld.so.cache", "/dev/urandom"}) {
        landlock.allow(path, Landlock::read);
    }
    if (purpose == Purpose::Tool) {
        for (const char* path : {"/bin", "/usr/bin", "/usr/libexec", "/usr/include"}) {
            landlock.allow(path, system);
        }
    }
    if (purpose != Purpose::Player) {
        landlock.allow("/dev/null", Landlock::write);
    }
    for (const std::string& path : sandbox.readable) {
        landlock.allow(path, system);
    }
    for (const std::string& path : sandbox.writable) {
        landlock.allow(path, Landlock::write);
    }
    landlock.enforce();
}

void limit_system_calls(const std::string& filter, std::uint64_t start_key) {
    std::vector<sock_filter> code(filter.size() / sizeof(sock_filter));
    std::memcpy(code.data(), filter.data(), code.size() * sizeof(sock_filter));
    for (sock_filter& instruction : code) {
        if (instruction.k == own_pid_mark) {
            instruction.k = getpid();
        } else if (const std::uint32_t half = instruction.k - start_key_mark; half < 2) {
            instruction.k = static_cast<std::uint32_t>(start_key >> (32 * half));
        }
    }
    const sock_fprog program{static_cast<unsigned short>(code.size()), code.data()};
    checked(syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, 0, &program), "load the seccomp filter");
}

} // namespace

void confine(const Sandbox& sandbox, Purpose purpose) {
    set_limits(sandbox, purpose);
    if (sandbox.limit_files || !sandbox.filter.empty()) {
        drop_privileges();
    }
    if (sandbox.limit_files) {
        limit_files(sandbox, purpose);
    }
    if (!sandbox.filter.empty()) {
        limit_system_calls(sandbox.filter, sandbox.start_key);
    }
}

} // namespace dagor::host::os
