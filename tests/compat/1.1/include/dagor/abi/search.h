/* Extensions of a game that serve players who search it. */
#ifndef DAGOR_ABI_SEARCH_H
#define DAGOR_ABI_SEARCH_H

#include <dagor/abi/base.h>

#include <stdint.h>

/* For a game whose states hold counters that are no part of the position. Without this extension,
 * a state's bytes are its identity. */
#define DAGOR_EXT_HASH "dagor.hash/1"
typedef struct dagor_hash_ext {
    uint32_t size;
    /* The same for all states of one position. */
    uint64_t (*hash)(const void* game, const void* state);
} dagor_hash_ext;

/* Whole loops in one call. Each gives what the same loop over the game's table would. */
#define DAGOR_EXT_BULK "dagor.bulk/1"
typedef struct dagor_bulk_ext {
    uint32_t size;
    /* Counts the sequences of exactly `depth` moves. */
    uint64_t (*perft)(const void* game, const void* state, uint32_t depth);
    /* Plays in place, each time the move at dagor_random_below(generator, count). It stops at the
     * end, with a draw once the game has stalled, or as ongoing after `max_moves`. */
    dagor_outcome (*playout)(const void* game, void* state, uint64_t* generator,
                             uint32_t max_moves);
    /* The place of the first of these legal moves that wins at once, or `count`. */
    uint32_t (*first_win)(const void* game, const void* state, const dagor_move* moves,
                          uint32_t count);
} dagor_bulk_ext;

/* Marks the moves that a search should follow past its depth. A run of them always ends. */
#define DAGOR_EXT_CAPTURES "dagor.captures/1"
typedef struct dagor_captures_ext {
    uint32_t size;
    uint32_t compulsory; /* Not 0 if a seat that can capture has to. */
    /* As legal_moves, and in the same order, but the captures only. */
    uint32_t (*captures)(const void* game, const void* state, dagor_move* moves);
} dagor_captures_ext;

/* A quick and sensible way to play, for the playouts of a search. */
#define DAGOR_EXT_POLICY "dagor.policy/1"
typedef struct dagor_policy_ext {
    uint32_t size;
    /* Gives one of `moves`, which are all the legal moves, and at least two. The state is whole,
     * but the choice depends only on the mover's view and on the generator (random.h), which it
     * may advance. */
    dagor_move (*playout_move)(const void* game, const void* state, const dagor_move* moves,
                               uint32_t count, uint64_t* generator);
} dagor_policy_ext;

#define DAGOR_MAX_WEIGHTS 32

typedef struct dagor_weight {
    const char* name;
    const char* summary;
    double default_value;
    double min;
    double max;
} dagor_weight;

typedef struct dagor_evaluation {
    const char* name;
    const char* summary;
    const dagor_weight* weights;
    uint32_t weight_count;
} dagor_evaluation;

/* Named evaluation functions, whose weights each player sets for itself. */
#define DAGOR_EXT_EVALUATIONS "dagor.evaluations/1"
typedef struct dagor_evaluations_ext {
    uint32_t size;
    uint32_t count;
    const dagor_evaluation* evaluations; /* The first is the default. */
    /* How good an unfinished state is for `seat`, by the evaluation at `index`. It is the negative
     * of the value for the other seat, and smaller than a million either way. `weights` has a value
     * for each of that evaluation's weights, in their order. */
    double (*evaluate)(const void* game, const void* state, dagor_seat seat, uint32_t index,
                       const double* weights);
} dagor_evaluations_ext;

#endif
