#include "plain.h"

// In `pour 2 into B`, 2 may be a place, a size or an amount. In `pour 2L into B`, it may still be
// an amount.
static bool is_surely_a_pot(const name_t *name)
{
    switch (name->kind) {
    case NAME_PLACE:
        return name->is_in_brackets || name->has_noun;
    case NAME_SIZE:
        return name->has_noun || !name->follows_pour;
    default:
        return true;
    }
}

const char *why_not_plain(const item_t *item)
{
    if (item->follows_comment) {
        return "has a comment";
    }
    if (item->follows_prose) {
        return "has text that was passed over";
    }
    switch (item->kind) {
    case ITEM_END:
    case ITEM_IMPOSSIBLE:
        return NULL;
    case ITEM_NUMBER:
        return item->starts_line ? NULL : "has a step's number within a line";
    case ITEM_STATE:
        return item->is_list ? NULL
                             : "has a state with more than blanks, commas or semicolons inside";
    case ITEM_MOVE:
        return is_surely_a_pot(&item->names[0]) && is_surely_a_pot(&item->names[1])
                   ? NULL
                   : "names a pot by a number that could be a size or an amount";
    default:
        return "has text that cannot be read";
    }
}
