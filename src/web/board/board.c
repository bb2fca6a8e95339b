#include "web/board/board.h"

#include "mastermind/base/arena.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/text.h"
#include "mastermind/phrases/format.h"
#include "mastermind/phrases/sentences/games.h"
#include "mastermind/phrases/sentences/reviews.h"
#include "web/html/widgets.h"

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

Html board_hole(int place) {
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
