// Right plans, and plans with one thing changed, in every combination of layout. No right plan may
// be called wrong, and no wrong one right. A plain answer gets exactly the verdict that it
// deserves.
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "solving.h"
#include "tests/support/testing.h"
#include "verdicts.h"

enum {
    PLAN_MAX = 99,
};

typedef struct {
    problem_t problem;
    int length;
    step_t moves[PLAN_MAX];
    int64_t states[PLAN_MAX + 1][PROBLEM_POTS_MAX]; // from the start
} written_t;

// What each step consists of, where s is the state before it, m its move, and S the state after it.
// With the last, all moves come first, and then all states.
static const char *const shapes[] = {"m", "S", "sS", "mS", "sm", "Sm", "smS", "msS", "m/S"};

typedef enum {
    IN_BRACKETS,
    BY_LETTER,
    BY_NOUN_AND_PLACE,
    BY_SIZE_UNIT_AND_NOUN,
    BY_SIZE_AND_UNIT, // from here on, a move may not be plain
    BY_BARE_PLACE,
    BY_BARE_SIZE, // from here on, it may well be misread
    BY_AMOUNT,    // in place of a pour's source
    NAMINGS,
} naming_t;

typedef enum {
    UNNUMBERED,
    FROM_0,
    FROM_1,
    WITHIN_A_LINE,
    AS_HEADINGS,
    NUMBERINGS
} numbering_t;
typedef enum {
    NO_REMARK,
    COMMENTS,
    PROSE,
    REMARKS
} remarks_t;

typedef struct {
    const char *shape;
    naming_t naming;
    numbering_t numbering;
    remarks_t remarks;
    bool only_states_are_read;
} layout_t;

static bool has(const layout_t *layout, const char *parts)
{
    return strpbrk(layout->shape, parts) != NULL;
}

static bool has_own_size(const problem_t *problem, int pot)
{
    int same_size = 0;

    for (int i = 0; i < problem->pots; i++) {
        same_size += problem->size[i] == problem->size[pot - 1];
    }
    return same_size == 1;
}

static void write_pot(FILE *text, const problem_t *problem, int pot, naming_t naming)
{
    const int64_t size = problem->size[pot - 1];

    (void)fputs(ANY_OF(" ", "\u202F", " the ", " The "), text);
    if (naming == BY_NOUN_AND_PLACE) {
        (void)fprintf(text, "%s %d", ANY_OF("pot", "Jug"), pot);
    } else if (naming == BY_BARE_PLACE) {
        (void)fprintf(text, "%d", pot);
    } else if (naming == BY_BARE_SIZE) {
        (void)fprintf(text, "%" PRId64, size);
    } else if (naming == BY_SIZE_UNIT_AND_NOUN && has_own_size(problem, pot)) {
        (void)fprintf(text, "%" PRId64 "%s", size, ANY_OF(" litre jug", "L jug", "-Liter pot"));
    } else if (naming == BY_SIZE_AND_UNIT && has_own_size(problem, pot)) {
        (void)fprintf(text, "%" PRId64 "%s", size, ANY_OF("L", " liters", "-gallon"));
    } else {
        (void)fprintf(text, "%s%c", ANY_OF("", "jug "), ANY_OF("A", "a")[0] + pot - 1);
    }
}

static void write_move(FILE *text, const written_t *plan, int index, naming_t naming)
{
    const step_t move = plan->moves[index];

    (void)fputc(' ', text);
    if (naming == IN_BRACKETS) {
        (void)fputs(step_name(move), text);
        return;
    }
    if (move.from == 0 || move.to == 0) {
        (void)fputs(move.from == 0 ? ANY_OF("fill", "Fill") : ANY_OF("drop", "EMPTY"), text);
        write_pot(text, &plan->problem, move.from + move.to, naming);
        return;
    }
    if (naming == BY_AMOUNT) {
        (void)fprintf(text, "pour %" PRId64 "%s",
                      plan->states[index + 1][move.to - 1] - plan->states[index][move.to - 1],
                      ANY_OF("", "L", " litres"));
    } else {
        (void)fputs(ANY_OF("pour", "Pour from"), text);
        write_pot(text, &plan->problem, move.from, naming);
    }
    (void)fputs(ANY_OF(naming == BY_AMOUNT ? " to" : "", ",", " into", " ->", " \u2192"), text);
    write_pot(text, &plan->problem, move.to, naming);
}

