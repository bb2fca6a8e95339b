#include "shell/views/club/news.h"

#include "mastermind/base/arena.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/commands/advice.h"
#include "mastermind/phrases/sentences/news.h"

enum { MOST_OF_A_KIND = 3 };

static void print_item(const Screen *screen, const char *text) {
    screen_say_labelled(screen, screen->plain ? "" : screen_paint(screen, STYLE_GOOD, "* "), text);
}

static size_t print_some(const Screen *screen, const json_t *news, NewsKind kind) {
    static const char *const TO_SEE_ALL[NEWS_KIND_COUNT] = {[NEWS_DUELS] = "duel list",
                                                            [NEWS_CHALLENGES] = "challenge list",
                                                            [NEWS_PASSED_BY] = "scores"};
    size_t count = phrase_news_count(news, kind);
    for (size_t i = 0; i < MIN(count, MOST_OF_A_KIND); i++)
        print_item(screen, advice_after(phrase_news_item(&screen->viewer, news, kind, i)));
    if (count > MOST_OF_A_KIND)
        print_item(screen,
                   arena_printf(_("And %zu more: %s"), count - MOST_OF_A_KIND, TO_SEE_ALL[kind]));
    return count;
}

void view_duel_alerts(const Screen *screen, const json_t *duels) {
    print_some(screen, json_pack("{s:O}", "your_duels", duels), NEWS_DUELS);
}

bool view_news_items(const Screen *screen, const json_t *news) {
    size_t count = 0;
    for (NewsKind kind = 0; kind < NEWS_KIND_COUNT; kind++)
        count += print_some(screen, news, kind);
    return count > 0;
}

void view_news(const Screen *screen, const json_t *reply) {
    if (!view_news_items(screen, field(reply, "news")))
        screen_say(screen, _("Nothing is waiting for you."));
}
