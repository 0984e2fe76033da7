#include "handshake.h"

#include <ctype.h>
#include <string.h>

#include "sim/exit.h"

enum {
    HEARD_MAX = 255, // a banner and a prompt, with room to spare
    QUIET_MS = 100,  // longer than any pause within the board's output
    SUSPENDED_MS = 500,
    OLD_OUTPUT_MAX = 1 << 16, // all that a port can hold, so that a babbling board does not keep us
    // Early bytes can keep the Mega's bootloader listening for 5 s, so wait well past the Ctrl-C.
    BANNER_WAITS = 4,
};

// The last bytes from the board.
typedef struct {
    char text[HEARD_MAX + 1];
    size_t length;
    size_t garbage; // how many of all the bytes were not text
    size_t total;
    bool had_banner;
} heard_t;

static void hear(heard_t *heard, int byte)
{
    const bool is_text = isprint(byte) || isspace(byte);

    if (heard->length == HEARD_MAX) {
        memmove(heard->text, heard->text + 1, --heard->length);
    }
    heard->text[heard->length++] = (char)(is_text ? byte : '?');
    heard->garbage += !is_text;
    heard->total++;
    heard->had_banner |= strstr(heard->text, "\npots ") != NULL;
}

static bool ends_with(const heard_t *heard, const char *ending)
{
    const size_t length = strlen(ending);

    return heard->length >= length && strcmp(heard->text + heard->length - length, ending) == 0;
}

// NULL unless the board has just shown a prompt that is surely Pots's.
static const char *greeting(const heard_t *heard)
{
    const char *banner = strstr(heard->text, "\npots ");

    if (banner != NULL && ends_with(heard, "\n> ")) {
        return banner + 1;
    }
    return ends_with(heard, "^C\r\n> ") ? "> " : NULL;
}

static noreturn void give_up(const link_t *link, const heard_t *heard)
{
    if (heard->total == 0) {
        die(EXIT_BOARD_FAILED, "no prompt: the board is silent; %s", link->what_to_check);
    }
    if (heard->garbage > heard->total / 8) {
        die(EXIT_BOARD_FAILED, "no prompt, only garbage: the baud rate is probably wrong; "
                               "check --board and --baud");
    }
    if (heard->had_banner) {
        die(EXIT_BOARD_FAILED, "a banner but no prompt: the board hangs or keeps restarting; %s",
            link->what_to_check);
    }
    die(EXIT_BOARD_FAILED, "no prompt: the board seems to run another sketch; %s",
        link->how_to_get_pots);
}

// What waits when the link opens was printed before, perhaps by a firmware that is restarting just
// now. It may tell why no prompt comes, but it is no greeting.
static void hear_old_output(const link_t *link, heard_t *heard)
{
    for (int byte = 0; heard->total < OLD_OUTPUT_MAX && (byte = link->receive(0)) != LINK_QUIET;) {
        hear(heard, byte);
    }
    memset(heard->text, 0, sizeof heard->text);
    heard->length = 0;
}

// The time since *last_ms, which it moves on. A leap means that we were suspended, and that is not
// held against the board.
static uint64_t time_listened(const link_t *link, uint64_t *last_ms)
{
    const uint64_t now = link->now_ms();
    const uint64_t elapsed = now - *last_ms;

    *last_ms = now;
    return elapsed < SUSPENDED_MS ? elapsed : QUIET_MS;
}

const char *handshake(const link_t *link)
{
    static heard_t heard;
    uint64_t last_ms = link->now_ms();
    uint64_t asked = 0;

    if (!link->is_pc) {
        hear_old_output(link, &heard);
    }

    // Opening a port resets most boards, and the bootloader would eat what we sent. So listen for
    // the banner first, and only then ask for a prompt, again after each further wait.
    for (uint64_t waited = 0; waited < (uint64_t)link->banner_wait_ms * BANNER_WAITS;) {
        if (waited / link->banner_wait_ms > asked) {
            asked += link->send(CTRL_C);
        }

        const int byte = link->receive(QUIET_MS);

        waited += time_listened(link, &last_ms);
        if (byte != LINK_QUIET) {
            hear(&heard, byte);
        }

        // A late banner may have the answer to our Ctrl-C behind it, so then wait for quiet.
        const char *text = greeting(&heard);

        if (text != NULL && (asked != 0 ? byte == LINK_QUIET : text[0] != '>')) {
            return text;
        }
    }
    give_up(link, &heard);
}
