/* An extension of a game that serves machine learning: a view as an array of small numbers, and
 * moves as indices. Trained weights depend on both, so a game keeps them as they are.
 *
 * Each function takes a view, so neither can give away a secret. In a game without secrets, a view
 * is the state itself. */
#ifndef DAGOR_ABI_ARRAYS_H
#define DAGOR_ABI_ARRAYS_H

#include <dagor/abi/base.h>

#include <stdint.h>

#define DAGOR_MAX_ARRAY_SIZE 1048576
#define DAGOR_MAX_ACTIONS 1048576

/* The same for every state of one configured game. */
typedef struct dagor_array_shape {
    /* One to three lengths, and then zeros. A board has planes, rows and columns. The last length
     * is the one that runs along memory, and their product is at most DAGOR_MAX_ARRAY_SIZE. */
    uint32_t lengths[3];
    uint32_t actions; /* Every move's index is below this. */
} dagor_array_shape;

#define DAGOR_EXT_ARRAYS "dagor.arrays/1"
typedef struct dagor_arrays_ext {
    uint32_t size;
    /* Fills `shape`. */
    void (*shape)(const void* game, dagor_array_shape* shape);
    /* Describes the view of `seat`, which need not be the seat to move; the game may be over.
     * `array` has room for the product of the lengths, and arrives zeroed. */
    void (*write_array)(const void* game, const void* view, dagor_seat seat, int8_t* array);
    /* Writes to `indices` an index for each of `count` moves that are legal for the seat to move,
     * whose view this is. An index depends on the view and its move alone, and no two legal moves
     * share one.
     */
    void (*index_moves)(const void* game, const void* view, const dagor_move* moves, uint32_t count,
                        uint32_t* indices);
} dagor_arrays_ext;

#endif
