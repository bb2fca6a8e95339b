/* The pages of challenges and the daily: the player's round beside the live standings. */
#include <string.h>

#include "web/pages/pages.h"

enum { USUAL_ROWS = 30 };

static Html daily_button(const json_t *daily, const char *label) {
    return widget_form_button(COMMAND_DAILY, widget_hidden("arg", field_text(daily, "title")),
                              label, "primary");
}

/* The button for the player's next round, if there is one to be had. */
static Html next_round(const json_t *challenge) {
    int round = (int)field_int(challenge, "next_round");
    bool closed = field_bool(challenge, "closed");
    if (field_bool(challenge, "is_daily"))
        return closed || round ? daily_button(challenge, closed ? _("Practise") : _("Play"))
                               : widget_link("/play", _("Play another game"), "button primary");
    if (!round && field_bool(challenge, "is_code") && !field_bool(challenge, "is_own"))
        return widget_link(url_with("/code", "board", field_text(challenge, "board")),
                           _("Send one back"), "button primary");
    const char *label =
        arena_printf(_("Play round %d of %d"), round, (int)field_int(challenge, "rounds"));
    return html_if(round, widget_form_button(COMMAND_CHALLENGE_PLAY,
                                             widget_hidden("arg", place_of_link(challenge)), label,
                                             "primary"));
}

/* The same, or else playing again. */
static Html what_comes_next(const json_t *reply) {
    const json_t *challenge = field(reply, "challenge");
    return field_bool(reply, "can_play_again") && !field(challenge, "next_round")
               ? widget_button(COMMAND_CHALLENGE_AGAIN, field_int(challenge, "id"),
                               field(reply, "again_id") ? _("Join the rematch") : _("Play again"),
                               "primary")
               : next_round(challenge);
}

static Html about(WebRequest *request, const json_t *challenge) {
    json_t *facts = json_pack("[s]", format_board(field_text(challenge, "board")));
    if (!field_bool(challenge, "is_daily"))
        json_array_append(facts, json_string(format_rounds(challenge)));
    json_array_append(facts, field(challenge, "group"));
    if (field(challenge, "maker"))
        json_array_append(facts, json_string(phrase_challenge_maker(challenge)));
    /* One who has played the daily is told only when the next one opens. */
    bool has_clock = !field_bool(challenge, "is_daily") || !field_int(challenge, "rounds_done");
    if (has_clock)
        json_array_append(facts, json_string(phrase_challenge_closing(challenge)));
    request->title = field_bool(challenge, "is_daily") ? phrase_challenge_title(challenge)
                                                       : phrase_challenge_name(challenge);
    request->preview = field_bool(challenge, "is_daily") || field_bool(challenge, "is_code")
                           ? request->title
                           : _("A challenge");
    return HTML("<div class='heading' id='about' data-region><h1>{}</h1><p>{}<br>{}</p>{}</div>",
                request->title, widget_facts(facts),
                html_if(has_clock, widget_challenge_clock(challenge)),
                page_remove_title_button(challenge));
}

Html page_remove_title_button(const json_t *challenge) {
    if (!field_bool(challenge, "can_remove_title"))
        return NO_HTML;
    Html fields = HTML("{}{}", widget_command(COMMAND_ADMIN_CHALLENGE_UNTITLE),
                       widget_hidden_number("arg", field_int(challenge, "id")));
    return widget_confirm(_("Remove the title"),
                          arena_printf(_("Remove the title \"%s\"? The challenge stays."),
                                       field_text(challenge, "title")),
                          fields, _("Yes, remove"));
}

Html page_close_challenge_button(const json_t *challenge) {
    Html fields = HTML("{}{}", widget_command(COMMAND_CHALLENGE_CLOSE),
                       widget_hidden_number("arg", field_int(challenge, "id")));
    return html_if(field_bool(challenge, "can_close"),
                   widget_confirm(_("Close it now"), _("Nobody can play it after that."), fields,
                                  _("Yes, close it")));
}

