/* All that a user interface knows of the game behind it.
 *
 * There are two back ends. link.c carries these messages to and from the app, and a game's solo
 * back end answers them itself. The messages are defined in hw/link.
 */
#ifndef BACKEND_H
#define BACKEND_H

#include "messages.h"

extern Request request; /* filled in before send() */
extern News news;       /* good until the next receive() */

/* Says hello. MSG_WELCOME follows. */
void backend_start(void);

/* Sends `request` as a message of this kind. */
void send(uint8_t kind);

/* The kind of the next message, which is now in `news`, or 0 if there is none yet.
 * Call it on every frame of a wait: a solo back end takes its chances from the count. */
uint8_t receive(void);

#endif
