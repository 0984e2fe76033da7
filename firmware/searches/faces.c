#include "faces.h"

// Where no water comes or goes, any one level follows from the rest, so the longest axis can go.
static pot_set_t choose_axes(const small_pot_t *own, const small_pot_t *first,
                             const small_pot_t *end, bool total_is_fixed)
{
    pot_set_t axes = 0;
    pot_set_t longest = 0;
    level_t longest_size = 0;

    for (pot_set_t bit = SET_OF(1); first != end; first++, bit = (pot_set_t)(bit * 2)) {
        if (first != own) {
            axes |= bit;
            if (total_is_fixed && first->size > longest_size) {
                longest = bit;
                longest_size = first->size;
            }
        }
    }
    return axes ^ longest;
}

size_t pots_faces_lay_out(small_pot_t *first, const small_pot_t *end, bool total_is_fixed)
{
    size_t bits = 0;

    for (small_pot_t *own = first; own != end; own++) {
        pot_set_t axes = choose_axes(own, first, end, total_is_fixed);
        size_t cells = 2; // empty or full

        own->axes = axes;
        own->first_bit = bits;
        for (const small_pot_t *pot = first; axes != 0; pot++, axes /= 2) {
            if (axes % 2 != 0) {
                if (cells > (SIZE_MAX - bits) / (pot->size + 1U)) {
                    return SIZE_MAX;
                }
                cells *=
                    pot < own ? pot->size - 1U : pot->size + 1U; // earlier pots are partly full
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
            index = index * pot->size + pot->level + (pot < own ? 0 - index - 1 : index);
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
