// The numbers in which the methods count. An AVR is quick only with narrow ones, and has no memory
// for more. A larger machine gets twice the bits.
#ifndef NUMBERS_H
#define NUMBERS_H

#include <stdint.h>

#define MEMORY_IS_SMALL (SIZE_MAX == UINT16_MAX)

#if MEMORY_IS_SMALL
typedef uint8_t level_t;  // one pot's litres in the general search
typedef uint16_t water_t; // those of all its pots together
typedef uint16_t place_t; // a hash, or a place in a table of keys
typedef uint32_t wide_t;  // a product of two places, or all the work on a puzzle
#define LEVEL_MAX 255
#else
typedef uint16_t level_t;
typedef uint32_t water_t;
typedef uint32_t place_t;
typedef uint64_t wide_t;
#define LEVEL_MAX 65535
#endif

#define PLACE_BITS (8 * sizeof(place_t))

// The work of one step. Its unit is about one cycle of an Uno, but it is counted by fixed weights,
// so that no answer depends on the clock or the compiler.
typedef uint16_t work_t;

#endif
