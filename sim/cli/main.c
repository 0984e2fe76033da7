// The pots command: one client for every kind of board. It solves nothing itself.
#include <fcntl.h>
#include <locale.h>
#include <unistd.h>

#include "batch.h"
#include "check.h"
#include "live.h"
#include "monitor.h"
#include "options.h"
#include "sim/board/chip.h"
#include "sim/exit.h"
#include "sim/link/handshake.h"
#include "sim/link/process.h"
#include "sim/link/pty_server.h"
#include "sim/link/serial.h"
#include "sim/link/simulated.h"

// A closed standard stream's number would go to the next file opened, such as the port. Holding it
// the wrong way round keeps it taken, and makes any use of the stream fail as it should.
static void hold_closed_streams(void)
{
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        if (fcntl(stream, F_GETFD) < 0 &&
            open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY) != stream) {
            die(EXIT_USAGE, "a standard stream is closed");
        }
    }
}

static chip_t *simulate(const options_t *options)
{
    const board_t *board = options->board;
    char own_image[PATH_MAX];
    const char *path = options->bootloader != NULL ? options->bootloader
                       : options->sketch != NULL   ? options->sketch
                                                   : options->firmware;

    if (path == NULL) {
        if (!board_find_image(board, own_image)) {
            die(EXIT_USAGE, "there is no image for %s; build it with: make BOARD=%s", board->name,
                board->name);
        }
        path = own_image;
    }

    chip_t *chip = chip_create(board, options->baud);

    if (chip == NULL) {
        die(EXIT_USAGE, "libsimavr cannot simulate the %s", board->chip);
    }

    const char *fault = options->bootloader != NULL ? chip_load_bootloader(chip, path)
                                                    : chip_load_firmware(chip, path);

    if (fault != NULL) {
        die(EXIT_USAGE, "cannot use %s: %s", path, fault);
    }
    return chip;
}

static link_t *open_link(const options_t *options)
{
    char program[PATH_MAX];

    if (options->port != NULL) {
        return serial_link_open(options->port, options->baud);
    }
    if (options->board != NULL) {
        return simulated_link_open(simulate(options), options->stats);
    }
    if (!board_find_pc_firmware(program)) {
        die(EXIT_USAGE, "there is no firmware for pc; build it with: make");
    }
    return process_link_open(program);
}

int main(int argc, char **argv)
{
    hold_closed_streams();
    (void)setlocale(LC_CTYPE, "C.UTF-8"); // queries are UTF-8, whatever the user's locale

    const options_t options = options_parse(argc, argv);

    if (options.pty) {
        pty_serve(simulate(&options));
    }
    if (options.sketch != NULL) {
        chip_t *const chip = simulate(&options);

        chip_be_lenient(chip);
        monitor_sketch(chip);
        return EXIT_ANSWERED;
    }

    link_t *link = open_link(&options);
    const char *greeting = handshake(link);

    if (options.check) {
        return (int)check_answer(link, options.words, options.states);
    }
    if (options.words[0] != NULL) {
        batch_answer_words(link, options.words, options.echo);
        return EXIT_ANSWERED;
    }
    if (!isatty(STDIN_FILENO)) {
        return (int)batch_answer_input(link, options.echo);
    }
    live_console(link, greeting);
    return EXIT_ANSWERED;
}
