/* The pages of duels. */
#include <string.h>

#include "web/pages/pages.h"

enum { USUAL_ROWS = 20 };

static Id last_game_of(const json_t *side) {
    const json_t *ids = field(side, "game_ids");
    return json_integer_value(json_array_get(ids, json_array_size(ids) - 1));
}

static Html side_of(const json_t *duel, const json_t *side) {
    Html games = {0};
    FOR_EACH_JSON (id, field(side, "game_ids"))
        html_add(&games, widget_link(place_of("game", json_integer_value(id)),
                                     arena_printf(_("Round %d"), (int)id_index + 1), ""));
    bool is_computer = field(duel, "level") && side == json_array_get(field(duel, "sides"), 1);
    Html name =
        field(side, "player") && !is_computer
            ? widget_link(place_of_player(phrase_side_name(side)), phrase_side_name(side), "")
            : HTML("{}", phrase_side_name(side));
    bool won = field(duel, "winner") && field_is(side, "player", field_text(duel, "winner"));
    json_t *facts = phrase_side_facts(duel, side);
    Html left = field(side, "due") ? widget_time_left(field_text(side, "due")) : NO_HTML;
    return HTML("<div class='duellist{}'><h2>{}</h2><p>{}{}</p><p class='more'>{}</p></div>",
                won ? " winner" : "", name, widget_facts(facts), left, games);
}

static Html handover_to(const char *name) {
    return HTML("<p class='outcome'>{}</p>", arena_printf(_("Pass the device to %s."), name));
}

/* The code is typed unseen, since the other player may be looking on. */
static Html code_form(WebRequest *request, const json_t *duel) {
    Call call = command_call(&request->caller, COMMAND_DUEL_CODE);
    call_add_id(&call, field_int(duel, "id"));
    const json_t *wanted = run_next_question(&call).about;
    request_optional(request, NULL);
    if (!wanted)
        return NO_HTML;
    bool invited =
        field_is(json_array_get(field(duel, "sides"), 1), "player", field_text(wanted, "setter"));
    Html fields =
        HTML("{}{}{}", widget_hidden_number("arg", field_int(duel, "id")),
             widget_hidden_number("turn", field_int(wanted, "turn")), table_code_entry(wanted));
    bool accepts = invited && field_is(duel, "state", "invited");
    bool is_first = !invited && field_int(wanted, "round") == 1;
    bool changes_hands = request->session.hot_seat.duel == field_int(duel, "id") && !is_first;
    return HTML("{}{}", html_if(changes_hands, handover_to(field_text(wanted, "setter"))),
                forms_whole(request, COMMAND_DUEL_CODE, fields,
                            accepts ? _("Accept, with this code") : _("Set this code")));
}

static Html bring_here_form(WebRequest *request, const json_t *duel) {
    Html fields = HTML("{}{}", widget_hidden_number("arg", field_int(duel, "id")),
                       forms_password(_("The other player's password"), "off"));
    return HTML("<details{}><summary>{}</summary>{}</details>",
                forms_were_sent(request, COMMAND_DUEL_HERE) ? " open" : "",
                _("Take turns on this device"),
                forms_whole(request, COMMAND_DUEL_HERE, fields, _("Start")));
}

static Html stop_sharing_button(const json_t *duel) {
    return HTML("<form method='post'>{}{}{}<button class='button quiet'>{}</button></form>",
                widget_command(COMMAND_DUEL_HERE),
                widget_hidden_number("arg", field_int(duel, "id")), widget_hidden("--off", "yes"),
                _("Stop taking turns on one device"));
}

static Html rematch_button(Id id, Id rematch) {
    return rematch ? widget_link(place_of("duel", rematch), _("Join the rematch"), "button primary")
                   : widget_button(COMMAND_DUEL_REMATCH, id, _("Rematch"), "primary");
}

