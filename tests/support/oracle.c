#include "oracle.h"

#include <string.h>

#include "testing.h"

enum {
    STATES_MAX = 1 << 19,
    TABLE_SLOTS = 2 * STATES_MAX,
    SEARCHED_TWO_POTS_MAX = 3000,
};

typedef struct {
    int64_t levels[PROBLEM_POTS_MAX];
    uint32_t slot;
    uint32_t distance;
    uint32_t after[STEPS_MAX]; // the state that each move leads to
} state_t;

// What can be reached, nearest first, as far as it has been needed.
static struct {
    problem_t problem;
    step_t steps[STEPS_MAX];
    int step_count;
    state_t states[STATES_MAX];
    uint32_t count;
    uint32_t expanded;
    const state_t *table[TABLE_SLOTS];
} map;

static uint32_t find_or_add(const int64_t levels[], uint32_t distance)
{
    uint64_t hash = 0;

    for (int i = 0; i < PROBLEM_POTS_MAX; i++) {
        hash = (hash + (uint64_t)levels[i]) * 0x9E3779B97F4A7C15U;
    }

    uint32_t slot = (uint32_t)(hash >> 40) % TABLE_SLOTS;

    for (; map.table[slot] != NULL; slot = (slot + 1) % TABLE_SLOTS) {
        if (memcmp(map.table[slot]->levels, levels, sizeof map.states[0].levels) == 0) {
            return (uint32_t)(map.table[slot] - map.states);
        }
    }
    if (map.count == STATES_MAX) {
        fail_with("%s has too many states for the oracle", problem_line(&map.problem));
    }

    state_t *state = &map.states[map.count];

    memcpy(state->levels, levels, sizeof state->levels);
    state->slot = slot;
    state->distance = distance;
    map.table[slot] = state;
    return map.count++;
}

static void start_map(const problem_t *problem)
{
    if (problem->pots == map.problem.pots && problem->rules == map.problem.rules &&
        memcmp(problem->size, map.problem.size, sizeof problem->size) == 0 &&
        memcmp(problem->start, map.problem.start, sizeof problem->start) == 0) {
        return;
    }
    while (map.count != 0) {
        map.table[map.states[--map.count].slot] = NULL;
    }
    map.problem = *problem;
    map.step_count = problem_steps(problem, map.steps);
    map.expanded = 0;
    find_or_add(problem->start, 0);
}

// Afterwards the map has every state at up to that distance.
static void extend_map(uint32_t distance)
{
    while (map.expanded != map.count && map.states[map.expanded].distance < distance) {
        state_t *state = &map.states[map.expanded++];

        for (int i = 0; i < map.step_count; i++) {
            int64_t levels[PROBLEM_POTS_MAX];

            memcpy(levels, state->levels, sizeof levels);
            problem_apply(&map.problem, levels, map.steps[i]);
            state->after[i] = find_or_add(levels, state->distance + 1);
        }
    }
}

// A nearest state that meets the goal within that many moves, or NULL.
static const state_t *find_goal(const problem_t *problem, uint32_t moves_max)
{
    const state_t *state = map.states;

    start_map(problem);
    for (uint32_t distance = 0; distance <= moves_max; distance++) {
        extend_map(distance);
        if (state == map.states + map.count) {
            break;
        }
        for (; state != map.states + map.count && state->distance == distance; state++) {
            if (problem_is_met(problem, state->levels)) {
                return state;
            }
        }
    }
    return NULL;
}

bool oracle_has_plan_within(const problem_t *problem, uint32_t moves)
{
    return find_goal(problem, moves) != NULL;
}

uint32_t oracle_count_states(const problem_t *problem, uint32_t states_max)
{
    start_map(problem);
    while (map.expanded != map.count && map.count <= states_max) {
        extend_map(map.states[map.expanded].distance + 1);
    }
    return map.count <= states_max ? map.count : 0;
}

// The first move from the state that stays on a shortest plan, or -1.
static int first_good_step(const state_t *state, const bool on_a_plan[])
{
    for (int i = 0; i < map.step_count; i++) {
        const uint32_t next = state->after[i];

        if (map.states[next].distance == state->distance + 1 && on_a_plan[next]) {
            return i;
        }
    }
    return -1;
}

// The firmware trusts the order of its search to give the tie rule. This follows the rule's words:
// find all the shortest plans, then take the first move that any of them has, and so on.
solution_t oracle_search(const problem_t *problem)
{
    static bool on_a_plan[STATES_MAX];
    static step_t plan[STATES_MAX];
    const state_t *goal = find_goal(problem, STATES_MAX);

    if (goal == NULL) {
        return (solution_t){.possible = false};
    }

    const uint32_t length = goal->distance;
    uint32_t end = (uint32_t)(goal - map.states);

    while (end < map.count && map.states[end].distance == length) {
        end++;
    }
    while (end-- != 0) {
        const state_t *state = &map.states[end];

        on_a_plan[end] = state->distance == length ? problem_is_met(problem, state->levels)
                                                   : first_good_step(state, on_a_plan) >= 0;
    }
    for (const state_t *state = map.states; state->distance != length;) {
        const int step = first_good_step(state, on_a_plan);

        plan[state->distance] = map.steps[step];
        state = &map.states[state->after[step]];
    }
    return (solution_t){true, length, plan, plan[0]};
}

