#include "web/pages/solo/play.h"

#include "mastermind/base/arena.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/text.h"
#include "mastermind/phrases/format.h"
#include "mastermind/phrases/sentences/games.h"
#include "web/board/board.h"
#include "web/board/table.h"
#include "web/exchange/places.h"
#include "web/html/forms.h"
#include "web/html/pickers.h"
#include "web/html/widgets.h"
#include "web/pages/club/scores.h"
#include "web/pages/layout.h"
#include "web/pages/solo/home.h"

static Html swatch_of(Board board) {
    Html dots = {0};
    for (int colour = 1; colour <= board.colours; colour++)
        html_add(&dots, HTML("<i class='peg d{}'></i>", colour % COLOURS_MAX));
    return HTML("<span class='swatch'>{}</span>", dots);
}

static Html named_boards(void) {
    Html items = {0};
    NamedBoard named;
    for (size_t i = 0; board_named(i, &named); i++)
        html_add(&items,
                 HTML("<form method='post'>{}<button class='tile' name='arg' "
                      "value='{}'><strong>{}</strong>{}{}</button></form>",
                      widget_command(COMMAND_PLAY), named.name, named.name, swatch_of(named.board),
                      widget_facts(phrase_board_features(named.board))));
    return HTML("<div class='tiles boards'>{}</div>", items);
}

static Html set_up_form(Visit *visit) {
    Html digits = forms_labelled(_("Digits"), HTML("<select name='--digits'>{}{}{}</select>",
                                                   forms_option("", _("As in your settings"), true),
                                                   forms_option("standard", _("Standard"), false),
                                                   forms_option("random", _("Random"), false)));
    Html more = HTML(
        "<details><summary>{}</summary><div class='stack'>{}{}{}</div></details>",
        _("More options"), digits,
        forms_text(
            _("A word to share: all who give it get the same secret"), "--seed", "",
            HTML("autocomplete='off' autocapitalize='off' autocorrect='off' spellcheck='false'")),
        forms_text(_("Practise against this secret"), "--secret", "",
                   HTML("inputmode='numeric' autocomplete='off'")));
    Html fields =
        HTML("{}{}{}", picker_of_board(session_board(&visit->session)),
             forms_checkbox(_("Practice: with hints, and in no table"), "--practice", "yes", false),
             more);
    return widget_card("set-up", _("Set up a game"),
                       forms_whole(visit, COMMAND_PLAY, fields, _("Start")));
}

/* The saved board, laid out and waiting. */
static Html empty_table(const Visit *visit) {
    BoardText board = board_text(session_board(&visit->session));
    const json_t *game =
        json_pack("{s:s, s:[], s:s, s:n}", "board", board.text, "moves", "state", "open", "secret");
    return HTML("<section class='table waiting'><p class='caption'>{}</p>{}<div "
                "class='controls'><div class='buttons'>{}{}</div></div></section>",
                format_board(board.text), board_whole(game, (BoardStyle){0}),
                widget_game_button(board.text, false, _("Play"), "primary"),
                widget_game_button(board.text, true, _("Practise"), ""));
}

static Html new_game_page(Visit *visit, bool choosing) {
    Html choices = HTML("{}{}", named_boards(), page_open_games(visit, 0));
    if (choosing)
        return layout_columns(HTML("<h1>{}</h1>{}", _("Choose a board"), choices),
                              set_up_form(visit));
    return layout_columns(HTML("<h1 class='unseen'>{}</h1>{}", _("Play"), empty_table(visit)),
                          HTML("{}{}", choices, set_up_form(visit)));
}

static Html what_comes_next(const json_t *reply) {
    const json_t *game = field(reply, "game");
    if (field(game, "duel_id") || field(game, "challenge_id"))
        return widget_link(place_of_play(reply), _("Standings"), "button primary");
    return widget_game_button(field_text(game, "board"), field_bool(game, "practice"),
                              _("Play again"), "primary");
}

Html page_of_play(Visit *visit, const json_t *reply) {
    const json_t *game = field(reply, "game");
    bool open = field_is(game, "state", "open");
    Html table = table_with_game(visit, reply, what_comes_next(reply));
    Html side = open ? table_companion(visit, game)
                     : HTML("{}{}", table_share(visit, game), named_boards());
    html_add(&side, page_open_games(visit, field_int(game, "id")));
    if (!open)
        html_add(&side, page_top_scores(visit, format_board_of(game)));
    html_add(&side,
             HTML("<p class='more'>{}</p>", widget_link("/play?new=1", _("Set up a game"), "")));
    Id resigned = 0;
    if (form_value(visit->query, "resigned"))
        text_to_number(form_value(visit->query, "resigned"), 1, INT64_MAX, &resigned);
    const char *note =
        phrase_practice_resigned(field_wrap("resigned_game_id", json_integer(resigned)));
    return layout_columns(
        HTML("<h1 class='unseen'>{}</h1>{}{}", _("Play"), widget_note(note), table), side);
}

/* The session's current game if it is still open, else the open one that was played last. */
static Id game_in_play(Visit *visit) {
    const json_t *current =
        visit->session.game
            ? field(visit_optional(visit, visit_ask(visit, COMMAND_BOARD, NULL)), "game")
            : NULL;
    if (!field_is(current, "state", "open"))
        current = field(visit_optional(visit, visit_ask(visit, COMMAND_RESUME, NULL)), "game");
    return field_int(current, "id");
}

Html page_play(Visit *visit) {
    visit->title = _("Play");
    bool choosing = form_value(visit->query, "new");
    visit->subject = form_value(visit->query, "game");
    Id id = 0;
    if (!choosing)
        id = visit->subject ? visit_subject_id(visit) : game_in_play(visit);
    if (!id)
        return new_game_page(visit, choosing);
    visit_follow(visit, "game", id);
    visit->source = arena_printf("/play?game=%lld", (long long)id);
    const json_t *reply = visit_ask_about(visit, COMMAND_REPLAY, id);
    return reply ? page_of_play(visit, reply) : NO_HTML;
}
