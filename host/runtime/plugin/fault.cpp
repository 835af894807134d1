#include "plugin/fault.hpp"

#include "base/log.hpp"
#include "base/text.hpp"

#include <fmt/format.h>

#include <string>
#include <string_view>

namespace dagor::host {
namespace {

Fault fault_of(const Answer& answer) {
    switch (answer.status) {
    case DAGOR_OUT_OF_MEMORY:
        return {Reason::Memory, "ran out of memory (" + answer.message + ")"};
    case DAGOR_NO_MOVE:
        return {Reason::IllegalMove, answer.message};
    default:
        return {Reason::Crash, answer.message.empty() ? "failed, and did not say why"
                                                      : "threw: " + answer.message};
    }
}

} // namespace

Fault::Fault(const Answer& answer) : Fault(fault_of(answer)) {}

Fault Fault::with_output(std::string_view log) const {
    const std::string lines = indented(last_lines(log), "  | ");
    if (lines.empty()) {
        return *this;
    }
    return {reason_,
            fmt::format("{}\nits last output:\n{}", what(), lines.substr(0, lines.size() - 1))};
}

Fault Fault::overtime(double used, double allowed) {
    return {Reason::Timeout,
            fmt::format("used {:.3f} s of CPU, where it had {:.3g} s", used, allowed)};
}

} // namespace dagor::host