static void write_state(FILE *text, const written_t *plan, int index, bool is_bare)
{
    const char *brackets = is_bare ? "\n\n" : ANY_OF("()", "[]", "{}");
    const char *comma = ANY_OF(",", ", ", " ", "; ");

    (void)fputs(is_bare ? "" : ANY_OF(" ", ": ", " -> "), text);
    for (int i = 0; i < plan->problem.pots; i++) {
        (void)fprintf(text, "%.*s%" PRId64, i == 0 ? 1 : 2, i == 0 ? brackets : comma,
                      plan->states[index][i]);
    }
    (void)fputc(brackets[1], text);
}

// Each character of `parts`, up to a slash, is written for every step.
static void write_steps(FILE *text, const written_t *plan, const layout_t *layout,
                        const char *parts)
{
    const numbering_t numbering = layout->numbering;
    const char *const number = numbering == AS_HEADINGS
                                   ? ANY_OF("### Step %d:", "## Step %d\n")
                                   : ANY_OF("%d ", "%d.", "%d)", "Step %d:", "(%d)");
    const char *const between = numbering == WITHIN_A_LINE ? ANY_OF(" ", ", then ", "; ")
                                : numbering == UNNUMBERED  ? ANY_OF("\n", " ", ", then ", "\n- ")
                                                           : ANY_OF("\n", "\r\n");
    const bool are_bare = numbering != WITHIN_A_LINE && random_between(0, 2) == 0;

    for (int i = 0; i < plan->length; i++) {
        (void)fputs(between, text);
        if (numbering != UNNUMBERED) {
            (void)fprintf(text, number, i + (numbering != FROM_0));
        }
        for (const char *part = parts; *part != '\0' && *part != '/'; part++) {
            if (*part == 'm') {
                write_move(text, plan, i, layout->naming);
            } else {
                write_state(text, plan, i + (*part == 'S'), are_bare);
            }
        }
        if (layout->remarks != NO_REMARK && random_between(0, 3) == 0) {
            (void)fputs(layout->remarks == COMMENTS ? "\n# so far, 2 pots\n" : " (a trick)\n",
                        text);
        }
    }
}

static void write_plan(FILE *text, const written_t *plan, const layout_t *layout)
{
    const char *const second_part = strchr(layout->shape, '/');
    // The number of a lone step would be K.
    const bool needs_k = plan->length == 1 && layout->numbering == FROM_0;

    (void)fputs(ANY_OF("", "\n", "\uFEFF", "```text\n", "```\n"), text);
    if (layout->remarks == COMMENTS) {
        (void)fputs(ANY_OF("# exercise 9\n", "## My steps\n", "  # pouring, part (1)\n"), text);
    } else if (layout->remarks == PROSE) {
        (void)fputs(ANY_OF("### First we fill one\n", "Since gcd(9, 6) = 3, and (7 - 4) is 3:\n",
                           "Let me think.\n", "**Solution**\n"),
                    text);
    }
    if (needs_k || random_between(0, 1)) {
        (void)fprintf(text, "%d\n", plan->length);
    }
    if (has(layout, "sS") && random_between(0, 1)) {
        write_state(text, plan, 0, false);
    }
    write_steps(text, plan, layout, layout->shape);
    if (second_part != NULL) {
        write_steps(text, plan, layout, second_part + 1);
    }
    (void)fputs(ANY_OF("", "\n", ".\r\n", "\nsuccess\n", "\n```\n"), text);
    if (layout->remarks == PROSE) {
        (void)fputs(ANY_OF("\nSo we are done.", "\n# no need to empty it", "",
                           "\nThat took 2 tries (I think).", "\nCheck: (4 + 3) = f(3, 4)"),
                    text);
    }
}

