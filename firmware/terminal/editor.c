#include "editor.h"

#include <stdbool.h>

#include "keys.h"
#include "print.h"

_Static_assert(LINE_LENGTH_MAX < INPUT_TYPE_AHEAD, "a whole line and its end can wait");

static void echo_erase(uint8_t count)
{
    while (count-- != 0) {
        print_text(FLASH_TEXT("\b \b"));
    }
}

bool editor_read_line(line_t *line)
{
    uint8_t length = 0;

    line->too_long = false;
    for (;;) {
        const uint8_t key = keys_take();

        if (key == KEY_ENTER || key == KEY_ENTER_DAMAGED) {
            print_line_end();
            line->text[length] = '\0';
            line->lost_input = key == KEY_ENTER_DAMAGED;
            return true;
        }
        if (key == KEY_CANCEL) {
            print_line(FLASH_TEXT("^C"));
            return false;
        }
        if (key == KEY_ERASE && length != 0) {
            echo_erase(1);
            length--;
        } else if (key == KEY_ERASE_LINE) {
            echo_erase(length);
            length = 0;
            line->too_long = false;
        } else if (key >= ' ' && length == LINE_LENGTH_MAX) {
            line->too_long = true;
        } else if (key >= ' ') {
            line->text[length++] = (char)key;
            print_char((char)(key == KEY_NOT_ASCII ? '?' : key));
        }
    }
}
