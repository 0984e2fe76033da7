#include "answer.h"

#include <string.h>
#include <wctype.h>

#define POT   L"pot jug "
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
    answer->follows_word = !next->has_digits;
    memmove(answer->next, next + 1, sizeof answer->next - sizeof *next);
    answer->next[TOKENS_AHEAD - 1] = tokens_next(&answer->tokens);
}

static bool take_on_line(answer_t *answer, item_t *item, const wchar_t *words)
{
    const bool is_next = !answer->next->starts_line && is_one_of(answer->next->word.text, words);

    if (is_next) {
        take(answer, item);
    }
    return is_next;
}

// In prose, gcd(6, 4) and (5 - 3) are no states. The minus of (3, -2) is a sign, and is a fault.
static bool is_formula(const answer_t *answer, uint8_t width)
{
    const token_t *const next = answer->next;
    const token_t *const after = &next[width];
    bool found = (answer->follows_word && next->gap.text[0] == next->opening) ||
                 (wcslen(after->gap.text) == 1 && !after->has_digits && !after->starts_line);

    for (const token_t *token = next + 1; token != after; token++) {
        found |= wcscspn(token->gap.text, L"+" DASHES) < wcscspn(token->gap.text, L",;");
    }
    return found && answer->only_states;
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

    const bool starts_line = (next->starts_line || answer->follows_label) && !next[1].follows_mark;
    const bool is_whole = in_brackets
                              ? next[width].follows_closing
                              : starts_line && (next[width].starts_line || answer->only_states);

    return width >= 2 && is_whole && !(in_brackets && is_formula(answer, width)) ? width : 0;
}

static const char *read_state(answer_t *answer, item_t *item, uint8_t width)
{
    bool is_readable = width == answer->puzzle->pots;

    item->kind = ITEM_STATE;
    for (uint8_t i = 0; i < width; i++) {
        const wchar_t *const gap = answer->next->gap.text;

        if (i != 0 && (gap[wcsspn(gap, L" ,;")] != '\0' || wcslen(gap) == TYPED_LENGTH_MAX)) {
            answer->tokens.doubt = "numbers such as 2 -> 1 may be a move, and were read as a state";
        }
        is_readable &= answer->next->is_number;
        item->number[i % POTS_MAX] = answer->next->value;
        take(answer, item);
    }
    return is_readable ? NULL : advice_on_states;
}

static bool is_at_number(const answer_t *answer)
{
    const token_t *const next = answer->next;

    return next->is_number ||
           (is_one_of(next->word.text, L"step ") && next[1].is_number && !next[1].starts_line);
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

    item->number[0] = next->value;
    take(answer, item);
    item->is_marked = next->follows_mark;
    item->is_label = starts_line && (item->is_step || item->is_marked) && !next->starts_line;
    answer->follows_label = item->is_label;
    return in_brackets && !next->follows_closing ? advice_on_states : NULL;
}

// The one pot that the next token names, by its size or else by its place; or 0.
static uint8_t named_pot(const answer_t *answer, bool by_size)
{
    const token_t *const next = answer->next;
    const uint64_t letter = towupper((wint_t)next->word.text[0]) - 'A' + 1;
    const uint64_t named = next->is_number ? next->value : letter;
    uint8_t found = 0;
    int count = 0;

    for (uint8_t pot = 1; pot <= answer->puzzle->pots; pot++) {
        if (named == (by_size ? answer->puzzle->pot[pot].size : pot)) {
            found = pot;
            count++;
        }
    }
    return count == 1 ? found : 0;
}

static bool is_size(const token_t *next)
{
    return next->is_number && !next[1].starts_line && is_one_of(next[1].word.text, UNITS);
}

