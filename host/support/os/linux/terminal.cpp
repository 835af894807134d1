#include "os/terminal.hpp"

#include "os/interrupt.hpp"
#include "os/linux/calls.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <ctime>
#include <mutex>
#include <optional>
#include <string>

namespace dagor::host::os {
namespace {

void on_interrupt(int /*signal*/) { note_interrupt(); }

sigset_t just_continue() {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGCONT);
    return signals;
}

} // namespace

void prepare_program() {
    // A standard descriptor that is closed would be taken by the first file that we open.
    while (true) {
        const int filler = open("/dev/null", O_RDONLY);
        if (filler < 0 || filler > STDERR_FILENO) {
            close(filler);
            break;
        }
    }
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        // nohup asks for a closed terminal to be ignored.
        if (std::signal(signal, on_interrupt) == SIG_IGN && signal == SIGHUP) {
            std::signal(signal, SIG_IGN);
        }
    }
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    std::signal(SIGCHLD, SIG_DFL); // Were it ignored, the system would not keep workers' endings.

    // It is left pending for count_suspensions. A handler might run later than other threads do.
    const sigset_t signals = just_continue();
    sigprocmask(SIG_BLOCK, &signals, nullptr);

    // Each plugin and each worker takes descriptors.
    if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = std::max(files.rlim_cur, std::min<rlim_t>(files.rlim_max, 65536));
        setrlimit(RLIMIT_NOFILE, &files);
    }
}

std::uint64_t count_suspensions() {
    static std::mutex mutex;
    static std::uint64_t count = 0;
    const std::lock_guard lock(mutex);
    const sigset_t signals = just_continue();
    const timespec no_wait{};
    return count += sigtimedwait(&signals, nullptr, &no_wait) == SIGCONT ? 1 : 0;
}

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

int terminal_width(std::FILE* stream) {
    winsize size{};
    return ioctl(fileno(stream), TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

std::optional<std::string> read_line() {
    constexpr std::size_t longest = 4096;
    std::string line;
    while (!interrupted()) {
        pollfd input{STDIN_FILENO, POLLIN, 0};
        if (poll(&input, 1, 100) <= 0) {
            continue;
        }
        char letter = 0;
        if (read(STDIN_FILENO, &letter, 1) != 1) {
            return line.empty() ? std::nullopt : std::optional(line);
        }
        if (letter == '\n') {
            return line;
        }
        if (line.size() < longest) {
            line += letter;
        }
    }
    return std::nullopt;
}

std::FILE* claim_standard_output() {
    const int copy = checked(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0), "use the standard output");
    std::FILE* stream = fdopen(copy, "w");
    checked(stream != nullptr ? dup2(STDERR_FILENO, STDOUT_FILENO) : -1, "use the standard output");
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
    return stream;
}

} // namespace dagor::host::os
