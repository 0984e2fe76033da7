// CRC-16/XMODEM, which starts from 0. The console and the pots command share it.
#ifndef CRC_H
#define CRC_H

#include <stdint.h>

// Bit by bit: a table would take 512 bytes, and the wire leaves time enough.
static inline uint16_t crc_add(uint16_t crc, uint8_t byte)
{
    const uint16_t polynomial = 0x1021;

    crc ^= (uint16_t)((uint16_t)byte << 8);
    for (uint8_t bit = 0; bit < 8; bit++) {
        crc = (uint16_t)(crc & 0x8000 ? crc << 1 ^ polynomial : crc << 1);
    }
    return crc;
}

#endif
