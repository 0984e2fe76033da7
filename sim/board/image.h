// Loads an ELF or Intel HEX file into flash. libsimavr's own readers crash on some bad files and
// load a part of others without a word.
#ifndef IMAGE_H
#define IMAGE_H

#include <stdint.h>

typedef struct {
    const char *chip;
    uint8_t *flash;
    uint32_t flash_size;
    uint32_t start; // set by image_load(): the lowest address in the file
} image_t;

// Returns NULL, or why the file cannot be used.
const char *image_load(image_t *image, const char *path);

#endif
