#include "title.h"

/* This copy has come from a real tape, and the player has seen it load. */
void play_loading(void)
{
}
