#include "Arduino.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

Monitor Serial;

static const int idle_yields_max = 100000; // far more than any line here takes to answer
static int fetched = EOF;
static int idle_yields;

void Monitor::begin(uint32_t /*baud*/) {}

int Monitor::available()
{
    if (fetched == EOF) {
        fetched = getchar();
    }
    return fetched != EOF ? 1 : 0;
}

int Monitor::read()
{
    const int byte = fetched;

    fetched = EOF;
    return byte;
}

size_t Monitor::write(uint8_t byte)
{
    idle_yields = 0;
    return putchar(byte) != EOF ? 1 : 0;
}

void Monitor::print(char character)
{
    write(static_cast<uint8_t>(character));
}

void Monitor::print(const char *text)
{
    while (*text != '\0') {
        print(*text++);
    }
}

void Monitor::print(const __FlashStringHelper *text)
{
    print(reinterpret_cast<const char *>(text));
}

void Monitor::print(int number)
{
    (void)printf("%d", number);
}

void Monitor::print(uint32_t number)
{
    (void)printf("%" PRIu32, number);
}

void Monitor::println()
{
    print("\r\n");
}

// The run ends once the sketch has long been silent.
void yield()
{
    if (++idle_yields == idle_yields_max) {
        exit(EXIT_SUCCESS);
    }
}

int main()
{
    setup();
    for (;;) {
        loop();
    }
}
