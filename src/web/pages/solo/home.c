#include "web/pages/solo/home.h"

#include "mastermind/base/arena.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/text.h"
#include "mastermind/phrases/format.h"
#include "mastermind/phrases/sentences/news.h"
#include "mastermind/phrases/sentences/standings.h"
#include "web/board/board.h"
#include "web/exchange/places.h"
#include "web/html/forms.h"
#include "web/html/widgets.h"
#include "web/pages/club/scores.h"
#include "web/pages/layout.h"
#include "web/pages/learning/tutorial.h"

enum { MOST_OF_A_KIND = 5 };

Html page_welcome(Visit *visit) {
    const json_t *door = visit->door;
    const json_t *sample = field(visit_ask(visit, COMMAND_RULES, NULL), "sample");
    Html pitch = HTML("<div class='pitch'><h1>{}</h1><p>{}</p></div>",
                      field(door, "title") ? field_text(door, "title") : "Mastermind",
                      _("Break the secret code in as few guesses as you can."));
    Html picture =
        HTML("<div class='picture'>{}{}</div>",
             board_sample(field(sample, "moves"), board_default(), field_text(sample, "secret")),
             board_legend(board_default()));
    visit_follow_nothing(visit);
    return HTML("<div class='welcome'>{}<section class='card'>{}</section>{}</div>", pitch,
                forms_login(visit), picture);
}

Html page_open_games(Visit *visit, Id except) {
    const json_t *games = club_open_games(club_request(&visit->caller));
    Html items = {0};
    FOR_EACH_JSON (game, games) {
        if (field_int(game, "game_id") == except)
            continue;
        const json_t *facts =
            json_pack("[s, s, s]", format_board(field_text(game, "board")), format_kind(game),
                      format_guesses(field_int(game, "guesses")));
        html_add(&items,
                 HTML("<div class='phrase'><p>{}</p>{}</div>", widget_facts(facts),
                      widget_button(COMMAND_RESUME, field_int(game, "game_id"), _("Resume"), "")));
    }
    return html_if(items.size, widget_card("open-games", _("Your open games"), items));
}

static Html news_card(Visit *visit, const json_t *news) {
    Viewer viewer = visit_viewer(visit);
    Html items = {0};
    for (NewsKind kind = 0; kind < NEWS_DAILY; kind++)
        for (size_t i = 0; i < MIN(phrase_news_count(news, kind), MOST_OF_A_KIND); i++)
            html_add(&items, widget_phrase(phrase_news_item(&viewer, news, kind, i)));
    if (field_bool(news, "any_to_read"))
        html_add(&items, widget_button(COMMAND_NEWS, 0, _("Mark as read"), "quiet"));
    return html_if(items.size, widget_card("news", _("News"), items));
}

static Html tile(const char *classes, CommandId command, const char *title, const char *text) {
    return HTML("<form method='post'>{}<button class='tile "
                "{}'><strong>{}</strong><span>{}</span></button></form>",
                widget_command(command), classes, title, text);
}

static Html link_tile(const char *url, const char *title, const char *text) {
    return HTML("<a class='tile' href='{}'><strong>{}</strong><span>{}</span></a>", url, title,
                text);
}

static bool has_ranked_game_open(Visit *visit) {
    const json_t *games = club_open_games(club_request(&visit->caller));
    FOR_EACH_JSON (game, games)
        if (field_bool(game, "ranked"))
            return true;
    return false;
}

static Html tiles(Visit *visit, const json_t *news) {
    const char *board = arena_copy(board_label(session_board(&visit->session)).text);
    Html play = has_ranked_game_open(visit)
                    ? tile("go", COMMAND_RESUME, _("Resume your game"), _("It is as you left it."))
                    : tile("go", COMMAND_PLAY, _("Play"), text_listing(board, " · ", _("ranked")));
    Html daily =
        field_bool(news, "daily_waiting")
            ? tile("day", COMMAND_DAILY, _("Daily"), _("Today's game is waiting."))
            : HTML("<a class='tile day' href='/daily'><strong>{}</strong><span>{}</span></a>",
                   _("Daily"), _("See today's standings."));
    Html others =
        HTML("{}{}{}", link_tile("/puzzles", _("Puzzles"), _("Just one code fits.")),
             link_tile("/duels", _("Duels"), _("With a friend or the computer.")),
             link_tile("/play?new=1", _("Other boards"), _("Easier, harder, or your own.")));
    return HTML("<div class='tiles' id='tiles' data-region>{}{}{}</div>", play, daily, others);
}

/* In a lesson it is what a pupil has come for. */
static Html challenge_offer(const json_t *news) {
    const json_t *challenge = NULL;
    FOR_EACH_JSON (open, field(news, "open_challenges"))
        if (!challenge && field_bool(open, "by_staff"))
            challenge = open;
    return HTML("<div id='offer' data-region>{}</div>",
                challenge
                    ? HTML("<a class='tile offer' href='{}'><strong>{}</strong><span>{}</span></a>",
                           place_of_challenge(challenge), phrase_challenge_title(challenge),
                           phrase_challenge_closing(challenge))
                    : NO_HTML);
}

Html page_home(Visit *visit) {
    const json_t *news = club_waiting_news(club_request(&visit->caller), true);
    Html offer =
        visit->session.role == ROLE_TEACHER
            ? HTML("<a class='tile offer' href='/teacher'><strong>{}</strong><span>{}</span></a>",
                   _("Teacher"), _("The lesson, the class list and the marks."))
            : page_tutorial_offer(visit);
    Html main = HTML("<h1>{}</h1>{}{}{}{}{}", arena_printf(_("Welcome, %s."), visit->session.name),
                     challenge_offer(news), news_card(visit, news), offer, tiles(visit, news),
                     page_open_games(visit, 0));
    return layout_columns(main, HTML("<div class='roomy'>{}</div>",
                                     page_top_scores(visit, session_board(&visit->session))));
}
