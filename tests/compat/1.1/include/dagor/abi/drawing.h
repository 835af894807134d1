/* An extension of the host's, with which a player draws on its replay.
 *
 * A drawing belongs to the move that is being chosen. It is a list of items, each a line of text:
 *
 *     mark PLACE [COLOUR]         COLOUR is red, green, blue or gold
 *     arrow PLACE PLACE [COLOUR]
 *     arrow MOVE [COLOUR]         The way that a legal move takes
 *     label PLACE TEXT            A number, or a short word
 *     line MOVE...                The moves that the player expects, from this one on
 *     note TEXT
 *
 * A PLACE is a legal move, for the cell where it ends; or a spot of the game's scene; or ROW,COLUMN
 * from 0 at the top left. No item is ever a fault: the host cuts what is past its limits, and shows
 * as text what it cannot put on the board. docs/students/drawing.md has the limits.
 */
#ifndef DAGOR_ABI_DRAWING_H
#define DAGOR_ABI_DRAWING_H

#include <stddef.h>
#include <stdint.h>

/* The host offers it only where it keeps the player's drawings. Both calls take the host's context,
 * and may come from any thread, at any time from create to destroy. */
#define DAGOR_EXT_DRAWING "dagor.drawing/1"
typedef struct dagor_drawing_ext {
    uint32_t size;
    /* 0 outside a move, and once this move's drawing is full. Items are then dropped. */
    int32_t (*has_room)(void* context);
    /* Adds one item, which needs no line end. The host copies it. */
    void (*add)(void* context, const char* item, size_t size);
} dagor_drawing_ext;

#endif