static bool is_allowed(const problem_t *problem, step_t move)
{
    step_t steps[STEPS_MAX];
    bool found = false;

    for (int i = problem_steps(problem, steps); i-- != 0;) {
        found |= steps[i].from == move.from && steps[i].to == move.to;
    }
    return found;
}

static bool leads_to(const written_t *plan, const int64_t *levels, step_t move, int index)
{
    int64_t after[PROBLEM_POTS_MAX];

    memcpy(after, levels, sizeof after);
    problem_apply(&plan->problem, after, move);
    return memcmp(after, plan->states[index], sizeof after) == 0;
}

static bool is_repeat(const written_t *plan, uint32_t index)
{
    return index <= (uint32_t)plan->length &&
           memcmp(plan->states[index - 1], plan->states[index], sizeof plan->states[0]) == 0;
}

// The first so many states after the start are written.
static bool states_are_steps(const written_t *plan, int states)
{
    step_t steps[STEPS_MAX];
    const int count = problem_steps(&plan->problem, steps);
    bool holds = true;

    for (int i = 0; i < states; i++) {
        bool is_reached = false;

        for (int step = 0; step < count; step++) {
            is_reached |= leads_to(plan, plan->states[i], steps[step], i + 1);
        }
        holds &= is_reached;
    }
    return holds;
}

// The first so many states after the start are written too, and must agree. Leaves the last levels.
static bool replay_moves(const written_t *plan, int states, int64_t levels[PROBLEM_POTS_MAX])
{
    memcpy(levels, plan->problem.start, sizeof plan->problem.start);
    for (int i = 0; i < plan->length; i++) {
        const step_t move = plan->moves[i];

        if (!is_allowed(&plan->problem, move) ||
            (i < states && !leads_to(plan, levels, move, i + 1))) {
            return false;
        }
        problem_apply(&plan->problem, levels, move);
    }
    return true;
}

// As far as the layout shows it to the reader.
static bool is_right(const written_t *plan, const layout_t *layout)
{
    const int states = has(layout, "S") ? plan->length : has(layout, "s") ? plan->length - 1 : 0;

    const int shortest = (int)oracle_search(&plan->problem).length;

    int64_t levels[PROBLEM_POTS_MAX];

    if (has(layout, "m") && !layout->only_states_are_read) {
        return plan->length == shortest && replay_moves(plan, states, levels) &&
               problem_is_met(&plan->problem, levels);
    }
    return states == shortest && states_are_steps(plan, states) &&
           problem_is_met(&plan->problem, plan->states[states]);
}

static written_t random_plan(void)
{
    written_t plan = {0};
    solution_t solution = {0};

    while (solution.length == 0 || solution.length >= PLAN_MAX) {
        const int pots = (int)random_between(2, 6);

        plan.problem = random_problem(pots, pots <= 4 ? 9 : 3);
        solution = oracle_search(&plan.problem);
    }
    plan.length = (int)solution.length;
    memcpy(plan.states[0], plan.problem.start, sizeof plan.states[0]);
    for (int i = 0; i < plan.length; i++) {
        plan.moves[i] = solution.steps[i];
        memcpy(plan.states[i + 1], plan.states[i], sizeof plan.states[i]);
        problem_apply(&plan.problem, plan.states[i + 1], plan.moves[i]);
    }
    return plan;
}

static void change_a_level(written_t *plan)
{
    const uint32_t index = random_between(1, (uint32_t)plan->length);
    int64_t *const level =
        &plan->states[index][random_between(0, (uint32_t)plan->problem.pots - 1)];

    do { // a repeat would be no step, and would put the later steps' numbers out
        *level = random_between(0, 9);
    } while (is_repeat(plan, index) || is_repeat(plan, index + 1));
}

// A pot of a move may also become the tap or the drain.
static void change_a_move(written_t *plan)
{
    step_t *const move = &plan->moves[random_between(0, (uint32_t)plan->length - 1)];

    do {
        *(random_between(0, 1) ? &move->from : &move->to) =
            (int)random_between(0, (uint32_t)plan->problem.pots);
    } while (move->from + move->to == 0);
}

