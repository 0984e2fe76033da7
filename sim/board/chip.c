#include "chip.h"

#include <stdlib.h>
#include <string.h>

#include "chip_state.h"
#include "image.h"

enum {
    // The same on every supported chip.
    SMCR_ADDRESS = 0x53,
    SMCR_IDLE_ENABLED = 0x01,
    OUT_SPL_OPCODE = 0xBE0D,
    OUT_REGISTER_BITS = 0x01F0,
    ERASED_OPCODE = 0xFFFF,
    JUMP_TO_ITSELF_OPCODE = 0xCFFF,

    // libsimavr indexes its memories with whatever address the firmware makes up, so they get
    // room for all: 16 bits for SRAM, and 24 bits and a page for flash.
    DATA_SPACE = 1 << 16,
    FLASH_SPACE = (1 << 24) + 256,

    // A bootloader polls without rest and must keep up with avrdude, so it runs this many cycles
    // at a time, less than any byte takes. The firmware is watched at every instruction.
    BOOTLOADER_STRIDE = 128,
};

static void fail(chip_t *chip, const char *failure)
{
    if (chip->failure == NULL) {
        chip->failure = failure;
    }
}

static chip_t *chip_of(const avr_t *avr)
{
    return avr->custom.data;
}

// Some crashes are only logged, so the log is where to catch them. From libsimavr 1.7 on, an
// address beyond SRAM is a mere warning about "Wrapping".
static void on_log(avr_t *avr, const int level, const char *format, va_list arguments)
{
    (void)arguments;
    if (avr == NULL || chip_of(avr) == NULL || level > LOG_WARNING) {
        return;
    }
    if (strstr(format, "Invalid Opcode") != NULL) {
        fail(chip_of(avr), "it crashed on an invalid opcode");
    } else if (strstr(format, "out of ram") != NULL || strstr(format, "Wrapping") != NULL) {
        fail(chip_of(avr), "it crashed on an address beyond SRAM");
    }
}

static void on_sleep(avr_t *avr, avr_cycle_count_t cycles)
{
    if (avr->data[SMCR_ADDRESS] != SMCR_IDLE_ENABLED) {
        chip_of(avr)->broken_rule =
            "it slept without enabling idle mode, the only one the UART runs in";
    }
    chip_of(avr)->cycles_asleep += cycles + 1;
}

// If the watchdog's interrupt cannot run, the chip resets at the second time-out. libsimavr does
// so only once the interrupt is disabled, so disable it just before then.
static void escalate_watchdog(chip_t *chip, uint64_t tick)
{
    const avr_watchdog_t *watchdog = chip->watchdog;
    const bool ignored = watchdog->watchdog.pending && avr_regbit_get(chip->avr, watchdog->wde);

    chip->watchdog_ignored_for = ignored ? chip->watchdog_ignored_for + tick : 0;
    if (ignored && chip->watchdog_ignored_for + 2 * tick >= watchdog->cycle_count) {
        avr_regbit_clear(chip->avr, watchdog->watchdog.enable);
    }
}

// Runs every millisecond. libsimavr skips the time of a sleeping chip ahead to the next timer, so
// without this one a single step could pass the caller's deadline by any amount.
static avr_cycle_count_t on_tick(avr_t *avr, avr_cycle_count_t when, void *chip)
{
    const uint64_t tick = chip_cycles_in_ms(chip, 1);

    (void)avr;
    escalate_watchdog(chip, tick);
    return when + tick;
}

// libsimavr keeps each pin's last level over a reset, and then takes a pull-up for no change.
static void forget_pins(const avr_t *avr)
{
    for (const avr_io_t *module = avr->io_port; module != NULL; module = module->next) {
        for (int irq = 0; strcmp(module->kind, "port") == 0 && irq < module->irq_count; irq++) {
            module->irq[irq].value = 0;
        }
    }
}

// Every reset, the watchdog's too, erases all timers.
static void on_reset(avr_io_t *module)
{
    chip_t *chip = (chip_t *)module;

    avr_cycle_timer_register(chip->avr, 1, on_tick, chip);
    uart_on_reset(&chip->uart);
    forget_pins(chip->avr);
    chip->last_reset_cycle = chip->avr->cycle;
}

// libsimavr 1.8 ends a reset by zeroing the cycle count, which is our clock.
static void keep_clock_over_reset(chip_t *chip)
{
    if (chip->avr->cycle < chip->last_reset_cycle) {
        chip->avr->cycle += chip->last_reset_cycle;
    }
}

static avr_io_t *find_module(avr_io_t *module, const char *kind)
{
    while (strcmp(module->kind, kind) != 0) {
        module = module->next;
    }
    return module;
}

