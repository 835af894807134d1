/* An extension by which a game says who its opponents are, from the weakest to the strongest. */
#ifndef DAGOR_ABI_LADDER_H
#define DAGOR_ABI_LADDER_H

#include <dagor/abi/base.h>

#include <stdint.h>

/* The levels have the same names in every game: "beginner", "easy", "medium", "hard" and "master".
 * They play without the match's clock, so each has to limit its own work. Only "master" should do
 * that by time: the others then play the same games on every machine. */
#define DAGOR_EXT_LADDER "dagor.ladder/1"
typedef struct dagor_ladder_ext {
    uint32_t size;
    /* Writes the shipped player that `level` stands for in this configured game, with its
     * parameters: "alphabeta:nodes=500". It writes an empty text for a name that it does not know,
     * and for a level that it leaves to the host's default. */
    void (*player)(const void* game, const char* level, dagor_text* text);
} dagor_ladder_ext;

#endif
