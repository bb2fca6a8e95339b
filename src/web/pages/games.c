/* The pages of a game: its player's, and everyone else's. */
#include "web/pages/pages.h"

/* ---- Playing ---- */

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
                      widget_command(COMMAND_PLAY), named.name, format_board(named.name),
                      swatch_of(named.board), widget_facts(phrase_board_features(named.board))));
    return HTML("<div class='tiles boards'>{}</div>", items);
}

static Html set_up_form(WebRequest *request) {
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
        HTML("{}{}{}", picker_of_board(session_board(&request->session)),
             forms_checkbox(_("Practice: with hints, and in no table"), "--practice", "yes", false),
             more);
    return widget_card("set-up", _("Set up a game"),
                       forms_whole(request, COMMAND_PLAY, fields, _("Start")));
}

/* The saved board, laid out and waiting. */
static Html empty_table(const WebRequest *request) {
    BoardText board = board_text(session_board(&request->session));
    const json_t *game =
        json_pack("{s:s, s:[], s:s, s:n}", "board", board.text, "moves", "state", "open", "secret");
    return HTML("<section class='table waiting'><p class='caption'>{}</p>{}<div "
                "class='controls'><div class='buttons'>{}{}</div></div></section>",
                format_board(board.text), board_whole(game, (BoardStyle){0}),
                widget_game_button(board.text, false, NULL, _("Play"), "primary"),
                widget_game_button(board.text, true, NULL, _("Practise"), ""));
}

static Html other_ways(const WebRequest *request) {
    return HTML("<nav class='ways' aria-label='{}'>{}{}{}{}</nav>", _("Other ways to play"),
                widget_link("/daily", _("Daily"), "button"),
                widget_link("/tutorial", _("Tutorial"), "button"),
                widget_link("/race", _("Race"), "button"),
                html_if(field_bool(request->club, "sets_challenges"),
                        widget_link("/code", _("Crack my code"), "button")));
}

static Html ready_page(WebRequest *request, Board board) {
    const char *start = arena_printf("play %s --digits standard", board_text(board).text);
    Html main = HTML("<h1 class='unseen'>{}</h1>{}{}{}", _("Play"), other_ways(request),
                     board_rule_line(board), table_ready(request, board, start));
    return layout_columns(
        main, HTML("{}{}{}",
                   widget_card("legend", _("Break the secret code in as few guesses as you can."),
                               board_legend(board)),
                   named_boards(), page_open_games(request, 0)));
}

static Html new_game_page(WebRequest *request, bool choosing) {
    if (!choosing && !request_has_account(request))
        return ready_page(request, session_board(&request->session));
    Html choices = HTML("{}{}", named_boards(), page_open_games(request, 0));
    if (choosing)
        return layout_columns(HTML("<h1>{}</h1>{}", _("Choose a board"), choices),
                              set_up_form(request));
    return layout_columns(HTML("<h1 class='unseen'>{}</h1>{}", _("Play"), empty_table(request)),
                          HTML("{}{}", choices, set_up_form(request)));
}

static Html what_comes_next(const json_t *reply) {
    const json_t *game = field(reply, "game");
    if (field(game, "duel_id") || field(game, "challenge_id"))
        return widget_link(place_of_play(reply), _("Standings"), "button primary");
    bool is_standard =
        field_is(game, "digits", digits_text(digits_standard(format_board_of(game).colours)).text);
    return widget_game_button(field_text(game, "board"), field_bool(game, "practice"),
                              is_standard ? "standard" : "random", _("Play again"), "primary");
}

/* The page of a game that is in the reply. The caller has followed it. */
static Html page_of_play(WebRequest *request, const json_t *reply) {
    const json_t *game = field(reply, "game");
    bool open = field_is(game, "state", "open");
    Html table = table_with_game(request, reply, what_comes_next(reply));
    Html side = open ? table_companion(request, game)
                     : HTML("{}{}", table_share(request, game), named_boards());
    html_add(&side, page_open_games(request, field_int(game, "id")));
    if (!open)
        html_add(&side, page_top_scores(request, format_board_of(game)));
    html_add(&side,
             HTML("<p class='more'>{}</p>", widget_link("/play?new=1", _("Set up a game"), "")));
    Id resigned = 0;
    if (form_value(request->query, "resigned"))
        text_to_number(form_value(request->query, "resigned"), 1, INT64_MAX, &resigned);
    const char *note =
        phrase_practice_resigned(field_wrap("resigned_game_id", json_integer(resigned)));
    return layout_columns(
        HTML("<h1 class='unseen'>{}</h1>{}{}", _("Play"), widget_note(note), table), side);
}

/* The session's current game if it is still open, else the open one that was played last. */
static Id game_in_play(WebRequest *request) {
    const json_t *current =
        request->session.game
            ? field(request_optional(request, request_ask(request, COMMAND_BOARD, NULL)), "game")
            : NULL;
    if (!field_is(current, "state", "open"))
        current =
            field(request_optional(request, request_ask(request, COMMAND_RESUME, NULL)), "game");
    return field_int(current, "id");
}

