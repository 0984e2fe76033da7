#include "chart.h"

#include "../terminal/input.h"
#include "../terminal/print.h"
#include "moves.h"

// step  move       pot 1    pot 2
//    6  POUR(2,1)  3 [###]  4 [####.]
enum {
    COLUMNS = 80,
    GAP = 2,
    GAP_OF_MANY_POTS = 1, // from four on
    TITLE_WIDTH = sizeof "pot 1" - 1,
    NUMBER_WIDTH_MAX = sizeof STRINGIFY(LITRES_MAX) - 1,
    STEP_WIDTH_MIN = sizeof "step" - 1,
    BAR_FRAME = sizeof " []" - 1,
    BAR_CELLS_MIN = 2, // to tell a part from empty and from full
    BAR_CELLS_MAX = 14,
};

// On a board, only two pots can need more than STEP_WIDTH_MIN digits: no other plan is longer than
// the workspace.
_Static_assert(NUMBER_WIDTH_MAX + GAP + MOVE_WIDTH_MAX +
                       2 * (GAP + NUMBER_WIDTH_MAX + BAR_FRAME + BAR_CELLS_MAX) <
                   COLUMNS,
               "the widest row of two pots fits a terminal");

enum {
    POTS_START = STEP_WIDTH_MIN + GAP + MOVE_WIDTH_MAX,
    BARS_ALWAYS_FIT =
        POTS_START + POTS_MAX * (GAP_OF_MANY_POTS + NUMBER_WIDTH_MAX + BAR_FRAME + BAR_CELLS_MIN) <
        COLUMNS,
    WIDEST_NUMBERS = CAPACITY_MAX / LITRES_MAX, // at most so many in a row
};

_Static_assert(POTS_START + POTS_MAX * (GAP_OF_MANY_POTS + NUMBER_WIDTH_MAX - 1) + WIDEST_NUMBERS <
                   COLUMNS,
               "any row fits a terminal without its bars");

// Each column is as wide as this puzzle needs.
typedef struct {
    uint8_t start;
    uint8_t number_end;
    uint8_t bar_cells;
} column_t;

typedef struct {
    uint8_t move; // where that column starts
    // The scale of all bars: the largest pot's has that many cells. With none, there are no bars.
    uint32_t largest_size;
    uint8_t cells;
    column_t pot[VESSELS];
} layout_t;

static bool has_bars(const layout_t *layout)
{
    return BARS_ALWAYS_FIT || layout->cells != 0;
}

// litres * cells / largest_size, rounded up, without the product that 32 bits cannot hold.
NOINLINE static uint8_t cells_for(const layout_t *layout, uint32_t litres)
{
    uint8_t cells = 0;
    int32_t uncovered = 0;

    for (uint8_t left = layout->cells; left != 0; left--) {
        uncovered += (int32_t)litres;
        if (uncovered > 0) {
            uncovered -= (int32_t)layout->largest_size;
            cells++;
        }
    }
    return cells;
}

// Returns the width of a row.
static uint8_t place_pots(layout_t *layout, const puzzle_t *puzzle)
{
    uint8_t end = (uint8_t)(layout->move + MOVE_WIDTH_MAX);
    column_t *column = &layout->pot[1];

    FOR_EACH_POT (pot, puzzle) {
        const uint32_t size = pot->size;

        column->bar_cells = cells_for(layout, size);
        if (column->bar_cells < BAR_CELLS_MIN && size > 1) {
            column->bar_cells = BAR_CELLS_MIN;
        }
        column->start = (uint8_t)(end + (puzzle->pots >= 4 ? GAP_OF_MANY_POTS : GAP));
        column->number_end = (uint8_t)(column->start + print_number_width(size));
        if (!has_bars(layout) && column->number_end < column->start + TITLE_WIDTH) {
            column->number_end = (uint8_t)(column->start + TITLE_WIDTH);
        }
        end =
            (uint8_t)(column->number_end + (has_bars(layout) ? BAR_FRAME + column->bar_cells : 0));
        column++;
    }
    return end;
}

static void lay_out(layout_t *layout, const puzzle_t *puzzle, uint32_t steps)
{
    const uint8_t step_width = print_number_width(steps);
    const uint32_t largest = pots_largest_size(puzzle);

    layout->move = (uint8_t)((step_width < STEP_WIDTH_MIN ? STEP_WIDTH_MIN : step_width) + GAP);
    layout->largest_size = largest;
    layout->cells = largest < BAR_CELLS_MAX ? (uint8_t)largest : BAR_CELLS_MAX;
    while (place_pots(layout, puzzle) >= COLUMNS && layout->cells != 0) {
        layout->cells--;
    }
}

static void print_number_ending_at(uint8_t column, uint32_t number)
{
    print_blanks_to((uint8_t)(column - print_number_width(number)));
    print_number(number);
}

// Only an empty pot looks empty, and only a full one looks full.
static void print_bar(const layout_t *layout, const pot_t *pot, uint8_t cells)
{
    uint8_t filled = cells_for(layout, pot->level);

    if (pot->level == pot->size) {
        filled = cells;
    } else if (filled == cells) {
        filled--;
    }
    print_text(FLASH_TEXT(" ["));
    print_repeated('#', filled);
    print_repeated('.', (uint8_t)(cells - filled));
    print_char(']');
}

static void print_heading(const layout_t *layout, uint8_t pots)
{
    print_blanks_to((uint8_t)(layout->move - GAP - STEP_WIDTH_MIN));
    print_text(FLASH_TEXT("step  move"));
    for (uint8_t pot = 1; pot <= pots; pot++) {
        print_blanks_to(layout->pot[pot].start);
        print_text(FLASH_TEXT("pot "));
        print_digit(pot);
    }
    print_line_end();
}

static void print_row(const layout_t *layout, uint32_t step, move_t move, const puzzle_t *puzzle)
{
    const column_t *column = &layout->pot[1];

    print_number_ending_at((uint8_t)(layout->move - GAP), step);
    print_blanks_to(layout->move);
    print_move(move);
    FOR_EACH_POT (pot, puzzle) {
        print_number_ending_at(column->number_end, pot->level);
        if (has_bars(layout)) {
            print_bar(layout, pot, column->bar_cells);
        }
        column++;
    }
    print_line_end();
}

NOINLINE void print_chart(result_t *result)
{
    const puzzle_t *const puzzle = result->puzzle;
    layout_t layout = {0};
    uint32_t step = 0;

    lay_out(&layout, puzzle, result->length);
    print_heading(&layout, puzzle->pots);
    while (result->length != 0 && !input_cancelled()) {
        print_row(&layout, ++step, take_move(result), puzzle);
    }
    print_text(FLASH_TEXT("goal reached at step "));
    print_number_line(step);
}
