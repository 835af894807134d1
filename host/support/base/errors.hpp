// Every failure has one owner, and its type says which:
//
//     the caller    dagor::Refusal    The command is refused, with exit status 2.
//     a player      Fault, Unfit      It loses that game, or gets a zero that says why.
//     the machine   MachineError      The work is tried once more. Then the run stops.
//     staff         StaffError        What depends on it has no result until they fix it.
//
// Only a player's failure is ever stored or graded. A std::system_error is the machine's too.
#pragma once

#include <stdexcept>
#include <string>
#include <system_error>

namespace dagor::host {

/// Something is wrong with this machine, or with Dagor's installation on it.
class MachineError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Something that staff supplied has failed: the game plugin, or a rubric's opponent.
class StaffError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The work under way is given up, and nobody is to blame: Ctrl-C, or the end of a person's input.
class Abandoned : public std::runtime_error {
public:
    Abandoned() : std::runtime_error("the game was abandoned") {}
};

/// Gives `work(false)`. If the machine fails during that, it gives `work(true)`, the last try.
template <class Work> auto with_one_retry(Work&& work) {
    try {
        return work(false);
    } catch (const MachineError&) {
        return work(true);
    } catch (const std::system_error&) {
        return work(true);
    }
}

/// Whether an error of the system's means that the machine has run out of something, or is broken.
/// Any other is about the file that was named.
bool is_machine_failure(const std::error_code& error);

/// `message`, and then how to fix the error, where that is known.
std::string with_advice(const std::string& message, const std::error_code& error);

} // namespace dagor::host