Html page_play(WebRequest *request) {
    request->title = _("Play");
    bool choosing = form_value(request->query, "new");
    request->subject = form_value(request->query, "game");
    Id id = 0;
    if (!choosing)
        id = request->subject ? request_subject_id(request) : game_in_play(request);
    if (!id)
        return new_game_page(request, choosing);
    request_follow(request, "game", id);
    request->source = arena_printf("/play?game=%lld", (long long)id);
    const json_t *reply = request_ask_about(request, COMMAND_REPLAY, id);
    return reply ? page_of_play(request, reply) : NO_HTML;
}

Html page_after_guess(WebRequest *request, Id game) {
    request_follow(request, "game", game);
    request->source = arena_printf("/play?game=%lld", (long long)game);
    const json_t *reply = request_ask_about(request, COMMAND_REPLAY, game);
    if (!field_bool(field(reply, "game"), "can_move"))
        return NO_HTML;
    return HTML("{}{}", table_with_game(request, reply, NO_HTML),
                table_companion(request, field(reply, "game")));
}

Html page_front(WebRequest *request) {
    const char *name = form_value(request->query, "board");
    if (!name) {
        Html page = page_play(request);
        request->title = NULL;
        return page;
    }
    Board board;
    if (board_parse(name, &board) == BOARD_OK)
        return ready_page(request, board);
    error_set(&request->error, ERR_NOT_FOUND, _("There is no such page."));
    return NO_HTML;
}

/* ---- Watching and replaying ---- */

/* On larger boards a review takes seconds, so it waits to be asked for. */
enum { SECRETS_REVIEWED_UNASKED = 40000 };

static Html heading_of(WebRequest *request, const json_t *game) {
    const char *player = field_text(game, "player");
    request->title = arena_printf(_("Game %lld"), (long long)field_int(game, "id"));
    Html name = field_bool(game, "by_guest")
                    ? HTML("{}", format_player(player))
                    : HTML("<a href='{}'>{}</a>", place_of_player(player), format_player(player));
    return HTML("<div class='heading'><h1>{}</h1><p class='facts'><span>{}</span> "
                "<span>{}</span></p></div>",
                request->title, name, widget_moment(field_text(game, "started")));
}

static Html live_page(WebRequest *request, const json_t *reply, Html more) {
    const json_t *game = field(reply, "game");
    Html about =
        HTML("{}{}{}", heading_of(request, game), board_legend(format_board_of(game)), more);
    return layout_columns(table_with_game(request, reply, NO_HTML),
                          widget_card("about", NULL, about));
}

static Html retry_button(const json_t *game, int64_t move, const char *label) {
    return widget_form_button(COMMAND_RETRY,
                              HTML("{}{}", widget_hidden_number("arg", field_int(game, "id")),
                                   widget_hidden_number("arg", move)),
                              label, "quiet");
}

static Html coach_notes(const WebRequest *request, const json_t *game, const json_t *review) {
    Html notes = {0};
    FOR_EACH_JSON (move, field(review, "moves")) {
        const json_t *facts = json_pack("[s]", format_duration(phrase_move_time(game, move_index)));
        Html head = HTML("<span class='n'>{}</span>{}<span class='verdict tone{}'>{}</span>{}",
                         move_index + 1, widget_code(field_text(move, "guess")),
                         (int)phrase_tone(move), phrase_verdict(move), widget_facts(facts));
        bool worth_retrying = request->session.player && phrase_tone(move) != TONE_GOOD;
        html_add(&notes, HTML("<li><p class='head'>{}</p><p>{}</p>{}</li>", head,
                              phrase_move_reasons(review, move),
                              html_if(worth_retrying, retry_button(game, field_int(move, "move"),
                                                                   _("Try again from here")))));
    }
    Html figures = {0};
    FOR_EACH_JSON (move, field(review, "moves"))
        html_add(&figures, HTML("<li>{}</li>", phrase_move_figures(move)));
    return HTML("<ol class='coaching'>{}</ol><details><summary>{}</summary><ol>{}</ol>{}</details>",
                notes, _("Details"), figures, widget_note(phrase_review_cost(review)));
}

static Html coach_cards(const WebRequest *request, const json_t *game, const json_t *review) {
    Html buttons =
        html_if(request->session.player, retry_button(game, 1, _("Practise on this board")));
    if (phrase_move_to_retry(review) && field_bool(game, "is_own"))
        html_add(&buttons, widget_form_button(
                               COMMAND_DRILL,
                               widget_hidden("arg", field_text(field(review, "advice"), "habit")),
                               _("Drill this habit"), "quiet"));
    Html summary =
        HTML("{}<p>{}</p>{}<div class='buttons'>{}</div>",
             html_if(phrase_skill(review), HTML("<p class='skill'>{}</p>", phrase_skill(review))),
             phrase_key_moment(review), chart_codes_left(field(review, "moves")), buttons);
    return HTML("{}{}", widget_card("summary", _("Review"), summary),
                widget_card("notes", _("Coach"), coach_notes(request, game, review)));
}

