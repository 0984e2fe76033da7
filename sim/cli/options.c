#include "options.h"

#include <ctype.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "firmware/version.h"
#include "sim/exit.h"

enum {
    BAUD_MAX = 4000000, // beyond any AVR
};

static const char help[] =
    "usage: pots [OPTION]... [COMMAND] PUZZLE      answer one query\n"
    "       pots [OPTION]... < FILE                answer each line of a file\n"
    "       pots [OPTION]... --check PUZZLE < FILE judge someone's answer to the puzzle\n"
    "       pots [OPTION]...                       open the live console; Ctrl-D leaves\n"
    "\n"
    "Asks the Pots firmware, on a simulated or a real board, for a shortest way to\n"
    "measure water with pots. A PUZZLE has one of two forms; `pots help` says more.\n"
    "\n"
    "  A B C              C litres with pots of A and B; try: pots 3 5 4\n"
    "  SIZES [from LEVELS] to GOAL [no tap | pour only]\n"
    "                     try: pots 8 5 3 to 4 4 0 pour only\n"
    "\n"
    "The COMMAND count prints only the number of moves, show draws the water, and\n"
    "trace shows the search for A B C at work.\n"
    "\n"
    "  --states           with --check: read only the states, such as (0, 5)\n"
    "  --echo             print each line before its answer or its error\n"
    "  --board NAME       which board it is (default: uno); pc runs the firmware on\n"
    "                     this computer, with 256 MB for the hardest puzzles\n"
    "  --baud N           the console's rate, if it is not the board's own\n"
    "  --firmware FILE    simulate this ELF or Intel HEX file\n"
    "  --sketch FILE      simulate any other such file, as a Serial Monitor would\n"
    "  --port DEVICE      talk to a real board\n"
    "  --pty              serve the simulated board on a pseudo-terminal; print its path\n"
    "  --bootloader FILE  with --pty: a blank board that holds only this bootloader\n"
    "  --stats            report cycles and peak stack on standard error\n"
    "  --help, --version\n"
    "\n"
    "Exit status: 0 all answered, 1 a line was refused, 2 wrong options or an\n"
    "unusable file, 3 the board failed, 4 --check found the answer wrong,\n"
    "5 --check could not read it.\n"
    "\n";

static void list_boards(FILE *stream)
{
    (void)fputs("Boards:", stream);
    for (const board_t *board = boards; board->name != NULL; board++) {
        (void)fprintf(stream, " %s", board->name);
    }
    (void)fputs(" pc\n", stream);
}

static const board_t *parse_board(const char *name)
{
    const board_t *board = board_named(name);

    if (board == NULL && strcmp(name, "pc") != 0) {
        (void)fprintf(stderr, "pots: unknown board '%s'\n", name);
        list_boards(stderr);
        exit(EXIT_USAGE);
    }
    return board;
}

static uint32_t parse_baud(const char *text)
{
    char *end = NULL;
    const unsigned long baud = strtoul(text, &end, 10);

    if (!isdigit((unsigned char)text[0]) || *end != '\0' || baud == 0 || baud > BAUD_MAX) {
        die(EXIT_USAGE, "--baud takes a rate such as 115200, not '%s'", text);
    }
    return (uint32_t)baud;
}

static void take_option(options_t *options, int argc, char **argv)
{
    static const struct option known[] = {
        {"board", required_argument, NULL, 'b'},
        {"baud", required_argument, NULL, 'r'},
        {"firmware", required_argument, NULL, 'f'},
        {"sketch", required_argument, NULL, 'k'},
        {"bootloader", required_argument, NULL, 'l'},
        {"port", required_argument, NULL, 'p'},
        {"pty", no_argument, NULL, 't'},
        {"stats", no_argument, NULL, 's'},
        {"help", no_argument, NULL, 'h'},
        {"version", no_argument, NULL, 'v'},
        {"check", no_argument, NULL, 'c'},
        {"echo", no_argument, NULL, 'e'},
        {"states", no_argument, NULL, 'a'},
        {0},
    };
    const char *given = argv[optind];

    switch (getopt_long(argc, argv, "+:h", known, NULL)) {
    case 'b':
        options->board = parse_board(optarg);
        break;
    case 'r':
        options->baud = parse_baud(optarg);
        break;
    case 'f':
        options->firmware = optarg;
        break;
    case 'k':
        options->sketch = optarg;
        break;
    case 'l':
        options->bootloader = optarg;
        break;
    case 'p':
        options->port = optarg;
        break;
    case 'c':
        options->check = true;
        break;
    case 'a':
        options->states = true;
        break;
    case 'e':
        options->echo = true;
        break;
    case 't':
        options->pty = true;
        break;
    case 's':
        options->stats = true;
        break;
    case 'h':
        (void)fputs(help, stdout);
        list_boards(stdout);
        flush_output();
        exit(EXIT_SUCCESS);
    case 'v':
        (void)puts("pots " POTS_VERSION);
        flush_output();
        exit(EXIT_SUCCESS);
    case ':':
        die(EXIT_USAGE, "%s needs a value; see pots --help", given);
    default:
        die(EXIT_USAGE, "unknown option '%s'; see pots --help", given);
    }
}

// "-3" is no option but a bad number, for the board to refuse.
static bool is_option(const char *argument)
{
    return argument[0] == '-' && (argument[1] == '-' || isalpha((unsigned char)argument[1]));
}

static void refuse_if(bool wrong, const char *why)
{
    if (wrong) {
        die(EXIT_USAGE, "%s; see pots --help", why);
    }
}

static void check_combination(const options_t *options)
{
    refuse_if(!options->board && (options->baud || options->firmware || options->port ||
                                  options->pty || options->stats),
              "--board pc goes with none of --baud, --firmware, --port, --pty and --stats");
    refuse_if(options->port && (options->firmware || options->pty || options->stats),
              "--firmware, --pty and --stats are for a simulated board, not for --port");
    refuse_if(options->pty && (options->words[0] || options->stats),
              "--pty takes neither a query nor --stats");
    refuse_if(options->check && !options->words[0], "--check needs a puzzle");
    refuse_if(options->states && !options->check, "--states goes with --check");
    refuse_if(options->echo && (options->check || options->pty),
              "--echo goes with neither --check nor --pty");
    refuse_if(options->bootloader && (!options->pty || options->firmware),
              "--bootloader goes with --pty, and without --firmware");
    refuse_if(options->sketch && (!options->board || options->words[0] || options->firmware ||
                                  options->port || options->pty || options->stats || options->echo),
              "--sketch takes no query, and no option but --baud and a simulated --board");
}

options_t options_parse(int argc, char **argv)
{
    options_t options = {.board = parse_board("uno"), .words = argv + 1};
    size_t word_count = 0;
    bool only_words = false;

    while (optind < argc) {
        if (only_words || !is_option(argv[optind])) {
            options.words[word_count++] = argv[optind++];
        } else if (strcmp(argv[optind], "--") == 0) {
            only_words = true;
            optind++;
        } else {
            take_option(&options, argc, argv);
        }
    }
    options.words[word_count] = NULL;
    check_combination(&options);
    if (options.baud == 0 && options.board != NULL) {
        options.baud = options.board->baud;
    }
    return options;
}
