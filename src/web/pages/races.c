/* The pages of races: the way in, a racer's own screen, the wall, and the replay afterwards. */
#include <string.h>

#include "web/pages/pages.h"

enum {
    CLUES_SHOWN = 5,
    CLUES_ON_A_WALL = 3,
    ROWS_BESIDE_A_BOARD = 6,
    STRIP_ROWS = 3,
    PODIUM_ROWS = 3,
    REPLAYED_ROWS = 8
};

static const char *place_of_race(const json_t *race) {
    return place_of("race", field_int(race, "id"));
}

static Html order_button(const json_t *race, CommandId command, Html fields, const char *label,
                         const char *classes) {
    return widget_form_button(
        command, HTML("{}{}", widget_hidden_number("--race", field_int(race, "id")), fields), label,
        classes);
}

/* ---- The way in ---- */

static Html join_form(WebRequest *request, const char *code) {
    Html fields = code ? widget_hidden("arg", code)
                       : forms_text(_("The race's code"), "arg",
                                    forms_typed(request, COMMAND_RACE_JOIN, "arg", ""),
                                    HTML("autocomplete='off' autocapitalize='characters' "
                                         "spellcheck='false' required"));
    if (!request_has_account(request))
        html_add(&fields,
                 forms_text(_("Your name, so that your friends know you"), "arg", "",
                            HTML("autocomplete='nickname' required{}", code ? " autofocus" : "")));
    return forms_whole(request, COMMAND_RACE_JOIN, fields, _("Join"));
}

static Html new_race_form(WebRequest *request) {
    Html times = {0};
    const int64_t seconds[] = {60, 120, 180, 300};
    for (size_t i = 0; i < COUNT(seconds); i++)
        html_add(&times, forms_option(arena_printf("%d", (int)seconds[i]),
                                      format_duration(seconds[i] * SECOND), seconds[i] == 180));
    bool is_teacher = request->session.role == ROLE_TEACHER;
    Html more = HTML(
        "<details><summary>{}</summary><div class='stack'>{}<div "
        "class='columns'>{}{}</div>{}{}</div></details>",
        _("More options"), picker_of_board(session_board(&request->session)),
        forms_number(_("Rounds"), "--rounds", 1, ROUNDS_MAX, 3),
        forms_labelled(_("A round lasts"), HTML("<select name='--seconds'>{}</select>", times)),
        html_if(is_teacher, picker_of_group(request, "--group", NULL)),
        forms_checkbox(_("This device is only the screen"), "--screen", "yes", is_teacher));
    return HTML(
        "<p>{}</p>{}",
        _("Everyone gets the same secret at the same moment. Race your friends, or the computer."),
        forms_whole(request, COMMAND_RACE_NEW, more, _("Open a room")));
}

Html page_races(WebRequest *request) {
    request->title = _("Race");
    const json_t *own =
        request->session.player
            ? field(request_optional(request, request_ask(request, COMMAND_RACE_SHOW, NULL)),
                    "race")
            : NULL;
    Html back = own ? widget_offer(place_of_race(own),
                                   text_listing(_("Race"), " ", field_text(own, "code")),
                                   phrase_race_state(own))
                    : NO_HTML;
    Html host = field_bool(request->club, "sets_challenges")
                    ? new_race_form(request)
                    : widget_note(_("In this club only teachers set challenges."));
    return HTML("<h1 class='unseen'>{}</h1>{}", request->title,
                layout_columns(HTML("{}{}", back, widget_card("host", _("Host a race"), host)),
                               widget_card("join", _("Join a race"), join_form(request, NULL))));
}

/* ---- The racers ---- */

/* With only their latest clues, and where there is room, how many they have had. */
static Html racer(const json_t *race, const json_t *row, size_t most_clues) {
    Html clues = {0};
    bool removable = field_bool(race, "is_host") && field_is(race, "state", "lobby");
    FOR_EACH_JSON (clue, field(row, "progress"))
        if (clue_index + most_clues >= json_array_size(field(row, "progress")))
            html_add(&clues, widget_marks(json_string_value(clue)));
    size_t guesses = json_array_size(field(row, "progress"));
    if (guesses && most_clues > CLUES_ON_A_WALL)
        html_add(&clues, HTML("<span class='n'>{}</span>", guesses));
    Html remove = removable && !field_bool(row, "is_own")
                      ? order_button(race, COMMAND_RACE_REMOVE,
                                     widget_hidden_number("arg", field_int(row, "seat")),
                                     _("Remove"), "quiet")
                      : NO_HTML;
    if (field_is(race, "state", "lobby"))
        return HTML("<li><strong>{}</strong>{}</li>", phrase_racer(row), remove);
    return HTML("<li class='{}{}'><span class='n'>{}</span><strong>{}</strong><span "
                "class='clues'>{}</span><span class='points'>{}</span>{}</li>",
                field_text(row, "state"), field_bool(row, "is_own") ? " own" : "",
                field_int(row, "rank"), phrase_racer(row), clues, field_int(row, "points"), remove);
}