// The rules may forbid it, but it changes a level.
static void add_a_step(written_t *plan)
{
    const int last = plan->length++;

    plan->moves[last] = plan->states[last][0] != 0 ? (step_t){1, 0} : (step_t){0, 1};
    memcpy(plan->states[last + 1], plan->states[last], sizeof plan->states[0]);
    problem_apply(&plan->problem, plan->states[last + 1], plan->moves[last]);
}

static void change_one_thing(written_t *plan)
{
    const uint32_t change = random_between(0, 3);

    if (change == 0) {
        change_a_level(plan);
    } else if (change == 1) {
        change_a_move(plan);
    } else if (change == 2 && plan->length > 1) {
        plan->length--;
    } else {
        add_a_step(plan);
    }
}

// Each that is written has the litres that the moves before it lead to.
static bool states_confirm_moves(const written_t *plan, const layout_t *layout)
{
    const bool are_in_step = strstr(" mS sm smS ", formatted(" %s ", layout->shape)) != NULL;
    int64_t levels[PROBLEM_POTS_MAX];

    return !has(layout, "sS") || (are_in_step && replay_moves(plan, plan->length, levels));
}

static bool is_plain(const written_t *plan, const layout_t *layout)
{
    const bool has_plain_steps =
        has(layout, "m") ? layout->naming < BY_SIZE_AND_UNIT && states_confirm_moves(plan, layout)
                         : states_are_steps(plan, 1);

    return has_plain_steps && layout->remarks == NO_REMARK && layout->numbering != WITHIN_A_LINE &&
           !layout->only_states_are_read;
}

// Whether the manual says that a right plan is read as right.
static bool is_readable(const layout_t *layout)
{
    if (layout->only_states_are_read) {
        return has(layout, "S") && layout->naming < BY_SIZE_AND_UNIT;
    }
    return strstr(" m S sS mS sm smS ", formatted(" %s ", layout->shape)) != NULL &&
           layout->remarks != PROSE && layout->naming < BY_BARE_SIZE;
}

static bool is_fair(verdict_kind_t mark, const written_t *plan, const layout_t *layout)
{
    if (is_right(plan, layout)) {
        return mark == VERDICT_NO_FAULT || (mark == VERDICT_UNREADABLE && !is_readable(layout));
    }
    // With bare sizes or amounts, a wrong plan may be the very text of another, right one.
    if (mark == VERDICT_NO_FAULT) {
        return layout->naming >= BY_BARE_SIZE && has(layout, "m");
    }
    return mark == VERDICT_WRONG || !is_plain(plan, layout);
}

static verdict_kind_t check(const written_t *plan, const layout_t *layout)
{
    char *text = NULL;
    size_t size = 0;
    FILE *file = open_memstream(&text, &size);

    write_plan(file, plan, layout);
    assert_int_equal(fclose(file), 0);

    const verdict_t verdict = verdict_on(&plan->problem, text, layout->only_states_are_read);
    const verdict_kind_t mark = mark_for(&plan->problem, verdict);

    if (!is_fair(mark, plan, layout)) {
        fail_with("%s: mark %d (%s)%s for:\n%s", problem_line(&plan->problem), mark, verdict.why,
                  layout->only_states_are_read ? " with --states" : "", text);
    }
    free(text);
    return mark;
}

// As the manual's program for the library prints them, with 0 for the tap and the drain.
TEST(no_right_plan_is_wrong_where_moves_are_bare_numbers_with_an_arrow)
{
    random_seed(46);
    for (int round = 0; round < 3000; round++) {
        const written_t plan = random_plan();
        const char *arrow = ANY_OF(" -> ", "->", " \u2192 ", " => ", " > ", " - ", "/", " | ");
        char text[PLAN_MAX * sizeof "POUR(1,2)\n"];
        char *end = text;

        for (int i = 0; i < plan.length; i++) {
            const step_t move = plan.moves[i];

            end += random_between(0, 2) == 0 ? sprintf(end, "%s\n", step_name(move))
                                             : sprintf(end, "%d%s%d\n", move.from, arrow, move.to);
        }
        if (mark_for(&plan.problem, verdict_on(&plan.problem, text, false)) == VERDICT_WRONG) {
            fail_with("%s is wrong for:\n%s", problem_line(&plan.problem), text);
        }
    }
}

