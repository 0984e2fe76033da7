#include "probe.h"

#include <string.h>

enum {
    GPIOR0_ADDRESS = 0x3E, // where the sketch marks its calls
};

static struct {
    chip_t *chip;
    avr_run_t run;
    uint64_t cycle_before;
    uint16_t stack_before;
    call_cost_t costs[CALLS];
} watch;

static void run_and_watch(avr_t *avr)
{
    const call_t call = avr->data[GPIOR0_ADDRESS];
    call_cost_t *const cost = &watch.costs[call];

    if (call == NO_CALL) {
        watch.cycle_before = avr->cycle;
        watch.stack_before = (uint16_t)(avr->data[R_SPH] << 8 | avr->data[R_SPL]);
        watch.chip->lowest_stack_pointer = watch.stack_before;
    } else {
        cost->cycles = larger(cost->cycles, (uint32_t)(avr->cycle - watch.cycle_before));
        cost->stack_bytes = larger(
            cost->stack_bytes, (uint32_t)(watch.stack_before - watch.chip->lowest_stack_pointer));
    }
    watch.run(avr);
}

session_t *probe_open(void)
{
    session_t *session = session_open_image("uno", BUILD_FOLDER "/sketches/Probe.hex");
    avr_t *avr = session->chip->avr;

    memset(&watch, 0, sizeof watch);
    avr->data[GPIOR0_ADDRESS] = NO_CALL;
    watch.chip = session->chip;
    watch.run = avr->run;
    avr->run = run_and_watch;
    return session;
}

call_cost_t probe_cost(call_t call)
{
    return watch.costs[call];
}
