/* The front page, the rules, and a player's settings. */
#include <string.h>

#include "web/pages/pages.h"

enum { MOST_OF_A_KIND = 5 };

Html page_welcome(WebRequest *request) {
    const json_t *club = request->club;
    const json_t *sample = field(request_ask(request, COMMAND_RULES, NULL), "sample");
    Html pitch = HTML("<div class='pitch'><h1>{}</h1><p>{}</p></div>",
                      field(club, "title") ? field_text(club, "title") : "Mastermind",
                      _("Break the secret code in as few guesses as you can."));
    Html picture =
        HTML("<div class='picture'>{}{}</div>",
             board_sample(field(sample, "moves"), board_default(), field_text(sample, "secret")),
             board_legend(board_default()));
    request_follow_nothing(request);
    request->shows_login = true;
    return HTML("<div class='welcome'>{}<section class='card'>{}</section>{}</div>", pitch,
                forms_login(request), picture);
}

Html page_open_games(WebRequest *request, Id except) {
    const json_t *games = club_open_games(club_request(&request->caller));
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

static Html news_card(WebRequest *request, const json_t *news) {
    Viewer viewer = request_viewer(request);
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

static bool has_ranked_game_open(WebRequest *request) {
    const json_t *games = club_open_games(club_request(&request->caller));
    FOR_EACH_JSON (game, games)
        if (field_bool(game, "ranked"))
            return true;
    return false;
}

static Html tiles(WebRequest *request, const json_t *news) {
    const char *board = format_board(board_text(session_board(&request->session)).text);
    Html play = has_ranked_game_open(request)
                    ? tile("go", COMMAND_RESUME, _("Resume your game"), _("It is as you left it."))
                    : tile("go", COMMAND_PLAY, _("Play"), text_listing(board, " · ", _("ranked")));
    Html daily =
        field_bool(news, "daily_waiting")
            ? tile("day", COMMAND_DAILY, _("Daily"), _("Today's game is waiting."))
            : HTML("<a class='tile day' href='/daily'><strong>{}</strong><span>{}</span></a>",
                   _("Daily"), _("See today's standings."));
    Html others =
        HTML("{}{}{}{}{}", link_tile("/race", _("Race"), _("One secret, everyone at once.")),
             html_if(field_bool(request->club, "sets_challenges"),
                     link_tile("/code", _("Crack my code"), _("Hide one, and send the link."))),
             link_tile("/puzzles", _("Puzzles"), _("Just one code fits.")),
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
                    ? widget_offer(place_of_challenge(challenge), phrase_challenge_title(challenge),
                                   phrase_challenge_closing(challenge))
                    : NO_HTML);
}

Html page_home(WebRequest *request) {
    if (!request->session.player && form_value(request->query, "deleted"))
        return HTML("<section class='card narrow centred'><h1>{}</h1><p>{}</p></section>",
                    _("Your account has been deleted."), widget_link("/", _("Home"), "button"));
    if (!request_has_account(request) || form_value(request->query, "board"))
        return page_front(request);
    const json_t *news = club_waiting_news(club_request(&request->caller), true);
    Html offer =
        request->session.role == ROLE_TEACHER
            ? widget_offer("/teacher", _("Teacher"), _("The lesson, the class list and the marks."))
            : page_tutorial_offer(request);
    Html main =
        HTML("<h1>{}</h1>{}{}{}{}{}", arena_printf(_("Welcome, %s."), request->session.name),
             challenge_offer(news), news_card(request, news), offer, tiles(request, news),
             page_open_games(request, 0));
    return layout_columns(main, HTML("<div class='roomy'>{}</div>",
                                     page_top_scores(request, session_board(&request->session))));
}

/* ---- The rules ---- */

static Html explained(const json_t *moves) {
    Html items = {0};
    FOR_EACH_JSON (move, moves)
        html_add(&items,
                 HTML("<li>{}{}<span>{}</span></li>", widget_code(field_text(move, "guess")),
                      widget_marks(field_text(move, "clue")),
                      phrase_counts_of(field_text(move, "clue"))));
    return HTML("<ul class='examples'>{}</ul>", items);
}

static Html by_position(const json_t *moves, const char *secret) {
    json_t *placed = json_array();
    FOR_EACH_JSON (move, moves)
        json_array_append(placed, json_pack("{s:O, s:O}", "guess", field(move, "guess"), "clue",
                                            field(move, "positional")));
    Board board = board_default();
    board.positional = true;
    return board_sample(placed, board, secret);
}

static Html boards(void) {
    Html items = {0};
    NamedBoard named;
    for (size_t i = 0; board_named(i, &named); i++)
        html_add(&items, HTML("<dt>{}</dt><dd>{}</dd>", format_board(named.name),
                              widget_facts(phrase_board_features(named.board))));
    return HTML("<dl>{}</dl>", items);
}

Html page_rules(WebRequest *request) {
    request->title = _("Rules");
    const json_t *reply = request_ask(request, COMMAND_RULES, NULL);
    const json_t *moves = field(field(reply, "sample"), "moves");
    const char *secret = field_text(field(reply, "sample"), "secret");
    if (!reply)
        return NO_HTML;
    Html aim =
        HTML("<p>{}</p><p>{}</p>{}",
             help_text_translate(json_string_value(json_array_get(field(reply, "paragraphs"), 0))),
             widget_code("123456"),
             widget_link("/tutorial", _("Learn to play in two minutes"), "button"));
    Html marks = HTML("{}<p>{} {}</p>{}", board_legend(board_default()), _("Against this secret:"),
                      widget_code(secret), explained(moves));
    Html keys = HTML(
        "<p>{}</p><p>{}</p>",
        _("Tap a colour to fill the next hole, and a hole to change it. Digits, Backspace and "
          "Enter do the same."),
        _("With Notes on, tap a colour to cross it out, or a peg to hold it for the next row."));
    Html main = HTML("<h1>{}</h1>{}{}{}", request->title, widget_card("aim", NULL, aim),
                     widget_card("marks", _("The marks"), marks),
                     widget_card("keys", _("Making a guess"), keys));
    Html others = HTML("{}<p>{}</p>{}", boards(),
                       _("On the easy board, each mark sits on the peg that earned it:"),
                       by_position(moves, secret));
    return layout_columns(main,
                          HTML("{}{}",
                               widget_card("points", _("Points"),
                                           HTML("<p>{}</p>", help_text_fill(_(HELP_ON_POINTS)))),
                               widget_card("boards", _("Boards"), others)));
}

/* ---- Settings ---- */

static Html looks(const WebRequest *request) {
    const Session *session = &request->session;
    const Choice themes[] = {{"auto", _("As the system")},
                             {THEME_NAMES[THEME_LIGHT], _("Light")},
                             {THEME_NAMES[THEME_DARK], _("Dark")},
                             {THEME_NAMES[THEME_COLOURBLIND], _("Colour-blind")},
                             {0}};
    return HTML("<div class='stack'>{}{}<p>{}</p></div>",
                forms_setting(COMMAND_CONFIG, "lang", _("Language"), picker_languages(request),
                              session->lang),
                forms_setting(COMMAND_CONFIG, "theme", _("Theme"), themes,
                              session->theme_chosen ? THEME_NAMES[session->theme] : "auto"),
                widget_code("1234567890"));
}

static Html saved_board(WebRequest *request, const json_t *config) {
    const Choice modes[] = {{"standard", _("Standard")}, {"random", _("Random")}, {0}};
    Html fields =
        HTML("{}{}", widget_hidden("arg", "board"), picker_of_board(format_board_of(config)));
    return HTML("<div class='stack'>{}{}</div>",
                forms_whole(request, COMMAND_CONFIG, fields, _("Save")),
                forms_setting(COMMAND_CONFIG, "digit_mode",
                              _("Colours: the usual ones, or others in each game"), modes,
                              field_text(config, "digit_mode")));
}

static Html password(WebRequest *request) {
    Html fields = HTML("{}{}", forms_password(_("Current password"), "current-password"),
                       forms_password(_("New password"), "new-password"));
    Html done = html_if(
        forms_result(request, COMMAND_PASSWD),
        HTML("<div class='help' role='status'><p>{}</p></div>", _("Your password is changed.")));
    return HTML("<section class='card'><h2>{}</h2>{}{}</section>", _("Change your password"),
                forms_whole(request, COMMAND_PASSWD, fields, _("Save")), done);
}

static Html guest_card(const WebRequest *request) {
    return widget_card(
        "guest", _("You are playing as a guest"),
        HTML("<p>{}</p><div class='buttons'>{}{}{}</div>",
             _("As a guest, you lose your games when you leave this device."),
             widget_link("?login=new", _("Sign up"), "button primary"),
             widget_link(place_of_player(request->session.name), _("Your games"), "button"),
             widget_confirm(_("Log out"), _("Your games as a guest will be lost."),
                            widget_command(COMMAND_LOGOUT), _("Log out"))));
}

static Html blocked_card(WebRequest *request) {
    Html items = {0};
    FOR_EACH_JSON (row, field(request_ask(request, COMMAND_BLOCK, NULL), "rows")) {
        const char *name = field_text(row, "player");
        html_add(&items, HTML("<div class='phrase'><p>{}</p>{}</div>", name,
                              widget_form_button(COMMAND_UNBLOCK, widget_hidden("arg", name),
                                                 _("Unblock"), "")));
    }
    return html_if(items.size, widget_card("blocked", _("Blocked players"), items));
}

static Html deletion(WebRequest *request) {
    Error refusal = {0};
    Caller caller = request->caller;
    caller.error = &refusal;
    if (!club_may_delete_account(club_request(&caller)))
        return widget_note(refusal.message);
    Html password = request->session.is_guest
                        ? widget_hidden("line", "none")
                        : forms_password(_("Your password"), "current-password");
    return HTML("<div data-form><div data-slot>{}</div>{}</div>",
                forms_refusal(request, COMMAND_ACCOUNT_DELETE),
                widget_confirm(_("Delete my account"), phrase_delete_account_question(),
                               HTML("{}{}", widget_command(COMMAND_ACCOUNT_DELETE), password),
                               _("Yes, delete")));
}

static Html data_card(WebRequest *request) {
    return HTML("<section class='card'><h2>{}</h2><div class='stack'><a class='button' "
                "href='/settings/account.json' download>{}</a>{}</div></section>",
                _("Your data"), _("Download all of it"), deletion(request));
}

Html page_account_download(WebRequest *request) {
    const json_t *data = request_ask(request, COMMAND_ACCOUNT_EXPORT, NULL);
    const char *text = data ? json_for_people(data) : NULL;
    if (text)
        request->download = (Download){"account.json", "application/json", {text, strlen(text)}};
    return NO_HTML;
}

Html page_settings(WebRequest *request) {
    bool is_guest = request->session.is_guest;
    request->title = _("Settings");
    const json_t *config = field(request_ask(request, COMMAND_CONFIG, NULL), "config");
    if (!config)
        return NO_HTML;
    return HTML("<div class='heading'><h1>{}</h1>{}</div>{}", request->title,
                html_if(!is_guest, widget_button(COMMAND_LOGOUT, 0, _("Log out"), "")),
                layout_columns(
                    HTML("{}{}", widget_card("looks", NULL, looks(request)),
                         widget_card("board", _("Your usual board"), saved_board(request, config))),
                    HTML("{}{}",
                         is_guest ? guest_card(request)
                                  : HTML("{}{}", password(request), blocked_card(request)),
                         data_card(request))));
}
