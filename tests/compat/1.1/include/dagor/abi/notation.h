/* Extensions of a game that read and write its notation as other people and programs do. */
#ifndef DAGOR_ABI_NOTATION_H
#define DAGOR_ABI_NOTATION_H

#include <dagor/abi/base.h>

#include <stddef.h>
#include <stdint.h>

/* For a game whose moves are written in more ways than format_move's. */
#define DAGOR_EXT_MOVE_PARSER "dagor.move-parser/1"
typedef struct dagor_move_parser_ext {
    uint32_t size;
    /* Takes any text. Finds the one legal move that it means, or refuses. */
    dagor_status (*parse_move)(const void* game, const void* state, const char* text,
                               dagor_move* move, dagor_text* error);
} dagor_move_parser_ext;

/* One game that was played, as texts. None of them is NULL; one that is unknown is empty. */
typedef struct dagor_transcript {
    uint32_t size;
    dagor_outcome outcome; /* DAGOR_ONGOING when unknown. */
    const char* options;   /* When read: those that the file states, as "key=value,key=value". */
    const char* start;     /* A position. Empty is the usual start. */
    const char* names[2];  /* By seat. */
    const char* reason;    /* Why it ended, in a record's words. */
    const char* const* moves;
    uint32_t move_count;
    const char* error; /* When read: why the text after the last of `moves` could not be. */
    /* Since ABI 1.1. A plugin may leave these two NULL, as source for ABI 1.0 does. */
    /* What else the file says about the game, such as tags and comments, in a form of the plugin's
     * own. The host hands it back when it writes a game that it has read. */
    const char* annotations;
    const char* warning; /* When read: a flaw that did not stop the reading, for the user. */
} dagor_transcript;

/* The transcript and its texts are the plugin's, and last until this returns. Call it only during
 * read_games, with the context that came with it. */
typedef void dagor_transcript_sink(void* context, const dagor_transcript* transcript);

/* A file format for whole games, such as PDN. */
#define DAGOR_EXT_EXCHANGE "dagor.exchange/1"
typedef struct dagor_exchange_ext {
    uint32_t size;
    const char* format; /* The ending of its files' names, in lower case: "pdn". */
    /* Hands each game in a file's bytes to `sink`. The host checks the moves, through the move
     * parser. It refuses only a file in which no game can be made out. */
    dagor_status (*read_games)(const void* game, const char* bytes, size_t size,
                               dagor_transcript_sink* sink, void* context, dagor_text* error);
    /* Writes one game, so that the texts of many, joined, make a file. Its start and its moves are
     * the texts of format_state and format_move. */
    void (*write_game)(const void* game, const dagor_transcript* transcript, dagor_text* text);
} dagor_exchange_ext;

#endif
