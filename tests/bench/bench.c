// `make bench`. It fails if a figure passes its limit or its guard.
#include "bench.h"

#include <stdio.h>

#include "tests/support/testing.h"

static bool has_failed;

void hold(const char *what, double figure, const char *kind, double least, double most,
          const char *file, int line)
{
    printf("  %-44s %10.*f  %s %.9g\n", what,
           figure < 10     ? 3
           : figure <= 100 ? 1
                           : 0,
           figure, kind, most != 0 ? most : least);
    if (figure < least || (most != 0 && figure > most)) {
        printf("error: that figure is too %s for what is set at %s:%d\n",
               figure < least ? "low" : "high", file, line);
        has_failed = true;
    }
}

session_t *open_baseline(const char *name)
{
    return session_open_image("mega", formatted(BUILD_FOLDER "/bench/%s.elf", name));
}

int main(void)
{
    report_two_pots();
    report_wire();
    report_methods();
    report_shares();
    report_library();
    report_host();
    report_tables();
    return has_failed;
}
