// Right plans, and plans with one thing changed, in every notation. The verdict must be the one
// that the tests' own rules give for the steps that were written.
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "solving.h"
#include "tests/support/testing.h"
#include "verdicts.h"

enum {
    PLAN_MAX = 99,
};

#define ANY_OF(...)                                                                                \
    any_of((const char *const[]){__VA_ARGS__}, COUNT_OF(((const char *const[]){__VA_ARGS__})))

typedef struct {
    problem_t problem;
    int length;
    step_t moves[PLAN_MAX];
    int64_t states[PLAN_MAX + 1][PROBLEM_POTS_MAX]; // from the start
} written_t;

typedef struct {
    bool has_moves, has_states, has_k;
    bool only_states_are_read;
    bool has_recap;       // which names the start again, in prose
    bool has_prose;       // around the plan, and in its comments
    bool states_are_bare; // alone on their lines
    bool states_repeat;   // each step starts with the state before it
    bool has_start;
    int first_number;   // or -1 if steps have none
    const char *number; // its format
    const char *between_steps;
} notation_t;

static bool has_bare_size; // right after a pour, in the plan that was written last

static const char *any_of(const char *const *texts, size_t count)
{
    return texts[random_between(0, (uint32_t)count - 1)];
}

// Returns whether it went by its size.
static bool write_pot(FILE *text, const problem_t *problem, int pot)
{
    int same_size = 0;

    for (int i = 0; i < problem->pots && pot <= problem->pots; i++) {
        same_size += problem->size[i] == problem->size[pot - 1];
    }
    (void)fputs(ANY_OF(" ", "\u202F", " pot ", " the jug ", " The "), text);
    if (same_size == 1 && random_between(0, 2) == 0) {
        (void)fprintf(text, "%" PRId64 "%s", problem->size[pot - 1],
                      ANY_OF("L", " litre jug", "-gallon", " liters jug", "-Liter pot"));
        return true;
    }
    (void)fputc(ANY_OF("1", "A", "a")[0] + pot - 1, text);
    return false;
}

