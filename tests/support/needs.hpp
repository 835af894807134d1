// What some tests need, and a machine may lack. Each macro skips the test if it does.
#pragma once

#include "os/sandbox.hpp"
#include "plugin/installation.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/program.hpp"

#define NEEDS_CONFINEMENT()                                                                        \
    SKIP_UNLESS(::dagor::host::os::available_protections().complete(), Unavailable,                \
                "this kernel lacks Landlock or seccomp")

#define NEEDS_LANGUAGES()                                                                          \
    SKIP_UNLESS(                                                                                   \
        ::dagor::test::run_shell("command -v javac; command -v node; test -x /usr/bin/rustc")      \
                .status == 0,                                                                      \
        Installable, "this machine lacks a JDK, Node.js or the system's rustc")

#define NEEDS_PYTHON()                                                                             \
    SKIP_UNLESS(::dagor::host::is_there(::dagor::host::Installation().python() / "bridge.so"),     \
                Installable, "this build has no Python; install Python's headers")
