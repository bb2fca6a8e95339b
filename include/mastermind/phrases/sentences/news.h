/* What is waiting for the player. */
#pragma once

#include "mastermind/base/json.h"
#include "mastermind/phrases/phrase.h"

typedef enum { NEWS_DUELS, NEWS_CHALLENGES, NEWS_PASSED_BY, NEWS_DAILY, NEWS_KIND_COUNT } NewsKind;

/* How many items of a kind the `news` has, and one of them. */
size_t phrase_news_count(const json_t *news, NewsKind kind);
Phrase phrase_news_item(const Viewer *viewer, const json_t *news, NewsKind kind, size_t index);