static uint64_t totient(uint64_t number)
{
    uint64_t result = number;

    for (uint32_t prime = 2; (uint64_t)prime * prime <= number; prime++) {
        if ((uint32_t)number % prime == 0) {
            result -= result / prime;
            while (number % prime == 0) {
                number /= prime;
            }
        }
    }
    return number > 1 ? result - result / number : result;
}

// By Euler's theorem, since the firmware uses Euclid's algorithm.
static uint64_t inverse_of(uint64_t number, uint64_t modulus)
{
    uint64_t result = 1;

    if (modulus < 2) {
        return 0;
    }
    for (uint64_t power = totient(modulus) - 1; power != 0; power /= 2) {
        result = power % 2 != 0 ? result * number % modulus : result;
        number = number * number % modulus;
    }
    return result;
}

// Moves to a cell of the rim by a plan that starts by filling pot `from`, or -1.
static int64_t moves_to_cell(const problem_t *problem, const int64_t cell[2], int from)
{
    const int64_t gcd = oracle_gcd((uint32_t)problem->size[0], (uint32_t)problem->size[1]);
    const int64_t source_size = problem->size[from] / gcd;
    const int64_t sink_size = problem->size[1 - from] / gcd;
    const int64_t in_source = cell[from] / gcd;
    const int64_t in_sink = cell[1 - from] / gcd;
    const int64_t water = in_source + in_sink;

    if (cell[0] % gcd != 0 || cell[1] % gcd != 0) {
        return -1;
    }
    if (in_source == source_size && in_sink % sink_size == 0) {
        return in_sink == 0 ? 1 : 2;
    }

    int64_t fills =
        (int64_t)inverse_of((uint64_t)source_size, (uint64_t)sink_size) * water % sink_size;

    while (fills * source_size < water) {
        fills += sink_size;
    }

    const int64_t drops = (fills * source_size - water) / sink_size;

    return 2 * (fills + drops) - (in_source == 0 || in_sink == sink_size ? 0 : 1);
}

static void try_cell(const problem_t *problem, const int64_t cell[], int from, solution_t *best)
{
    if (cell[0] < 0 || cell[0] > problem->size[0] || cell[1] < 0 || cell[1] > problem->size[1] ||
        !problem_is_met(problem, cell)) {
        return;
    }

    const int64_t moves = moves_to_cell(problem, cell, from);

    if (moves >= 0 && (!best->possible || (uint64_t)moves < best->length)) {
        *best = (solution_t){true, (uint64_t)moves, NULL, {0, from + 1}};
    }
}

solution_t oracle_formula(const problem_t *problem)
{
    solution_t best = {.possible = problem_is_met(problem, problem->start)};

    // On each of the rim's four edges: both ends, and whatever level the goal suggests.
    for (int from = 0; from < 2; from++) {
        for (int edge = 0; edge < 4; edge++) {
            const int fixed = edge / 2;
            const int64_t level = edge % 2 * problem->size[fixed];
            const int64_t others[] = {0, problem->size[1 - fixed], problem->goal[0],
                                      problem->goal[1], problem->goal[0] - level};

            for (size_t i = 0; i < COUNT_OF(others); i++) {
                int64_t cell[PROBLEM_POTS_MAX] = {0};

                cell[fixed] = level;
                cell[1 - fixed] = others[i];
                try_cell(problem, cell, from, &best);
            }
        }
    }
    return best;
}

// A plan that starts by filling pot `from`, and only ever pours out of that.
static solution_t pour_one_way(const problem_t *problem, int from)
{
    const int to = 1 - from;
    int64_t levels[PROBLEM_POTS_MAX] = {0};
    solution_t way = {true, 0, NULL, {0, from + 1}};

    for (; way.possible && levels[0] != problem->goal[0] && levels[1] != problem->goal[0];
         way.length++) {
        step_t step = {from + 1, to + 1};

        if (levels[from] == 0) {
            step = way.first_step;
            way.possible = levels[to] != problem->size[to];
        } else if (levels[to] == problem->size[to]) {
            step = (step_t){to + 1, 0};
        }
        problem_apply(problem, levels, step);
    }
    return way.possible ? way : (solution_t){.possible = false};
}

solution_t oracle_count_pours(const problem_t *problem)
{
    const solution_t first = pour_one_way(problem, 0);
    const solution_t second = pour_one_way(problem, 1);

    return !first.possible || (second.possible && second.length < first.length) ? second : first;
}

solution_t oracle_solve(const problem_t *problem)
{
    return problem_has_two_empty_pots_and_a_tap(problem) &&
                   problem->size[0] + problem->size[1] > SEARCHED_TWO_POTS_MAX
               ? oracle_formula(problem)
               : oracle_search(problem);
}
