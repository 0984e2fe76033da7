#include "show.h"

#include "../puzzle/euclid.h"
#include "../terminal/input.h"
#include "../terminal/print.h"

// step  move       pot 1    pot 2
//    6  POUR(2,1)  3 [###]  4 [####.]
enum {
    GAP = 2,
    NUMBER_WIDTH_MAX = sizeof LITRES_MAX_TEXT - 1,
    STEP_WIDTH_MIN = sizeof "step" - 1,
    MOVE_WIDTH = sizeof "POUR(1,2)" - 1,
    BAR_FRAME = sizeof " []" - 1,
    BAR_CELLS_MAX = 14,
};

_Static_assert(NUMBER_WIDTH_MAX + GAP + MOVE_WIDTH +
                       2 * (GAP + NUMBER_WIDTH_MAX + BAR_FRAME + BAR_CELLS_MAX) <
                   80,
               "the widest row fits a terminal");

// Where the columns start. Each is as wide as this puzzle needs.
typedef struct {
    uint8_t move;
    uint8_t pot[2];
} columns_t;

// A small pot gets one cell for each litre.
static uint8_t bar_cells(uint32_t capacity)
{
    return capacity < BAR_CELLS_MAX ? (uint8_t)capacity : BAR_CELLS_MAX;
}

static uint8_t pot_width(uint32_t capacity)
{
    return (uint8_t)(print_number_width(capacity) + BAR_FRAME + bar_cells(capacity));
}

static columns_t lay_out(const puzzle_t *puzzle, uint32_t steps)
{
    const uint8_t step_width = print_number_width(steps);
    columns_t columns;

    columns.move = (uint8_t)((step_width < STEP_WIDTH_MIN ? STEP_WIDTH_MIN : step_width) + GAP);
    columns.pot[0] = (uint8_t)(columns.move + MOVE_WIDTH + GAP);
    columns.pot[1] = (uint8_t)(columns.pot[0] + pot_width(puzzle->capacity[0]) + GAP);
    return columns;
}

static void print_number_ending_at(uint8_t column, uint32_t number)
{
    print_blanks_to((uint8_t)(column - print_number_width(number)));
    print_number(number);
}

static void print_pot(uint8_t column, uint32_t litres, uint32_t capacity)
{
    const uint8_t cells = bar_cells(capacity);
    // Rounding down keeps a pot from looking full too soon. Any water at all gets a cell.
    uint8_t filled = (uint8_t)((uint64_t)litres * cells / capacity);

    if (filled == 0 && litres != 0) {
        filled = 1;
    }
    print_number_ending_at((uint8_t)(column + print_number_width(capacity)), litres);
    print_text(FLASH_TEXT(" ["));
    print_repeated('#', filled);
    print_repeated('.', (uint8_t)(cells - filled));
    print_char(']');
}

static void print_heading(const columns_t *columns)
{
    print_blanks_to((uint8_t)(columns->move - GAP - STEP_WIDTH_MIN));
    print_text(FLASH_TEXT("step  move       pot 1"));
    print_blanks_to(columns->pot[1]);
    print_line(FLASH_TEXT("pot 2"));
}

static void point_out_target(const columns_t *columns, const uint32_t litres[2],
                             const puzzle_t *puzzle)
{
    const uint8_t pot = litres[0] != puzzle->target;

    // Under the number's first digit, from where even the widest text fits 80 columns.
    print_blanks_to((uint8_t)(columns->pot[pot] + print_number_width(puzzle->capacity[pot]) -
                              print_number_width(puzzle->target)));
    print_text(FLASH_TEXT("^ pot "));
    print_char((char)('1' + pot));
    print_text(FLASH_TEXT(" holds "));
    print_number(puzzle->target);
    print_line_end();
}

void show_plan(plan_t *plan, const puzzle_t *puzzle)
{
    const columns_t columns = lay_out(puzzle, plan->moves_left);

    if (plan->moves_left == 0) {
        print_line(FLASH_TEXT("no moves: both pots hold 0 at the start"));
        return;
    }
    print_heading(&columns);
    for (uint32_t step = 1; plan->moves_left != 0 && !input_cancelled(); step++) {
        print_number_ending_at((uint8_t)(columns.move - GAP), step);
        print_blanks_to(columns.move);
        print_move(plan_take_move(plan));
        for (uint8_t pot = 0; pot < 2; pot++) {
            print_pot(columns.pot[pot], plan->litres[pot], puzzle->capacity[pot]);
        }
        print_line_end();
    }
    if (!input_cancelled()) {
        point_out_target(&columns, plan->litres, puzzle);
    }
}

void show_why_impossible(const puzzle_t *puzzle)
{
    print_text(FLASH_TEXT("impossible: "));
    print_number(puzzle->target);
    if (puzzle->target > puzzle_largest_pot(puzzle)) {
        print_line(FLASH_TEXT(" litres fit neither pot"));
    } else {
        print_text(FLASH_TEXT(" is not a multiple of "));
        print_number(euclid(puzzle->capacity[0], puzzle->capacity[1]).gcd);
        print_line(FLASH_TEXT(", the gcd of the two pots"));
    }
}