static Html invitation(WebRequest *request, const json_t *reply) {
    const json_t *challenge = field(reply, "challenge");
    const char *what = field_bool(challenge, "is_daily")
                           ? _("Today's game: one secret for the whole club")
                           : _("The fewest guesses in all rounds win, and then the least time.");
    if (field_bool(challenge, "is_code") && field_bool(challenge, "is_own"))
        what = _("Your code is hidden. Send the link, and see here who cracks it.");
    bool is_closed = field_bool(challenge, "closed");
    if (is_closed)
        what = _("That challenge has closed.");
    bool lets_guests_in =
        field_bool(request->club, "can_play") && (is_closed || field_bool(challenge, "for_guests"));
    if (!request_has_account(request) && !lets_guests_in)
        return forms_login_card(request);
    return widget_card("enter", NULL,
                       HTML("<p>{}</p><div class='buttons'>{}{}</div>", what,
                            what_comes_next(reply), page_close_challenge_button(challenge)));
}

/* `close` is a button that stands nowhere else on the page. */
static Html link_card(const json_t *challenge, Html close) {
    if (field_bool(challenge, "is_daily") || field_bool(challenge, "closed"))
        return NO_HTML;
    const char *link = field_text(challenge, "link");
    return widget_card("link", _("Pass it on"),
                       HTML("<div class='link'>{}{}</div>{}",
                            widget_copyable(link, _("Copy the link")), widget_qr(link), close));
}

Html page_nickname_card(WebRequest *request) {
    if (!request->session.is_guest)
        return NO_HTML;
    const char *name = field_text(request_ask(request, COMMAND_WHOAMI, NULL), "player");
    if (!name || strcmp(name, request->session.name) != 0)
        return NO_HTML;
    Html field = forms_text(_("Your name, so that your friends know you"), "arg",
                            forms_typed(request, COMMAND_GUEST, "arg", ""),
                            HTML("autocomplete='nickname' required"));
    return HTML("<section class='card'>{}</section>",
                forms_whole(request, COMMAND_GUEST, field, _("Save")));
}

/* Whoever has come by a link finds the board, with no button to press first. An account's clock
 * starts with a button, unless it is only a friend's code. */
static Html ready_board(WebRequest *request, const json_t *challenge) {
    if (field_int(challenge, "next_round") != 1 ||
        (request_has_account(request) && !field_bool(challenge, "is_code")))
        return NO_HTML;
    Board board = format_board_of(challenge);
    const char *start = field_bool(challenge, "is_daily")
                            ? arena_printf("daily %s", field_text(challenge, "title"))
                            : arena_printf("challenge play %s", place_of_link(challenge));
    return HTML("{}{}", board_rule_line(board), table_ready(request, board, start));
}

static Html summary_card(const json_t *summary) {
    if (!summary)
        return NO_HTML;
    return widget_card(
        "summary", NULL,
        HTML("<p><strong>{}</strong></p>{}<p>{}</p>", phrase_daily_result(summary),
             chart_calendar(summary),
             widget_countdown(_("The next daily:"), field_text(summary, "next_opens"))));
}

static Html streak_note(const json_t *reply) {
    const char *streak =
        phrase_daily_streak(json_integer_value(field_if_any(reply, "daily_streak")));
    return html_if(streak, HTML("<p id='streak' data-region><strong>{}</strong></p>", streak));
}

