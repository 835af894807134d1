// What some tests need, and a machine may lack. Each macro skips the test if it does.
#pragma once

#include "os/sandbox.hpp"
#include "plugin/installation.hpp"
#include "tests/support/catch.hpp"

#define NEEDS_CONFINEMENT()                                                                        \
    SKIP_UNLESS(::dagor::host::os::available_protections().complete(), Unavailable,                \
                "this kernel lacks Landlock or seccomp")

#define NEEDS_PYTHON()                                                                             \
    SKIP_UNLESS(::dagor::host::is_there(::dagor::host::Installation().python() / "bridge.so"),     \
                Installable, "this build has no Python; install Python's headers")
