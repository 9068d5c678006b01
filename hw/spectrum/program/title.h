#ifndef TITLE_H
#define TITLE_H

/* Returns when the player wants the table, with a game asked for. */
void show_title(void);

/* What comes before the title: see loading.c. */
void play_loading(void);

#endif
