/* The link's two registers. */
#ifndef PORT_H
#define PORT_H

#include <stdint.h>

#ifdef __SDCC
__sfr __at 0xEF LINK_DATA;
__sfr __at 0xF7 LINK_STATUS;
#else
#define LINK_DATA (*(volatile uint8_t *)0xDE00)
#define LINK_STATUS (*(volatile uint8_t *)0xDE01)
#endif

#define LINK_BYTE_WAITING 0x01

#endif
