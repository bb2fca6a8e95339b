/* The board on a page: a cover over the secret, a row for each try, and under it the palette or
 * how the game ended. */
#include <string.h>

#include "web/widgets.h"

/* ---- The rows ---- */

enum { MOST_EMPTY_ROWS = 12, ROWS_BEFORE_SKIP = 5 };

static Html peg(char digit, const char *mark) {
    Html badge = html_if(*mark == 'x' || *mark == 'y',
                         HTML("<i class='mark m{}'></i>", arena_copy_bytes(mark, 1)));
    return HTML("<span class='peg d{}'>{}{}</span>", digit - '0', digit - '0', badge);
}

/* A positional clue's marks sit on their pegs. */
static Html pegs_of(const char *code, const char *placed_marks) {
    Html pegs = {0};
    for (size_t i = 0; code[i]; i++)
        html_add(&pegs, peg(code[i], placed_marks ? placed_marks + i : "0"));
    return pegs;
}

static Html repeated(Html html, size_t times) {
    Html all = {0};
    for (size_t i = 0; i < times; i++)
        html_add(&all, html);
    return all;
}

static const char *spoken_mark(char mark) {
    if (mark == '0')
        return _("no mark");
    return mark == 'x' ? _("exact") : _("misplaced");
}

static const char *spoken_move(const json_t *move, size_t number, Board board) {
    const char *guess = field_text(move, "guess");
    const char *clue = field_text(move, "clue");
    const char *digits = "";
    for (size_t i = 0; guess[i]; i++) {
        digits =
            text_listing(digits, board.positional ? ", " : " ", arena_copy_bytes(guess + i, 1));
        if (board.positional)
            digits = text_listing(digits, " ", spoken_mark(clue[i]));
    }
    return arena_printf(_("Move %zu: %s. %s."), number, digits, phrase_counts_of(clue));
}

static Html played_row(const json_t *move, size_t number, Board board, Html beside) {
    const char *clue = field_text(move, "clue");
    Html marks = board.positional ? NO_HTML : widget_marks(clue);
    return HTML("<li class='row played'><span class='unseen'>{}</span><span class='line' "
                "aria-hidden='true'>"
                "<span class='n'>{}</span><span class='pegs'>{}</span>{}</span>{}</li>",
                spoken_move(move, number, board), number,
                pegs_of(field_text(move, "guess"), board.positional ? clue : NULL), marks, beside);
}

static Html no_marks(Board board) {
    return html_if(!board.positional,
                   HTML("<span class='marks c{} blank'>{}</span>", (board.pegs + 1) / 2,
                        repeated(HTML("<i class='mark m0'></i>"), board.pegs)));
}

static Html sealed_row(size_t number, Board board) {
    return HTML("<li class='row played'><span class='unseen'>{} {}</span><span class='line' "
                "aria-hidden='true'>"
                "<span class='n'>{}</span><span class='pegs'>{}</span>{}</span></li>",
                number, _("(sealed)"), number,
                repeated(HTML("<span class='peg sealed'>?</span>"), board.pegs), no_marks(board));
}

/* One that a script lets the player fill. Without one it is disabled, and a text field serves. */
static Html board_hole(int place) {
    return HTML("<button type='button' class='hole' disabled aria-label='{}'></button>",
                arena_printf(_("Hole %d"), place));
}

static Html next_row(size_t number, Board board) {
    Html holes = {0};
    for (int place = 1; place <= board.pegs; place++)
        html_add(&holes, board_hole(place));
    return HTML("<li class='row next'><span class='line'><span class='n'>{}</span><span "
                "class='pegs'>{}</span>{}</span></li>",
                number, holes, no_marks(board));
}

static Html empty_row(size_t number, Board board) {
    return HTML("<li class='row empty' aria-hidden='true'><span class='line'><span "
                "class='n'>{}</span><span class='pegs'>{}</span>{}</span></li>",
                number, repeated(HTML("<span class='hole'></span>"), board.pegs), no_marks(board));
}

/* A long board skips to its last row, so that what stands below it stays within reach. */
static Html rows_to_come(size_t first, Board board) {
    bool skips = first + MOST_EMPTY_ROWS <= board.tries;
    size_t last = skips ? first + ROWS_BEFORE_SKIP - 1 : board.tries;
    Html rows = {0};
    for (size_t number = first; number <= last; number++)
        html_add(&rows, empty_row(number, board));
    if (skips)
        html_add(&rows, HTML("<li class='row skip' aria-hidden='true'></li>{}",
                             empty_row(board.tries, board)));
    return rows;
}

