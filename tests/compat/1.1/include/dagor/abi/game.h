/* A game for two seats.
 *
 * A game keeps nothing of its own. It works on two blocks of bytes that its caller owns:
 *
 * - `game`, the configured game (board size, variant, decks), which never changes once made;
 * - `state`, one moment of play.
 *
 * Both have a fixed size, are aligned to 8 bytes and hold no pointers, so memcpy copies them and a
 * pipe carries them. Equal states are equal bytes. Any function may run on many threads at once.
 *
 * configure comes first. After it has succeeded, any function of the table or of an extension may
 * be called at any time, in any order, and in any process that has a copy of `game`. A state must
 * be one that this game has made. Nothing is called to free either block.
 */
#ifndef DAGOR_ABI_GAME_H
#define DAGOR_ABI_GAME_H

#include <dagor/abi/base.h>

#include <stdint.h>

/* Bounds on every game, so that a player for any game can keep its data on the stack. */
#define DAGOR_MAX_GAME_SIZE 262144
#define DAGOR_MAX_STATE_SIZE 4096
#define DAGOR_MAX_MOVES 512

typedef struct dagor_game_table {
    uint32_t size;
    uint32_t rules_version; /* Goes up when stored moves would play out differently. */
    const char* name;
    const char* summary;
    /* Other names, parted by spaces. One may carry options: "warcaby:variant=brazilian". */
    const char* aliases;
    /* Names the bytes of `game` and `state` and the meaning of moves, as in "dagor.orugas/1". */
    const char* layout;
    /* Sets of options that between them try the game's extremes: "size=4x4 size=10x10". */
    const char* test_options;
    uint32_t game_size;
    uint32_t state_size;
    uint32_t max_moves;  /* No state has more legal moves than this. */
    uint32_t move_limit; /* By default a game is drawn after this many moves. 0 is never. */

    /* Fills `game`, which arrives zeroed. `position` is empty, or a text that parse_state will be
     * given: options that it implies, such as the board's size, take their defaults from it. */
    dagor_status (*configure)(void* game, const dagor_settings* settings, const char* position,
                              dagor_text* error);
    /* Fills `state` with the start for this seed. */
    void (*start)(const void* game, uint64_t seed, void* state);

    /* The seat that acts next, if the game goes on. One seat may act many times in a row. */
    dagor_seat (*to_move)(const void* game, const void* state);
    /* Writes the legal moves, in a fixed order, to a buffer of `max_moves`, and counts them. There
     * are none exactly when the game is over. */
    uint32_t (*legal_moves)(const void* game, const void* state, dagor_move* moves);
    /* Changes `state` in place. `move` must be legal. */
    void (*apply)(const void* game, void* state, dagor_move move);
    /* DAGOR_ONGOING exactly when there is a legal move. */
    dagor_outcome (*outcome)(const void* game, const void* state);

    /* What the game calls a seat: "X", "Black". The text is the game's, and lasts as long as `game`
     * does. */
    const char* (*seat_name)(const void* game, dagor_seat seat);
    /* `move` must be legal. Its text has no spaces, and differs from every other legal move's. */
    void (*format_move)(const void* game, const void* state, dagor_move move, dagor_text* text);
    /* One line, which parse_state reads back to a state with the same text. */
    void (*format_state)(const void* game, const void* state, dagor_text* text);
    /* Takes any text, and refuses one that the other functions could not work on. */
    dagor_status (*parse_state)(const void* game, const char* text, void* state, dagor_text* error);
    /* Lines of text that show the state to `viewer`, a seat or DAGOR_SPECTATOR. */
    void (*draw)(const void* game, const void* state, dagor_seat viewer, dagor_text* text);

    /* Secrets: hidden cards and luck. A game without them leaves both NULL. A game with them keeps
     * its generator in the state, and its players are shown views only.
     *
     * A view is a state with all that one seat may not know erased. It serves as `state` for
     * to_move, outcome, format_state and draw, and for format_move when its seat is to move. */
    void (*observe)(const void* game, const void* state, dagor_seat seat, void* view);
    /* Invents a whole state that gives this view. */
    void (*sample)(const void* game, const void* view, uint64_t seed, void* state);

    /* The table of an extension, or NULL. The answer may depend on the game's options. */
    const void* (*extension)(const void* game, const char* name);
} dagor_game_table;

#endif