// A pot stands on its verb's line, or the next line's step number could pass for it.
static const char *read_pot(answer_t *answer, item_t *item, uint8_t *pot)
{
    const token_t *const next = answer->next;

    while (take_on_line(answer, item, L"the " POT)) {
    }
    if (next->starts_line || !(next->has_digits || (wcslen(next->word.text) == 1 &&
                                                    iswalpha((wint_t)next->word.text[0])))) {
        return advice_on_moves;
    }

    const bool has_unit = is_size(next);

    *pot = named_pot(answer, has_unit);
    take(answer, item);
    if (has_unit) {
        take(answer, item);
        take_on_line(answer, item, POT);
    }
    return *pot != 0 ? NULL : advice_on_pots;
}

static const char *read_move(answer_t *answer, item_t *item)
{
    const token_t *const next = answer->next;
    const bool is_fill = is_one_of(next->word.text, L"fill ");
    const bool is_pour = is_one_of(next->word.text, L"pour ");
    uint8_t first = OUTSIDE;
    uint8_t second = OUTSIDE;

    take(answer, item);
    answer->is_in_brackets = false;
    if (is_pour && is_size(next) && !is_one_of(next[2].word.text, POT)) {
        answer->tokens.doubt = "a size right after pour may be an amount";
    }
    take_on_line(answer, item, is_pour ? L"from " : L"");

    const char *advice = read_pot(answer, item, &first);

    if (is_pour && advice == NULL) {
        take_on_line(answer, item, L"to into ");
        advice = read_pot(answer, item, &second);
    }
    item->kind = ITEM_MOVE;
    item->move = MOVE(is_fill ? OUTSIDE : first, is_fill ? first : second);

    // The rest of FILL(1,2) must not pass for a step number, nor `fill B from A` for a fill.
    const bool goes_on = (answer->is_in_brackets && !next->follows_closing) ||
                         (!next->starts_line && is_one_of(next->word.text, L"from to into "));

    return advice == NULL && goes_on ? advice_on_moves : advice;
}

void answer_open(answer_t *answer, const puzzle_t *puzzle, FILE *file, bool only_states)
{
    *answer = (answer_t){
        .puzzle = puzzle, .only_states = only_states, .tokens = {.file = file, .ahead = '\n'}};
    for (int i = 0; i < TOKENS_AHEAD; i++) {
        answer->next[i] = tokens_next(&answer->tokens);
    }
}

bool answer_says_only(const answer_t *answer, const wchar_t *word)
{
    const token_t *const rest = answer->next + (word != NULL);

    return (word == NULL || is_one_of(answer->next->word.text, word)) &&
           rest[is_one_of(rest->word.text, L"success ")].word.text[0] == '\0';
}

item_t answer_read(answer_t *answer)
{
    const token_t *const next = answer->next;
    item_t item = {.kind = ITEM_END};

    if ((answer->only_states && !answer_skip_to_state(answer, UINT64_MAX)) ||
        answer_says_only(answer, NULL)) {
        return item;
    }

    const uint8_t width = width_of_state(answer);

    if (width != 0) {
        item.advice = read_state(answer, &item, width);
    } else if (is_at_number(answer)) {
        item.advice = read_number(answer, &item);
    } else if (is_one_of(next->word.text, VERBS)) {
        item.advice = read_move(answer, &item);
    } else {
        item.advice = advice_on_steps;
        take(answer, &item);
    }
    // What cannot be read is quoted up to the line's end, or to where a move or a state starts.
    item.kind = item.advice != NULL ? ITEM_UNREADABLE : item.kind;
    while (item.advice != NULL && !next->starts_line && !is_one_of(next->word.text, VERBS) &&
           width_of_state(answer) == 0) {
        take(answer, &item);
    }
    if (next->follows_closing) {
        typed_append(&item.typed, next->gap.text, wcscspn(next->gap.text, L")]}") + 1);
    }
    return item;
}

bool answer_skip_to_state(answer_t *answer, uint64_t tokens_max)
{
    answer->only_states = true;
    for (; tokens_max != 0 && !answer_says_only(answer, NULL) && width_of_state(answer) == 0;
         tokens_max--) {
        answer->tokens.doubt = "other text may hide a step";
        if (is_at_number(answer)) {
            read_number(answer, &(item_t){0});
        } else {
            take(answer, &(item_t){0});
        }
    }
    return width_of_state(answer) != 0;
}