static Html secret_row(const char *secret, Board board) {
    Html cover =
        HTML("<span class='cover'>{}</span>", repeated(HTML("<span>?</span>"), board.pegs));
    const char *spoken =
        secret ? arena_printf(_("The secret was %s"), secret) : _("The secret is covered.");
    return HTML("<div class='secret{}'><span class='unseen'>{}</span><span class='line' "
                "aria-hidden='true'><span class='n'></span>"
                "<span class='pegs'>{}{}</span>{}</span></div>",
                secret ? " lifted" : "", spoken,
                secret ? pegs_of(secret, NULL)
                       : repeated(HTML("<span class='hole'></span>"), board.pegs),
                cover, no_marks(board));
}

static Html verdict_of(const json_t *review, size_t index) {
    const json_t *move = json_array_get(field(review, "moves"), index);
    if (!move)
        return NO_HTML;
    return HTML("<span class='verdict tone{}'>{}</span>", (int)phrase_tone(move),
                phrase_verdict(move));
}

static Html framed(Board board, const char *classes, Html secret, Html rows) {
    return HTML("<div class='board p{}{} {}'>{}<ol class='rows'>{}</ol></div>", board.pegs,
                board.positional ? " placed" : "", classes, secret, rows);
}

Html board_whole(const json_t *game, BoardStyle style) {
    Board board = format_board_of(game);
    const json_t *moves = field(game, "moves");
    Html rows = {0};
    FOR_EACH_JSON (move, moves)
        html_add(&rows, field(move, "guess") ? played_row(move, move_index + 1, board,
                                                          verdict_of(style.review, move_index))
                                             : sealed_row(move_index + 1, board));
    size_t number = json_array_size(moves) + 1;
    if (style.playable)
        html_add(&rows, next_row(number++, board));
    if (!style.compact)
        html_add(&rows, rows_to_come(number, board));
    return framed(board,
                  text_listing(field_text(game, "state"), " ", style.review ? "reviewed" : ""),
                  secret_row(field_text(game, "secret"), board), rows);
}

Html board_sample(const json_t *moves, Board board, const char *secret) {
    Html rows = {0};
    FOR_EACH_JSON (move, moves)
        html_add(&rows, played_row(move, move_index + 1, board, NO_HTML));
    return framed(board, "sample", html_if(secret, secret_row(secret, board)), rows);
}

Html board_legend(Board board) {
    Html rules = {0};
    FOR_EACH_JSON (rule, phrase_board_rules(board))
        html_add(&rules, widget_note(json_string_value(rule)));
    return HTML(
        "<ul class='legend'><li><span class='marks c1'><i class='mark mx'></i></span>{}: {}</li>"
        "<li><span class='marks c1'><i class='mark my'></i></span>{}: {}</li></ul>{}",
        _("exact"), _("right colour, right place"), _("misplaced"), _("right colour, wrong place"),
        rules);
}

Html board_rule_line(Board board) {
    return HTML("<p class='rule'>{} <span>{} {} &nbsp;{} {}</span></p>",
                arena_printf(_("Guess the %d hidden colours."), board.pegs), widget_marks("x"),
                _("right place"), widget_marks("y"), _("wrong place"));
}

/* ---- Entering a code ---- */

static Html entry_palette(const char *digits) {
    Html keys = {0};
    for (const char *digit = digits; *digit; digit++)
        html_add(&keys, HTML("<button type='button' class='peg d{}' data-digit='{}'>{}</button>",
                             *digit - '0', *digit - '0', *digit - '0'));
    return HTML("<div class='palette k{}' role='group' aria-label='{}' data-crossed='{}' "
                "data-held='{}'>{}</div>",
                strlen(digits), _("Colours"), _("crossed out"), _("held"), keys);
}

static Html entry_erase_button(void) {
    return HTML("<button type='button' class='button' data-erase aria-label='{}'>⌫</button>",
                _("Erase"));
}

/* The fields for a code that is no game's guess. `typed` has the text field. */
static Html entry_of_code(int pegs, const char *digits, Html typed) {
    Html holes = {0};
    for (int place = 1; place <= pegs; place++)
        html_add(&holes, board_hole(place));
    return HTML("<div class='entry' data-entry><div class='board p{} sample'><div class='row next'>"
                "<span class='line'><span class='pegs'>{}</span></span></div></div>{}"
                "<div class='typed'>{}</div>{}</div>",
                pegs, holes, entry_erase_button(), typed, entry_palette(digits));
}

