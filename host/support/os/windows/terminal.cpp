#include "os/terminal.hpp"

#include "os/interrupt.hpp"
#include "os/windows/calls.hpp"

#include <fcntl.h>
#include <io.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <optional>
#include <string>

namespace dagor::host::os {
namespace {

BOOL WINAPI on_console_event(DWORD event) {
    note_interrupt();
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) {
        // The window is closing, and the program ends when this returns. Windows waits 5 s.
        Sleep(4500);
    }
    return TRUE;
}

HANDLE handle_of(std::FILE* stream) {
    return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
}

/// Has a console show UTF-8 and colours, until the program ends.
class ConsoleModes {
public:
    ConsoleModes() {
        SetConsoleOutputCP(CP_UTF8);
        for (std::FILE* stream : {stdout, stderr}) {
            _setmode(_fileno(stream), _O_BINARY);
            if (DWORD mode = 0; GetConsoleMode(handle_of(stream), &mode) != 0) {
                SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
            }
        }
    }
    ConsoleModes(const ConsoleModes&) = delete;
    ConsoleModes& operator=(const ConsoleModes&) = delete;
    ~ConsoleModes() { SetConsoleOutputCP(code_page_); }

private:
    UINT code_page_ = GetConsoleOutputCP();
};

constexpr std::size_t longest_line = 4096;

/// Ctrl-C ends the read with nothing, and Ctrl-Z stands for the end of the input.
std::optional<std::string> read_typed_line(HANDLE input) {
    std::array<wchar_t, longest_line> typed{};
    DWORD count = 0;
    if (ReadConsoleW(input, typed.data(), typed.size(), &count, nullptr) == 0 || count == 0 ||
        typed[0] == L'\x1A') {
        Sleep(100); // The handler of Ctrl-C runs on another thread, a moment later.
        return std::nullopt;
    }
    const std::string line = narrow({typed.data(), count});
    return line.substr(0, std::min(line.find_first_of("\r\n"), longest_line));
}

std::optional<std::string> read_piped_line(HANDLE input) {
    std::string line;
    while (!interrupted()) {
        char letter = 0;
        if (DWORD count = 0; ReadFile(input, &letter, 1, &count, nullptr) == 0 || count == 0) {
            return line.empty() ? std::nullopt : std::optional(line);
        }
        if (letter == '\n') {
            return line;
        }
        if (line.size() < longest_line) {
            line += letter;
        }
    }
    return std::nullopt;
}

} // namespace

void prepare_program() {
    static const ConsoleModes modes;
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOOPENFILEERRORBOX);
    SetConsoleCtrlHandler(on_console_event, TRUE);
}

std::uint64_t count_suspensions() { return 0; }

// _isatty would say yes of NUL too.
bool is_terminal(std::FILE* stream) {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stream), &mode) != 0;
}

int terminal_width(std::FILE* stream) {
    CONSOLE_SCREEN_BUFFER_INFO screen{};
    return GetConsoleScreenBufferInfo(handle_of(stream), &screen) != 0
               ? screen.srWindow.Right - screen.srWindow.Left + 1
               : 80;
}

std::optional<std::string> read_line() {
    HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    return is_terminal(stdin) ? read_typed_line(input) : read_piped_line(input);
}

std::FILE* claim_standard_output() {
    std::FILE* stream = _fdopen(_dup(_fileno(stdout)), "wb");
    checked(stream != nullptr && _dup2(_fileno(stderr), _fileno(stdout)) == 0,
            "use the standard output");
    // A plugin with a C library of its own asks the system for the handle.
    SetStdHandle(STD_OUTPUT_HANDLE, GetStdHandle(STD_ERROR_HANDLE));
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    std::setvbuf(stderr, nullptr, _IONBF, 0);
    if (is_terminal(stream)) {
        std::setvbuf(stream, nullptr, _IONBF, 0); // Windows has no buffering by lines.
    }
    return stream;
}

} // namespace dagor::host::os
