#include "plugin/fault.hpp"

#include "base/log.hpp"
#include "base/text.hpp"

#include <dagor/text.hpp>

#include <fmt/format.h>

#include <cstddef>
#include <cstdint>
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
                                                      : "threw an exception: " + answer.message};
    }
}

} // namespace

Fault::Fault(const Answer& answer)
    : Fault(fault_of(
          {answer.status, answer.message.substr(0, answer.message.rfind(throw_site_mark))})) {
    if (const std::size_t mark = answer.message.rfind(throw_site_mark); mark != std::string::npos) {
        for (const std::string_view word :
             words(std::string_view(answer.message).substr(mark + throw_site_mark.size()))) {
            if (throw_site_.frame_count < throw_site_.frames.size()) {
                throw_site_.frames[throw_site_.frame_count++] =
                    parse_integer<std::uint64_t>(word).value_or(0);
            }
        }
    }
}

Fault Fault::with_output(std::string_view log) const {
    const std::string lines = indented(last_lines(log), "  | ");
    if (lines.empty()) {
        return *this;
    }
    return with_message(reason_, fmt::format("{}\nits last output:\n{}", what(),
                                             lines.substr(0, lines.size() - 1)));
}

Fault Fault::during(std::string_view stage, Reason reason) const {
    return with_message(reason, fmt::format("failed {}: it {}", stage, what()));
}

Fault Fault::with_message(Reason reason, const std::string& message) const {
    Fault fault(reason, message);
    fault.from_outside_ = from_outside_;
    fault.throw_site_ = throw_site_;
    return fault;
}

Fault Fault::killed() {
    Fault fault(Reason::Crash, "was killed from outside, perhaps for the memory that it took");
    fault.from_outside_ = true;
    return fault;
}

void Fault::require_countable(bool last_try) const {
    if (from_outside_ && !last_try) {
        throw MachineError("a player's process was killed from outside");
    }
}

Fault Fault::overtime(double used, double allowed) {
    return {Reason::Timeout,
            fmt::format("used {:.3f} s of CPU, where it had {:.3g} s", used, allowed)};
}

} // namespace dagor::host
