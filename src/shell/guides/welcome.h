/* The first minute: a welcome, a name, the menu. */
#pragma once

#include "shell/faces.h"

/* Asks for a name until someone is logged in. False if the player gives up. */
bool guide_login(Shell *shell);

/* The welcome screen, the name and the menu. */
void guide_welcome(Shell *shell);

/* Greets a player who has logged in, and tells them the news. */
Guide guide_login_news;
