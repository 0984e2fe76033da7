// Runs a solver with no console around it: three bytes in, the plan's length out. The benchmark
// links it with the firmware's search and with each baseline in turn.
#include <stddef.h>

#include "firmware/puzzle/two_pot_search.h"
#include "hal/hal.h"

static volatile uint8_t numbers[3];
static volatile uint8_t count;

void hal_on_receive(uint8_t byte, uint8_t faults)
{
    (void)faults;
    numbers[count++ % sizeof numbers] = byte;
}

int main(void)
{
    hal_start();
    hal_irq_disable();
    hal_watchdog_stop();
    hal_irq_enable();
    for (;;) {
        const move_t *moves = NULL;

        hal_irq_disable();
        while (count < sizeof numbers) {
            hal_irq_wait();
        }
        count = 0;
        hal_irq_enable();
        hal_send(search_solve(numbers[0], numbers[1], numbers[2], &moves));
    }
}
