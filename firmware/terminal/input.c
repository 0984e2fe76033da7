#include "input.h"

#include "../../hal/hal.h"

// The last free slot is kept for a damaged line's end, so a loss can always be reported.
enum {
    RING_SLOTS = 128,
    ORDINARY_SLOTS = RING_SLOTS - 1,
};

_Static_assert(ORDINARY_SLOTS >= INPUT_TYPE_AHEAD, "the ring holds the promised type-ahead");
_Static_assert(256 % RING_SLOTS == 0 && RING_SLOTS <= UINT8_MAX, "the counters may wrap");

// Shared with the interrupt: touched only there or with interrupts disabled.
static uint8_t ring[RING_SLOTS];
static uint8_t put_count;
static uint8_t take_count;
static volatile bool cancelled; // also read with interrupts enabled

// Only the interrupt uses these. It marks a loss at the line's end and not where the byte went
// missing, because there Backspace or Ctrl-U could erase the mark.
static bool line_damaged;
static uint8_t last_byte;
static uint8_t byte_before_last;

static uint8_t waiting(void)
{
    return (uint8_t)(put_count - take_count);
}

static void put(uint8_t byte)
{
    ring[put_count++ % RING_SLOTS] = byte;
}

static void end_line(void)
{
    // A full ring already ends in a damaged line, whose error then stands for this one too.
    if (waiting() < RING_SLOTS) {
        put(line_damaged ? INPUT_DAMAGED_LINE_END : INPUT_LINE_END);
    }
    line_damaged = false;
}

void hal_on_receive(uint8_t byte, uint8_t faults)
{
    const bool completes_cr_lf = byte == '\n' && last_byte == '\r' && faults == 0;
    // Decoded here and not with the other keys, because every line end must carry the damage mark.
    const bool is_keypad_enter =
        byte == 'M' && last_byte == 'O' && byte_before_last == INPUT_ESCAPE;

    byte_before_last = last_byte;
    last_byte = faults & HAL_FRAMING_ERROR ? 0 : byte;
    if (completes_cr_lf) {
        return;
    }

    const bool full = waiting() >= ORDINARY_SLOTS;

    if (full || faults != 0) {
        line_damaged = true;
    }
    if (faults & HAL_FRAMING_ERROR) {
        return;
    }
    if (byte == INPUT_CANCEL) {
        take_count = put_count;
        line_damaged = false;
        cancelled = true;
    } else if (byte == '\r' || byte == '\n' || is_keypad_enter) {
        end_line();
    } else if (!full) {
        put(byte);
    }
}

// Returns the next byte, and takes it if it is from first to last.
static uint8_t next_byte(uint8_t first, uint8_t last)
{
    hal_irq_disable();
    hal_watchdog_feed();
    while (!cancelled && waiting() == 0) {
        hal_irq_wait();
    }

    const uint8_t byte = cancelled ? INPUT_CANCEL : ring[take_count % RING_SLOTS];

    if (byte >= first && byte <= last) {
        if (cancelled) {
            cancelled = false;
        } else {
            take_count++;
        }
    }
    hal_irq_enable();
    return byte;
}

uint8_t input_take(void)
{
    return next_byte(0, UINT8_MAX);
}

uint8_t input_take_if(uint8_t first, uint8_t last)
{
    const uint8_t byte = next_byte(first, last);

    return byte >= first && byte <= last ? byte : 0;
}

bool input_cancelled(void)
{
    return cancelled;
}
