/* The Dagor plugin ABI: all that a game or a player shares with the host, in plain C11.
 *
 * A plugin is a shared library that exports one function, dagor_plugin_entry. It leads to a table
 * of functions for one game (abi/game.h) or one player (abi/player.h). These rules hold throughout:
 *
 * - A table starts with its own size, and grows only at its end. Check the size before you read a
 *   member that a later minor version added.
 * - An optional ability of a game, a player or the host is an extension: a further table, looked up
 *   by a versioned name.
 * - Memory is freed by the side that allocated it. A pointer passed to a call is valid until that
 *   call returns, unless its comment says otherwise, so the callee copies whatever it keeps. A
 *   callee writes its results to buffers that the caller owns.
 * - A table, an extension's table and their strings belong to the side that offers them. They last
 *   as long as the plugin is loaded, and nobody frees them.
 * - Text is UTF-8. No exception crosses the boundary.
 */
#ifndef DAGOR_ABI_H
#define DAGOR_ABI_H

#include <dagor/abi/arrays.h>
#include <dagor/abi/base.h>
#include <dagor/abi/debugging.h>
#include <dagor/abi/drawing.h>
#include <dagor/abi/game.h>
#include <dagor/abi/ladder.h>
#include <dagor/abi/notation.h>
#include <dagor/abi/player.h>
#include <dagor/abi/referee.h>
#include <dagor/abi/scene.h>
#include <dagor/abi/search.h>
#include <dagor/abi/solving.h>

#include <stdint.h>

/* A host loads a plugin of its own major version, whatever the minor version. */
#define DAGOR_ABI_MAJOR 1
#define DAGOR_ABI_MINOR 1

typedef struct dagor_plugin {
    uint32_t size;
    uint16_t abi_major;
    uint16_t abi_minor;
    /* Exactly one of these is not NULL. */
    const dagor_game_table* game;
    const dagor_player_table* player;
} dagor_plugin;

#if defined(_WIN32)
#define DAGOR_VISIBLE __declspec(dllexport)
#else
#define DAGOR_VISIBLE __attribute__((visibility("default")))
#endif

#ifdef __cplusplus
#define DAGOR_EXPORT extern "C" DAGOR_VISIBLE
#else
#define DAGOR_EXPORT DAGOR_VISIBLE
#endif

/* A plugin defines `DAGOR_EXPORT const dagor_plugin* dagor_plugin_entry(void)`. The host may call
 * it any number of times. */
#define DAGOR_ENTRY_SYMBOL "dagor_plugin_entry"
typedef const dagor_plugin* dagor_entry_function(void);

#endif