static void turn_round(int64_t *levels, int pots)
{
    for (int i = 0; i < pots / 2; i++) {
        const int64_t level = levels[i];

        levels[i] = levels[pots - 1 - i];
        levels[pots - 1 - i] = level;
    }
}

// Writes the states with the sizes as their heading, or with the pots in the opposite order.
// Returns false if they then begin with a possible step, as nothing could tell them from a plain
// answer.
static bool write_states_oddly(FILE *text, const written_t *plan)
{
    written_t shown = *plan;
    written_t as_read = *plan;

    if (random_between(0, 1)) {
        memmove(shown.states[1], shown.states[0], (size_t)++shown.length * sizeof shown.states[0]);
        memcpy(shown.states[0], plan->problem.size, sizeof shown.states[0]);
    } else {
        for (int i = 0; i <= shown.length; i++) {
            turn_round(shown.states[i], plan->problem.pots);
        }
    }
    for (int i = 0; i <= shown.length; i++) {
        write_state(text, &shown, i, random_between(0, 1));
    }

    const int index = memcmp(shown.states[0], plan->states[0], sizeof shown.states[0]) == 0;
    memcpy(as_read.states[1], shown.states[index], sizeof shown.states[0]);
    return !states_are_steps(&as_read, 1);
}

TEST(no_right_plan_is_wrong_for_a_questions_number_a_heading_or_the_order_of_its_pots)
{
    int judged = 0;

    random_seed(55);
    for (int round = 0; round < 6000; round++) {
        const written_t plan = random_plan();
        char *answer = NULL;
        size_t size = 0;
        FILE *text = open_memstream(&answer, &size);
        bool can_be_told = true;

        if (round % 2 == 0) {
            (void)fprintf(text, ANY_OF("#%u", "%u", "[%u]", "**%u**", "%u -"),
                          random_between(0, 12));
            for (int i = 0; i < plan.length; i++) {
                write_move(text, &plan, i, BY_LETTER);
            }
        } else {
            can_be_told = write_states_oddly(text, &plan);
        }
        assert_int_equal(fclose(text), 0);
        if (can_be_told &&
            mark_for(&plan.problem, verdict_on(&plan.problem, answer, false)) == VERDICT_WRONG) {
            fail_with("%s is wrong for:\n%s", problem_line(&plan.problem), answer);
        }
        judged += can_be_told;
        free(answer);
    }
    assert_true(judged > 5000);
}

TEST(no_right_plan_is_wrong_and_no_wrong_one_is_right_in_any_layout)
{
    const uint32_t layouts = COUNT_OF(shapes) * NAMINGS * NUMBERINGS * REMARKS * 2;
    uint32_t marks[VERDICT_NOT_TEXT + 1] = {0};

    random_seed(36);
    for (uint32_t round = 0; round < 24 * layouts; round++) {
        const uint32_t index = round / 2;
        const layout_t layout = {
            .only_states_are_read = round % 2,
            .remarks = (remarks_t)(index % REMARKS),
            .numbering = (numbering_t)(index / REMARKS % NUMBERINGS),
            .naming = (naming_t)(index / REMARKS / NUMBERINGS % NAMINGS),
            .shape = shapes[index / REMARKS / NUMBERINGS / NAMINGS % COUNT_OF(shapes)],
        };
        written_t plan = random_plan();

        assert_int_not_equal(check(&plan, &layout), VERDICT_WRONG);
        change_one_thing(&plan);
        marks[check(&plan, &layout)]++;
    }
    assert_true(marks[VERDICT_WRONG] > 1000 && marks[VERDICT_UNREADABLE] > 25000);
}