/* A page with a board has only the first few, since it is fetched for every guess in the room. */
static Html racers(const json_t *race, bool on_wall) {
    bool is_beside_board =
        !on_wall && field_is(race, "state", "playing") && field_bool(race, "is_racing");
    Html items = {0};
    size_t guesses = 0;
    FOR_EACH_JSON (row, field(race, "rows")) {
        guesses += json_array_size(field(row, "progress"));
        if (!is_beside_board || row_index < ROWS_BESIDE_A_BOARD || field_bool(row, "is_own"))
            html_add(&items, racer(race, row, on_wall ? CLUES_ON_A_WALL : CLUES_SHOWN));
    }
    return HTML("<ol class='racers {}{}' id='racers' data-region data-guesses='{}'>{}</ol>",
                field_text(race, "state"), on_wall ? "" : " card", guesses, items);
}

/* The nearer a racer's latest clue is to a win, the higher this is. */
static int64_t closeness_of(const json_t *row) {
    const json_t *progress = field(row, "progress");
    const char *clue = json_string_value(json_array_get(progress, json_array_size(progress) - 1));
    return clue ? (int64_t)(2 * strspn(clue, "x") + strspn(clue, "xy")) : -1;
}

/* The few rivals who are nearest to the secret, which a phone has room for above the board. */
static Html strip(const json_t *race) {
    json_t *left = json_copy(field(race, "rows"));
    Html items = {0};
    for (size_t shown = 0; shown < STRIP_ROWS && json_array_size(left);) {
        size_t nearest = 0;
        FOR_EACH_JSON (row, left)
            nearest = closeness_of(row) > closeness_of(json_array_get(left, nearest)) ? row_index
                                                                                      : nearest;
        if (!field_bool(json_array_get(left, nearest), "is_own")) {
            html_add(&items, racer(race, json_array_get(left, nearest), CLUES_SHOWN));
            shown++;
        }
        json_array_remove(left, nearest);
    }
    return HTML("<ol class='racers strip' id='strip' data-region>{}</ol>", items);
}

/* ---- The stages ---- */

static Html heading(const json_t *race) {
    Html clock = field(race, "deadline")
                     ? widget_countdown(phrase_race_clock(race), field_text(race, "deadline"))
                     : NO_HTML;
    return HTML(
        "<div class='stage {}' id='stage' data-region data-changes-at='{}'><h1>{}</h1>{}</div>",
        field_text(race, "state"), field_text(race, "deadline"), phrase_race_state(race), clock);
}

static Html invitation(const json_t *race) {
    const char *link = field_text(race, "link");
    return widget_card(
        "invitation", NULL,
        HTML("<div class='invitation'><div><p class='race-code'>{}</p>{}<p>{}</p></div>{}</div>",
             field_text(race, "code"), widget_copyable(link, _("Copy the link")),
             widget_facts(phrase_race_facts(race)), widget_qr(link)));
}

static Html removals(const json_t *race) {
    Html options = {0};
    FOR_EACH_JSON (row, field(race, "rows"))
        if (!field_bool(row, "is_own"))
            html_add(&options,
                     forms_option(json_line(field(row, "seat")), phrase_racer(row), false));
    Html form =
        order_button(race, COMMAND_RACE_REMOVE,
                     forms_labelled(_("Player"), HTML("<select name='arg'>{}</select>", options)),
                     _("Remove"), "");
    return html_if(options.size,
                   HTML("<details><summary>{}</summary>{}</details>", _("Remove a player"), form));
}

static Html host_buttons(const json_t *race) {
    bool is_paused = field_bool(race, "paused");
    Html lock = order_button(
        race, COMMAND_RACE_LOCK, html_if(field_bool(race, "locked"), widget_hidden("--off", "yes")),
        field_bool(race, "locked") ? _("Unlock the room") : _("Lock the room"), "");
    if (field_is(race, "state", "lobby"))
        return HTML("{}{}", order_button(race, COMMAND_RACE_START, NO_HTML, _("Start"), "primary"),
                    lock);
    Html end = html_if(field_is(race, "state", "playing"),
                       order_button(race, COMMAND_RACE_END,
                                    widget_hidden_number("turn", field_int(race, "round")),
                                    _("End the round"), ""));
    return HTML("{}{}{}",
                order_button(race, is_paused ? COMMAND_RACE_START : COMMAND_RACE_PAUSE, NO_HTML,
                             is_paused ? _("Go on") : _("Pause between rounds"),
                             is_paused ? "primary" : ""),
                end, lock);
}

