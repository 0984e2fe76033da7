// Plays a script of input to the buffer, the editor and the parser, and fails if a line that they
// accept was not sent whole, is not as echoed, or is misread. The fuzzer and a seeded test use it.
#ifndef STREAM_CHECK_H
#define STREAM_CHECK_H

#include <stddef.h>
#include <stdint.h>

// In a script these bytes are not input but events.
enum {
    SCRIPT_FRAMING_ERROR = 0xF8, // on the next byte
    SCRIPT_OVERRUN,              // on the next byte
    SCRIPT_PAUSE,                // nothing comes until the firmware rests
    SCRIPT_STEP,                 // nothing comes until the firmware next lets interrupts in
    SCRIPT_MAX = 4096,           // bytes
};

typedef struct {
    size_t accepted;
    size_t with_to; // of those, the valid puzzles that have the word
    size_t lost;
} stream_counts_t;

stream_counts_t stream_check(const uint8_t *script, size_t size);

#endif
