// A stack that ran into the workspace would give wrong answers. So the linker is told that SRAM ends
// where the share of the stack begins, and it refuses variables that would reach beyond that.
//
// A sketch cannot pass flags to the linker, but it can set these symbols. That takes a file of
// assembly: newer linkers fix their regions before they see C that is optimised at link time.
#ifdef __AVR__
#include "../sram.h"

// Older linkers ignore the origin that they are given, and keep their architecture's own. With that
// one as the origin, the length means the same to all. The compiler's -Tdata still starts the
// variables where the chip's SRAM does.
#if __AVR_ARCH__ >= 102
#define ORIGIN 0x2000
#elif __AVR_ARCH__ == 6
#define ORIGIN 0x200
#elif __AVR_ARCH__ == 51
#define ORIGIN 0x100
#else
#define ORIGIN 0x60
#endif

.global __DATA_REGION_ORIGIN__, __DATA_REGION_LENGTH__
.set __DATA_REGION_ORIGIN__, 0x800000 + ORIGIN // in the linker's addresses
.set __DATA_REGION_LENGTH__, RAMEND + 1 - ORIGIN - SRAM_STACK_BYTES
#endif
