// The client's line to a board, simulated, real or a process. A link whose board fails ends the
// program.
#ifndef LINK_H
#define LINK_H

#include <signal.h>
#include <stdbool.h>
#include <stdint.h>

enum {
    LINK_QUIET = -1,
    CTRL_C = 0x03,
};

typedef struct {
    // False if there is no room for the byte just now.
    bool (*send)(uint8_t byte);

    // The next byte, or LINK_QUIET after that many milliseconds of the board's time.
    int (*receive)(uint32_t timeout_ms);

    // The next byte that is due by the wall clock, or LINK_QUIET at once. For the live console.
    int (*receive_due)(void);

    uint64_t (*now_ms)(void);

    // Told when the first byte of a reply has been received. May be NULL.
    void (*on_reply_start)(void);

    uint32_t banner_wait_ms;
    const char *what_to_check;   // when the board is silent from the start
    const char *how_to_get_pots; // when it seems to run another sketch
    const char *why_replies_fail;

    // A PC holds no output from before, may search for any time, and has the most memory.
    bool is_pc;

    // Set by the client while the board may be printing or holding a part of a line.
    volatile sig_atomic_t busy;
} link_t;

#endif
