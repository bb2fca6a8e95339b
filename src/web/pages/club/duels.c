#include "web/pages/club/duels.h"

#include <string.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/commands/caller.h"
#include "mastermind/commands/command.h"
#include "mastermind/commands/run.h"
#include "mastermind/phrases/format.h"
#include "mastermind/phrases/sentences/duels.h"
#include "mastermind/phrases/sentences/standings.h"
#include "mastermind/phrases/tables/tables.h"
#include "web/board/board.h"
#include "web/board/table.h"
#include "web/html/forms.h"
#include "web/html/grid.h"
#include "web/html/widgets.h"
#include "web/pages/layout.h"

enum { USUAL_ROWS = 20 };

static Id last_game_of(const json_t *side) {
    const json_t *ids = field(side, "game_ids");
    return json_integer_value(json_array_get(ids, json_array_size(ids) - 1));
}

static Html side_of(const Viewer *viewer, const json_t *duel, const json_t *side) {
    Html games = {0};
    FOR_EACH_JSON (id, field(side, "game_ids"))
        html_add(&games, widget_link(url_of("game", json_integer_value(id)),
                                     arena_printf(_("Round %d"), (int)id_index + 1), ""));
    Html name = field(side, "player") && !field(side, "level")
                    ? widget_link(url_of_player(phrase_side_name(side)), phrase_side_name(side), "")
                    : HTML("{}", phrase_side_name(side));
    bool won = field(duel, "winner") && field_is(side, "player", field_text(duel, "winner"));
    json_t *facts = phrase_side_facts(viewer, duel, side);
    if (field(side, "due"))
        json_array_remove(facts, 2); /* the countdown says it */
    Html left = field(side, "due") ? widget_time_left(field_text(side, "due")) : NO_HTML;
    return HTML("<div class='duellist{}'><h2>{}</h2><p>{}{}</p><p class='more'>{}</p></div>",
                won ? " winner" : "", name, widget_facts(facts), left, games);
}

/* The code is typed unseen, since the other player may be looking on. */
static Html code_form(Visit *visit, const json_t *duel) {
    Call call = command_call(&visit->caller, "duel code");
    call_add_id(&call, field_int(duel, "id"));
    const json_t *wanted = run_next_question(&call).about;
    visit_optional(visit, NULL);
    if (!wanted)
        return NO_HTML;
    bool invited =
        field_is(json_array_get(field(duel, "sides"), 1), "player", field_text(wanted, "setter"));
    Html fields = HTML("{}{}{}{}", widget_hidden_number("arg", field_int(duel, "id")),
                       widget_hidden_number("turn", field_int(wanted, "round")),
                       widget_hidden_number("seat", invited), table_code_entry(wanted));
    bool accepts = invited && field_is(duel, "state", "invited");
    return forms_whole(visit, "duel code", fields,
                       accepts ? _("Accept, with this code") : _("Set this code"));
}

static Html bring_here_form(Visit *visit, const json_t *duel) {
    Html fields = HTML("{}{}", widget_hidden_number("arg", field_int(duel, "id")),
                       forms_password(_("The other player's password"), "off"));
    return HTML("<details{}><summary>{}</summary>{}</details>",
                forms_were_sent(visit, "duel here") ? " open" : "", _("Take turns on this device"),
                forms_whole(visit, "duel here", fields, _("Start")));
}

static bool are_of_one_pair(const json_t *duel, const json_t *other) {
    const json_t *players = field(duel, "players");
    const json_t *swapped =
        json_pack("[O, O]", json_array_get(players, 1), json_array_get(players, 0));
    return json_equal(players, field(other, "players")) ||
           json_equal(swapped, field(other, "players"));
}

/* Both players are apt to ask for one at once, and the second should find the first's. */
static Html rematch_of(Visit *visit, const json_t *duel) {
    Id id = field_int(duel, "id");
    const json_t *list = visit_ask(visit, "duel list", NULL);
    FOR_EACH_JSON (other, field(list, "rows"))
        if (field_int(other, "id") > id && phrase_duel_is_under_way(other) &&
            are_of_one_pair(duel, other))
            return widget_link(url_of("duel", field_int(other, "id")), _("Join the rematch"),
                               "button primary");
    return widget_button("duel rematch", id, _("Rematch"), "primary");
}