/* What the session can do next. At a shared device that is for whichever side is to move. */
static Html next_step(WebRequest *request, const json_t *reply) {
    const json_t *duel = field(reply, "duel");
    Viewer viewer = request_viewer(request);
    Id id = field_int(duel, "id");
    const json_t *own = phrase_own_side(&viewer, duel);
    if (!phrase_duel_is_under_way(duel))
        return own ? rematch_button(id, field_int(reply, "rematch_id")) : NO_HTML;
    bool shared = viewer.duel_here == id;
    const char *next = field_text(duel, "next_here");
    if (next && phrase_duel_has_play_due(duel))
        return HTML(
            "{}{}", handover_to(next),
            widget_button(COMMAND_DUEL_PLAY, id, arena_printf(_("Play as %s"), next), "primary"));
    if (!shared && field_is(own, "turn", "play"))
        return widget_button(COMMAND_DUEL_PLAY, id, _("Play"), "primary");
    Html step = shared || field_is(own, "turn", "code") ? code_form(request, duel) : NO_HTML;
    const char *refusal =
        own == json_array_get(field(duel, "sides"), 0) ? _("Call it off") : _("Decline");
    if (field_bool(duel, "can_decline"))
        html_add(&step, HTML("<div class='buttons'>{}</div>",
                             widget_button(COMMAND_DUEL_DECLINE, id, refusal, "quiet")));
    return step;
}

static Html other_steps(WebRequest *request, const json_t *duel) {
    Viewer viewer = request_viewer(request);
    const json_t *own = phrase_own_side(&viewer, duel);
    if (!own || !phrase_duel_is_under_way(duel) || field(duel, "level"))
        return NO_HTML;
    if (viewer.duel_here == field_int(duel, "id"))
        return widget_card("other-steps", NULL, stop_sharing_button(duel));
    Html ahead = field_is(own, "turn", "code") ? NO_HTML : code_form(request, duel);
    Html steps = html_if(ahead.size, HTML("<details><summary>{}</summary>{}</details>",
                                          _("Set a later round's code now"), ahead));
    html_add(&steps, field_bool(duel, "shared") ? stop_sharing_button(duel)
                                                : bring_here_form(request, duel));
    return widget_card("other-steps", NULL, steps);
}

/* The reply of `replay` for each side's last game, or null. */
static const json_t *last_games_of(WebRequest *request, const json_t *duel) {
    json_t *replies = json_array();
    FOR_EACH_JSON (side, field(duel, "sides")) {
        json_t *reply = last_game_of(side)
                            ? request_ask_about(request, COMMAND_REPLAY, last_game_of(side))
                            : NULL;
        json_array_append(replies, reply ? reply : json_null());
    }
    return replies;
}

/* The game to lay on the table: one that the session can move in, else the viewer's last; at a
 * shared device, the last of either. */
static const json_t *game_to_show(const Session *session, const json_t *replies) {
    const json_t *shown = NULL;
    FOR_EACH_JSON (reply, replies) {
        if (json_is_null(reply))
            continue;
        const json_t *game = field(reply, "game");
        if (field_bool(game, "can_move"))
            return reply;
        bool is_shared = session->hot_seat.duel == field_int(game, "duel_id");
        if (is_shared ? field_int(game, "id") > field_int(field(shown, "game"), "id")
                      : field_is(game, "player", session->name))
            shown = reply;
    }
    return shown;
}

static Html small_board(const json_t *reply) {
    return board_whole(field(reply, "game"), (BoardStyle){.compact = true});
}

static Html other_boards(const json_t *replies, const json_t *on_table) {
    Html cards = {0};
    FOR_EACH_JSON (reply, replies)
        if (!json_is_null(reply) && reply != on_table)
            html_add(&cards, widget_card(arena_printf("side%zu", reply_index),
                                         format_player(field_text(field(reply, "game"), "player")),
                                         HTML("<div class='small'>{}</div>", small_board(reply))));
    return cards;
}

/* Between setting a code and breaking the computer's, the player watches it at work. */
static Html rival_at_work(const Viewer *viewer, const json_t *duel, const json_t *replies) {
    const json_t *rivals = json_array_get(replies, 1);
    if (!field(duel, "level") || !field_is(phrase_own_side(viewer, duel), "turn", "play") ||
        json_is_null(rivals))
        return NO_HTML;
    return widget_card("rival", NULL,
                       HTML("<div class='unfolding'>{}<p class='outcome'>{}</p></div>",
                            small_board(rivals), phrase_rival_outcome(field(rivals, "game"))));
}

