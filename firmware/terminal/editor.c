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

status_t editor_read_line(line_t *line)
{
    uint8_t length = 0;
    bool too_long = false;

    for (;;) {
        const uint8_t key = keys_take();

        switch (key) {
        case KEY_ENTER:
            print_line_end();
            line->text[length] = '\0';
            return too_long ? STATUS_LINE_TOO_LONG : STATUS_OK;
        case KEY_ENTER_DAMAGED:
            print_line_end();
            return STATUS_INPUT_LOST;
        case KEY_CANCEL:
            print_line(FLASH_TEXT("^C"));
            return STATUS_CANCELLED;
        case KEY_ERASE:
            if (length != 0) {
                echo_erase(1);
                length--;
            }
            break;
        case KEY_ERASE_LINE:
            echo_erase(length);
            length = 0;
            too_long = false;
            break;
        default:
            if (key < ' ') {
                break;
            }
            if (length == LINE_LENGTH_MAX) {
                too_long = true;
                break;
            }
            line->text[length++] = key;
            print_char((char)(key == KEY_NOT_ASCII ? '?' : key));
        }
    }
}
