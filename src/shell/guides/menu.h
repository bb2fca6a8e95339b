/* The menu, and picking from it by number. */
#pragma once

#include "shell/faces.h"

/* The command that a line picks from the menu, or NULL if it is not one of the menu's numbers. */
const char *guide_menu_pick(Shell *shell, const char *line);

Guide guide_menu;
