// libFuzzer's entry: each input is a script for stream_check().
#include "tests/host/stream_check.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    stream_check(data, size);
    return 0;
}
