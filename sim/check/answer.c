#include "answer.h"

#include <string.h>
#include <wctype.h>

#define VERBS L"fill drop empty pour "
#define UNITS L"l litre litres liter liters gallon gallons "

static const char advice_on_steps[] =
    "write moves such as POUR(1,2) or pour A into B, states such as (0, 5), or impossible alone";
static const char advice_on_moves[] =
    "a move is as in fill A, empty A or pour from A into B, on one line";
static const char advice_on_pots[] = "the puzzle's pots go by their place, as 1 or A, or by a size "
                                     "that only one has, with a unit, as 5L";
static const char advice_on_states[] =
    "a state has the whole litres of each pot, in brackets or alone on a line";

// Adds the next token to the item's text.
static void take(answer_t *answer, item_t *item)
{
    const token_t *const next = answer->next;

    if (item->typed.text[0] != '\0') {
        typed_append(&item->typed, next->gap.text, TYPED_LENGTH_MAX);
    } else if (next->has_digits) {
        typed_append(&item->typed, &next->opening, 1);
        typed_append(&item->typed, &next->sign, 1);
    }
    typed_append(&item->typed, next->word.text, TYPED_LENGTH_MAX);
    answer->is_in_brackets =
        next->opening != 0 || (answer->is_in_brackets && !next->follows_closing);
    answer->follows_label = false;
    memmove(answer->next, next + 1, sizeof answer->next - sizeof *next);
    answer->next[TOKENS_AHEAD - 1] = tokens_next(&answer->tokens);
}

static bool take_on_line(answer_t *answer, item_t *item, const wchar_t *words)
{
    const bool is_next = !answer->next->starts_line && token_is(answer->next, words);

    if (is_next) {
        take(answer, item);
    }
    return is_next;
}

static uint64_t value_of(const token_t *token)
{
    return wcstoull(token->word.text, NULL, 10);
}

static bool is_end(const token_t *token)
{
    return token->word.text[0] == '\0';
}

static bool follows_mark(const token_t *token)
{
    return wcsspn(token->gap.text, L".):") != 0;
}

// How many numbers come next as a state would, in brackets or alone on a line; or 0.
static uint8_t width_of_state(const answer_t *answer)
{
    const token_t *const next = answer->next;
    const bool in_brackets = next->opening != 0;
    uint8_t width = next->has_digits;

    while (width != 0 && width < TOKENS_AHEAD - 1 && next[width].has_digits &&
           next[width].opening == 0 && !next[width].follows_closing &&
           (in_brackets || !next[width].starts_line)) {
        width++;
    }

    const bool is_whole = in_brackets ? next[width].follows_closing
                                      : (next->starts_line || answer->follows_label) &&
                                            !follows_mark(&next[1]) && next[width].starts_line;

    return width >= 2 && is_whole ? width : 0;
}

static const char *read_state(answer_t *answer, item_t *item, uint8_t width)
{
    bool is_readable = width == answer->puzzle->pots;

    item->kind = ITEM_STATE;
    for (uint8_t i = 0; i < width; i++) {
        is_readable &= answer->next->is_number;
        item->number[i % POTS_MAX] = value_of(answer->next);
        take(answer, item);
    }
    return is_readable ? NULL : advice_on_states;
}

static bool is_at_number(const answer_t *answer)
{
    const token_t *const next = answer->next;

    return next->is_number ||
           (token_is(next, L"step ") && next[1].is_number && !next[1].starts_line);
}

static const char *read_number(answer_t *answer, item_t *item)
{
    const token_t *const next = answer->next;
    const bool starts_line = next->starts_line;

    item->kind = ITEM_NUMBER;
    item->is_step = !next->is_number;
    if (item->is_step) {
        take(answer, item);
    }

    const bool in_brackets = next->opening != 0;

    item->number[0] = value_of(next);
    take(answer, item);
    item->is_bare = !follows_mark(next) && next->starts_line;
    item->is_label = starts_line && (item->is_step || follows_mark(next)) && !next->starts_line;
    answer->follows_label = item->is_label;
    return in_brackets && !next->follows_closing ? advice_on_states : NULL;
}

// Each returns a pot's number, or 0.
static uint8_t pot_at_place(const puzzle_t *puzzle, const token_t *token)
{
    const uint64_t place = token->is_number ? value_of(token)
                           : wcslen(token->word.text) == 1
                               ? towupper((wint_t)token->word.text[0]) - 'A' + 1
                               : 0;

    return place <= puzzle->pots ? (uint8_t)place : 0;
}

static uint8_t pot_of_size(const puzzle_t *puzzle, uint64_t size)
{
    uint8_t found = 0;
    int count = 0;

    for (uint8_t pot = 1; pot <= puzzle->pots; pot++) {
        if (puzzle->pot[pot].size == size) {
            found = pot;
            count++;
        }
    }
    return count == 1 ? found : 0;
}

