#include "rows.h"

#include <ctype.h>

#include "sim/text.h"

#define ENGLISH_ERROR                                                                              \
    "N/A|DIV/0!|NAME\\?|GETTING_DATA|"                                                             \
    "(VALUE|REF|NUM|NULL|SPILL|CALC|ERROR|FIELD|BLOCKED|BUSY|CONNECT|UNKNOWN)!"

// Other languages have their own, such as #WERT! or #NV. A comment may look the same, so these
// count only if the rest of the row is numbers or further errors.
#define OTHER_ERROR "NV|N/[A-Z]|[A-Z/0" QUERY_UNSENDABLE "]{2,}[!?]"

bool row_is_spreadsheet_error(const query_t *row)
{
    if (row->text[0] != '#') {
        return false; // which spares every ordinary query the patterns
    }
    return matches_pattern(row->text, "^#(" ENGLISH_ERROR ")($|[ ,;])") ||
           matches_pattern(row->text, "^#(" OTHER_ERROR ")([ ,;]+([0-9]+|#[^ ,;]+)){2,}$");
}

bool row_is_comment(const query_t *row)
{
    return row->text[0] == '#' && !row_is_spreadsheet_error(row);
}

bool row_may_be_heading(const query_t *row)
{
    return row->numbers < 3 && !isdigit((unsigned char)row->text[0]) && !row->has_nul &&
           !row_is_spreadsheet_error(row) &&
           !matches_pattern(row->text, "^([Cc][Oo][Uu][Nn][Tt]|[Ss][Hh][Oo][Ww])($|[^A-Za-z])");
}
