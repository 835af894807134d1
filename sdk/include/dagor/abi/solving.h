/* An extension of a game that serves solvers. Any game without secrets can be solved without it;
 * with it, far larger ones can. The bounds must be sound. The ordering hint, `promise`, may be
 * wrong. */
#ifndef DAGOR_ABI_SOLVING_H
#define DAGOR_ABI_SOLVING_H

#include <dagor/abi/base.h>

#include <stdint.h>

/* A score is what perfect play gives the seat to move, when the winner hurries and the loser
 * delays: DAGOR_SCORE_WIN - n for a win in n moves of both seats, the negative of that for such a
 * loss, and 0 for a draw. So a score of at least 1 is some win, and one of at most -1 some loss. */
#define DAGOR_SCORE_WIN 4000000

typedef struct dagor_outlook {
    int32_t at_least; /* The score is known to lie between these two. */
    int32_t at_most;
    int32_t promise; /* A guess, on any scale, by which to order moves. Higher is better. */
} dagor_outlook;

#define DAGOR_EXT_SOLVING "dagor.solving/1"
typedef struct dagor_solving_ext {
    uint32_t size;
    uint32_t key_words; /* At least 1. */
    /* Says what can be seen, without much search, of a state that is not over. The solver wants to
     * know whether its score is at least `goal`, and the bounds need be no tighter than that takes.
     * Unless they answer it, this also writes `key_words` words to `key`. States with equal keys
     * have equal scores, so a key may leave out whatever no longer matters. */
    void (*foresee)(const void* game, const void* state, int32_t goal, dagor_outlook* outlook,
                    uint64_t* key);
} dagor_solving_ext;

#endif
