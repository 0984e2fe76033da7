#include "fake_hal.h"

#include <sanitizer/asan_interface.h>
#include <unistd.h>

#include "firmware/terminal/keys.h"
#include "hal/hal.h"
#include "solving.h"
#include "tests/support/testing.h"

enum {
    OUTPUT_SIZE = 1 << 16,
};

static char output[OUTPUT_SIZE];
static size_t output_length;
static bool locked;
static bool (*on_interrupt)(bool resting);
static jmp_buf out_of_input;

static void let_interrupt_in(void)
{
    if (on_interrupt != NULL) {
        on_interrupt(false);
    }
}

const char hal_board_text[] = "board none";

_Alignas(max_align_t) uint8_t hal_workspace[MEGABYTE];
static size_t workspace_bytes;

void fake_hal_set_workspace(size_t bytes)
{
    assert_true(bytes <= sizeof hal_workspace);
    workspace_bytes = bytes;
    ASAN_UNPOISON_MEMORY_REGION(hal_workspace, bytes);
    ASAN_POISON_MEMORY_REGION(hal_workspace + bytes, sizeof hal_workspace - bytes);
}

__attribute__((constructor)) static void start_as_an_uno(void)
{
    fake_hal_set_workspace(UNO_WORKSPACE);
}

size_t hal_workspace_bytes(void)
{
    return workspace_bytes;
}

void hal_send(uint8_t byte)
{
    assert_false(locked);
    assert_true(output_length < OUTPUT_SIZE - 1);
    output[output_length++] = (char)byte;
    let_interrupt_in();
}

void hal_irq_disable(void)
{
    assert_false(locked);
    locked = true;
}

void hal_irq_enable(void)
{
    assert_true(locked);
    locked = false;
    let_interrupt_in();
}

void hal_irq_wait(void)
{
    assert_true(locked);
    if (on_interrupt == NULL || !on_interrupt(true)) {
        longjmp(out_of_input, 1);
    }
}

void hal_watchdog_feed(void) {}
void hal_poll(void) {}

void fake_hal_reset(void)
{
    hal_on_receive(KEY_CANCEL, 0);
    assert_int_equal(keys_take(), KEY_CANCEL);
    output_length = 0;
}

void fake_hal_run(void (*firmware)(void), bool (*interrupt)(bool resting))
{
    alarm(PATIENCE);
    on_interrupt = interrupt;
    if (setjmp(out_of_input) == 0) {
        firmware();
    }
    alarm(0);
    on_interrupt = NULL;
    locked = false;
}

const char *fake_hal_take_output(void)
{
    output[output_length] = '\0';
    output_length = 0;
    return output;
}
