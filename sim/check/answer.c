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
    answer->last = next->has_digits ? LAST_NUMBER : LAST_WORD;
    memmove(answer->next, next + 1, sizeof answer->next - sizeof *next);
    answer->next[TOKENS_AHEAD - 1] = token_read(&answer->source);
}

static bool take_on_line(answer_t *answer, item_t *item, const wchar_t *words)
{
    const bool is_next = !answer->next->starts_line && is_one_of(answer->next->word.text, words);

    if (is_next) {
        take(answer, item);
    }
    return is_next;
}

// How many numbers come next with no bracket between them. Outside brackets, a line's end ends
// them.
static uint8_t numbers_in_a_row(const token_t *first)
{
    const bool is_in_brackets = first->opening != 0;
    uint8_t count = 0;

    for (const token_t *token = first; token->has_digits && count != TOKENS_AHEAD - 1; token++) {
        const bool follows_bracket = token->opening != 0 || token->follows_closing;
        const bool leaves_line = token->starts_line && !is_in_brackets;

        if (token != first && (follows_bracket || leaves_line)) {
            break;
        }
        count++;
    }
    return count;
}

// As the brackets of gcd(6, 4) and of (3, 5)x do. `after` follows the closing one.
static bool touches_word(const answer_t *answer, const token_t *after)
{
    const token_t *const first = answer->next;
    const bool follows_word = answer->last == LAST_WORD && first->gap.text[0] == first->opening;
    const bool word_follows =
        wcslen(after->gap.text) == 1 && !after->has_digits && !after->starts_line;

    return follows_word || word_follows;
}

// As (5 - 3) is. The minus of (3, -2) comes after a comma, so it is a sign.
static bool is_sum(const token_t *first, const token_t *after)
{
    for (const token_t *token = first + 1; token != after; token++) {
        if (wcscspn(token->gap.text, L"+" DASHES) < wcscspn(token->gap.text, L",;")) {
            return true;
        }
    }
    return false;
}

static bool is_state_in_brackets(const answer_t *answer, const token_t *after)
{
    const bool is_formula = touches_word(answer, after) || is_sum(answer->next, after);

    return after->follows_closing && !(answer->only_states && is_formula);
}

static bool is_state_on_its_line(const answer_t *answer, const token_t *after)
{
    const bool starts_line = answer->next->starts_line || answer->last == LAST_LABEL;
    const bool starts_with_label = answer->next[1].follows_mark; // as 1. 0 5 does
    const bool ends_line = after->starts_line || answer->only_states;

    return starts_line && !starts_with_label && ends_line;
}

// How many numbers come next as a state would, or 0.
static uint8_t width_of_state(const answer_t *answer)
{
    const uint8_t width = numbers_in_a_row(answer->next);
    const token_t *const after = &answer->next[width];

    if (width < 2) {
        return 0;
    }
    if (answer->next->opening != 0) {
        return is_state_in_brackets(answer, after) ? width : 0;
    }
    return is_state_on_its_line(answer, after) ? width : 0;
}

static bool is_gap_of_a_list(const typed_t *gap)
{
    return gap->text[wcsspn(gap->text, L" ,;")] == '\0' && !typed_is_cut(gap);
}