// The Mega has four, and their order in the list depends on libsimavr's version.
static avr_uart_t *find_first_uart(const avr_t *avr)
{
    avr_uart_t *first = (avr_uart_t *)find_module(avr->io_port, "uart");

    for (avr_io_t *module = &first->io; module != NULL; module = module->next) {
        if (strcmp(module->kind, "uart") == 0 && ((avr_uart_t *)module)->name < first->name) {
            first = (avr_uart_t *)module;
        }
    }
    return first;
}

// Last in the list, so that on_reset() has the last word.
static void append_module(chip_t *chip)
{
    avr_io_t **end = &chip->avr->io_port;

    while (*end != NULL) {
        end = &(*end)->next;
    }
    chip->module = (avr_io_t){.avr = chip->avr, .kind = "pots", .reset = on_reset};
    *end = &chip->module;
}

static void *allocate(size_t size)
{
    void *memory = calloc(1, size);

    if (memory == NULL) {
        abort();
    }
    return memory;
}

static void replace_memories(avr_t *avr)
{
    free(avr->flash);
    avr->flash = allocate(FLASH_SPACE);
    memset(avr->flash, 0xFF, avr->flashend + 1);

    free(avr->data);
    avr->data = allocate(DATA_SPACE);
    for (uint32_t address = 0; address <= avr->ramend; address++) {
        avr->data[address] = (uint8_t)(address * 167 % 255 + 1); // garbage, as at power-on
    }
}

chip_t *chip_create(const board_t *board, uint32_t baud)
{
    avr_global_logger_set(on_log);

    avr_t *avr = avr_make_mcu_by_name(board->chip);

    if (avr == NULL) {
        return NULL;
    }

    chip_t *chip = allocate(sizeof *chip);

    avr_init(avr);
    avr->frequency = board->hertz;
    avr->sleep = on_sleep;
    avr->custom.data = chip;
    replace_memories(avr);

    chip->name = board->chip;
    chip->avr = avr;
    chip->watchdog = (avr_watchdog_t *)find_module(avr->io_port, "watchdog");
    chip->lowest_stack_pointer = avr->ramend;
    uart_attach(&chip->uart, find_first_uart(avr), baud);
    append_module(chip);
    chip_reset(chip);
    return chip;
}

void chip_destroy(chip_t *chip)
{
    avr_terminate(chip->avr);
    free(chip->avr);
    free(chip);
}

void chip_be_lenient(chip_t *chip)
{
    chip->is_lenient = true;
}

static image_t image_for(const chip_t *chip)
{
    const avr_t *avr = chip->avr;

    return (image_t){.chip = chip->name, .flash = avr->flash, .flash_size = avr->flashend + 1};
}

// cppcheck-suppress constParameterPointer ; it writes the chip's flash
const char *chip_load_firmware(chip_t *chip, const char *path)
{
    image_t image = image_for(chip);
    const char *fault = image_load(&image, path);

    if (fault == NULL && image.start != 0) {
        return "it has nothing at address 0; a bootloader goes with --pty --bootloader";
    }
    return fault;
}

const char *chip_load_bootloader(chip_t *chip, const char *path)
{
    image_t image = image_for(chip);
    const char *fault = image_load(&image, path);

    if (fault != NULL) {
        return fault;
    }
    // No supported chip has a boot section larger than an eighth of its flash.
    if (image.start < image.flash_size - image.flash_size / 8) {
        return "it is not a bootloader for this board: it starts below the boot section";
    }
    chip->avr->reset_pc = image.start;
    chip_reset(chip);
    return NULL;
}

bool chip_has_bootloader(const chip_t *chip)
{
    return chip->avr->reset_pc != 0;
}

static void reset_registers(chip_t *chip)
{
    avr_reset(chip->avr);
    keep_clock_over_reset(chip);
}

void chip_reset(chip_t *chip)
{
    uart_drop_input(&chip->uart);
    reset_registers(chip);
    avr_regbit_set(chip->avr, chip->avr->reset_flags.extrf);
}

static int opcode_at(const avr_t *avr, uint32_t address)
{
    return avr->flash[address] | avr->flash[address + 1] << 8;
}

// avr-gcc moves the stack pointer by writing SPH, then SREG, then SPL. In between it means nothing.
static bool stack_pointer_is_half_written(const avr_t *avr)
{
    for (uint32_t pc = avr->pc; pc <= avr->pc + 2; pc += 2) {
        if ((opcode_at(avr, pc) & ~OUT_REGISTER_BITS) == OUT_SPL_OPCODE) {
            return true;
        }
    }
    return false;
}

