#include "os/process.hpp"

#include "os/run.hpp"
#include "os/system.hpp"
#include "os/windows/calls.hpp"

#include <fmt/format.h>

#include <psapi.h>
#include <winternl.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

namespace dagor::host::os {
namespace {

struct Pipe {
    Pipe() {
        HANDLE read_end = nullptr;
        HANDLE write_end = nullptr;
        checked(CreatePipe(&read_end, &write_end, nullptr, 1 << 16), "make a pipe");
        in = owned(read_end, "make a pipe");
        out = owned(write_end, "make a pipe");
    }

    Handle in;
    Handle out;
};

/// What Windows needs to start a program, and a plugin to find the libraries of its compiler.
std::wstring bare_environment() {
    std::wstring block;
    for (const char* name : {"PATH", "SystemRoot"}) {
        block += wide(std::string(name) + "=" + environment(name).value_or("")) + L'\0';
    }
    return block + L'\0';
}

/// Bytes that wait in a pipe. Nothing once it is closed and empty.
std::optional<DWORD> waiting_in(const Handle& pipe) {
    DWORD count = 0;
    return PeekNamedPipe(raw(pipe), nullptr, 0, nullptr, &count, nullptr) != 0
               ? std::optional(count)
               : std::nullopt;
}

/// A record for each process, and after each one for each of its threads. Empty on a failure.
std::vector<char> list_processes() {
    constexpr auto too_small = static_cast<NTSTATUS>(0xC000'0004);
    std::vector<char> list;
    ULONG size = 1 << 18;
    NTSTATUS status = too_small;
    while (status == too_small) {
        list.resize(2 * size);
        status = NtQuerySystemInformation(SystemProcessInformation, list.data(),
                                          static_cast<ULONG>(list.size()), &size);
    }
    return NT_SUCCESS(status) ? list : std::vector<char>();
}

} // namespace

std::string describe_signal(int signal) {
    switch (static_cast<DWORD>(signal)) {
    case EXCEPTION_ACCESS_VIOLATION:
        return "an access violation (a bad pointer or index)";
    case SIGABRT:
    case STATUS_STACK_BUFFER_OVERRUN:
        return "an abort (a failed assertion, or another check)";
    case EXCEPTION_INT_DIVIDE_BY_ZERO:
        return "a division by zero";
    case EXCEPTION_ILLEGAL_INSTRUCTION:
        return "an illegal instruction (a missing return, or one that this CPU lacks)";
    case EXCEPTION_STACK_OVERFLOW:
        return "a stack overflow";
    default:
        return fmt::format("the exception {:#010X}", static_cast<DWORD>(signal));
    }
}

Process::Process(const Command& command, std::span<const Snapshot* const> snapshots)
    : group_(make_job()) {
    Pipe requests;
    Pipe replies;
    Pipe output;
    // Having no console keeps Ctrl-C from it.
    Launch launch{.command = command.words,
                  .output = raw(output.out),
                  .errors = raw(output.out),
                  .others = {raw(requests.in), raw(replies.out)},
                  .flags = DETACHED_PROCESS,
                  .environment = bare_environment(),
                  .job = raw(group_)};
    launch.command.push_back(std::to_string(requests.in.native()));
    launch.command.push_back(std::to_string(replies.out.native()));
    for (int index = 0; std::cmp_less(index, snapshots.size()); ++index) {
        launch.command.push_back(narrow(snapshots[index]->inherited_as(index).native()));
    }
    process_ = start_process(std::move(launch));
    id_ = GetProcessId(raw(process_));
    channel_ = Channel(std::move(replies.in), std::move(requests.out));
    output_ = std::move(output.in);
}

Process::~Process() {
    if (id_ != 0) {
        finish();
    }
}

// A plain pipe cannot be waited on, but the process's end can.
void Process::await_output(double seconds) const {
    const double deadline = coarse_seconds() + seconds;
    while (waiting_in(output_) == 0U && coarse_seconds() < deadline &&
           WaitForSingleObject(raw(process_), 5) == WAIT_TIMEOUT) {
    }
}

std::optional<std::size_t> Process::read_output(std::span<char> buffer) const {
    std::optional<DWORD> count = waiting_in(output_);
    if (count > 0U) {
        const auto most = static_cast<DWORD>(std::min<std::size_t>(*count, buffer.size()));
        ReadFile(raw(output_), buffer.data(), most, &*count, nullptr);
    }
    return count;
}

double Process::cpu_seconds() const {
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION used{};
    QueryInformationJobObject(raw(group_), JobObjectBasicAccountingInformation, &used, sizeof used,
                              nullptr);
    return static_cast<double>(used.TotalUserTime.QuadPart + used.TotalKernelTime.QuadPart) * 1e-7;
}

std::optional<bool> Process::is_running() const {
    const std::vector<char> list = list_processes();
    for (std::size_t at = 0; at < list.size();) {
        const auto* process = reinterpret_cast<const SYSTEM_PROCESS_INFORMATION*>(&list[at]);
        if (reinterpret_cast<std::intptr_t>(process->UniqueProcessId) == id_) {
            const std::span threads(reinterpret_cast<const SYSTEM_THREADS*>(process + 1),
                                    process->NumberOfThreads);
            return std::ranges::any_of(threads, [](const SYSTEM_THREADS& thread) {
                return thread.State == StateReady || thread.State == StateRunning ||
                       thread.State == StateStandby;
            });
        }
        at = process->NextEntryOffset != 0 ? at + process->NextEntryOffset : list.size();
    }
    return false;
}

bool Process::has_ended() const { return WaitForSingleObject(raw(process_), 0) != WAIT_TIMEOUT; }

// Counting threads takes a list of all on the machine, too slow for every look.
Usage Process::usage() const {
    PROCESS_MEMORY_COUNTERS memory{};
    K32GetProcessMemoryInfo(raw(process_), &memory, sizeof memory);
    return {.peak_memory = memory.PeakWorkingSetSize};
}

void Process::set_frozen(bool /*frozen*/) const {}

void Process::kill() const { TerminateJobObject(raw(group_), killed_code); }

Ending Process::finish() {
    kill();
    const DWORD code = await_exit(process_);
    const double cpu = cpu_seconds();
    id_ = 0;
    if (code == killed_code) {
        return {Ending::Kind::Killed, 0, cpu};
    }
    // The system's own error codes start with this digit.
    const bool crashed = (code >> 28) == 0xC || code == EXCEPTION_BREAKPOINT;
    return {crashed ? Ending::Kind::Crashed : Ending::Kind::Exited, static_cast<int>(code), cpu};
}

std::optional<Finished> run_program(std::vector<std::string> command) {
    Pipe output;
    Handle program;
    try {
        program =
            start_process({std::move(command), raw(output.out), GetStdHandle(STD_ERROR_HANDLE)});
    } catch (const std::system_error& error) {
        if (error.code().value() == ERROR_FILE_NOT_FOUND) {
            return std::nullopt;
        }
        throw;
    }
    output.out = Handle();
    const Channel channel(std::move(output.in), Handle());
    Finished finished;
    std::array<char, 4096> bytes{};
    while (const std::size_t count = channel.receive(bytes)) {
        finished.output.append(bytes.data(), count);
    }
    finished.succeeded = await_exit(program) == 0;
    return finished;
}

} // namespace dagor::host::os
