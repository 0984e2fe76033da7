// What a column's title means. Every rule about titles asks here.
#ifndef ROLES_H
#define ROLES_H

#include "row.h"

typedef enum {
    ROLE_NONE,
    ROLE_LETTER, // as Jug A, (B) and goal_c have
    ROLE_GOAL,
    ROLE_ASIDE, // its column may hold numbers that are no part of the puzzle
} role_t;

typedef struct {
    role_t role;
    uint8_t letter;      // from 0 for A
    bool speaks_of_goal; // whatever its role, as `Amount wanted` does
} title_t;

title_t title_of(const wchar_t *text);

// The text of the title over that column, which is empty if there is none.
const wchar_t *title_over(const row_t *titles, size_t column);

// They differ in one character, which is one more in the second, as with Can 1 (l) and Can 2 (l).
bool titles_count_on(const wchar_t *first, const wchar_t *second);

#endif