/* What the session can do next. At a shared device that is for whichever side is to move. */
static Html next_step(Visit *visit, const json_t *duel) {
    Viewer viewer = visit_viewer(visit);
    Id id = field_int(duel, "id");
    const json_t *own = phrase_own_side(&viewer, duel);
    if (!phrase_duel_is_under_way(duel))
        return own ? rematch_of(visit, duel) : NO_HTML;
    bool shared = viewer.duel_here == id;
    const char *next = field_text(duel, "next_here");
    if (next && phrase_duel_has_play_due(duel))
        return HTML("<p class='outcome'>{}</p>{}", arena_printf(_("Pass the device to %s."), next),
                    widget_button("duel play", id, arena_printf(_("Play as %s"), next), "primary"));
    if (!shared && field_is(own, "turn", "play"))
        return widget_button("duel play", id, _("Play"), "primary");
    Html step = shared || field_is(own, "turn", "code") ? code_form(visit, duel) : NO_HTML;
    const char *refusal =
        own == json_array_get(field(duel, "sides"), 0) ? _("Call it off") : _("Decline");
    if (own &&
        (field(duel, "level") ? !field_int(own, "codes_set") : field_is(duel, "state", "invited")))
        html_add(&step, HTML("<div class='buttons'>{}</div>",
                             widget_button("duel decline", id, refusal, "quiet")));
    return step;
}

static Html other_steps(Visit *visit, const json_t *duel) {
    Viewer viewer = visit_viewer(visit);
    const json_t *own = phrase_own_side(&viewer, duel);
    if (!own || !phrase_duel_is_under_way(duel) || field(duel, "level") ||
        viewer.duel_here == field_int(duel, "id"))
        return NO_HTML;
    Html ahead = field_is(own, "turn", "code") ? NO_HTML : code_form(visit, duel);
    Html steps = html_if(ahead.size, HTML("<details><summary>{}</summary>{}</details>",
                                          _("Set a later round's code now"), ahead));
    html_add(&steps, bring_here_form(visit, duel));
    return widget_card("other-steps", NULL, steps);
}

/* The game to lay on the table: one that the session can move in, else the viewer's last; at a
 * shared device, the last of either. */
static const json_t *game_to_show(Visit *visit, const json_t *duel) {
    const json_t *shown = NULL;
    FOR_EACH_JSON (side, field(duel, "sides")) {
        const json_t *reply =
            last_game_of(side) ? visit_ask_about(visit, "replay", last_game_of(side)) : NULL;
        if (reply && session_can_move_in(&visit->session, field(reply, "game")))
            return reply;
        bool is_shared = visit->session.guest.duel == field_int(duel, "id");
        if (is_shared ? last_game_of(side) > field_int(field(shown, "game"), "id")
                      : field_is(side, "player", visit->session.name))
            shown = reply;
    }
    return shown;
}

static Html other_boards(Visit *visit, const json_t *duel, Id on_table) {
    Html cards = {0};
    FOR_EACH_JSON (side, field(duel, "sides")) {
        Id id = last_game_of(side);
        const json_t *game =
            id && id != on_table ? field(visit_ask_about(visit, "replay", id), "game") : NULL;
        if (game)
            html_add(&cards,
                     widget_card(arena_printf("side%zu", side_index), phrase_side_name(side),
                                 HTML("<div class='small'>{}</div>",
                                      board_whole(game, (BoardStyle){.compact = true}))));
    }
    return cards;
}

/* Between setting a code and breaking the computer's, the player watches it at work. */
static Html rival_at_work(Visit *visit, const json_t *duel) {
    Viewer viewer = visit_viewer(visit);
    if (!field(duel, "level") || !field_is(phrase_own_side(&viewer, duel), "turn", "play"))
        return NO_HTML;
    const json_t *game = field(
        visit_ask_about(visit, "replay", last_game_of(json_array_get(field(duel, "sides"), 1))),
        "game");
    if (!game)
        return NO_HTML;
    return widget_card("rival", NULL,
                       HTML("<div class='unfolding'>{}<p class='outcome'>{}</p></div>",
                            board_whole(game, (BoardStyle){.compact = true}),
                            phrase_rival_outcome(game)));
}

