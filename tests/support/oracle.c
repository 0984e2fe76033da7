#include "oracle.h"

#include <stdlib.h>

#include "testing.h"

enum {
    SEARCH_MAX = 5000,
    SEARCH_NODES = 4 * SEARCH_MAX + 1,
};

static const uint64_t never = UINT64_MAX;

// Each kind for pot 1 and then for pot 2: fill, drop, pour. A move is an index into this.
static const char move_kinds[] = "FFDDPP";

uint32_t larger(uint32_t a, uint32_t b)
{
    return a > b ? a : b;
}

uint32_t oracle_gcd(uint32_t a, uint32_t b)
{
    while (b != 0) {
        const uint32_t rest = a % b;

        a = b;
        b = rest;
    }
    return a;
}

static void apply_move(triple_t query, uint32_t litres[2], int move)
{
    const uint32_t size[2] = {query.a, query.b};
    const int i = move % 2;
    const int j = 1 - i;
    const uint32_t room = size[j] - litres[j];
    const uint32_t poured = litres[i] < room ? litres[i] : room;

    switch (move_kinds[move]) {
    case 'F':
        litres[i] = size[i];
        break;
    case 'D':
        litres[i] = 0;
        break;
    default:
        litres[i] -= poured;
        litres[j] += poured;
    }
}

// Takes the shortest plans that start with FILL(1) and with FILL(2); no other first move does
// anything.
static answer_t better_of(triple_t query, uint64_t first, uint64_t second)
{
    if (query.c == 0) {
        return (answer_t){.possible = true};
    }
    if (first == never && second == never) {
        return (answer_t){.possible = false};
    }
    return (answer_t){true, first <= second ? first : second, first <= second ? 0 : 1};
}

// Sets lengths[c] to the shortest plan for c that starts with the given move.
static void search_grid(triple_t query, int first_move, uint64_t lengths[SEARCH_MAX + 1])
{
    static struct node {
        uint32_t litres[2];
        uint64_t length;
    } nodes[SEARCH_NODES];
    const size_t width = query.b + 1;
    bool *seen = calloc(query.a + 1, width);
    size_t count = 1;

    assert_non_null(seen);
    for (size_t c = 0; c <= SEARCH_MAX; c++) {
        lengths[c] = never;
    }
    nodes[0] = (struct node){.length = 1};
    apply_move(query, nodes[0].litres, first_move);
    for (size_t i = 0; i < count; i++) {
        for (int pot = 0; pot < 2; pot++) {
            if (lengths[nodes[i].litres[pot]] == never) {
                lengths[nodes[i].litres[pot]] = nodes[i].length;
            }
        }
        for (int move = 0; move_kinds[move] != '\0'; move++) {
            struct node next = nodes[i];

            apply_move(query, next.litres, move);
            next.length++;
            if (!seen[next.litres[0] * width + next.litres[1]]) {
                seen[next.litres[0] * width + next.litres[1]] = true;
                assert_true(count < SEARCH_NODES);
                nodes[count++] = next;
            }
        }
    }
    free(seen);
}

answer_t oracle_search(triple_t query)
{
    static triple_t searched;
    static uint64_t lengths[2][SEARCH_MAX + 1];

    assert_true(larger(query.a, query.b) <= SEARCH_MAX);
    if (searched.a != query.a || searched.b != query.b) {
        search_grid(query, 0, lengths[0]);
        search_grid(query, 1, lengths[1]);
        searched = query;
    }
    if (query.c > SEARCH_MAX) {
        return better_of(query, never, never);
    }
    return better_of(query, lengths[0][query.c], lengths[1][query.c]);
}

static uint64_t count_pours(uint32_t from_size, uint32_t to_size, uint32_t wanted)
{
    uint32_t from = from_size;
    uint32_t to = 0;
    uint64_t length = 1;

    for (; from != wanted && to != wanted; length++) {
        if (from == 0 && to == to_size) {
            return never;
        }
        if (from == 0) {
            from = from_size;
        } else if (to == to_size) {
            to = 0;
        } else {
            const uint32_t poured = from < to_size - to ? from : to_size - to;

            from -= poured;
            to += poured;
        }
    }
    return length;
}

answer_t oracle_count_pours(triple_t query)
{
    return better_of(query, count_pours(query.a, query.b, query.c),
                     count_pours(query.b, query.a, query.c));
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

uint64_t oracle_inverse(uint64_t number, uint64_t modulus)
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

static uint64_t formula(uint32_t from_size, uint32_t to_size, uint32_t wanted)
{
    const uint32_t gcd = oracle_gcd(from_size, to_size);

    if (wanted == 0 || wanted % gcd != 0 || wanted > larger(from_size, to_size)) {
        return never;
    }
    if (wanted == from_size) {
        return 1;
    }

    const uint64_t period = to_size / gcd;
    uint64_t fills = oracle_inverse(from_size / gcd, period) * (wanted / gcd) % period;

    while (fills * from_size < wanted) {
        fills += period;
    }
    return 2 * (fills + (fills * from_size - wanted) / to_size - (wanted < from_size));
}

answer_t oracle_formula(triple_t query)
{
    return better_of(query, formula(query.a, query.b, query.c), formula(query.b, query.a, query.c));
}

bool next_classic_query(triple_t *query)
{
    if (query->c < larger(query->a, query->b)) {
        query->c++;
    } else if (query->a != 0 && query->b < CLASSIC_MAX) {
        *query = (triple_t){query->a, query->b + 1, 1};
    } else {
        *query = (triple_t){query->a + 1, 1, 1};
    }
    return query->a <= CLASSIC_MAX;
}

triple_t random_classic_query(void)
{
    triple_t query;

    do {
        query.a = random_between(1, CLASSIC_MAX);
        query.b = random_between(1, CLASSIC_MAX);
        query.c = random_between(1, CLASSIC_MAX);
    } while (query.c > larger(query.a, query.b));
    return query;
}

triple_t random_query(uint32_t litres_max)
{
    triple_t query;

    query.a = random_between(0, 1) ? random_between(1, litres_max) : random_of_any_size(litres_max);
    query.b = random_between(0, 1) ? random_between(1, litres_max) : random_of_any_size(litres_max);
    query.c = random_between(0, larger(query.a, query.b));
    if (random_between(0, 3) != 0) {
        query.c -= query.c % larger(1, oracle_gcd(query.a, query.b));
    }
    return query;
}