static Html contest_page(WebRequest *request, Call *call, int64_t limit, Html more) {
    const json_t *reply = request_run(request, call);
    const json_t *challenge = field(reply, "challenge");
    if (!challenge)
        return NO_HTML;
    Id own = field_int(reply, "last_game_id");
    const json_t *played = own ? request_ask_about(request, COMMAND_REPLAY, own) : NULL;
    const json_t *game = field(played, "game");
    Html table = HTML("{}{}{}", grid_table(request, &TABLE_STANDINGS, reply, NULL),
                      widget_note(phrase_standings_note(reply)), grid_more(request, reply, limit));
    const char *winners = phrase_winners(reply);
    Html standings =
        HTML("{}{}",
             widget_card(
                 "standings", _("Standings"),
                 HTML("{}{}", html_if(winners, HTML("<p class='outcome'>{}</p>", winners)), table)),
             grid_group_filter(request));
    Html heading = HTML("{}{}", about(request, challenge), streak_note(reply));
    bool shows_nicknames = !field_bool(challenge, "is_daily") && !field_bool(challenge, "closed");
    Html nickname = shows_nicknames ? page_nickname_card(request) : NO_HTML;
    if (!game) {
        Html board = ready_board(request, challenge);
        Html link = link_card(challenge, NO_HTML);
        if (board.size)
            return layout_columns(HTML("{}{}", heading, board),
                                  HTML("{}{}{}", standings, link, more));
        return layout_columns(HTML("{}{}{}{}", heading, invitation(request, reply), link, nickname),
                              HTML("{}{}", standings, more));
    }
    Html beside = field_is(game, "state", "open") ? table_companion(request, game)
                                                  : table_share(request, game);
    Html next = what_comes_next(reply);
    return layout_columns(table_with_game(request, played, next),
                          HTML("{}{}{}{}{}{}{}", heading, nickname,
                               summary_card(field(reply, "daily_summary")), beside, standings,
                               link_card(challenge, page_close_challenge_button(challenge)), more));
}

Html page_challenge(WebRequest *request) {
    Id id = 0;
    if (strncmp(request->path, "/c/", strlen("/c/")) == 0) {
        request->subject = request->path; /* which is a link, whatever its key looks like */
        Call first_look = grid_call(request, COMMAND_CHALLENGE_RESULTS, request->subject, 1);
        id = field_int(field(request_run(request, &first_look), "challenge"), "id");
    } else {
        id = request_subject_id(request);
    }
    request_follow(request, "challenge", id);
    int64_t limit = grid_limit(request, USUAL_ROWS);
    Call call = grid_call(request, COMMAND_CHALLENGE_RESULTS, request->subject, limit);
    return contest_page(request, &call, limit, NO_HTML);
}

static Html other_days(const char *shown) {
    Date date = 0;
    date_parse(shown, &date);
    return HTML(
        "<p class='more'>{} {}</p>",
        widget_link(url_with("/daily", "date", date_text(date - 1)), _("The day before"), ""),
        widget_link("/daily", _("Today"), ""));
}

/* A daily has no id until someone has asked for it. */
Html page_daily(WebRequest *request) {
    const char *date = form_value(request->query, "date");
    Call first_look = grid_call(request, COMMAND_DAILY_RESULTS, date, 1);
    const json_t *reply = request_run(request, &first_look);
    if (!date && field(reply, "unfinished_date")) {
        date = field_text(reply, "unfinished_date");
        first_look = grid_call(request, COMMAND_DAILY_RESULTS, date, 1);
        reply = request_run(request, &first_look);
    }
    const json_t *daily = field(reply, "challenge");
    if (!daily)
        return NO_HTML;
    request_follow(request, field(daily, "id") ? "challenge" : "club", field_int(daily, "id"));
    int64_t limit = grid_limit(request, USUAL_ROWS);
    Call call = grid_call(request, COMMAND_DAILY_RESULTS, date, limit);
    return contest_page(request, &call, limit, other_days(field_text(daily, "title")));
}

Html page_closing_picker(const char *chosen) {
    const char *const choices[][2] = {{"45m", _("45 minutes")},
                                      {"1h", _("An hour")},
                                      {"2h", _("2 hours")},
                                      {"1d", _("A day")},
                                      {"7d", _("A week")}};
    Html options = {0};
    for (size_t i = 0; i < COUNT(choices); i++)
        html_add(&options,
                 forms_option(choices[i][0], choices[i][1], strcmp(choices[i][0], chosen) == 0));
    return forms_labelled(_("Lasts"), HTML("<select name='--closes'>{}</select>", options));
}