static Html computer_buttons(const json_t *race) {
    Html levels = {0};
    for (int level = 1; level <= RIVAL_LEVEL_MAX; level++)
        html_add(&levels, order_button(race, COMMAND_RACE_RIVAL, widget_hidden_number("arg", level),
                                       arena_printf("%d", level), ""));
    return HTML("<p class='note'>{}</p><div class='buttons'>{}</div>",
                _("Add the computer, at a level:"), levels);
}

static Html controls(WebRequest *request, const json_t *race) {
    bool is_finished = field_is(race, "state", "finished");
    if (!field_bool(race, "is_in_room"))
        return html_if(
            !is_finished && field_bool(request->club, "can_play") && !request->is_for_projector,
            widget_card("join", _("Join a race"), join_form(request, field_text(race, "code"))));
    bool is_host = field_bool(race, "is_host");
    bool in_lobby = field_is(race, "state", "lobby");
    Html buttons = is_finished
                       ? order_button(race, COMMAND_RACE_AGAIN, NO_HTML, _("Race again"), "primary")
                       : html_if(is_host, host_buttons(race));
    if (is_finished && field_int(race, "round"))
        html_add(&buttons, widget_link(url_with(place_of_race(race), "round", "1"),
                                       _("Watch the replay"), "button"));
    html_add(&buttons, order_button(race, COMMAND_RACE_LEAVE, NO_HTML, _("Leave"), "quiet"));
    Html wall = html_if(
        is_host && in_lobby && !request->is_for_projector,
        HTML("<p class='more'>{}</p>", widget_link(url_with(place_of_race(race), "wall", "1"),
                                                   _("Show it on a big screen"), "")));
    return widget_card("controls", NULL,
                       HTML("<div class='buttons'>{}</div>{}{}{}", buttons,
                            html_if(is_host && in_lobby, computer_buttons(race)),
                            html_if(is_host && !in_lobby, removals(race)), wall));
}

static Html best_line(WebRequest *request, const json_t *race) {
    if (!field(race, "secret"))
        return NO_HTML;
    const json_t *best = phrase_best_race_row(race);
    const json_t *game =
        best ? field(request_ask_about(request, COMMAND_REPLAY, field_int(best, "game_id")), "game")
             : NULL;
    Html line = game ? HTML("<p>{}</p><div class='small'>{}</div>",
                            arena_printf(_("The best line was by %s."), phrase_racer(best)),
                            board_sample(field(game, "moves"), format_board_of(game), NULL))
                     : NO_HTML;
    bool is_last_of_several = field_is(race, "state", "finished") && field_int(race, "rounds") > 1;
    return widget_card("best", is_last_of_several ? _("The last round") : NULL,
                       HTML("<p class='outcome'>{} {}</p>{}", _("The secret was"),
                            widget_code(field_text(race, "secret")), line));
}

static Html podium(const json_t *race) {
    Html steps = {0};
    FOR_EACH_JSON (row, field(race, "rows"))
        if (row_index < PODIUM_ROWS && field_int(row, "points"))
            html_add(&steps,
                     HTML("<li class='place{}'><strong>{}</strong><span>{}</span></li>",
                          field_int(row, "rank"), phrase_racer(row), field_int(row, "points")));
    return html_if(steps.size && field_is(race, "state", "finished"),
                   HTML("<ol class='podium' id='podium' data-region>{}</ol>", steps));
}

/* ---- The replay ---- */

static Html replay_page(WebRequest *request, const json_t *race) {
    int64_t move = 0;
    if (!form_value(request->query, "move") ||
        !text_to_number(form_value(request->query, "move"), 0, TRIES_MAX, &move))
        move = 1;
    Html boards = {0};
    size_t longest = 0;
    FOR_EACH_JSON (row, field(race, "rows")) {
        if (!field(row, "game_id") || (row_index >= REPLAYED_ROWS && !field_bool(row, "is_own")))
            continue;
        json_t *moves = field(
            field(request_ask_about(request, COMMAND_REPLAY, field_int(row, "game_id")), "game"),
            "moves");
        longest = MAX(longest, json_array_size(moves));
        while (json_array_size(moves) > (size_t)move)
            json_array_remove(moves, (size_t)move);
        html_add(&boards,
                 HTML("<section class='small'><h2>{}</h2>{}{}</section>", phrase_racer(row),
                      board_sample(moves, format_board_of(race), NULL),
                      widget_link(place_of("game", field_int(row, "game_id")), _("Review"), "")));
    }
    Html rounds = {0};
    for (int round = 1; round <= field_int(race, "rounds"); round++)
        html_add(&rounds,
                 widget_tab(url_with(place_of_race(race), "round", arena_printf("%d", round)),
                            arena_printf(_("Round %d"), round), round == field_int(race, "round")));
    Html steps = HTML(
        "{}{}",
        html_if(move > 1,
                widget_link(request_url_with(request, "move", arena_printf("%d", (int)move - 1)),
                            _("Back"), "button")),
        html_if((size_t)move < longest,
                widget_link(request_url_with(request, "move", arena_printf("%d", (int)move + 1)),
                            _("Next"), "button primary")));
    return HTML(
        "<div class='heading'><h1>{}</h1>{}</div><nav class='tabs' aria-label='{}'>{}</nav><div "
        "class='buttons'>{}</div><div class='side-by-side'>{}</div>",
        _("Replay"), widget_code(field_text(race, "secret")), _("Rounds"), rounds, steps, boards);
}

