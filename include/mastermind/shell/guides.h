/* Guides: the parts of the shell that lead a person at a terminal through several steps. */
#pragma once

#include "mastermind/shell/shell.h"
#include "mastermind/shell/terminal.h"

/* welcome.c */
/* The welcome screen, the name and the menu. */
void guide_welcome(Shell *shell);
/* Asks for a name until someone is logged in. False if the player gives up. */
bool guide_login(Shell *shell);

/* setup.c */
/* Asks which board to play, and saves the choice. False if the player gives up. */
bool guide_setup(Shell *shell);

/* replay.c */
Guide guide_replay;
/* Whether a key leaves a replay or the like. Ctrl-D leaves the shell too. */
bool leaves_page(Shell *shell, Key key);

/* duel.c */
/* Asks for the player's next code until it is a legal one, and sets it. */
json_t *guide_duel_code(Shell *shell, Id id);
/* Prints the reply; then, in a duel at one keyboard, goes on to the next turn. */
Guide guide_hot_seat;

/* watch.c */
Guide guide_watch;

/* menu.c */
Handler run_menu;
Guide guide_menu;
/* The command that a line picks from the menu, or NULL if it is not one of the menu's numbers. */
const char *menu_pick(Shell *shell, const char *line);
