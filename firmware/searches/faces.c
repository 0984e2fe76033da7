#include "faces.h"

// How many levels a pot can have on the faces of another. If it comes before that one, it is partly
// full, or the state would count to its own faces. So a pot of 5 then has 1 to 4, and else 0 to 5.
static ALWAYS_INLINE size_t levels_on_face(level_t size, bool comes_before)
{
    return comes_before ? size - 1U : size + 1U;
}

// Which of those it has, counted from 0.
static ALWAYS_INLINE level_t level_on_face(level_t level, bool comes_before)
{
    return comes_before ? (level_t)(level - 1) : level;
}

// Where no water comes or goes, any one level follows from the rest, so the longest axis can go.
static pot_set_t choose_axes(const level_t *own, const level_t *first, const level_t *end,
                             bool total_is_fixed)
{
    pot_set_t axes = 0;
    pot_set_t longest = 0;
    level_t longest_size = 0;

    for (pot_set_t bit = SET_OF(1); first != end; first++, bit = (pot_set_t)(bit * 2)) {
        if (first != own) {
            axes |= bit;
            if (total_is_fixed && *first > longest_size) {
                longest = bit;
                longest_size = *first;
            }
        }
    }
    return axes ^ longest;
}

NOINLINE size_t pots_faces_lay_out(const result_t *result, small_pot_t *pots)
{
    level_t sizes[POTS_MAX];
    level_t *end = sizes;
    size_t bits = 0;

    FOR_EACH_POT (pot, result->puzzle) {
        const uint32_t size = pots_in_units(result, pot->size);

        if (size > LEVEL_MAX) {
            return SIZE_MAX;
        }
        *end++ = (level_t)size;
    }
    for (const level_t *own = sizes; own != end; own++) {
        pot_set_t axes = choose_axes(own, sizes, end, result->puzzle->rules == RULES_POUR_ONLY);
        size_t cells = 2; // empty or full

        if (pots != NULL) {
            pots->size = *own; // cppcheck-suppress uninitvar ; the first loop set it
            pots->axes = axes;
            pots->first_bit = bits;
            pots++;
        }
        for (const level_t *size = sizes; axes != 0; size++, axes /= 2) {
            if (axes % 2 != 0) {
                if (cells > (SIZE_MAX - bits) / (*size + 1U)) {
                    return SIZE_MAX;
                }
                cells *= levels_on_face(*size, size < own);
            }
        }
        bits += cells;
    }
    return (bits - 1) / 8 + 1;
}

bool pots_faces_mark(const small_pot_t *first, small_pot_t *end)
{
    const small_pot_t *own = first;

    // Only the start can lie on no face, and then no move leads back to it.
    while (own->level != 0 && own->level != own->size) {
        if (++own == end) {
            return true;
        }
    }

    // The levels are the digits of the index, each in the base of its own axis.
    size_t index = own->level != 0;
    const small_pot_t *pot = first;

    for (pot_set_t axes = own->axes; axes != 0; pot++, axes /= 2) {
        if (axes % 2 != 0) {
            index =
                index * levels_on_face(pot->size, pot < own) + level_on_face(pot->level, pot < own);
        }
    }
    index += own->first_bit;

    const uint8_t bit = pots_set_of[index % 8 + 1];
    uint8_t *byte = (uint8_t *)end + index / 8;

    if (*byte & bit) {
        return false;
    }
    *byte |= bit;
    return true;
}
