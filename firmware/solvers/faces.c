#include "faces.h"

#include <string.h>

// Where no water comes or goes, any one level follows from the rest, so the longest axis can go.
static void choose_axes(uint8_t *axis, const small_pot_t *own, const small_pot_t *first,
                        const small_pot_t *end, bool total_is_fixed)
{
    uint8_t *longest = memset(axis, 0, POTS_MAX);

    for (const small_pot_t *pot = first; pot != end; pot++, axis++) {
        *axis = pot == own ? 0 : pot->size;
        if (*axis > *longest) {
            longest = axis;
        }
    }
    if (total_is_fixed) {
        *longest = 0;
    }
}

uint32_t pots_faces_lay_out(faces_t *faces, const small_pot_t *first, const small_pot_t *end,
                            bool total_is_fixed)
{
    face_t *face = faces->of_pot;
    uint32_t bits = 0;

    for (const small_pot_t *pot = first; pot != end; pot++, face++) {
        uint32_t cells = 2; // empty or full

        choose_axes(face->axis, pot, first, end, total_is_fixed);
        for (uint8_t i = 0; i != POTS_MAX; i++) {
            cells += cells * face->axis[i];
        }
        face->first_bit = (uint16_t)bits;
        bits += cells;
    }
    return (bits + 7) / 8;
}

// The levels are the digits of the index, each in the base of its own axis.
static uint16_t add_axis(uint16_t index, uint8_t size, const small_pot_t *pot)
{
    return size == 0 ? index : (uint16_t)(index + index * size + pot->level);
}

bool pots_faces_mark(const faces_t *faces, const small_pot_t *first, const small_pot_t *end)
{
    // The AVR shifts by one place at a time.
    static const FLASH uint8_t bit_of[8] = {1, 2, 4, 8, 16, 32, 64, 128};
    const small_pot_t *pot = first;
    const face_t *face = faces->of_pot;

    // A state on several faces counts to the first. Only the start can lie on none, and then no
    // move leads back to it.
    for (; pot->level != 0 && pot->level != pot->size; face++) {
        if (++pot == end) {
            return true;
        }
    }

    uint16_t index = pot->level != 0;

    // With a loop here the whole search takes about a tenth longer.
    _Static_assert(POTS_MAX == 4, "there is a line for each pot");
    index = add_axis(index, face->axis[0], &first[0]);
    index = add_axis(index, face->axis[1], &first[1]);
    index = add_axis(index, face->axis[2], &first[2]);
    index = add_axis(index, face->axis[3], &first[3]);
    index += face->first_bit;

    const uint8_t bit = bit_of[index % 8];
    uint8_t *byte = &faces->bitset[index / 8];

    if (*byte & bit) {
        return false;
    }
    *byte |= bit;
    return true;
}