Html page_new_challenge_form(WebRequest *request) {
    bool is_teacher = request->session.role == ROLE_TEACHER;
    Html group = picker_of_group(request, "--group", form_value(request->query, "group"));
    Html more = HTML(
        "<details><summary>{}</summary><div class='stack'>{}{}{}{}{}</div></details>",
        _("More options"),
        forms_labelled(_("Opens later, at"), HTML("<input type='datetime-local' name='--opens'>")),
        forms_labelled(_("Closes at, instead"),
                       HTML("<input type='datetime-local' name='--closes'>")),
        html_if(!is_teacher, group),
        forms_checkbox(_("Give each player other secrets"), "--separate", "yes", false),
        html_if(is_teacher && field_bool(request->club, "signup_open"),
                forms_checkbox(_("Let guests play it by its link"), "--guests", "yes", false)));
    Html fields =
        HTML("{}{}<div class='columns uneven'>{}{}</div>{}{}",
             forms_text(_("Title"), "arg", forms_typed(request, COMMAND_CHALLENGE_NEW, "arg", ""),
                        HTML("autocomplete='off' required")),
             picker_of_board(session_board(&request->session)),
             forms_number(_("Rounds"), "--rounds", 1, ROUNDS_MAX, 1),
             page_closing_picker(is_teacher ? "45m" : "7d"), html_if(is_teacher, group), more);
    return forms_whole(request, COMMAND_CHALLENGE_NEW, fields, _("Set the challenge"));
}

Html page_send_code(WebRequest *request) {
    request->title = _("Crack my code");
    const char *name = form_value(request->query, "board");
    Board board = session_board(&request->session);
    if (name && board_parse(name, &board) != BOARD_OK)
        error_set(&request->error, ERR_NOT_FOUND, _("There is no such page."));
    if (failed(&request->error))
        return NO_HTML;
    Html boards = {0};
    NamedBoard named;
    for (size_t i = 0; board_named(i, &named); i++)
        html_add(&boards, widget_tab(url_with("/code", "board", named.name),
                                     format_board(named.name), board_equal(named.board, board)));
    const json_t *wanted = json_pack("{s:i, s:s}", "pegs", board.pegs, "digits",
                                     digits_text(digits_standard(board.colours)).text);
    Html fields =
        HTML("{}{}", widget_hidden("arg", board_text(board).text), table_code_entry(wanted));
    return HTML("<div class='lesson'><h1>{}</h1><nav class='tabs' aria-label='{}'>{}</nav><section "
                "class='card'>{}</section></div>",
                request->title, _("Board"), boards,
                forms_whole(request, COMMAND_CHALLENGE_CODE, fields, _("Get a link to send")));
}

static Html titles_card(const json_t *list) {
    Html items = {0};
    FOR_EACH_JSON (challenge, field(list, "rows"))
        if (field_bool(challenge, "can_remove_title"))
            html_add(&items,
                     HTML("<div class='phrase'><p>{} {}</p>{}</div>",
                          phrase_challenge_title(challenge),
                          widget_facts(json_pack("[s?]", phrase_challenge_maker(challenge))),
                          page_remove_title_button(challenge)));
    return html_if(items.size,
                   HTML("<details><summary>{}</summary>{}</details>", _("Remove a title"), items));
}

Html page_challenges(WebRequest *request) {
    request->title = _("Challenges");
    int64_t limit = grid_limit(request, USUAL_ROWS);
    Call call = grid_call(request, COMMAND_CHALLENGE_LIST, NULL, limit);
    const json_t *list = request_run(request, &call);
    if (!list)
        return NO_HTML;
    Html table = HTML("{}{}{}", grid_table(request, &TABLE_CHALLENGES, list, "challenge"),
                      grid_more(request, list, limit), titles_card(list));
    Html form = request_has_account(request)
                    ? widget_card("new", _("New challenge"), page_new_challenge_form(request))
                    : forms_login_card(request);
    if (field_bool(request->club, "can_play") && field_bool(request->club, "sets_challenges"))
        form = HTML("<div class='side'>{}{}</div>",
                    widget_offer("/code", _("Crack my code"), _("Hide one, and send the link.")),
                    form);
    if (!field_bool(request->club, "sets_challenges") && request->session.player)
        form =
            widget_card("new", NULL, widget_note(_("In this club only teachers set challenges.")));
    return HTML("<h1>{}</h1><div class='pair reversed'>{}{}</div>", request->title,
                widget_card("list", NULL, table), form);
}
