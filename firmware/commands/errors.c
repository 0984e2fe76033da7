#include "errors.h"

#include "../terminal/line.h"
#include "../terminal/print.h"

// No default case, so the compiler names a status that has no words.
static const FLASH char *words_for(status_t status)
{
    switch (status) {
    case STATUS_OK:
    case STATUS_CANCELLED:
        break;
    case STATUS_INPUT_LOST:
        return FLASH_TEXT("input was lost; send it again, one line at each prompt");
    case STATUS_LINE_TOO_LONG:
        return FLASH_TEXT("the line is longer than " LINE_LENGTH_MAX_TEXT " characters");
    case STATUS_NOT_ASCII:
        return FLASH_TEXT("a character, shown as ?, is not ASCII");
    case STATUS_UNKNOWN_COMMAND:
        return FLASH_TEXT("unknown command; type A B C, or help");
    case STATUS_TEXT_AFTER_COMMAND:
        return FLASH_TEXT("this command takes nothing after it");
    case STATUS_MIXED_SEPARATORS:
        return FLASH_TEXT("mixed separators; use one kind, and none inside a number");
    case STATUS_TEXT_AFTER_NUMBERS:
        return FLASH_TEXT("extra text after the three numbers A B C");
    case STATUS_NUMBER_MISSING:
        return FLASH_TEXT(" is missing; type three numbers, A B C");
    case STATUS_NUMBER_HAS_SIGN:
        return FLASH_TEXT(" has a sign; use digits only");
    case STATUS_NUMBER_HAS_POINT:
        return FLASH_TEXT(" has a decimal point; use whole numbers");
    case STATUS_NUMBER_HAS_TEXT:
        return FLASH_TEXT(" has a letter or symbol; use digits only");
    case STATUS_CAPACITY_OUT_OF_RANGE:
        return FLASH_TEXT(" must be from 1 to " LITRES_MAX_TEXT);
    case STATUS_TARGET_OUT_OF_RANGE:
        return FLASH_TEXT(" must be from 0 to " LITRES_MAX_TEXT);
    }
    return FLASH_TEXT("");
}

void errors_report(status_t status, char culprit)
{
    print_text(FLASH_TEXT("error: "));
    if (status >= STATUS_NUMBER_MISSING) {
        print_char(culprit);
    }
    print_line(words_for(status));
}
