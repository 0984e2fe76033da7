// CRC-16/XMODEM, which starts from 0. The console and the pots command share it.
#ifndef CRC_H
#define CRC_H

#include <stdint.h>

// Divides by x^16 + x^12 + x^5 + 1 a byte at a time. So few terms need no table: the quotient is
// the top byte, with what its own upper half adds to the lower through x^12.
static inline uint16_t crc_add(uint16_t crc, uint8_t byte)
{
    const uint8_t top = (uint8_t)(crc >> 8 ^ byte);
    const uint8_t quotient = (uint8_t)(top ^ top >> 4);
    const uint8_t high = (uint8_t)(crc ^ (uint8_t)(quotient << 4) ^ quotient >> 3);
    const uint8_t low = (uint8_t)(quotient << 5 ^ quotient);

    return (uint16_t)((uint16_t)high << 8 | low);
}

#endif
