/* Extensions of a game that serve solvers. Any game without secrets can be solved without them;
 * with them, far larger ones can. The bounds must be sound. The ordering hint, `promise`, may be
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

/* For a game that is played for its margin, and in which no position ever comes back. A score is
 * then the margin at the end, when each side makes it as good for itself as it can. Such a game
 * does not offer DAGOR_EXT_SOLVING, whose scores count moves. */
#define DAGOR_EXT_MARGIN "dagor.margin/1"
#define DAGOR_MAX_MARGIN 1000000
typedef struct dagor_margin_ext {
    uint32_t size;
    /* Of a finished game: above 0 if `seat` has won, 0 for a draw, and the negative of the other
     * seat's. It is smaller than DAGOR_MAX_MARGIN either way. */
    int32_t (*final_margin)(const void* game, const void* state, dagor_seat seat);
} dagor_margin_ext;

/* A move that has to be searched. The outlook is that of the state after it, but for the seat that
 * makes the move. */
typedef struct dagor_branch {
    dagor_outlook outlook;
    uint32_t same_seat; /* Not 0 if that seat is to move again. */
} dagor_branch;

/* The caller owns the three buffers and sets their pointers. Each has room for `max_moves` entries.
 * `expand` fills them, and sets the other members. */
typedef struct dagor_expansion {
    dagor_branch* branches;
    void* states;     /* Each takes `state_size` bytes, rounded up to a multiple of 8. */
    uint64_t* keys;   /* Each takes `key_words` words. */
    uint32_t count;   /* The branches that were written, each with its state and its key. */
    uint32_t visited; /* The positions that were looked at, at least 1. */
    /* Bounds on the best score among the moves that were looked at and did not become branches.
     * Both are -DAGOR_SCORE_WIN if there were none. */
    int32_t at_least;
    int32_t at_most;
} dagor_expansion;

/* As the first version, with a whole step of the search in one call. Scores are margins in a game
 * that has DAGOR_EXT_MARGIN. */
#define DAGOR_EXT_SOLVING_2 "dagor.solving/2"
typedef struct dagor_solving_2_ext {
    uint32_t size;
    uint32_t key_words; /* At least 1. */
    /* How many of a key's first words matter with this game's options: from 1 to `key_words`. */
    uint32_t (*used_key_words)(const void* game);
    /* As in the first version. */
    void (*foresee)(const void* game, const void* state, int32_t goal, dagor_outlook* outlook,
                    uint64_t* key);
    /* Makes each legal move of a state that is not over, and asks whether the score of the next
     * state, for the seat that moved, is at least `goal`. A move becomes a branch unless `foresee`
     * or the end of the game answers that. It stops at the first move whose answer is yes.
     * Near the end of the game it may search on by itself, and write no branch. Its bounds must
     * then answer the question. */
    void (*expand)(const void* game, const void* state, int32_t goal, dagor_expansion* expansion);
} dagor_solving_2_ext;

#endif
