#include "usb_host.h"

#include <avr_usb.h>

#include "tests/support/testing.h"

enum {
    CONTROL_ENDPOINT = 0,
    ENDPOINT_TO_BOARD = 2,
    ENDPOINT_FROM_BOARD = 3,
    PACKET_BYTES = 64,
    CYCLES_PER_TURN = 100, // one byte is handed on in each, which is faster than the board sends

    UDINT_ADDRESS = 0xE1,
    START_OF_FRAME = 1 << 2,
    USB_GENERAL_VECTOR = 10,
};

static struct {
    uint8_t bytes[PACKET_BYTES];
    uint32_t count;
    uint32_t taken;
} from_board;

static bool is_reading;

// Returns how many bytes went, which is none if the board is not ready.
static uint32_t transfer(avr_t *avr, uint32_t request, uint8_t endpoint, void *bytes, uint32_t size)
{
    struct avr_io_usb packet = {.pipe = endpoint, .sz = size, .buf = bytes};

    return avr_ioctl(avr, request, &packet) == AVR_IOCTL_USB_OK ? packet.sz : 0;
}

// The core sends what it has at each start of a frame, and libsimavr makes none.
static avr_cycle_count_t start_frame(avr_t *avr, avr_cycle_count_t when, void *chip)
{
    avr->data[UDINT_ADDRESS] |= START_OF_FRAME;
    for (int i = 0; i < avr->interrupts.vector_count; i++) {
        if (avr->interrupts.vector[i]->vector == USB_GENERAL_VECTOR) {
            avr_raise_interrupt(avr, avr->interrupts.vector[i]);
        }
    }
    return when + chip_cycles_in_ms(chip, 1);
}

// The board's UART stays off, so USB can stand in for it at both ends of the session's wire.
static avr_cycle_count_t move_bytes(avr_t *avr, avr_cycle_count_t when, void *parameter)
{
    uart_t *wire = parameter;
    uint8_t packet[PACKET_BYTES];
    uint32_t count = 0;

    for (; count < PACKET_BYTES && wire->fed + count != wire->queued; count++) {
        packet[count] = (uint8_t)wire->queue[(wire->fed + count) % CHIP_INPUT_SLOTS];
    }
    if (count != 0 && transfer(avr, AVR_IOCTL_USB_WRITE, ENDPOINT_TO_BOARD, packet, count) != 0) {
        wire->fed += count;
        wire->input_ends_at = when;
    }
    if (from_board.taken != from_board.count) {
        wire->output = from_board.bytes[from_board.taken++];
    } else if (is_reading) {
        from_board.count =
            transfer(avr, AVR_IOCTL_USB_READ, ENDPOINT_FROM_BOARD, from_board.bytes, PACKET_BYTES);
        from_board.taken = 0;
    }
    return when + CYCLES_PER_TURN;
}

static void control(session_t *session, uint8_t type, uint8_t request, uint8_t value)
{
    uint8_t packet[PACKET_BYTES] = {type, request, value};

    assert_int_not_equal(
        transfer(session->chip->avr, AVR_IOCTL_USB_SETUP, CONTROL_ENDPOINT, packet, 8), 0);
    session_run_ms(session, 1);
    transfer(session->chip->avr, AVR_IOCTL_USB_READ, CONTROL_ENDPOINT, packet, PACKET_BYTES);
}

void usb_host_plug_in(session_t *session)
{
    const uint8_t set_configuration = 9;
    chip_t *chip = session->chip;

    session_run_ms(session, 20);
    avr_ioctl(chip->avr, AVR_IOCTL_USB_RESET, NULL);
    session_run_ms(session, 1);
    control(session, 0, set_configuration, 1);
    from_board.taken = from_board.count = 0;
    is_reading = true;
    avr_cycle_timer_register(chip->avr, 1, start_frame, chip);
    avr_cycle_timer_register(chip->avr, 1, move_bytes, &chip->uart);
}

void usb_host_set_reading(bool reading)
{
    is_reading = reading;
}

void usb_host_set_port_open(session_t *session, bool open)
{
    const uint8_t to_class_interface = 0x21;
    const uint8_t set_control_line_state = 0x22;
    const uint8_t dtr_and_rts = 3;

    control(session, to_class_interface, set_control_line_state, open ? dtr_and_rts : 0);
}
