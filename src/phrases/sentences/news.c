#include "mastermind/phrases/sentences/news.h"

#include "mastermind/base/arena.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/phrases/format.h"
#include "mastermind/phrases/sentences/duels.h"

static const json_t *list_of(const json_t *news, NewsKind kind) {
    if (kind == NEWS_DUELS)
        return field(news, "your_duels");
    return kind == NEWS_CHALLENGES ? field(news, "open_challenges") : field(news, "passed_by");
}

size_t phrase_news_count(const json_t *news, NewsKind kind) {
    if (kind == NEWS_DAILY)
        return field_bool(news, "daily_waiting") ? 1 : 0;
    return json_array_size(list_of(news, kind));
}

Phrase phrase_news_item(const Viewer *viewer, const json_t *news, NewsKind kind, size_t index) {
    if (kind == NEWS_DAILY)
        return (Phrase){_("Today's game is waiting."), {WAY_PLAY_DAILY, 0}};
    const json_t *item = json_array_get(list_of(news, kind), index);
    if (kind == NEWS_DUELS)
        return phrase_duel_state(viewer, item);
    if (kind == NEWS_CHALLENGES)
        return (Phrase){arena_printf(_("The challenge \"%s\" is open."), field_text(item, "title")),
                        {WAY_PLAY_CHALLENGE, field_int(item, "id")}};
    return (Phrase){.text = arena_printf(
                        _("%s has passed you on %s, with %d points."), field_text(item, "player"),
                        format_board(field_text(item, "board")), (int)field_int(item, "points"))};
}
