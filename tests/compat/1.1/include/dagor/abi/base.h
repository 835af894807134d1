/* The types that games and players both use. */
#ifndef DAGOR_ABI_BASE_H
#define DAGOR_ABI_BASE_H

#include <stddef.h>
#include <stdint.h>

/* Each game gives its moves their meaning, which never depends on a secret. */
typedef uint64_t dagor_move;

/* 0 or 1. */
typedef int32_t dagor_seat;
/* In place of a seat that looks on: one who may see everything. */
#define DAGOR_SPECTATOR (-1)

/* The winning seat, DAGOR_DRAW or DAGOR_ONGOING. */
typedef int32_t dagor_outcome;
#define DAGOR_ONGOING (-1)
#define DAGOR_DRAW 2

/* A call that gives any status but DAGOR_OK explains it in its `error` text. */
typedef int32_t dagor_status;
#define DAGOR_OK 0
#define DAGOR_REFUSED 1 /* The input will not do: an option, a position, a game to play. */
#define DAGOR_FAILED 2  /* The plugin's own code went wrong. */
#define DAGOR_OUT_OF_MEMORY 3
#define DAGOR_NO_MOVE 4 /* From a player that relays another's choice: that was no move at all. */

/* The caller's buffer for a text. The callee writes at most `capacity` bytes, with no terminator,
 * and sets `size` to the length of the whole text, so that the caller can ask again with more. */
typedef struct dagor_text {
    char* data;
    size_t capacity;
    size_t size;
} dagor_text;

#define DAGOR_INTEGER 0
#define DAGOR_REAL 1
#define DAGOR_BOOLEAN 2
#define DAGOR_CHOICE 3
#define DAGOR_TEXT 4

/* The parameter bounds work, as a depth does. More is always better, so it is never tuned. */
#define DAGOR_PARAMETER_BUDGET 1U

/* An option of a game, or a parameter of a player. */
typedef struct dagor_parameter {
    uint32_t size;
    uint16_t type;
    uint16_t flags;
    const char* name; /* Lower-case letters, digits and `_`. */
    const char* summary;
    double default_number; /* For an integer, a real, or a boolean as 0 or 1. */
    double min;
    double max;
    const char* default_text; /* For a choice or a text. */
    const char* choices;      /* For a choice: its names, parted by spaces. */
} dagor_parameter;

typedef struct dagor_value {
    double number;    /* For a choice, its place among the names, from 0. */
    const char* text; /* For a choice or a text. It lasts as long as the dagor_settings. */
} dagor_value;

/* How a plugin reads what the user set. It declares each parameter and is handed its value, so a
 * later declaration may depend on an earlier value. The host learns the parameters from these
 * calls: it lists them, tunes them, and rejects a setting that nothing declared.
 *
 * Call these only during the configure or create that was given them. Each takes `context`. The
 * host copies the texts that it is given. */
typedef struct dagor_settings {
    uint32_t size;
    void* context;
    /* Gives the user's value, or the default. The value always fits the declaration. A name that is
     * declared again keeps its first declaration. */
    dagor_value (*declare)(void* context, const dagor_parameter* parameter);
    /* Sets the text that records keep for a declared parameter. A game uses it to keep what a file
     * held in place of the file's name, and must take that text as the parameter's value too. */
    void (*restate)(void* context, const char* name, const char* text);
} dagor_settings;

#endif
