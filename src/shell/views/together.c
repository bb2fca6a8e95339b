/* The views of playing with others. */
#include <string.h>

#include "shell/views/views.h"

/* ---- Challenges ---- */

void view_challenge_heading(const Screen *screen, const json_t *challenge) {
    const char *line = screen_dotted(
        screen, "", screen_paint(screen, STYLE_STRONG, phrase_challenge_title(challenge)));
    if (!field_bool(challenge, "is_daily"))
        line = screen_dotted(
            screen, screen_dotted(screen, line, format_board(field_text(challenge, "board"))),
            format_rounds(challenge));
    if (field(challenge, "group"))
        line = screen_dotted(screen, line, field_text(challenge, "group"));
    screen_say(screen, "%s", screen_dotted(screen, line, phrase_challenge_closing(challenge)));
    if (phrase_extensions(challenge))
        screen_say(screen, "%s", phrase_extensions(challenge));
}

static void print_calendar(const Screen *screen, const json_t *summary) {
    enum { WEEK = 7, CELL = 3 };
    const char *week = "";
    for (size_t day = 0; day < WEEK; day++)
        week = text_listing(week, "", text_pad_left(phrase_weekday(day), CELL));
    week = screen_paint(screen, STYLE_FAINT, week);
    FOR_EACH_JSON (day, phrase_daily_calendar(summary)) {
        const char *result = json_string_value(json_array_get(day, 1));
        if (day_index % WEEK == 0) {
            screen_put_line(screen, week);
            week = "";
        }
        week = text_listing(
            week, "",
            text_pad_left(*result ? result : screen_paint(screen, STYLE_FAINT, "·"), CELL));
    }
    screen_put_line(screen, week);
}

static void speak_calendar(const Screen *screen, const json_t *summary) {
    FOR_EACH_JSON (day, field(summary, "calendar"))
        screen_say(screen, "%s: %s, %s.", field_text(day, "date"),
                   format_keyword(field_text(day, "state")),
                   format_guesses(field_int(day, "guesses")));
}

void view_daily_summary(const Screen *screen, const json_t *summary) {
    if (!summary)
        return;
    screen_say(screen, "%s", phrase_daily_result(summary));
    if (screen->plain)
        speak_calendar(screen, summary);
    else
        print_calendar(screen, summary);
    if (field_int(summary, "streak"))
        screen_say(screen, "%s", phrase_daily_streak(field_int(summary, "streak")));
    screen_say(screen, "%s", phrase_next_daily(summary));
}

void view_challenge_next(const Screen *screen, const json_t *challenge) {
    long long id = field_int(challenge, "id");
    int round = (int)field_int(challenge, "next_round");
    if (round > 1)
        screen_say(screen, _("Round %d of %d is waiting for you."), round,
                   (int)field_int(challenge, "rounds"));
    if (field_bool(challenge, "is_daily"))
        draw_next(screen, "share|daily results|review");
    else if (field_bool(challenge, "is_code") && field_int(challenge, "rounds_done"))
        screen_say(screen, _("To send a code back, type challenge code."));
    else if (round && field_if_any(challenge, "link") && !field_bool(challenge, "is_own"))
        draw_next(screen, arena_printf("challenge play %s",
                                       strrchr(field_text(challenge, "link"), '/') + 1));
    else if (round)
        draw_next(screen, arena_printf("challenge play %lld|challenge results %lld", id, id));
    else
        draw_next(screen, arena_printf("challenge results %lld", id));
}

/* It is a line of its own, so that it can be copied whole. */
static void print_link(const Screen *screen, const json_t *challenge) {
    const char *link = json_string_value(field_if_any(challenge, "link"));
    if (!link || field_bool(challenge, "closed") || field_bool(challenge, "is_daily") ||
        (*link == '/' && !field_bool(challenge, "is_code")))
        return;
    screen_say(screen, _("To let others play it, pass this on:"));
    screen_put_line(screen, *link == '/' ? arena_printf("challenge play %s", strrchr(link, '/') + 1)
                                         : link);
}