/* The text field alone, for a game or a problem. Scripts put the pegs in its place. */
static Html entry_field(const json_t *problem, const char *typed_before) {
    const char *label = arena_printf(_("Your guess: %d digits out of %s"),
                                     format_board_of(problem).pegs, field_text(problem, "digits"));
    return forms_text(label, "arg", typed_before, HTML("inputmode='numeric' autocomplete='off'"));
}

Html entry_of_answer(const json_t *problem, const char *typed_before) {
    return entry_of_code(format_board_of(problem).pegs, field_text(problem, "digits"),
                         entry_field(problem, typed_before));
}

/* ---- Proofs ---- */

static Html conclusion_of(const json_t *reply) {
    if (field(reply, "code"))
        return HTML("<p aria-hidden='true'>{}</p>", widget_code(field_text(reply, "code")));
    Html pegs = {0};
    FOR_EACH_JSON (digits, field(reply, "may_be"))
        html_add(&pegs, HTML("<li>{}</li>", widget_code(json_string_value(digits))));
    return HTML("<ol class='may-be'>{}</ol>", pegs);
}

Html proof_steps(const json_t *steps) {
    Html items = {0};
    FOR_EACH_JSON (step, steps)
        html_add(&items, HTML("<li>{}</li>", field_text(step, "text")));
    return html_if(items.size, HTML("<ul class='steps'>{}</ul>", items));
}

Html proof_whole(const json_t *reply, bool with_clues) {
    if (!reply)
        return NO_HTML;
    Html clues =
        html_if(with_clues, board_sample(field(reply, "clues"), format_board_of(reply), NULL));
    return HTML("<div class='help proof' role='status'>{}{}<p><strong>{}</strong></p>{}</div>",
                clues, proof_steps(field(reply, "steps")), phrase_proof_end(reply),
                conclusion_of(reply));
}

/* ---- A game in play ---- */

enum { CODES_SHOWN = 48 };

/* The strip stands above the palette, so that it is in view while a guess is made. */
static Html guidance_of(const json_t *guidance) {
    Html digits = {0};
    FOR_EACH_JSON (known, field(guidance, "known"))
        html_add(&digits,
                 HTML("<li class='{}'>{} {}</li>", field_int(known, "at_most") ? "" : "out",
                      widget_code(field_text(known, "digit")), phrase_digit_known(known)));
    const char *nudge = phrase_nudge(guidance);
    return html_if(
        guidance,
        HTML("{}<ul class='known' aria-label='{}'>{}</ul>",
             html_if(nudge, HTML("<p class='nudge{}'>{}</p>",
                                 field_bool(guidance, "good_test") ? " good" : "", nudge)),
             _("Known:"), digits));
}

/* On a phone the whole proof is below the board, so its last step stands above the palette too. */
static Html latest_step(const WebRequest *request) {
    const json_t *steps = field(forms_result(request, COMMAND_EXPLAIN), "steps");
    const json_t *step = json_array_get(steps, json_array_size(steps) - 1);
    return html_if(
        step, HTML("<p class='nudge step' aria-hidden='true'>{}</p>", field_text(step, "text")));
}

/* `which` is the hidden field that says which game the guess is for. */
static Html guess_form(WebRequest *request, const json_t *reply, Html which) {
    const json_t *game = field(reply, "game");
    Html typed = entry_field(game, forms_typed(request, COMMAND_GUESS, "arg", ""));
    Html hidden =
        HTML("{}{}{}", widget_command(COMMAND_GUESS), which,
             widget_hidden_number("turn", (int64_t)json_array_size(field(game, "moves")) + 1));
    Html keys = HTML("<div class='keys'><button type='button' class='button' data-notes "
                     "aria-pressed='false'>{}</button>"
                     "{}<button class='button primary'>{}</button></div>",
                     _("Notes"), entry_erase_button(), _("Guess"));
    return HTML(
        "<div class='controls' data-form><div data-slot>{}</div>{}<form method='post' data-guess>{}"
        "<div class='typed'>{}</div><p class='notes-help'>{}</p>{}{}</form></div>",
        forms_refusal(request, COMMAND_GUESS),
        HTML("{}{}", latest_step(request), guidance_of(field(reply, "guidance"))), hidden, typed,
        _("Tap a colour to cross it out, or a peg to hold it for the next row."),
        entry_palette(field_text(game, "digits")), keys);
}

