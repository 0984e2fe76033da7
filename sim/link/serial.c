#include "serial.h"

// The kernel's own settings rather than those of termios.h, which lacks rates that suit an AVR,
// such as 250000.
#include <asm/termbits.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "sim/clock.h"
#include "sim/exit.h"

// On PowerPC the plain struct takes any rate, and there is no second one.
#ifdef TCSETS2
typedef struct termios2 settings_t;
#define SET_SETTINGS TCSETS2
#else
typedef struct termios settings_t;
#define SET_SETTINGS TCSETS
#endif

enum {
    // An Uno's USB chip keeps what the board printed while the port was closed, and delivers it
    // some milliseconds after the opening. Waiting lets the handshake tell it from a new banner.
    OLD_OUTPUT_DELAY_MS = 200,
};

static int port = -1;
static const char *port_name;

static noreturn void die_disconnected(void)
{
    die(EXIT_BOARD_FAILED, "%s was disconnected; check the cable", port_name);
}

static bool send_byte(uint8_t byte)
{
    const bool sent = write(port, &byte, 1) == 1;

    if (!sent && errno != EAGAIN) {
        die_disconnected();
    }
    return sent;
}

static int receive(uint32_t timeout_ms)
{
    struct pollfd wanted = {.fd = port, .events = POLLIN};
    uint8_t byte = 0;

    while (poll(&wanted, 1, (int)timeout_ms) > 0) {
        const ssize_t count = read(port, &byte, 1);

        if (count == 1) {
            return byte;
        }
        if (count == 0 || errno != EAGAIN) {
            die_disconnected();
        }
    }
    return LINK_QUIET;
}

static int receive_due(void)
{
    return receive(0);
}

static link_t serial_link = {
    .send = send_byte,
    .receive = receive,
    .receive_due = receive_due,
    .now_ms = clock_now_ms,
    .banner_wait_ms = 2000, // a bootloader listens for up to 1.4 s first
    .what_to_check = "check the port, the cable, the baud rate, that Pots is flashed, and that no "
                     "other program reads the port",
    .how_to_get_pots =
        "put Pots on it with make flash, and check that no other program reads the port",
    .why_replies_fail =
        "a paused reader of the output, such as a pager, makes the port drop bytes, "
        "so send a long reply to a file; or else check the cable, and that no other "
        "program reads the port",
};

// A long plan would otherwise keep the board talking for weeks.
static void stop_reply(void)
{
    const uint8_t key = CTRL_C;

    if (serial_link.busy) {
        (void)!write(port, &key, 1); // on the way out, a failure has no remedy
    }
}

// Tools that still use termios.h can read back only the rates that have a code.
static tcflag_t rate_code(uint32_t baud)
{
    switch (baud) {
    case 9600:
        return B9600;
    case 19200:
        return B19200;
    case 38400:
        return B38400;
    case 57600:
        return B57600;
    case 115200:
        return B115200;
    default:
        return BOTHER;
    }
}

static const char *advice_for(int error)
{
    switch (error) {
    case EACCES:
    case EPERM:
        return "add yourself to the port's group, usually dialout, and log in again";
    case EBUSY:
    case EWOULDBLOCK:
        return "another program holds the port; close any serial monitor";
    case ENOTTY:
    case EISDIR:
        return "that is not a serial port";
    default:
        return "check the cable, and look for /dev/ttyACM* or /dev/ttyUSB*; brltty, if it is "
               "installed, may have taken the port";
    }
}

link_t *serial_link_open(const char *device, uint32_t baud)
{
    // Raw 8N1. HUPCL drops DTR on closing, so that the next opening resets the board again.
    const settings_t settings = {
        .c_cflag = CS8 | CREAD | CLOCAL | HUPCL | rate_code(baud),
        .c_cc[VMIN] = 1,
        .c_ispeed = baud,
        .c_ospeed = baud,
    };

    port_name = device;
    port = open(device, O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC);
    if (port < 0 || flock(port, LOCK_EX | LOCK_NB) != 0 || ioctl(port, TCFLSH, TCIFLUSH) != 0 ||
        ioctl(port, SET_SETTINGS, &settings) != 0) {
        die(EXIT_BOARD_FAILED, "cannot use %s: %s; %s", device, strerror(errno), advice_for(errno));
    }
    on_exit_or_signal(stop_reply);
    poll(NULL, 0, OLD_OUTPUT_DELAY_MS);
    return &serial_link;
}