/* One line, which a phone has in view with the board. */
static Html progress_of_other(const json_t *sides, const json_t *replies, const json_t *on_table) {
    size_t other = json_array_get(replies, 0) == on_table ? 1 : 0;
    const json_t *reply = json_array_get(replies, other);
    const json_t *game = json_is_null(reply) ? NULL : field(reply, "game");
    const char *progress = _("has not begun");
    if (game)
        progress = arena_printf(
            "%s · %s · %s", arena_printf(_("Round %d"), (int)field_int(game, "round")),
            format_guesses((int64_t)json_array_size(field(game, "moves"))),
            format_keyword(field_is(game, "state", "open") ? "playing"
                                                           : field_text(game, "state")));
    return HTML("<p class='caption progress' id='progress' data-region><strong>{}</strong> {}</p>",
                phrase_side_name(json_array_get(sides, other)), progress);
}

Html page_duel(WebRequest *request) {
    Id id = request_subject_id(request);
    request_follow(request, "duel", id);
    const json_t *reply = request_ask_about(request, COMMAND_DUEL_SHOW, id);
    const json_t *duel = field(reply, "duel");
    if (!duel)
        return NO_HTML;
    Viewer viewer = request_viewer(request);
    request->title = arena_printf(_("Duel %lld"), (long long)id);
    const json_t *sides = field(duel, "sides");
    const json_t *facts = phrase_duel_facts(duel);
    Html heading = HTML("<div class='heading'><h1>{}</h1><p>{}</p></div>", request->title,
                        widget_facts(facts));
    Html score = widget_card("score", NULL,
                             HTML("<div class='duellists'>{}{}</div>",
                                  side_of(duel, json_array_get(sides, 0)),
                                  side_of(duel, json_array_get(sides, 1))));
    const json_t *last_games = last_games_of(request, duel);
    const json_t *shown = game_to_show(&request->session, last_games);
    const json_t *game = field(shown, "game");
    Html boards = other_boards(last_games, shown);
    if (game && field_bool(game, "can_move"))
        return layout_columns(HTML("{}{}", progress_of_other(sides, last_games, shown),
                                   table_with_game(request, shown, NO_HTML)),
                              HTML("{}{}{}{}{}", heading, table_companion(request, game), score,
                                   boards, other_steps(request, duel)));
    bool comes_by_itself = viewer.duel_here == id && phrase_duel_is_under_way(duel);
    Html state = html_if(!comes_by_itself,
                         HTML("<p class='outcome'>{}</p>", phrase_duel_state(&viewer, duel).text));
    Html step = widget_card("step", NULL, HTML("{}{}", state, next_step(request, reply)));
    Html login = request->session.player ? NO_HTML : forms_login_card(request);
    Html rival = rival_at_work(&viewer, duel, last_games);
    if (rival.size)
        return layout_columns(HTML("{}{}{}", heading, rival, step), score);
    return layout_columns(HTML("{}{}{}{}{}", heading, step, other_steps(request, duel),
                               game ? table_with_game(request, shown, NO_HTML) : NO_HTML, login),
                          HTML("{}{}", score, boards));
}

static Html new_duel_form(WebRequest *request) {
    Html names = forms_suggestions("names", club_player_names(club_request(&request->caller), ""),
                                   request->session.name);
    Html opponent = forms_text(
        _("Player"), "arg",
        forms_typed(request, COMMAND_DUEL_NEW, "arg", form_value(request->query, "with")),
        HTML("list='names' autocomplete='off' required"));
    Html fields =
        HTML("{}{}{}{}", opponent, names, picker_of_board(session_board(&request->session)),
             forms_number(_("Rounds"), "--rounds", 1, ROUNDS_MAX, 1));
    return HTML(
        "<p>{}</p>{}{}",
        arena_printf(
            _("The lower total of guesses wins. Whoever owes a move for %d days forfeits."),
            DUEL_PATIENCE_DAYS),
        forms_whole(request, COMMAND_DUEL_NEW, fields, _("Invite to a duel")),
        widget_note(
            _("Your friend needs an account. After inviting, you can take turns on this device.")));
}

static Html computer_form(WebRequest *request) {
    Html fields = HTML(
        "{}{}{}",
        picker_of_level(_("Level: 1 forgets clues, 5 is perfect"), "words", 0, RIVAL_LEVEL_MAX),
        picker_of_board(session_board(&request->session)),
        forms_number(_("Rounds"), "--rounds", 1, ROUNDS_MAX, 1));
    return forms_whole(request, COMMAND_DUEL_COMPUTER, fields, _("Start"));
}

