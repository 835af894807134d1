/* An extension by which a game says what to draw, and which clicks make which move.
 *
 * A scene is a list of items. Three kinds of item begin a panel, and the others belong to the last
 * panel that was begun. Panels stand one below the other. Later items cover earlier ones.
 *
 * The game says what things are, and the host how they look: it chooses sizes, fonts and shades to
 * suit the screen, and marks what can be clicked. It leaves out a kind that it does not know.
 *
 * A text may be followed by its translations, each on a new line after a tag: "Pass\n[es] Pasar".
 */
#ifndef DAGOR_ABI_SCENE_H
#define DAGOR_ABI_SCENE_H

#include <dagor/abi/base.h>

#include <stdint.h>

/* Panels. */
#define DAGOR_ITEM_BOARD                                                                           \
    0                    /* Shows all within its box. x runs right and y down; a cell is 1 by 1. */
#define DAGOR_ITEM_ROW 1 /* Its items flow as words do, under the caption `text`. */
#define DAGOR_ITEM_KEY 2 /* Its two items are shown beside the names of seat 0 and seat 1. */
/* On a board or in the key. All but a line and an arrow fill their box. */
#define DAGOR_ITEM_SQUARE 3 /* A cell, with `text` small in its corner. */
#define DAGOR_ITEM_DISC 4   /* With `text` in its middle. */
#define DAGOR_ITEM_FIGURE 5 /* `detail` is its outline: SVG path data, from 0 to 100 each way. */
#define DAGOR_ITEM_LINE 6   /* From (x, y) to (x + width, y + height), `weight` thick. */
#define DAGOR_ITEM_ARROW 7  /* The same, with a head. */
/* On a board, as high as its box and in the middle of it; or in a row. */
#define DAGOR_ITEM_TEXT 8
/* In a row. */
#define DAGOR_ITEM_CARD 9 /* `text` and `badge` at its head, then `detail`, then `value`. */
#define DAGOR_ITEM_BUTTON 10

#define DAGOR_TONE_PLAIN 0
#define DAGOR_TONE_SHADED 1
#define DAGOR_TONE_WHITE 2
#define DAGOR_TONE_BLACK 3
#define DAGOR_TONE_RED 4
#define DAGOR_TONE_GREEN 5
#define DAGOR_TONE_BLUE 6
#define DAGOR_TONE_GOLD 7

#define DAGOR_STRESS_NONE 0
#define DAGOR_STRESS_FAINT 1  /* Spent, or gone. */
#define DAGOR_STRESS_STRONG 2 /* Where the action is. */

/* None of its texts is NULL. */
typedef struct dagor_item {
    uint32_t size;
    uint32_t kind;
    uint32_t tone;
    uint32_t stress;
    double x;
    double y;
    double width;
    double height;
    double weight;
    const char* spot; /* What clicks call it, or empty. Several items may be one spot. */
    const char* text;
    const char* badge;
    const char* detail;
    const char* value;
} dagor_item;

/* Takes a scene. Call these only during the describe that was given them. Each takes `context`, and
 * the host copies the items and spots. */
typedef struct dagor_canvas {
    uint32_t size;
    void* context;
    void (*add)(void* context, const dagor_item* item);
    /* Clicks on these spots, in this order, make the move. Each move on offer needs one such way,
     * and may have more. No way may be the same as another, or the beginning of one. */
    void (*bind)(void* context, dagor_move move, const char* const* spots, uint32_t count);
} dagor_canvas;

/* What a scene is made from. */
typedef struct dagor_moment {
    uint32_t size;
    dagor_seat viewer; /* A seat, or DAGOR_SPECTATOR. */
    const void* view;  /* The viewer's. A spectator's is the whole state. */
    /* On offer: the legal moves if the viewer is to choose one now, and otherwise none. */
    const dagor_move* moves;
    uint32_t move_count;
    /* The moves that led from `start` to here. In a game with secrets: 0, NULL and NULL. */
    uint32_t history_count;
    const dagor_move* history;
    const void* start;

    /* Since ABI 1.1; check `size` first. The state before the last move of `history`, or NULL if
     * that is empty. Use it, since replaying the history makes the page of a long game slow. */
    const void* previous;
} dagor_moment;

#define DAGOR_EXT_SCENE "dagor.scene/1"
typedef struct dagor_scene_ext {
    uint32_t size;
    /* Adds the scene of `moment` to `canvas`. The game may be over. */
    void (*describe)(const void* game, const dagor_moment* moment, const dagor_canvas* canvas);
} dagor_scene_ext;

#endif
