#include "trace.h"

#include <stddef.h>

#include "../searches/two_pot_search.h"
#include "../terminal/input.h"
#include "../terminal/print.h"
#include "errors.h"
#include "moves.h"

#define QUEUE  hal_workspace
#define BITSET (hal_workspace + TWO_POT_QUEUE_BYTES)

#define HEADING "place  parent  move       pot 1  pot 2  queue entry  bitset byte"

// Where each column starts.
enum {
    PARENT_COLUMN = sizeof "place  " - 1,
    MOVE_COLUMN = PARENT_COLUMN + sizeof "parent  " - 1,
    POT_1_COLUMN = MOVE_COLUMN + sizeof "move       " - 1,
    POT_2_COLUMN = POT_1_COLUMN + sizeof "pot 1  " - 1,
    ENTRY_COLUMN = POT_2_COLUMN + sizeof "pot 2  " - 1,
    BITSET_COLUMN = ENTRY_COLUMN + sizeof "queue entry  " - 1,
};

enum {
    LINKS_IN_A_LINE = 9,
};

_Static_assert(sizeof "links: 399" + LINKS_IN_A_LINE * (sizeof " -> 399" - 1) <= 80,
               "a line of links fits a terminal");

NOINLINE static void print_hex_digit(uint8_t digit)
{
    print_char((char)(digit < 10 ? '0' + digit : 'A' + digit - 10));
}

static void print_hex(uint8_t byte)
{
    print_hex_digit(byte / 16);
    print_hex_digit(byte % 16);
}

NOINLINE static void print_place(const uint8_t *node)
{
    print_number((uint16_t)(node - QUEUE));
}

static void print_newest_node(const two_pot_search_t *search)
{
    const uint8_t *node = search->queue_end - 1;
    const uint8_t changed = pots_two_pot_bit(search->newer.cell, search->full).byte;

    print_place(node);
    print_blanks_to(PARENT_COLUMN);
    if (node == QUEUE) {
        print_text(FLASH_TEXT("none    start"));
    } else {
        print_place(pots_two_pot_parent(node));
        print_blanks_to(MOVE_COLUMN);
        print_move(*node & MOVE_MASK);
    }
    print_blanks_to(POT_1_COLUMN);
    print_number(search->newer.cell.pot_1);
    print_blanks_to(POT_2_COLUMN);
    print_number(search->newer.cell.pot_2);
    print_blanks_to(ENTRY_COLUMN);
    print_hex(*node);
    print_blanks_to(BITSET_COLUMN);
    print_char('[');
    print_number(changed);
    print_text(FLASH_TEXT("] = "));
    print_hex(BITSET[changed]);
    print_line_end();
}

static void print_walk_back(const uint8_t *node, uint8_t target)
{
    uint8_t moves = 0;

    print_text(FLASH_TEXT("place "));
    print_place(node);
    print_text(FLASH_TEXT(" holds "));
    print_number(target);
    print_text(FLASH_TEXT(", and its links lead back to the start\nlinks: "));
    print_place(node);
    while (node != QUEUE) {
        node = pots_two_pot_parent(node);
        if (moves != 0 && moves % LINKS_IN_A_LINE == 0) {
            print_text(FLASH_TEXT("\n      "));
        }
        print_text(FLASH_TEXT(" -> "));
        print_place(node);
        moves++;
    }
    print_text(FLASH_TEXT("\nK = "));
    print_number(moves);
    print_line(FLASH_TEXT(", a move for each link"));
}

static void print_bytes_used(const two_pot_search_t *search)
{
    uint8_t marked = TWO_POT_BITSET_BYTES;

    while (BITSET[marked - 1] == 0) { // the root's byte ends this
        marked--;
    }
    print_text(FLASH_TEXT("bytes used: "));
    print_place(search->queue_end);
    print_text(FLASH_TEXT(" of "));
    print_number(TWO_POT_QUEUE_BYTES);
    print_text(FLASH_TEXT(" in the queue, "));
    print_number(marked);
    print_text(FLASH_TEXT(" of "));
    print_number(TWO_POT_BITSET_BYTES);
    print_line(FLASH_TEXT(" in the bitset"));
}

static void print_meeting(const two_pot_search_t *search)
{
    print_text(FLASH_TEXT("the two fronts met: place "));
    print_place(two_pot_older_node(search));
    print_text(FLASH_TEXT(" leads by "));
    print_move(search->newer.entry & MOVE_MASK);
    print_text(FLASH_TEXT(" to "));
    print_number(search->newer.cell.pot_1);
    print_char(',');
    print_number(search->newer.cell.pot_2);
    print_line(FLASH_TEXT(", as in the last row\nno node holds the amount\nimpossible"));
}

// This is pots_two_pot_search(), with a row after each node. Returns the node that holds the
// target, or NULL.
static const uint8_t *search_aloud(two_pot_search_t *search, cell_t full, uint8_t target)
{
    pots_two_pot_queue_root(search, full, hal_workspace);
    print_newest_node(search);
    if (target == 0) {
        return QUEUE;
    }
    pots_two_pot_queue_fill_1(search);
    print_newest_node(search);
    pots_two_pot_queue_fill_2(search);
    print_newest_node(search);
    while (!cell_holds(search->older.cell, target)) {
        if (input_cancelled() || !pots_two_pot_expand(search)) {
            return NULL;
        }
        print_newest_node(search);
    }
    return two_pot_older_node(search);
}

NOINLINE void print_trace(const request_t *request)
{
    const puzzle_t *puzzle = &request->puzzle;
    const cell_t full = {(uint8_t)puzzle->pot[1].size, (uint8_t)puzzle->pot[2].size};
    // An amount that no byte holds fits neither pot, and so does the largest that one does.
    const uint8_t target = (uint8_t)LESSER(puzzle->amount, UINT8_MAX);
    two_pot_search_t search;

    if (LEAVE_OUT_EXTRAS || !pots_two_pot_search_suits(puzzle, HAL_WORKSPACE_MIN)) {
        errors_report(LEAVE_OUT_EXTRAS
                          ? FLASH_TEXT("this chip has no flash for trace")
                          : FLASH_TEXT("trace takes only A B C, with pots up to " STRINGIFY(
                                TWO_POT_LITRES_MAX)));
        return;
    }
    print_text(FLASH_TEXT(
        "Bytes are in hex. A queue entry is the move (from, to; 0 is the tap or drain),\n"
        "plus 80 if the parent is two places back, plus 08 if a pour comes next.\n"
        "Each node sets one bit of the bitset, and its row shows that byte afterwards.\n" HEADING
        "\n"));

    const uint8_t *const found = search_aloud(&search, full, target);

    if (found == NULL) {
        print_meeting(&search); // which prints nothing after a Ctrl-C
    } else {
        print_walk_back(found, target);
        print_bytes_used(&search);
    }
}
