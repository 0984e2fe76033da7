// A stack that ran into the workspace would give wrong answers. So the linker is told that SRAM ends
// where the share of the stack begins, and it refuses variables that would reach beyond that.
//
// A sketch cannot pass flags to the linker, but it can set these symbols. That takes a file of
// assembly: newer linkers fix their regions before they see C that is optimised at link time.
#ifdef __AVR__
#include "../sram.h"

.global __DATA_REGION_ORIGIN__, __DATA_REGION_LENGTH__
.set __DATA_REGION_ORIGIN__, 0x800000 + RAMSTART // where the linker puts SRAM
.set __DATA_REGION_LENGTH__, SRAM_BYTES - SRAM_STACK_BYTES
#endif
