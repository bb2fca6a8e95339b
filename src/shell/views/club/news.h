/* What is waiting for the player, in a few lines. */
#pragma once

#include "shell/drawing/screen.h"

View view_news;

void view_duel_alerts(const Screen *screen, const json_t *duels);

/* False if there is none. */
bool view_news_items(const Screen *screen, const json_t *news);