// A pot stands on its verb's line, or the next line's step number could pass for it.
static const char *read_pot(answer_t *answer, item_t *item, uint8_t *pot)
{
    const token_t *const next = answer->next;

    while (take_on_line(answer, item, L"the pot jug ")) {
    }
    if (next->starts_line || !(next->has_digits || (wcslen(next->word.text) == 1 &&
                                                    iswalpha((wint_t)next->word.text[0])))) {
        return advice_on_moves;
    }

    const bool has_unit = next->is_number && !next[1].starts_line && token_is(&next[1], UNITS);

    *pot =
        has_unit ? pot_of_size(answer->puzzle, value_of(next)) : pot_at_place(answer->puzzle, next);
    take(answer, item);
    if (has_unit) {
        take(answer, item);
        take_on_line(answer, item, L"pot jug ");
    }
    return *pot != 0 ? NULL : advice_on_pots;
}

static const char *read_move(answer_t *answer, item_t *item)
{
    const token_t *const next = answer->next;
    const bool is_fill = token_is(next, L"fill ");
    const bool is_pour = token_is(next, L"pour ");
    uint8_t first = OUTSIDE;
    uint8_t second = OUTSIDE;

    take(answer, item);
    answer->is_in_brackets = false;
    take_on_line(answer, item, is_pour ? L"from " : L"");

    const char *advice = read_pot(answer, item, &first);

    if (is_pour && advice == NULL) {
        // `pour 3 litres into A` gives an amount, and does not pour A into itself.
        const bool is_plural = towlower((wint_t)wcschr(item->typed.text, '\0')[-1]) == 's';

        take_on_line(answer, item, L"to into ");
        advice = read_pot(answer, item, &second);
        advice = is_plural && first == second ? advice_on_moves : advice;
    }
    item->kind = ITEM_MOVE;
    item->move = MOVE(is_fill ? OUTSIDE : first, is_fill ? first : second);

    // The rest of FILL(1,2) must not pass for a step number, nor `fill B from A` for a fill.
    const bool goes_on = (answer->is_in_brackets && !next->follows_closing) ||
                         (!next->starts_line && token_is(next, L"from to into "));

    return advice == NULL && goes_on ? advice_on_moves : advice;
}

// What cannot be read is quoted up to the line's end, or to where a move or a state starts.
static void take_rest_of_unreadable(answer_t *answer, item_t *item)
{
    item->kind = ITEM_UNREADABLE;
    while (!answer->next->starts_line && !token_is(answer->next, VERBS) &&
           width_of_state(answer) == 0) {
        take(answer, item);
    }
}

void answer_open(answer_t *answer, const puzzle_t *puzzle, FILE *file)
{
    *answer = (answer_t){.puzzle = puzzle, .tokens = {.file = file}};
    for (int i = 0; i < TOKENS_AHEAD; i++) {
        answer->next[i] = tokens_next(&answer->tokens);
    }
}

static bool says_no_more(const token_t *next)
{
    return is_end(next) || (token_is(next, L"success ") && is_end(&next[1]));
}

bool answer_is_over(const answer_t *answer)
{
    return says_no_more(answer->next);
}

bool answer_is_impossible(const answer_t *answer)
{
    return token_is(answer->next, L"impossible ") && says_no_more(&answer->next[1]);
}

item_t answer_read(answer_t *answer)
{
    const token_t *const next = answer->next;
    const uint8_t width = width_of_state(answer);
    item_t item = {.kind = ITEM_END};

    if (says_no_more(next)) {
        return item;
    }
    if (width != 0) {
        item.advice = read_state(answer, &item, width);
    } else if (is_at_number(answer)) {
        item.advice = read_number(answer, &item);
    } else if (token_is(next, VERBS)) {
        item.advice = read_move(answer, &item);
    } else {
        item.advice = advice_on_steps;
        take(answer, &item);
    }
    if (item.advice != NULL) {
        take_rest_of_unreadable(answer, &item);
    }
    if (next->follows_closing) {
        typed_append(&item.typed, next->gap.text, wcscspn(next->gap.text, L")]}") + 1);
    }
    return item;
}

// The pots of POUR(2,1) are no state. With a blank before the bracket, they must be pots.
static bool is_at_pour_in_brackets(const answer_t *answer)
{
    const token_t *const next = answer->next;

    return token_is(next, L"pour ") && next[1].opening != 0 && !next[1].starts_line &&
           next[3].follows_closing &&
           (next[1].gap.text[0] == next[1].opening ||
            (pot_at_place(answer->puzzle, &next[1]) != 0 &&
             pot_at_place(answer->puzzle, &next[2]) != 0));
}

bool answer_skip_to_state(answer_t *answer, uint64_t tokens_max)
{
    for (; tokens_max != 0 && !is_end(answer->next); tokens_max--) {
        const uint8_t width = width_of_state(answer);
        item_t skipped = {0};

        if (width == answer->puzzle->pots || (width != 0 && answer->next->opening != 0)) {
            return true;
        }
        if (is_at_number(answer)) {
            read_number(answer, &skipped);
            continue;
        }
        if (is_at_pour_in_brackets(answer)) {
            take(answer, &skipped);
        }
        take(answer, &skipped);
    }
    return false;
}
