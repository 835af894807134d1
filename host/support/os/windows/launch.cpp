// Starts processes, for the host and for a worker that runs a tool.
#include "base/text.hpp"
#include "os/windows/calls.hpp"

#include <algorithm>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

namespace dagor::host::os {
namespace {

/// Names the only handles that a new process inherits. Without it, a worker would keep the pipes of
/// one that another thread is starting, and they would never close.
class Inheritance {
public:
    explicit Inheritance(std::vector<HANDLE> handles) : handles_(std::move(handles)) {
        std::ranges::sort(handles_);
        handles_.erase(std::unique(handles_.begin(), handles_.end()), handles_.end());
        std::erase_if(handles_, [](HANDLE handle) {
            return SetHandleInformation(handle, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT) == 0;
        });
        SIZE_T size = 0;
        InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
        room_.resize(size);
        checked(InitializeProcThreadAttributeList(list(), 1, 0, &size), "start a process");
        checked(UpdateProcThreadAttribute(list(), 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                          static_cast<void*>(handles_.data()),
                                          handles_.size() * sizeof(HANDLE), nullptr, nullptr),
                "start a process");
    }
    Inheritance(const Inheritance&) = delete;
    Inheritance& operator=(const Inheritance&) = delete;
    ~Inheritance() { DeleteProcThreadAttributeList(list()); }

    LPPROC_THREAD_ATTRIBUTE_LIST list() {
        return reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(room_.data());
    }

private:
    std::vector<HANDLE> handles_;
    std::vector<char> room_;
};

} // namespace

Handle make_job(JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits) {
    Handle job = owned(CreateJobObjectW(nullptr, nullptr), "make a job");
    limits.BasicLimitInformation.LimitFlags |=
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    checked(SetInformationJobObject(raw(job), JobObjectExtendedLimitInformation, &limits,
                                    sizeof limits),
            "limit a job");
    return job;
}

Handle start_process(Launch launch) {
    std::wstring line;
    for (const std::string& word : launch.command) {
        line += (line.empty() ? L"" : L" ") + wide(windows_word(word));
    }
    launch.others.insert(launch.others.end(), {launch.output, launch.errors});
    Inheritance inheritance(launch.others);
    STARTUPINFOEXW startup{};
    startup.StartupInfo.cb = sizeof startup;
    startup.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
    startup.StartupInfo.hStdOutput = launch.output;
    startup.StartupInfo.hStdError = launch.errors;
    startup.lpAttributeList = inheritance.list();

    const std::string what = "start " + launch.command[0];
    PROCESS_INFORMATION started{};
    checked(CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE,
                           launch.flags | CREATE_SUSPENDED | CREATE_UNICODE_ENVIRONMENT |
                               EXTENDED_STARTUPINFO_PRESENT,
                           launch.environment.empty() ? nullptr : launch.environment.data(),
                           nullptr, &startup.StartupInfo, &started),
            what);
    Handle process = owned(started.hProcess, what);
    const Handle thread = owned(started.hThread, what);
    if (launch.job != nullptr && AssignProcessToJobObject(launch.job, raw(process)) == 0) {
        const auto error = static_cast<int>(GetLastError());
        TerminateProcess(raw(process), killed_code);
        throw std::system_error(error, std::system_category(), "cannot " + what);
    }
    if (pinned_cores() != 0) {
        SetProcessAffinityMask(raw(process), pinned_cores());
    }
    ResumeThread(raw(thread));
    return process;
}

DWORD await_exit(const Handle& process) {
    WaitForSingleObject(raw(process), INFINITE);
    DWORD code = killed_code;
    GetExitCodeProcess(raw(process), &code);
    return code;
}

} // namespace dagor::host::os