static Html sign_up_offer(const WebRequest *request, const json_t *reply) {
    Viewer viewer = request_viewer(request);
    const char *offer = phrase_sign_up_offer(&viewer, reply).text;
    return html_if(
        offer && !field(reply, "race") && field_bool(request->club, "signup_open"),
        HTML("<div class='phrase keep'><p>{}</p>{}</div>", offer,
             widget_link(request_url_with(request, "login", "new"), _("Sign up"), "button")));
}

/* It copies the text of the card that it leads to, where a script can. */
static Html share_button(void) {
    return HTML("<a class='button' href='#share' data-copy='{}'>{}</a>", _("Copied"), _("Share"));
}

static Html ending_of(const WebRequest *request, const json_t *reply, Html next) {
    const json_t *standing = field(reply, "standing");
    bool is_news = field_bool(standing, "is_best") || !field_bool(standing, "counts");
    const json_t *game = field(reply, "game");
    if (field_is(game, "state", "open"))
        return widget_note(phrase_sealed(game));
    /* On a full board the cover has lifted out of sight. */
    const char *secret = field_is(game, "state", "won") ? NULL : field_text(game, "secret");
    Html reveal = secret
                      ? HTML("<p class='note'>{} {}</p>", _("The secret was"), widget_code(secret))
                      : widget_note(phrase_sealed(game));
    return HTML(
        "<div class='ending {}'><p class='outcome'>{}</p>{}{}{}<div "
        "class='buttons'>{}{}</div>{}</div>",
        field_text(game, "state"), phrase_outcome(game), reveal,
        html_if(phrase_skill(game), HTML("<p class='skill'>{}</p>", phrase_skill(game))),
        HTML("<p class='note'>{} {}</p>{}", phrase_game_coaching(reply),
             widget_link(place_of("game", field_int(game, "id")), _("Review"), ""),
             html_if(is_news, widget_note(phrase_standing(standing)))),
        next,
        html_if(field_bool(game, "is_own") && !field(game, "duel_id") && !field(reply, "race"),
                share_button()),
        sign_up_offer(request, reply));
}

Html table_caption(const json_t *game) {
    Board board = format_board_of(game);
    json_t *facts =
        json_pack("[s, s]", format_board(field_text(game, "board")), phrase_game_kind(game));
    if (board.unique)
        json_array_append(facts, json_string(_("only guesses may repeat")));
    if (field(game, "seed"))
        json_array_append(facts, json_string(phrase_seed(game)));
    return widget_facts(facts);
}

/* Seven or eight holes that a finger can hit need the whole width of a phone. */
static const char *width_class(Board board) {
    return board.pegs >= 7 ? " many-pegs" : "";
}

/* Its version tells a live page whether there is anything new, and its key is for the notes. */
Html table_with_game(WebRequest *request, const json_t *reply, Html next) {
    const json_t *game = field(reply, "game");
    bool playable = field_bool(game, "can_move");
    bool open = field_is(game, "state", "open");
    const char *key =
        arena_printf("%lld %s", (long long)field_int(game, "id"), field_text(game, "started"));
    const char *version = arena_printf("%s %zu %d%d", key, json_array_size(field(game, "moves")),
                                       playable, field_bool(game, "sealed"));
    bool is_shared = request->session.hot_seat.duel &&
                     request->session.hot_seat.duel == field_int(game, "duel_id");
    const char *whose =
        field_bool(game, "is_own") && !is_shared ? NULL : format_player(field_text(game, "player"));
    Html attributes =
        HTML("class='table{}' data-region='{}' data-game='{}' data-crossed='{}' data-held='{}'",
             playable ? width_class(format_board_of(game)) : "", open ? version : "", key,
             field_text(game, "crossed"), field_text(game, "held"));
    return HTML(
        "<section id='table' {}><p class='caption'>{}{}</p>{}{}</section>", attributes,
        html_if(whose, HTML("<strong>{}</strong> ", whose)), table_caption(game),
        board_whole(game, (BoardStyle){.playable = playable, .compact = !open}),
        playable ? guess_form(request, reply, widget_hidden_number("--game", field_int(game, "id")))
                 : ending_of(request, reply, next));
}