static Html proof_card(WebRequest *request, const json_t *game) {
    if (!form_value(request->query, "proof"))
        return widget_card(
            "proof", _("What the clues showed"),
            widget_link(request_url_with(request, "proof", "1"), _("Explain"), "button"));
    Call call = command_call(&request->caller, COMMAND_EXPLAIN);
    call.option[OPT_GAME] = json_line(field(game, "id"));
    const json_t *reply = request_run(request, &call);
    Html content = reply ? proof_whole(reply, false) : widget_note(request->error.message);
    request_optional(request, NULL);
    return widget_card("proof", _("What the clues showed"), content);
}

/* Step 0 is the empty board, and the last adds the secret. */
static Html slider_of(const json_t *game) {
    const json_t *moves = field(game, "moves");
    const char *times = "";
    for (size_t i = 0; i < json_array_size(moves); i++)
        times =
            text_listing(times, " ", arena_printf("%lld", (long long)phrase_move_time(game, i)));
    size_t last = json_array_size(moves) + 1;
    Html buttons =
        HTML("<button type='button' class='button' data-step='-1' aria-label='{}'></button>"
             "<button type='button' class='button' data-autoplay aria-pressed='false' "
             "aria-label='{}'></button>"
             "<button type='button' class='button' data-step='1' aria-label='{}'></button>",
             _("Back"), _("Autoplay"), _("Next"));
    return HTML("<div class='replay' data-times='{}'>{}<input type='range' min='0' max='{}' "
                "value='{}' aria-label='{}'></div>",
                times, buttons, last, last, _("Move"));
}

static Html replay_page(WebRequest *request, const json_t *reply) {
    const json_t *game = field(reply, "game");
    bool has_moves = json_array_size(field(game, "moves")) > 0;
    Html proof = has_moves ? proof_card(request, game) : NO_HTML;
    bool asked = form_value(request->query, "coach");
    bool wanted = asked || board_secret_count(format_board_of(game)) <= SECRETS_REVIEWED_UNASKED;
    request->cannot_wait = !asked;
    const json_t *review =
        has_moves && wanted
            ? field(request_ask_about(request, COMMAND_REVIEW, field_int(game, "id")), "review")
            : NULL;
    Html side = review ? coach_cards(request, game, review) : NO_HTML;
    if (has_moves && !review)
        side = widget_card("notes", _("Coach"),
                           asked ? widget_note(request->error.message)
                                 : widget_link(request_url_with(request, "coach", "1"),
                                               _("Ask for a review"), "button"));
    request_optional(request, NULL);
    Html main = HTML("{}<section class='table' data-replay><p class='caption'>{}</p>{}{}<p "
                     "class='outcome'>{}</p></section>",
                     heading_of(request, game), table_caption(game),
                     board_whole(game, (BoardStyle){.compact = true, .review = review}),
                     html_if(has_moves, slider_of(game)), phrase_outcome(game));
    request_follow_nothing(request); /* it is over, and to ask for it again would cost a review */
    return layout_columns(main, HTML("{}{}{}", side, proof, table_share(request, game)));
}

Html page_game(WebRequest *request) {
    Id id = request_subject_id(request);
    request_follow(request, "game", id);
    const json_t *reply = request_ask_about(request, COMMAND_REPLAY, id);
    const json_t *game = field(reply, "game");
    if (!game)
        return NO_HTML;
    if (field_bool(game, "can_move"))
        return page_of_play(request, reply);
    if (field_bool(game, "sealed"))
        request_follow(request, "challenge", field_int(game, "challenge_id"));
    bool is_live = field_is(game, "state", "open") || field_bool(game, "sealed");
    return is_live ? live_page(request, reply, NO_HTML) : replay_page(request, reply);
}

Html page_watch(WebRequest *request) {
    const json_t *stats = request_ask(request, COMMAND_STATS, request->subject);
    if (!stats)
        return NO_HTML;
    const char *name = field_text(stats, "player");
    const char *watching = arena_printf(_("Watching %s"), name);
    request_follow(request, "player", field_int(stats, "player_id"));
    Id watched = 0;
    const char *asked = form_value(request->query, "game");
    text_to_number(asked ? asked : "", 1, INT64_MAX, &watched);
    const json_t *reply = club_watch(club_request(&request->caller), name, watched);
    Html page = HTML(
        "<section class='card narrow centred' id='idle' data-region><h1>{}</h1><p>{}</p></section>",
        watching, _("Their next game will appear here."));
    if (reply) {
        page = live_page(request, reply, widget_note(watching));
        request->source =
            request_url_with(request, "game", json_line(field(field(reply, "game"), "id")));
    }
    if (request->error.code == ERR_NO_GAME)
        error_clear(&request->error);
    request->title = watching;
    return page;
}
