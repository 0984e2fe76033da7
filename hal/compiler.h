// What the firmware needs from the compiler beyond C11. Nothing here touches hardware.
#ifndef COMPILER_H
#define COMPILER_H

// FLASH qualifies constants that stay in program memory. FLASH_TEXT puts a literal there from
// inside a function, and FLASH_INITIALISER from a table outside any. Strict ISO C has no __flash.
#if defined(__FLASH) && !defined(__STRICT_ANSI__)
#define FLASH __flash
#define FLASH_TEXT(literal)                                                                        \
    __extension__({                                                                                \
        static const FLASH char flash_text[] = literal;                                            \
        &flash_text[0];                                                                            \
    })
#else
#define FLASH
#define FLASH_TEXT(literal) (literal)
#endif
#define FLASH_INITIALISER(literal) ((const FLASH char[]){literal})

// NO_INIT spares a large buffer the clearing at start-up, during which input would go unread.
#ifdef __AVR__
#define NO_INIT __attribute__((section(".noinit")))
#else
#define NO_INIT
#endif

// Whether the chip has at most 16 KB of flash, which only avr-libc knows.
#ifdef __AVR__
#include <avr/io.h>
#define FLASH_IS_SMALL (FLASHEND < 0x4000)
#else
#define FLASH_IS_SMALL 0
#endif

// For enums, which are as wide as an int by default. The Arduino IDE takes no -fshort-enums.
#define ONE_BYTE __attribute__((packed))

// An inlined function's locals stay on the stack for as long as its caller runs. NOINLINE lets the
// large ones take turns, and the firmware depends on it: without the marks the stack grows into the
// workspace, and the general search crashes. `make size` catches that. A few marks only save flash.
#define NOINLINE __attribute__((noinline))

// For what a search's inner loop calls, where that was measured to gain 3% or more.
#define ALWAYS_INLINE __attribute__((always_inline)) inline

// For a whole search whose state then fits the registers, though others call its parts too.
#define INLINE_ITS_CALLS __attribute__((flatten, noinline))

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define LESSER(a, b)    ((a) < (b) ? (a) : (b))

// The nearest number of bytes, either way, after which the type is aligned.
#define ROUND_DOWN(bytes, type) ((bytes) / _Alignof(type) * _Alignof(type))
#define ROUND_UP(bytes, type)   ROUND_DOWN((bytes) + _Alignof(type) - 1, type)

// A number macro as a string literal, so that a text cannot disagree with the limit it names.
#define STRINGIFY(macro)     STRINGIFY_RAW(macro)
#define STRINGIFY_RAW(token) #token

#endif