/* ---- The page ---- */

/* While this stays the same, only the racers' marks can have changed. */
static const char *stage_of(const json_t *race) {
    const json_t *own = phrase_own_race_row(race);
    return arena_printf(
        "%lld-%s-%d-%zu-%zu-%d%d%d%d", (long long)field_int(race, "id"), field_text(race, "state"),
        (int)field_int(race, "round"), json_array_size(field(race, "rows")),
        json_array_size(field(own, "progress")), field_is(own, "state", "open"),
        field_bool(race, "paused"), field_bool(race, "locked"), field_bool(race, "is_host"));
}

/* Those in the room go on to its rematch. The race is followed before it is read. */
static const json_t *follow_race(WebRequest *request, const char *round) {
    Call call = command_call(&request->caller, COMMAND_RACE_SHOW);
    call_add_arg(&call, request->subject);
    call.option[OPT_ROUND] = round;
    Id id = 0;
    if (!text_to_number(request->subject, 1, INT64_MAX, &id))
        id = field_int(field(request_ask(request, COMMAND_RACE_SHOW, request->subject), "race"),
                       "id");
    const char *topics = request->topics;
    const char *pulses = request->pulses;
    request_follow(request, "race", id);
    const json_t *race = field(request_run(request, &call), "race");
    while (!round && field(race, "again_id") && field_bool(race, "is_in_room")) {
        request->topics = topics;
        request->pulses = pulses;
        request_follow(request, "race", field_int(race, "again_id"));
        race = field(request_ask_about(request, COMMAND_RACE_SHOW, field_int(race, "again_id")),
                     "race");
    }
    return race;
}

static Html playing_page(WebRequest *request, const json_t *race, Id game) {
    const json_t *reply = request_ask_about(request, COMMAND_REPLAY, game);
    if (!reply)
        return NO_HTML;
    return layout_columns(
        HTML("<div class='race-head'>{}{}</div>{}", heading(race), strip(race),
             table_with_game(request, reply,
                             widget_note(_("The round ends when the others have finished.")))),
        HTML("{}{}{}", racers(race, false), table_companion(request, field(reply, "game")),
             controls(request, race)));
}

Html page_race(WebRequest *request) {
    const char *round = form_value(request->query, "round");
    const json_t *race = follow_race(request, round);
    if (!race)
        return NO_HTML;
    request->preview = request->title = _("Race");
    if (round && field(race, "secret"))
        return replay_page(request, race);
    bool is_wall = form_value(request->query, "wall") ||
                   (field_bool(race, "is_in_room") && !field_bool(race, "is_racing"));
    const json_t *own =
        is_wall || !field_is(race, "state", "playing") ? NULL : phrase_own_race_row(race);
    const char *stage = form_value(request->query, "stage");
    request->source = request_url_with(request, "stage", stage_of(race));
    request->is_for_projector = is_wall;
    request->is_fragment =
        stage && strcmp(stage, stage_of(race)) == 0 && field_is(race, "state", "playing");
    if (request->is_fragment)
        return HTML("{}{}", html_if(own, strip(race)), racers(race, is_wall));
    if (field(own, "game_id"))
        return playing_page(request, race, field_int(own, "game_id"));
    bool in_lobby = field_is(race, "state", "lobby");
    Html shared =
        HTML("{}{}{}", podium(race),
             html_if(in_lobby && (is_wall || field_bool(race, "is_in_room")), invitation(race)),
             best_line(request, race));
    if (is_wall)
        return HTML("<div class='wall'>{}<div class='on-wall'>{}{}</div>{}</div>", heading(race),
                    html_if(shared.size, HTML("<div class='stack'>{}</div>", shared)),
                    racers(race, true), controls(request, race));
    Html nickname =
        in_lobby && field_bool(race, "is_racing") ? page_nickname_card(request) : NO_HTML;
    return layout_columns(
        HTML("{}{}{}{}", heading(race), shared, nickname, controls(request, race)),
        racers(race, false));
}
