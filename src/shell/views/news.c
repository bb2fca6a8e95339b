/* What is waiting for the player, in a few lines. */
#include "mastermind/base/arena.h"
#include "mastermind/base/i18n.h"
#include "mastermind/shell/format.h"
#include "mastermind/shell/views.h"

enum { MOST_OF_A_KIND = 3 };

static void print_item(const Screen *screen, const char *text) {
    say_labelled(screen, screen->plain ? "" : paint(screen, STYLE_GOOD, "* "), text);
}

static const char *challenge_sentence(const Screen *screen, const json_t *challenge) {
    (void)screen;
    return arena_printf(_("The challenge \"%s\" is open: challenge play %lld"),
                        field_text(challenge, "title"), (long long)field_int(challenge, "id"));
}

static const char *passing_sentence(const Screen *screen, const json_t *passing) {
    (void)screen;
    return arena_printf(_("%s has passed you on %s, with %d points."),
                        field_text(passing, "player"), format_board(field_text(passing, "board")),
                        (int)field_int(passing, "points"));
}

static size_t print_some(const Screen *screen, const json_t *items,
                         const char *(*sentence)(const Screen *, const json_t *),
                         const char *to_see_all) {
    size_t count = json_array_size(items);
    for (size_t i = 0; i < MIN(count, MOST_OF_A_KIND); i++)
        print_item(screen, sentence(screen, json_array_get(items, i)));
    if (count > MOST_OF_A_KIND)
        print_item(screen, arena_printf(_("And %zu more: %s"), count - MOST_OF_A_KIND, to_see_all));
    return count;
}

void print_duel_alerts(const Screen *screen, const json_t *duels) {
    print_some(screen, duels, duel_sentence, "duel list");
}

bool print_news(const Screen *screen, const json_t *news) {
    size_t count = print_some(screen, field(news, "your_duels"), duel_sentence, "duel list");
    count +=
        print_some(screen, field(news, "open_challenges"), challenge_sentence, "challenge list");
    count += print_some(screen, field(news, "passed_by"), passing_sentence, "scores");
    if (field_bool(news, "daily_waiting"))
        print_item(screen, _("Today's puzzle is waiting: daily"));
    return count || field_bool(news, "daily_waiting");
}

void view_news(const Screen *screen, const json_t *reply) {
    if (!print_news(screen, field(reply, "news")))
        say(screen, _("Nothing is waiting for you."));
}
