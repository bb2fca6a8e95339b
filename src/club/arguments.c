/* From the words that a player typed to boards, codes and keywords, or to a refusal. */
#include "internal.h"

bool refuse_keyword(Error *error, const char *word, const char *choices) {
    return REFUSE(error, ERR_USAGE, _("\"%s\" is not one of: %s."), text_excerpt(word), choices);
}

bool read_keyword(Error *error, const char *word, const char *const keywords[], size_t count,
                  size_t *index) {
    if (text_find(word, keywords, count, index))
        return true;
    const char *choices = "";
    for (size_t i = 0; i < count; i++)
        choices = list_with(choices, ", ", keywords[i]);
    return refuse_keyword(error, word, choices);
}

bool read_title(Error *error, const char **title) {
    enum { LONGEST = 80 };
    *title = text_squeeze(*title);
    size_t length = text_is_blank(*title) ? 0 : text_length(*title);
    return (length > 0 && length <= LONGEST) ||
           REFUSE(error, length ? ERR_TOO_LONG : ERR_USAGE, _("A title has 1 to %d characters."),
                  LONGEST);
}

bool check_group(Error *error, const char *group) {
    enum { LONGEST = 80 };
    return (text_is_clean(group) && text_length(group) <= LONGEST) ||
           REFUSE(error, ERR_BAD_FILE,
                  _("A group's name has at most %d characters, and no control characters."),
                  LONGEST);
}

static const char *board_names(void) {
    const char *names = "";
    NamedBoard named;
    for (size_t i = 0; board_named(i, &named); i++)
        names = list_with(names, ", ", named.name);
    return names;
}

bool parse_board(Error *error, const char *text, Board *board) {
    switch (board_parse(text_fold_digits(text), board)) {
    case BOARD_OK: return true;
    case BOARD_BAD_PEGS:
        return REFUSE(error, ERR_BAD_BOARD, _("A board has %d to %d pegs."), PEGS_MIN, PEGS_MAX);
    case BOARD_BAD_COLOURS:
        return REFUSE(error, ERR_BAD_BOARD, _("A board has %d to %d colours."), COLOURS_MIN,
                      COLOURS_MAX);
    case BOARD_BAD_TRIES:
        return REFUSE(error, ERR_BAD_BOARD, _("A board allows %d to %d tries."), TRIES_MIN,
                      TRIES_MAX);
    case BOARD_BAD_FLAG:
        return REFUSE(error, ERR_BAD_BOARD,
                      _("\"%s\" has an unknown flag: use +unique, +positional or +hard."),
                      text_excerpt(text));
    case BOARD_TOO_FEW_COLOURS:
        return REFUSE(error, ERR_BAD_BOARD,
                      _("With no repeats, %d pegs need at least as many colours."), board->pegs);
    default:
        return REFUSE(error, ERR_BAD_BOARD,
                      _("\"%s\" is not a board: use %s, or PEGSxCOLOURS/TRIES such as 5x7/12."),
                      text_excerpt(text), board_names());
    }
}

bool read_board(Club *club, const char *text, Board *board) {
    *board = club->session.board;
    return !text || parse_board(club->error, text, board);
}

static const char *spaced(Digits digits) {
    const char *list = "";
    for (uint8_t i = 0; i < digits_count(digits); i++)
        list = list_with(list, " ", arena_printf("%d", digits_at(digits, i)));
    return list;
}

static bool refuse_ruled_out(Error *error, const Game *game, Code code, uint8_t number) {
    const Move *move = &game->moves[number - 1];
    Clue would_be = clue_for(code, move->guess, game->board.positional);
    return REFUSE(
        error, ERR_RULED_OUT,
        _("Move %d rules that out: if %s were the secret, %s would have earned %s, not %s."),
        number, code_text(code).text, code_text(move->guess).text,
        clue_text(would_be, code.length).text, clue_text(move->clue, code.length).text);
}

bool accept_ruling(Error *error, Ruling ruling, const Game *game, Code code) {
    if (ruling.move)
        error->moves = 1U << (ruling.move - 1);
    switch (ruling.kind) {
    case RULING_OK: return true;
    case RULING_WRONG_LENGTH:
        return REFUSE(error, ERR_BAD_CODE, _("A code on this board has %d digits, not %d."),
                      game->board.pegs, code.length);
    case RULING_DIGIT_NOT_IN_PLAY:
        return REFUSE(error, ERR_BAD_CODE, _("%d is not in play: use %s"), ruling.digit,
                      spaced(game->digits));
    case RULING_DIGIT_REPEATED:
        return REFUSE(error, ERR_BAD_CODE, _("A secret on this board repeats no digit."));
    case RULING_ALREADY_GUESSED:
        return REFUSE(error, ERR_REPEATED_GUESS, _("You tried %s in move %d. Try another code."),
                      code_text(code).text, ruling.move);
    case RULING_RULED_OUT: return refuse_ruled_out(error, game, code, ruling.move);
    default: return REFUSE(error, ERR_NO_GAME, _("That game is over. Type play for another."));
    }
}

/* Never quotes the text, which may be a secret that was typed hidden. */
bool read_code(Error *error, const char *text, Board board, Digits digits, Code *code) {
    if (code_parse(text, code) != CODE_OK)
        return REFUSE(error, ERR_BAD_CODE, _("A code on this board is %d digits out of %s"),
                      board.pegs, spaced(digits));
    return accept_ruling(error, rule_on_code(board, digits, *code),
                         &(Game){.board = board, .digits = digits}, *code);
}

bool read_secret(Error *error, const char *text, Board board, Digits digits, Code *secret) {
    return read_code(error, text, board, digits, secret) &&
           accept_ruling(error, rule_on_secret(board, digits, *secret), &(Game){.board = board},
                         *secret);
}

bool read_digits(Error *error, const char *text, Board board, Digits *digits) {
    return (digits_parse(text, digits) && digits_count(*digits) == board.colours) ||
           REFUSE(error, ERR_BAD_CODE, _("This board needs %d different digits, such as %s."),
                  board.colours, digits_text(digits_standard(board.colours)).text);
}
