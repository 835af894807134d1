/* A player.
 *
 * For each game the host calls create, begin, choose for each move, end, and destroy. When the
 * user keeps state, one object sees begin to end many times. After a fault nothing more is owed.
 * One object is used by one thread at a time.
 */
#ifndef DAGOR_ABI_PLAYER_H
#define DAGOR_ABI_PLAYER_H

#include <dagor/abi/game.h>

#include <stddef.h>
#include <stdint.h>

/* The score is the position's proved value, not an estimate. */
#define DAGOR_REPORT_EXACT 1U

/* What a search found, for the record. */
typedef struct dagor_report {
    uint32_t size;
    uint16_t depth;
    uint16_t flags;
    uint64_t nodes;
    double score; /* Higher is better for the player that reports it. */
} dagor_report;

/* What the host does for a player. The host owns it. It lasts until destroy returns, and so do
 * `rules` and `game`.
 *
 * Each function takes `context`, and may be called at any time from create to destroy. In a worker,
 * threads that the player starts may call time_left and log too. A player that runs in the host's
 * own process should make every call from the host's thread. The host copies the texts and reports
 * that it is given. */
typedef struct dagor_host {
    uint32_t size;
    void* context;
    const dagor_game_table* rules;
    const void* game;
    /* Seconds left for this move, by the clock that judges it; infinity when there is no limit. It
     * may cost a microsecond, so a search asks every thousand nodes or so. */
    double (*time_left)(void* context);
    /* Adds text to the player's log. */
    void (*log)(void* context, const char* text, size_t size);
    /* Attaches a report to the move being chosen. The last one counts, and one that is made outside
     * choose may be dropped. */
    void (*report)(void* context, const dagor_report* report);

    /* Since ABI 1.1; check `size` first. The table of an extension, or NULL. The answer for a name
     * stays the same from create to destroy. */
    const void* (*extension)(void* context, const char* name);
} dagor_host;

/* An extension of the host's: the clock that judges the player, also where there is no limit. */
#define DAGOR_EXT_CLOCK "dagor.clock/1"
typedef struct dagor_clock_ext {
    uint32_t size;
    /* Seconds of CPU, from any origin. It takes the host's context. Call it when time_left may be
     * called; it costs as much. */
    double (*cpu_seconds)(void* context);
} dagor_clock_ext;

/* The host owns a turn and all that it points to. They last only for the call that is given it. */
typedef struct dagor_turn {
    uint32_t size;
    dagor_seat seat;      /* The player's own. */
    const char* names[2]; /* The players' names, by seat. */
    uint64_t seed;        /* For the player's generator. It is the same all game. */

    const void* state; /* In a game with secrets, the seat's view. */
    const dagor_move* moves;
    uint32_t move_count;
    dagor_outcome outcome; /* The referee's ruling, which counts faults and limits too. */

    uint32_t moves_played; /* By both seats, since the start. */
    uint32_t move_limit;   /* The game is drawn when moves_played reaches it. 0 is never. */
    /* The start, and the `moves_played` moves that lead from it. NULL in a game with secrets. */
    const void* start;
    const dagor_move* history;

    /* Seconds on the player's clock for the whole game, and those added after each move. The clock
     * is infinite when there is none. time_left already takes it into account. */
    double clock;
    double increment;
} dagor_turn;

typedef struct dagor_player_table {
    uint32_t size;
    const char* summary;
    const char* aliases; /* Other names for a shipped player, parted by spaces. */
    /* The layout of the one game that it plays, or NULL for any game. The host checks it. */
    const char* layout;

    /* Sets `*player` to an object, which may be NULL. The plugin owns the object, and the host
     * only passes it back. It runs on the loading budget, not the move clock. The host also calls
     * it just to learn the parameters. */
    dagor_status (*create)(void** player, const dagor_host* host, const dagor_settings* settings,
                           dagor_text* error);
    /* May be NULL. Frees the object. It is not called if create failed, and a worker may be killed
     * before it. */
    void (*destroy)(void* player);
    /* May be NULL. Comes just before the game's first choose or its end, with that call's turn and
     * on that call's clock. */
    dagor_status (*begin)(void* player, const dagor_turn* turn, dagor_text* error);
    /* Sets `*move` to one of the turn's moves, of which there is at least one. */
    dagor_status (*choose)(void* player, const dagor_turn* turn, dagor_move* move,
                           dagor_text* error);
    /* May be NULL. The turn has the last state, the outcome and no moves. */
    dagor_status (*end)(void* player, const dagor_turn* turn, dagor_text* error);

    /* Since ABI 1.1. May be NULL. The table of an extension, or NULL. It needs no object, so the
     * host may call it at any time. */
    const void* (*extension)(const char* name);
} dagor_player_table;

#endif
