/* The menu, and picking from it by number. */
#pragma once

#include "shell/faces.h"

/* The command that a line picks from the menu, or NULL if it is not one of the menu's numbers. */
const char *guide_menu_pick(Shell *shell, const char *line);

/* Runs what was picked. The menu's Scores has the top of two tables. */
void guide_menu_run(Shell *shell, const char *command);

Guide guide_menu;
