// All that a worker can do to itself here is to limit its memory, and the processes that it starts.
#include "os/inside.hpp"
#include "os/windows/calls.hpp"

#include <string>

namespace dagor::host::os {

void confine(const Sandbox& sandbox, Purpose purpose) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_PROCESS_MEMORY;
    limits.ProcessMemoryLimit = sandbox.memory;
    if (purpose == Purpose::Player) {
        limits.BasicLimitInformation.LimitFlags |= JOB_OBJECT_LIMIT_ACTIVE_PROCESS;
        limits.BasicLimitInformation.ActiveProcessLimit = 1;
    }
    // A job inside the host's. Closing it would end this process.
    static const Handle* const job = new Handle(make_job(limits));
    checked(AssignProcessToJobObject(raw(*job), GetCurrentProcess()), "limit the memory");
}

Protections available_protections() { return {}; }

const std::string& system_call_filter(Purpose /*purpose*/) {
    static const std::string none;
    return none;
}

} // namespace dagor::host::os