static Html offer(const char *name, const char *about, Html button) {
    return HTML(
        "<div class='phrase'><p><strong>{}</strong><br><span class='note'>{}</span></p>{}</div>",
        name, about, button);
}

/* The duels that are under way, the computer, and then some people, with those who are playing
 * first. */
static Html opponents(WebRequest *request, const json_t *duels) {
    enum { PEOPLE = 5 };
    Viewer viewer = request_viewer(request);
    Html items = {0};
    json_t *engaged = json_pack("{s:b}", request->session.name, true);
    FOR_EACH_JSON (duel, duels) {
        if (!phrase_duel_is_under_way(duel))
            continue;
        const json_t *sides = field(duel, "sides");
        const char *name = phrase_side_name(json_array_get(
            sides, json_array_get(sides, 0) == phrase_own_side(&viewer, duel) ? 1 : 0));
        field_set(engaged, name, json_true());
        html_add(&items, offer(name, phrase_duel_state(&viewer, duel).text,
                               widget_link(place_of("duel", field_int(duel, "id")), _("Open"),
                                           "button primary")));
    }
    html_add(&items, offer(_("Computer"), _("At the lowest level that you have yet to beat"),
                           widget_button(COMMAND_DUEL_COMPUTER, 0, _("Play"),
                                         items.size ? "" : "primary")));
    Call call = grid_call(request, COMMAND_PLAYERS, NULL, PEOPLE);
    FOR_EACH_JSON (row, request_has_account(request) ? field(request_run(request, &call), "rows")
                                                     : NULL) {
        const char *name = field_text(row, "player");
        if (!field_if_any(engaged, name))
            html_add(&items, offer(name, field(row, "game_id") ? _("Playing now") : NULL,
                                   widget_form_button(COMMAND_DUEL_NEW, widget_hidden("arg", name),
                                                      _("Invite"), "")));
    }
    return widget_card("opponents", _("Play now"), items);
}

static Html folded_card(const char *id, const char *summary, bool is_open, Html content) {
    return HTML(
        "<section class='card' id='{}'><details{}><summary>{}</summary>{}</details></section>", id,
        is_open ? " open" : "", summary, content);
}

Html page_duels(WebRequest *request) {
    request->title = _("Duels");
    int64_t limit = grid_limit(request, USUAL_ROWS);
    Call of_ratings = grid_call(request, COMMAND_DUEL_RATINGS, NULL, limit);
    const json_t *ratings = request_run(request, &of_ratings);
    if (!ratings)
        return NO_HTML;
    Html side = widget_card("ratings", _("Ratings"),
                            HTML("{}{}{}", grid_table(request, &TABLE_RATINGS, ratings, NULL),
                                 widget_note(phrase_ratings_note(ratings)),
                                 grid_more(request, ratings, limit)));
    if (!field_bool(request->club, "can_play"))
        return HTML("<h1>{}</h1>{}", request->title,
                    layout_columns(forms_login_card(request), side));
    Call of_list = grid_call(request, COMMAND_DUEL_LIST, NULL, limit);
    const json_t *list = request->session.player ? request_run(request, &of_list) : NULL;
    Html own = list ? widget_card("list", _("Your duels"),
                                  HTML("{}{}", grid_table(request, &TABLE_DUELS, list, "duel"),
                                       grid_more(request, list, limit)))
                    : NO_HTML;
    bool names_friend = form_value(request->query, "with");
    Html friend = folded_card(
        "new", _("Duel a friend"), names_friend || forms_were_sent(request, COMMAND_DUEL_NEW),
        request_has_account(request)
            ? new_duel_form(request)
            : HTML("<p>{}</p><div class='buttons'>{}{}</div>",
                   _("A duel with a friend is rated, so it needs an account."),
                   widget_link("?login=new", _("Sign up"), "button"),
                   widget_link("/code", _("Crack my code"), "button")));
    Html computer =
        folded_card("computer", _("Duel the computer"),
                    forms_were_sent(request, COMMAND_DUEL_COMPUTER), computer_form(request));
    Html forms = names_friend
                     ? friend
                     : HTML("{}{}{}", opponents(request, field(list, "rows")), friend, computer);
    return HTML("<h1 class='unseen'>{}</h1>{}", request->title,
                layout_columns(forms, HTML("{}{}", own, side)));
}
