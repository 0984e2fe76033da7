// The numbers in which the methods count. An AVR is quick only with narrow ones, and has no memory
// for more. On a larger machine, they count the litres of any puzzle.
#ifndef NUMBERS_H
#define NUMBERS_H

#include <stdint.h>

#define MEMORY_IS_SMALL (SIZE_MAX == UINT16_MAX)

#if MEMORY_IS_SMALL
typedef uint8_t level_t;  // one pot's litres in the general search
typedef uint16_t water_t; // those of all pots together
typedef int16_t litres_t; // added or taken away, in the table of potfuls and all that reads it
typedef uint16_t place_t; // a hash, a place in a table of keys, or a count of such places
typedef uint32_t wide_t;  // a product of two places, or all the work on a puzzle
#define LEVEL_MAX          255
#define TABLE_CAPACITY_MAX (INT16_MAX / 2) // so that any two of its litres add up
#else
typedef uint32_t level_t;
typedef uint32_t water_t;
typedef int32_t litres_t;
typedef uint32_t place_t;
typedef uint64_t wide_t;
#define LEVEL_MAX          UINT32_MAX
#define TABLE_CAPACITY_MAX (INT32_MAX / 2)
#endif

#define PLACE_BITS (8 * sizeof(place_t))

// The work of one step. Its unit is about one cycle of an Uno, but it is counted by fixed weights,
// so that no answer depends on the clock or the compiler.
typedef uint16_t work_t;

#endif
