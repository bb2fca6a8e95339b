/* A board's tables. */
#pragma once

#include "web/html/html.h"
#include "web/worker/visit.h"

Html page_scores(Visit *visit);

/* The first few high scores, as a card for other pages. */
Html page_top_scores(Visit *visit, Board board);
