/* Extensions of a game that serve the referee. */
#ifndef DAGOR_ABI_REFEREE_H
#define DAGOR_ABI_REFEREE_H

#include <dagor/abi/base.h>

#include <stdint.h>

/* Draws by repetition and by lack of progress. They are the referee's ruling: legal_moves and
 * outcome ignore them, so that an imported game can run past one. A win on the same move stands. */
#define DAGOR_EXT_DRAWS "dagor.draws/1"
typedef struct dagor_draws_ext {
    uint32_t size;
    uint32_t repetitions; /* A position that stands for this many times is a draw. 0 is never. */
    /* How many of the last moves could be undone by later ones. No older position can recur. */
    uint32_t (*reversible_moves)(const void* game, const void* state);
    /* Not 0 once the game is drawn for lack of progress. */
    uint32_t (*stalled)(const void* game, const void* state);
} dagor_draws_ext;

#define DAGOR_MAX_METRICS 16

/* Figures about each seat at the end of a game, for records, summaries and fitness. */
#define DAGOR_EXT_METRICS "dagor.metrics/1"
typedef struct dagor_metrics_ext {
    uint32_t size;
    uint32_t count;
    const char* const* names; /* Lower-case letters, digits and `_`. */
    /* Writes `count` values, in the order of the names. */
    void (*measure)(const void* game, const void* state, dagor_seat seat, double* values);
} dagor_metrics_ext;

/* For a game that is easier to follow in words than by a drawing after each move. */
#define DAGOR_EXT_NARRATION "dagor.narration/1"
typedef struct dagor_narration_ext {
    uint32_t size;
    /* Whole lines, or none, on all that follows when `move` is made in the whole state `state`.
     * They hold nothing that `viewer`, a seat or DAGOR_SPECTATOR, may not know. */
    void (*narrate)(const void* game, const void* state, dagor_move move, dagor_seat viewer,
                    dagor_text* text);
} dagor_narration_ext;

#endif