Html table_ready(WebRequest *request, Board board, const char *start) {
    json_t *game = json_pack("{s:s, s:s, s:[], s:s, s:n}", "board", board_text(board).text,
                             "digits", digits_text(digits_standard(board.colours)).text, "moves",
                             "state", "open", "secret");
    const json_t *reply = json_pack("{s:o, s:n}", "game", game, "guidance");
    return HTML("<section class='table{}' id='table' data-region='{}'>{}{}</section>",
                width_class(board), start, board_whole(game, (BoardStyle){.playable = true}),
                guess_form(request, reply, widget_hidden("start", start)));
}

static Html help_given(const WebRequest *request) {
    const json_t *hint = forms_result(request, COMMAND_HINT);
    if (hint)
        return HTML("<div class='help' role='status' data-hint='{}'><p>{}</p><p>{} {}</p></div>",
                    field_text(hint, "guess"), widget_code(field_text(hint, "guess")),
                    phrase_codes_left(hint), phrase_how_chosen(hint));
    if (forms_result(request, COMMAND_EXPLAIN))
        return proof_whole(request->result, false);
    const json_t *left = forms_result(request, COMMAND_LEFT);
    Html codes = {0};
    FOR_EACH_JSON (code, field(left, "codes"))
        html_add(&codes, widget_code(json_string_value(code)));
    bool more = field_int(left, "candidates") > CODES_SHOWN;
    return left ? HTML("<div class='help' role='status'><p>{}</p><p class='codes'>{}{}</p></div>",
                       phrase_codes_left(left), codes, more ? "…" : "")
                : NO_HTML;
}

static Html help_button(const json_t *game, CommandId command, const char *label, Html options) {
    return widget_form_button(
        command, HTML("{}{}", widget_hidden_number("game", field_int(game, "id")), options), label,
        "");
}

static Html resign_button(WebRequest *request, const json_t *game) {
    Html fields = HTML("{}{}", widget_command(COMMAND_RESIGN),
                       widget_hidden_number("--game", field_int(game, "id")));
    if (request->session.hot_seat.duel) {
        Call call = command_call(&request->caller, COMMAND_RESIGN);
        call.option[OPT_GAME] = json_line(field(game, "id"));
        Question question = run_next_question(&call);
        if (question.kind == QUESTION_PASSWORD)
            html_add(&fields, forms_password(arena_printf(_("Password of %s:"),
                                                          field_text(question.about, "player")),
                                             "off"));
    }
    return widget_confirm(_("Resign"), phrase_resign_question(game), fields, _("Yes, resign"));
}

Html table_companion(WebRequest *request, const json_t *game) {
    Html buttons = {0};
    if (field_bool(game, "can_move")) {
        if (field_bool(game, "has_coach"))
            buttons = HTML("{}{}{}", help_button(game, COMMAND_HINT, _("Hint"), NO_HTML),
                           help_button(game, COMMAND_EXPLAIN, _("Explain"), NO_HTML),
                           help_button(game, COMMAND_LEFT, _("Codes left"),
                                       widget_hidden_number("--limit", CODES_SHOWN)));
        html_add(&buttons, resign_button(request, game));
    }
    const char *version =
        arena_printf("%lld %zu %s", (long long)field_int(game, "id"),
                     json_array_size(field(game, "moves")), field_text(game, "state"));
    return HTML("<section class='card' id='companion' data-region='{}' data-form>{}<div "
                "data-slot></div>{}{}</section>",
                version, board_legend(format_board_of(game)), help_given(request),
                html_if(buttons.size, HTML("<div class='buttons'>{}</div>", buttons)));
}

Html table_share(WebRequest *request, const json_t *game) {
    if (field_is(game, "state", "open") || !field_bool(game, "is_own"))
        return NO_HTML;
    const char *text =
        field_text(request_ask_about(request, COMMAND_SHARE, field_int(game, "id")), "text");
    return widget_card("share", _("Share"), widget_copyable(text, _("Copy")));
}

Html table_code_entry(const json_t *wanted) {
    Html typed = forms_labelled(
        _("Code (hidden):"),
        HTML("<input type='password' name='line' inputmode='numeric' autocomplete='off'>"));
    const char *digits = field_text(wanted, "digits");
    return HTML("<p>{}</p>{}", phrase_code_wanted(wanted, digits),
                entry_of_code((int)field_int(wanted, "pegs"), digits, typed));
}
