// hal.h on a computer's standard input and output, for `pots --board pc`.
#include "../hal.h"

#ifndef ARDUINO // whose builder compiles every file of hal/

#include <poll.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    WORKSPACE_BYTES = 256 << 20,
    // A step of a search may take only 100 ns, which is far less than a system call. So many take
    // a few milliseconds.
    POLLS_FOR_A_LOOK = 4096,
};

const char hal_board_text[] = "board pc, this computer";

// The system gives it a page of memory only when that is first touched.
_Alignas(max_align_t) uint8_t hal_workspace[WORKSPACE_BYTES];

size_t hal_workspace_bytes(void)
{
    return sizeof hal_workspace;
}

int main(void)
{
    firmware_main();
}

static void flush(void)
{
    if (fflush(stdout) != 0) {
        exit(EXIT_FAILURE); // nobody listens any more
    }
}

// Waits for a byte, and hands it over. Returns false at the input's end.
static bool receive(void)
{
    uint8_t byte = 0;

    if (read(STDIN_FILENO, &byte, 1) != 1) {
        return false;
    }
    hal_on_receive(byte, 0);
    return true;
}

void hal_send(uint8_t byte)
{
    (void)putchar_unlocked(byte); // the next flush tells of any failure
}

void hal_irq_wait(void)
{
    flush();
    if (!receive()) {
        exit(EXIT_SUCCESS);
    }
}

void hal_poll(void)
{
    static uint32_t polls;
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};

    if (++polls % POLLS_FOR_A_LOOK == 0) {
        flush();
        while (poll(&input, 1, 0) > 0 && receive()) {
        }
    }
}

// No interrupt calls the firmware, and there is no watchdog.
void hal_irq_disable(void) {}
void hal_irq_enable(void) {}
void hal_watchdog_feed(void) {}

#endif