static void watch_stack(chip_t *chip)
{
    const avr_t *avr = chip->avr;
    const uint16_t pointer = (uint16_t)(avr->data[R_SPH] << 8 | avr->data[R_SPL]);

    if (pointer < chip->lowest_stack_pointer && !stack_pointer_is_half_written(avr)) {
        chip->lowest_stack_pointer = pointer;
        if (pointer < avr->ioend) {
            fail(chip, "it crashed: the stack ran out of SRAM");
        }
    }
}

// A bootloader has its own baud rate, and may well ignore input.
static void apply_strict_rules(chip_t *chip, bool in_bootloader)
{
    if (chip->broken_rule != NULL) {
        fail(chip, chip->broken_rule);
    } else if (chip->avr->state == cpu_Done) {
        fail(chip, "it went to sleep for ever, with interrupts off");
    } else if (chip->uart.fault != NULL && !in_bootloader) {
        fail(chip, chip->uart.fault);
    }
    chip->uart.fault = NULL;
}

// With no bootloader to disarm it, the watchdog would reset the chip for ever, so a second reset
// stands in for Optiboot. libsimavr stops a chip that sleeps with interrupts off, even if its
// watchdog would wake it.
static void apply_lenient_rules(chip_t *chip)
{
    avr_t *const avr = chip->avr;
    const bool is_asleep = avr->state == cpu_Done;
    const bool is_spinning = !avr->sreg[S_I] && opcode_at(avr, avr->pc) == JUMP_TO_ITSELF_OPCODE;

    if (!avr_regbit_get(avr, chip->watchdog->wde)) {
        chip->has_halted = is_asleep || is_spinning;
    } else if (is_asleep || (avr->pc == 0 && avr_regbit_get(avr, chip->watchdog->wdrf))) {
        reset_registers(chip);
    }
}

static void step(chip_t *chip)
{
    avr_t *avr = chip->avr;
    const bool in_bootloader = chip_has_bootloader(chip) && avr->pc >= avr->reset_pc;

    // With no program to hand over to, a bootloader starts afresh.
    if (chip_has_bootloader(chip) && !in_bootloader && opcode_at(avr, 0) == ERASED_OPCODE) {
        chip_reset(chip);
        return;
    }
    if (avr->pc == 0) {
        chip->starts++;
        avr->interrupts.running_ptr = 0; // a handler that jumped here will never return
    }
    avr->run_cycle_limit = in_bootloader ? BOOTLOADER_STRIDE : 1;
    avr->run(avr);
    keep_clock_over_reset(chip);
    watch_stack(chip);
    if (avr->state == cpu_Crashed) {
        fail(chip, "it crashed");
    }
    if (chip->is_lenient) {
        apply_lenient_rules(chip);
    } else {
        apply_strict_rules(chip, in_bootloader);
    }
}

int chip_run(chip_t *chip, uint64_t until_cycle)
{
    chip->uart.output = CHIP_QUIET;
    while (chip->failure == NULL && !chip->has_halted && chip->uart.output == CHIP_QUIET &&
           chip->avr->cycle < until_cycle) {
        step(chip);
    }
    if (chip->failure != NULL) {
        return CHIP_FAILED;
    }
    return chip->has_halted && chip->uart.output == CHIP_QUIET ? CHIP_HALTED : chip->uart.output;
}

const char *chip_failure(const chip_t *chip)
{
    return chip->failure;
}

bool chip_send(chip_t *chip, uint8_t byte)
{
    return uart_send(&chip->uart, byte);
}

uint32_t chip_input_room(const chip_t *chip)
{
    return uart_room(&chip->uart);
}

bool chip_is_receiving(const chip_t *chip)
{
    return chip_input_room(chip) != CHIP_INPUT_SLOTS &&
           avr_regbit_get(chip->avr, chip->uart.port->rxen);
}

uint64_t chip_cycles_since_input(const chip_t *chip)
{
    return chip->avr->cycle - chip->uart.input_ends_at;
}

uint64_t chip_cycle(const chip_t *chip)
{
    return chip->avr->cycle;
}

uint64_t chip_cycles_in_ms(const chip_t *chip, uint64_t ms)
{
    return ms * chip->avr->frequency / 1000;
}

uint64_t chip_cycle_after(const chip_t *chip, uint64_t ms)
{
    return chip->avr->cycle + chip_cycles_in_ms(chip, ms);
}

uint32_t chip_peak_stack(const chip_t *chip)
{
    return (uint32_t)(chip->avr->ramend - chip->lowest_stack_pointer);
}
