/* An extension for a game whose file format (abi/notation.h) holds more than a transcript does,
 * such as tags and comments. */
#ifndef DAGOR_ABI_ANNOTATIONS_H
#define DAGOR_ABI_ANNOTATIONS_H

#include <dagor/abi/base.h>
#include <dagor/abi/notation.h>

#include <stddef.h>
#include <stdint.h>

/* `annotations` has a form of the plugin's own, and the host only hands it back. `warning` is for
 * the user, about a flaw that did not stop the reading. Either may be empty, but not NULL. */
typedef void dagor_annotations_sink(void* context, const char* annotations, const char* warning);

#define DAGOR_EXT_ANNOTATIONS "dagor.annotations/1"
typedef struct dagor_annotations_ext {
    uint32_t size;
    /* Calls `sink` once for each game that read_games gives, in the same order. */
    dagor_status (*read_annotations)(const void* game, const char* bytes, size_t size,
                                     dagor_annotations_sink* sink, void* context,
                                     dagor_text* error);
    /* As write_game, for a game that was read with these annotations. */
    void (*write_game)(const void* game, const dagor_transcript* transcript,
                       const char* annotations, dagor_text* text);
} dagor_annotations_ext;

#endif