void view_challenge(const Screen *screen, const json_t *reply) {
    view_challenge_heading(screen, field(reply, "challenge"));
    print_link(screen, field(reply, "challenge"));
    view_challenge_next(screen, field(reply, "challenge"));
}

void view_standings(const Screen *screen, const json_t *reply) {
    view_challenge_heading(screen, field(reply, "challenge"));
    if (phrase_winners(reply))
        screen_say(screen, "%s", screen_paint(screen, STYLE_GOOD, phrase_winners(reply)));
    table_print(screen, &TABLE_STANDINGS, reply);
    print_link(screen, field(reply, "challenge"));
    if (field_bool(reply, "can_play_again"))
        draw_next(screen, arena_printf("challenge again %lld",
                                       (long long)field_int(field(reply, "challenge"), "id")));
    const char *note = phrase_standings_note(reply);
    if (note)
        screen_say(screen, "%s", note);
    view_daily_summary(screen, field(reply, "daily_summary"));
}

/* ---- Duels ---- */

void view_ratings(const Screen *screen, const json_t *reply) {
    table_print(screen, &TABLE_RATINGS, reply);
    const char *note = phrase_ratings_note(reply);
    if (note)
        screen_say(screen, "%s", note);
}

static void print_side(const Screen *screen, const json_t *duel, const json_t *side) {
    const char *line =
        screen_dotted(screen, "", screen_paint(screen, STYLE_STRONG, phrase_side_name(side)));
    json_t *facts = phrase_side_facts(duel, side);
    if (field(side, "due") && screen->viewer.duel_here != field_int(duel, "id"))
        json_array_append(facts, json_string(arena_printf(_("to move by %s"),
                                                          format_moment(field_text(side, "due")))));
    FOR_EACH_JSON (fact, facts)
        line = screen_dotted(screen, line, json_string_value(fact));
    screen_say_labelled(screen, "  ", line);
}

void view_duel_standing(const Screen *screen, const json_t *duel, bool goes_on) {
    FOR_EACH_JSON (side, field(duel, "sides"))
        if (field(side, "player"))
            print_side(screen, duel, side);
    bool is_all_here =
        screen->viewer.duel_here == field_int(duel, "id") || (field(duel, "level") && goes_on);
    if (is_all_here && screen->terminal && field_is(duel, "state", "playing"))
        return; /* the next turn comes by itself */
    screen_say(screen, "%s", advice_after(phrase_duel_state(&screen->viewer, duel)));
    if (field_is(duel, "state", "finished") && phrase_own_side(&screen->viewer, duel))
        draw_next(screen,
                  arena_printf("duel rematch %lld|%s|review", (long long)field_int(duel, "id"),
                               field(duel, "level") ? "duel computer" : "duel ratings"));
}

void view_duel(const Screen *screen, const json_t *reply) {
    const json_t *duel = field(reply, "duel");
    const char *line =
        screen_dotted(screen, "",
                      screen_paint(screen, STYLE_STRONG,
                                   arena_printf(_("Duel %lld"), (long long)field_int(duel, "id"))));
    FOR_EACH_JSON (fact, phrase_duel_facts(duel))
        line = screen_dotted(screen, line, json_string_value(fact));
    screen_say(screen, "%s",
               screen_dotted(screen, line, format_keyword(field_text(duel, "state"))));
    view_duel_standing(screen, duel, false);
}

void view_rival_game(const Screen *screen, const json_t *game, size_t from, size_t to) {
    draw_moves(screen, game, from, to, false);
    if (to == json_array_size(field(game, "moves")))
        screen_say(screen, "%s", screen_paint(screen, STYLE_STRONG, phrase_rival_outcome(game)));
}

void view_duel_code(const Screen *screen, const json_t *reply) {
    const json_t *game = field(reply, "rival_game");
    if (game)
        view_rival_game(screen, game, 0, json_array_size(field(game, "moves")));
    view_duel(screen, reply);
}

/* ---- News ---- */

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
