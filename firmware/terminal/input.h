// The buffer between the receive interrupt and the line editor, and the policy for lost bytes.
#ifndef INPUT_H
#define INPUT_H

#include <stdbool.h>
#include <stdint.h>

// Bytes that can always wait: more than a whole line, so a client that waits for each prompt
// never loses any.
#define INPUT_TYPE_AHEAD 120

// Every line end is delivered as one of the first two, the keypad's ESC O M too, whose M is
// replaced. Other bytes come as they arrived.
enum {
    INPUT_LINE_END = '\r',
    INPUT_DAMAGED_LINE_END = '\n', // of a line that lost a byte
    INPUT_CANCEL = 0x03,           // Ctrl-C; what waited before it is gone
    INPUT_ESCAPE = 0x1B,
};

// Waits for the next byte and takes it.
uint8_t input_take(void);

// Waits for the next byte and takes it only if it is from first to last, which are not control
// bytes; otherwise returns 0. One step, so that no Ctrl-C comes between the look and the take.
uint8_t input_take_if(uint8_t first, uint8_t last);

// Whether a Ctrl-C waits to be taken, so that a long loop should stop.
bool input_cancelled(void);

#endif