static void write_move(FILE *text, const problem_t *problem, step_t move)
{
    if (random_between(0, 2) == 0) {
        (void)fputs(step_name(move), text);
    } else if (move.from == 0 || move.to == 0) {
        (void)fputs(move.from == 0 ? ANY_OF("fill", "Fill") : ANY_OF("drop", "EMPTY"), text);
        write_pot(text, problem, move.from + move.to);
    } else {
        const char *verb = ANY_OF("pour", "Pour from");

        (void)fputs(verb, text);
        has_bare_size |= write_pot(text, problem, move.from) && verb[0] == 'p';
        (void)fputs(ANY_OF("", ",", " to", " into", " ->", " \u2192"), text);
        write_pot(text, problem, move.to);
    }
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

static void write_plan(FILE *text, const written_t *plan, const notation_t *notation)
{
    (void)fputs(ANY_OF("", "\n", "# exercise 9 (9, 9)\n", "\uFEFF"), text);
    if (notation->has_prose) {
        (void)fputs(ANY_OF("### First we fill one\n", "Since gcd(9, 6) = 3, and (7 - 4) is 3:\n",
                           "Let me think.\n", "**Solution**\n", ""),
                    text);
    }
    // The number of a lone step would be K.
    if (notation->has_k || (plan->length == 1 && notation->first_number == 0)) {
        (void)fprintf(text, "%d\n", plan->length);
    }
    if (notation->has_start) {
        write_state(text, plan, 0, notation->states_are_bare);
    }
    for (int i = 0; i < plan->length; i++) {
        (void)fputs(notation->between_steps, text);
        if (notation->first_number >= 0) {
            (void)fprintf(text, notation->number, notation->first_number + i);
        }
        if (notation->states_repeat) {
            write_state(text, plan, i, notation->states_are_bare);
        }
        if (notation->has_moves) {
            write_move(text, &plan->problem, plan->moves[i]);
        }
        if (notation->only_states_are_read) {
            (void)fputs(ANY_OF(" and see 2 pots", " (a trick)", ""), text);
        }
        if (notation->has_states) {
            write_state(text, plan, i + 1, notation->states_are_bare);
        }
    }
    (void)fputs(ANY_OF("", "\n", ".\r\n", "\nsuccess\n"), text);
    if (notation->has_prose) {
        (void)fputs(ANY_OF("\nSo we are done.", "\n# no need to empty it",
                           "\nThat took 2 tries (I think).", "\nCheck: (4 + 3) = f(3, 4)"),
                    text);
    }
    if (notation->has_recap) {
        (void)fputs("\nAll that came from", text);
        write_state(text, plan, 0, false);
    }
}

static notation_t random_notation(void)
{
    notation_t notation = {.has_moves = random_between(0, 2) != 0, .has_k = random_between(0, 1)};

    notation.has_states = !notation.has_moves || random_between(0, 1);
    if (notation.has_states) {
        notation.only_states_are_read = random_between(0, 2) == 0;
        notation.states_are_bare = random_between(0, 2) == 0;
        notation.states_repeat = random_between(0, 2) == 0;
        notation.has_start = random_between(0, 1);
    }
    notation.has_prose = random_between(0, 2) == 0;
    notation.has_recap = notation.only_states_are_read && random_between(0, 4) == 0;
    notation.first_number = (int)random_between(0, 2) - 1;
    notation.number = ANY_OF("%d ", "%d. ", "%d) ", "Step %d: ", "(%d) ");
    notation.between_steps =
        notation.states_are_bare ? "\n" : ANY_OF("\n", "\r\n", " ", ", then ", "; ", "\n- ");
    return notation;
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

static verdict_t verdict_by_states(const written_t *plan)
{
    step_t steps[STEPS_MAX];
    const int count = problem_steps(&plan->problem, steps);
    bool holds = problem_is_met(&plan->problem, plan->states[plan->length]);

    for (int i = 0; i < plan->length; i++) {
        bool is_reached = false;

        for (int step = 0; step < count; step++) {
            is_reached |= leads_to(plan, plan->states[i], steps[step], i + 1);
        }
        holds &= is_reached;
    }
    return (verdict_t){.kind = holds ? VERDICT_NO_FAULT : VERDICT_WRONG,
                       .length = (uint64_t)plan->length};
}

static verdict_t verdict_by_moves(const written_t *plan, bool has_states)
{
    int64_t levels[PROBLEM_POTS_MAX];

    memcpy(levels, plan->problem.start, sizeof levels);
    for (int i = 0; i < plan->length; i++) {
        const step_t move = plan->moves[i];

        if (move.from > plan->problem.pots || move.to > plan->problem.pots) {
            return (verdict_t){.kind = VERDICT_UNREADABLE};
        }
        if (!is_allowed(&plan->problem, move) ||
            (has_states && !leads_to(plan, levels, move, i + 1))) {
            return (verdict_t){.kind = VERDICT_WRONG};
        }
        problem_apply(&plan->problem, levels, move);
    }
    return (verdict_t){.kind = problem_is_met(&plan->problem, levels) ? VERDICT_NO_FAULT
                                                                      : VERDICT_WRONG,
                       .length = (uint64_t)plan->length};
}

static written_t random_plan(void)
{
    written_t plan = {0};
    solution_t solution = {0};

    while (solution.length == 0 || solution.length > PLAN_MAX) {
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

// A pot of a move may become the tap, the drain, or one that the puzzle lacks.
static void change_one_thing(written_t *plan, bool is_level, bool may_lack_pot)
{
    const uint32_t index = random_between(0, (uint32_t)plan->length - 1);
    const uint32_t pots = (uint32_t)plan->problem.pots;
    step_t *const move = &plan->moves[index];

    if (is_level) {
        int64_t *const level = &plan->states[index + 1][random_between(0, pots - 1)];

        do { // a repeat would be no step, and would put the later steps' numbers out
            *level = random_between(0, 9);
        } while (is_repeat(plan, index + 1) || is_repeat(plan, index + 2));
        return;
    }
    do {
        *(random_between(0, 1) ? &move->from : &move->to) =
            (int)random_between(0, pots + may_lack_pot);
    } while (move->from + move->to == 0);
}

static verdict_kind_t check(const written_t *plan, const notation_t *notation)
{
    const bool by_moves = notation->has_moves && !notation->only_states_are_read;
    const verdict_t expected =
        by_moves ? verdict_by_moves(plan, notation->has_states) : verdict_by_states(plan);
    char *text = NULL;
    size_t size = 0;
    FILE *file = open_memstream(&text, &size);

    has_bare_size = false;
    write_plan(file, plan, notation);
    assert_int_equal(fclose(file), 0);

    verdict_t verdict = verdict_on(&plan->problem, text, notation->only_states_are_read);

    verdict.kind = verdict_to_report(&verdict);

    // Prose may keep any plan from being read, but for its states. Doubt only softens a fault.
    const bool may_be_unreadable =
        (notation->has_prose && !notation->only_states_are_read) || notation->has_recap ||
        (expected.kind == VERDICT_WRONG && (notation->only_states_are_read || has_bare_size));

    if (!(verdict.kind == VERDICT_UNREADABLE && may_be_unreadable) &&
        (verdict.kind != expected.kind ||
         (verdict.kind == VERDICT_NO_FAULT && verdict.length != expected.length))) {
        fail_with("%s: verdict %d (%s), not %d, for:\n%s", problem_line(&plan->problem),
                  verdict.kind, verdict.why, expected.kind, text);
    }
    free(text);
    return verdict.kind;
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

TEST(no_right_plan_is_wrong_and_no_wrong_one_is_right_in_any_notation)
{
    uint32_t verdicts[VERDICT_NOT_TEXT + 1] = {0};

    random_seed(36);
    for (int round = 0; round < 5000; round++) {
        const written_t right = random_plan();

        for (int variant = 0; variant < 8; variant++) {
            const notation_t notation = random_notation();
            written_t plan = right;

            if (variant % 2 != 0) {
                change_one_thing(&plan, notation.has_states && random_between(0, 1),
                                 !notation.only_states_are_read);
            }
            verdicts[check(&plan, &notation)]++;
        }
    }
    assert_true(verdicts[VERDICT_NO_FAULT] > 15000 && verdicts[VERDICT_WRONG] > 4000 &&
                verdicts[VERDICT_UNREADABLE] > 1000);
}
