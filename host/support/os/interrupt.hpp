// What each platform's handler of Ctrl-C calls.
#pragma once

namespace dagor::host::os {

/// Sets interrupted(), or ends the program, as prepare_program says. It is safe in a signal
/// handler.
void note_interrupt();

} // namespace dagor::host::os