static const char *read_state(answer_t *answer, item_t *item, uint8_t width)
{
    bool is_readable = width == answer->puzzle->pots;

    item->kind = ITEM_STATE;
    item->is_list = true;
    for (uint8_t i = 0; i < width; i++) {
        item->is_list &= i == 0 || is_gap_of_a_list(&answer->next->gap);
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
    item->follows_step = !next->is_number;
    if (item->follows_step) {
        take(answer, item);
    }

    const bool in_brackets = next->opening != 0;

    item->number[0] = next->value;
    take(answer, item);
    item->is_marked = next->follows_mark;
    item->is_label = starts_line && (item->follows_step || item->is_marked) && !next->starts_line;
    if (item->is_label) {
        answer->last = LAST_LABEL;
    }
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

static bool is_letter(const token_t *token)
{
    return wcslen(token->word.text) == 1 && iswalpha((wint_t)token->word.text[0]);
}

// A pot stands on its verb's line, or the next line's step number could pass for it.
static const char *read_pot(answer_t *answer, item_t *item, name_t *name, uint8_t *pot)
{
    const token_t *const next = answer->next;

    do {
        name->has_noun |= is_one_of(next->word.text, POT);
    } while (take_on_line(answer, item, L"the " POT));
    if (next->starts_line || !(next->has_digits || is_letter(next))) {
        return advice_on_moves;
    }
    name->kind = is_size(next) ? NAME_SIZE : next->has_digits ? NAME_PLACE : NAME_LETTER;
    *pot = named_pot(answer, name->kind == NAME_SIZE);
    take(answer, item);
    name->is_in_brackets = answer->is_in_brackets;
    if (name->kind == NAME_SIZE) {
        take(answer, item);

        // In `pour 2L -> jug B`, the noun is the next pot's.
        const bool is_beside_unit = wcslen(next->gap.text) == wcsspn(next->gap.text, L" -");

        name->has_noun |= take_on_line(answer, item, POT) && is_beside_unit;
    }
    return *pot != 0 ? NULL : advice_on_pots;
}

// The rest of FILL(1,2) must not pass for a step number, nor `fill B from A` for a fill.
static bool move_goes_on(const answer_t *answer)
{
    const token_t *const next = answer->next;
    const bool is_bracket_open = answer->is_in_brackets && !next->follows_closing;

    return is_bracket_open || (!next->starts_line && is_one_of(next->word.text, L"from to into "));
}

static const char *read_move(answer_t *answer, item_t *item)
{
    const bool is_fill = is_one_of(answer->next->word.text, L"fill ");
    const bool is_pour = is_one_of(answer->next->word.text, L"pour ");
    uint8_t first = OUTSIDE;
    uint8_t second = OUTSIDE;

    take(answer, item);
    answer->is_in_brackets = false;
    item->names[0].follows_pour = is_pour && !take_on_line(answer, item, L"from ");

    const char *advice = read_pot(answer, item, &item->names[0], &first);

    if (is_pour && advice == NULL) {
        take_on_line(answer, item, L"to into ");
        advice = read_pot(answer, item, &item->names[1], &second);
    }
    item->kind = ITEM_MOVE;
    item->move = MOVE(is_fill ? OUTSIDE : first, is_fill ? first : second);
    return advice == NULL && move_goes_on(answer) ? advice_on_moves : advice;
}

// Whether nothing is left from that token on, but perhaps a closing `success`.
static bool is_end(const token_t *token)
{
    return token[is_one_of(token->word.text, L"success ")].word.text[0] == '\0';
}

// Passes over words and numbers until a state comes. Returns whether there were any.
static bool skip_prose(answer_t *answer)
{
    bool has_prose = false;

    while (!is_end(answer->next) && width_of_state(answer) == 0) {
        has_prose = true;
        if (is_at_number(answer)) {
            read_number(answer, &(item_t){0});
        } else {
            take(answer, &(item_t){0});
        }
    }
    return has_prose;
}

// What cannot be read is quoted up to the line's end, or to where a move or a state starts.
static void quote_the_rest(answer_t *answer, item_t *item)
{
    const token_t *const next = answer->next;

    while (!next->starts_line && !is_one_of(next->word.text, VERBS) &&
           width_of_state(answer) == 0 && !typed_is_cut(&item->typed)) {
        take(answer, item);
    }
}

static void read_part_of_plan(answer_t *answer, item_t *item)
{
    const token_t *const next = answer->next;
    const uint8_t width = width_of_state(answer);

    if (width != 0) {
        item->advice = read_state(answer, item, width);
    } else if (is_at_number(answer)) {
        item->advice = read_number(answer, item);
    } else if (is_one_of(next->word.text, VERBS)) {
        item->advice = read_move(answer, item);
    } else {
        item->advice = advice_on_steps;
        take(answer, item);
    }
    if (item->advice != NULL) {
        item->kind = ITEM_UNREADABLE;
        quote_the_rest(answer, item);
    }
    if (next->follows_closing) {
        typed_append(&item->typed, next->gap.text, wcscspn(next->gap.text, L")]}") + 1);
    }
}

void answer_open(answer_t *answer, const puzzle_t *puzzle, FILE *file, FILE *copy, bool only_states)
{
    *answer = (answer_t){
        .puzzle = puzzle, .only_states = only_states, .source = {.file = file, .copy = copy}};
    for (int i = 0; i < TOKENS_AHEAD; i++) {
        answer->next[i] = token_read(&answer->source);
    }
    answer->next->starts_line = true;
}

item_t answer_read(answer_t *answer)
{
    const token_t *const next = answer->next;
    item_t item = {.kind = ITEM_END};

    if (answer->last == LAST_NONE && is_one_of(next->word.text, L"impossible ") &&
        is_end(next + 1)) {
        item.kind = ITEM_IMPOSSIBLE;
    } else {
        item.follows_prose = answer->only_states && skip_prose(answer);
        item.starts_line = next->starts_line;
        if (!is_end(next)) {
            read_part_of_plan(answer, &item);
        }
    }
    item.follows_comment = answer->source.has_comments;
    return item;
}