Html page_duel(Visit *visit) {
    Id id = visit_subject_id(visit);
    visit_follow(visit, "duel", id);
    const json_t *duel = field(visit_ask_about(visit, "duel show", id), "duel");
    if (!duel)
        return NO_HTML;
    Viewer viewer = visit_viewer(visit);
    visit->title = arena_printf(_("Duel %lld"), (long long)id);
    const json_t *sides = field(duel, "sides");
    const json_t *facts =
        json_pack("[s, s]", format_board(field_text(duel, "board")), format_rounds(duel));
    Html heading =
        HTML("<div class='heading'><h1>{}</h1><p>{}</p></div>", visit->title, widget_facts(facts));
    Html score = widget_card("score", NULL,
                             HTML("<div class='duellists'>{}{}</div>",
                                  side_of(&viewer, duel, json_array_get(sides, 0)),
                                  side_of(&viewer, duel, json_array_get(sides, 1))));
    const json_t *shown = game_to_show(visit, duel);
    const json_t *game = field(shown, "game");
    Html boards = other_boards(visit, duel, field_int(game, "id"));
    if (game && session_can_move_in(&visit->session, game))
        return layout_columns(table_with_game(visit, shown, NO_HTML),
                              HTML("{}{}{}{}{}", heading, table_companion(visit, game), score,
                                   boards, other_steps(visit, duel)));
    bool comes_by_itself = viewer.duel_here == id && phrase_duel_is_under_way(duel);
    Html state = html_if(!comes_by_itself,
                         HTML("<p class='outcome'>{}</p>", phrase_duel_state(&viewer, duel).text));
    Html step = widget_card("step", NULL, HTML("{}{}", state, next_step(visit, duel)));
    Html login = visit->session.player ? NO_HTML : forms_login_card(visit);
    Html rival = rival_at_work(visit, duel);
    if (rival.size)
        return layout_columns(HTML("{}{}{}", heading, rival, step), score);
    return layout_columns(HTML("{}{}{}{}", heading, step,
                               game ? table_with_game(visit, shown, NO_HTML) : NO_HTML, login),
                          HTML("{}{}{}", score, boards, other_steps(visit, duel)));
}

static Html new_duel_form(Visit *visit) {
    const json_t *names = caller_names(&visit->caller, "");
    Html options = {0};
    FOR_EACH_JSON (name, names)
        if (strcmp(json_string_value(name), visit->session.name) != 0)
            html_add(&options, HTML("<option value='{}'></option>", json_string_value(name)));
    Html opponent = forms_text(
        _("Player"), "arg", forms_typed(visit, "duel new", "arg", form_value(visit->query, "with")),
        HTML("list='names' autocomplete='off' required"));
    Html fields = HTML("{}<datalist id='names'>{}</datalist>{}{}", opponent, options,
                       forms_board_picker(session_board(&visit->session)),
                       forms_number(_("Rounds"), "--rounds", 1, ROUNDS_MAX, 1));
    return HTML("<p>{}</p>{}",
                _("The lower total of guesses wins. Whoever owes a move for 7 days forfeits."),
                forms_whole(visit, "duel new", fields, _("Invite to a duel")));
}

static Html computer_form(Visit *visit) {
    Html fields =
        HTML("{}{}{}",
             forms_level(_("Level: 1 forgets clues, 5 is perfect"), "words", 0, RIVAL_LEVEL_MAX),
             forms_board_picker(session_board(&visit->session)),
             forms_number(_("Rounds"), "--rounds", 1, ROUNDS_MAX, 1));
    return forms_whole(visit, "duel computer", fields, _("Start"));
}

Html page_duels(Visit *visit) {
    visit->title = _("Duels");
    int64_t limit = grid_limit(visit, USUAL_ROWS);
    Call of_ratings = grid_call(visit, "duel ratings", NULL, limit);
    const json_t *ratings = visit_run(visit, &of_ratings);
    if (!ratings)
        return NO_HTML;
    Html side = widget_card("ratings", _("Ratings"),
                            HTML("{}{}{}", grid_table(visit, &TABLE_RATINGS, ratings, NULL),
                                 widget_note(phrase_ratings_note(ratings)),
                                 grid_more(visit, ratings, limit)));
    if (!visit->session.player)
        return HTML("<h1>{}</h1>{}", visit->title, layout_columns(forms_login_card(visit), side));
    Call of_list = grid_call(visit, "duel list", NULL, limit);
    const json_t *list = visit_run(visit, &of_list);
    Html own = list ? widget_card("list", _("Your duels"),
                                  HTML("{}{}", grid_table(visit, &TABLE_DUELS, list, "duel"),
                                       grid_more(visit, list, limit)))
                    : NO_HTML;
    Html friend = widget_card("new", _("Duel a friend"), new_duel_form(visit));
    Html computer = widget_card("computer", _("Duel the computer"), computer_form(visit));
    Html forms = form_value(visit->query, "with") ? friend : HTML("{}{}", computer, friend);
    return HTML("<h1>{}</h1>{}", visit->title, layout_columns(forms, HTML("{}{}", own, side)));
}
