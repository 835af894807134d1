"""For `gdb -x`: when a signal or an escaping exception stops the host, shows the player's line."""

import gdb

LIBRARY_SOURCES = (
    "include/dagor/",
    "/include/c++/",
    "/usr/include/",
    # The C++ runtime may have debug information, and be installed anywhere or linked in.
    "/libstdc++-v3/",
    "/libgcc/",
)
SYSTEM_FOLDERS = ("/lib/", "/lib64/", "/usr/lib/", "/usr/lib64/")
DEEPEST = 200
SIGTRAP = 5
SI_TKILL = -6


def is_players(frame):
    """Whether a frame is in a plugin, at a line of neither the SDK nor the standard library."""
    library = gdb.solib_name(frame.pc())
    source = frame.find_sal().symtab
    if library is None or source is None:
        return False
    if library.startswith(SYSTEM_FOLDERS) or "/lib/dagor/" in library:
        return False
    return not any(part in source.fullname() for part in LIBRARY_SOURCES)


def innermost_of_player(thread):
    thread.switch()
    frame = gdb.newest_frame()
    for _ in range(DEEPEST):
        if frame is None or is_players(frame):
            return frame
        frame = frame.older()
    return None


def is_exception():
    """Whether the host raised SIGTRAP by itself, which gdb reports as it does the end of a step."""
    try:
        signal = gdb.parse_and_eval("$_siginfo")
        return int(signal["si_signo"]) == SIGTRAP and int(signal["si_code"]) == SI_TKILL
    except gdb.error:  # Windows has no $_siginfo.
        return False


def on_stop(event):
    if not isinstance(event, gdb.SignalEvent) and not is_exception():
        return
    stopped = gdb.selected_thread()
    # Ctrl-C may stop another thread than the player's.
    for thread in (stopped, *gdb.selected_inferior().threads()):
        frame = innermost_of_player(thread)
        if frame is not None:
            frame.select()
            if not isinstance(event, gdb.SignalEvent):
                print("\nAn exception is leaving the player. `continue` shows its message.")
            print("\nThe player is at this line. Try `print NAME`, `info locals` and `up`.")
            gdb.execute("frame")
            return
    stopped.switch()
    print("\nNo line of the player's is on the stack. Was it compiled with -g?")


gdb.execute("set print thread-events off")
gdb.events.stop.connect(on_stop)
