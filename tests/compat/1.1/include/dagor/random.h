/* The generator that every part of Dagor uses, in C. It is SplitMix64: any 64 bits are a seed, and
 * a seed gives the same numbers on every platform, which the standard library does not promise. */
#ifndef DAGOR_RANDOM_H
#define DAGOR_RANDOM_H

#include <stdint.h>

/* Scrambles 64 bits, one to one. */
static inline uint64_t dagor_mix(uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31);
}

static inline uint64_t dagor_random(uint64_t* generator) {
    *generator += 0x9E3779B97F4A7C15U;
    return dagor_mix(*generator);
}

/* From 0 to count - 1. No two chances differ by more than one part in 2^32 / count. */
static inline uint32_t dagor_random_below(uint64_t* generator, uint32_t count) {
    return (uint32_t)(((dagor_random(generator) >> 32) * count) >> 32);
}

#endif
