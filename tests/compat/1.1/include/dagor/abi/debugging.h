/* What helps a player's author to find a mistake. */
#ifndef DAGOR_ABI_DEBUGGING_H
#define DAGOR_ABI_DEBUGGING_H

#include <stdint.h>

/* An extension of the host's, with which it learns where a C++ exception was thrown. */
#define DAGOR_EXT_WATCH "dagor.watch/1"
typedef struct dagor_watch_ext {
    uint32_t size;
    /* Calls `work(data)`. It takes the host's context, and may be called when time_left may. This
     * is the one call that an exception may pass through: the host notes where it came from, and
     * the plugin has to catch it. */
    void (*call)(void* context, void (*work)(void* data), void* data);
} dagor_watch_ext;

/* A plugin that knows of a mistake in its source has a string constant that starts with this, and
 * ends with a line end. A player also writes it to its log. The host finds it in the plugin's file,
 * with no need to run it, and shows it in `check` and in a grade's feedback. */
#define DAGOR_WARNING_MARK "dagor: warning: "

/* The same, for a mistake that makes a game's results wrong. A game has no log, and only keeps the
 * constant. `check` fails such a game, and `grade` refuses it. */
#define DAGOR_ERROR_MARK "dagor: error: "

#endif
