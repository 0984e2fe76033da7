// What the firmware may know of the board that it is being built for.
#ifndef BOARD_H
#define BOARD_H

// With 16 KB of flash the firmware goes without `all` and the search for short plans.
#ifdef __AVR_ATmega168__
#define HAL_FLASH_IS_SMALL 1
#else
#define HAL_FLASH_IS_SMALL 0
#endif

#endif
