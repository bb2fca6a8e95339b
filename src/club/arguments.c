/* From the words that a player gave to boards, codes, players and games, or to a refusal that
 * says why. */
#include <string.h>
#include <strings.h>

#include "club/internal.h"

enum { ARGUMENT_SIZE_MAX = 4096 };

bool argument_refuse_missing(Error *error) {
    return REFUSE(error, ERR_USAGE, _("Something that this needs was left out."));
}

bool argument_text(Error *error, const char *text) {
    if (!text)
        return argument_refuse_missing(error);
    if (strnlen(text, ARGUMENT_SIZE_MAX + 1) > ARGUMENT_SIZE_MAX)
        return REFUSE(error, ERR_TOO_LONG, _("A line has at most %d bytes."), ARGUMENT_SIZE_MAX);
    return text_is_clean(text) ||
           REFUSE(error, ERR_USAGE, _("\"%s\" has a control character, or is not UTF-8."),
                  text_excerpt(text));
}

bool argument_number(Error *error, const char *name, int64_t number, int64_t least, int64_t most) {
    if (number >= least && number <= most)
        return true;
    if (most == INT64_MAX)
        return REFUSE(error, ERR_USAGE, _("%s takes a whole number from %d up."), name, (int)least);
    return REFUSE(error, ERR_USAGE, _("%s takes a whole number from %d to %d."), name, (int)least,
                  (int)most);
}

bool argument_limit(Error *error, int64_t limit) {
    return !limit || argument_number(error, "limit", limit, 1, INT64_MAX);
}

bool argument_rounds(Error *error, int64_t wanted, uint8_t *rounds) {
    *rounds = wanted ? (uint8_t)wanted : 1;
    return !wanted || argument_number(error, "rounds", wanted, 1, ROUNDS_MAX);
}

bool argument_refuse_keyword(Error *error, const char *word, Keywords keywords) {
    return REFUSE(error, ERR_USAGE, _("\"%s\" is not one of: %s."), text_excerpt(word),
                  keywords_joined(keywords, ", "));
}

bool argument_keyword(Error *error, const char *word, Keywords keywords, size_t *index) {
    return argument_text(error, word) && (text_find(word, keywords.words, keywords.count, index) ||
                                          argument_refuse_keyword(error, word, keywords));
}

bool argument_title(Error *error, const char **title) {
    enum { LONGEST = 80 };
    if (!argument_text(error, *title))
        return false;
    *title = text_squeeze(*title);
    size_t length = text_is_blank(*title) ? 0 : text_length(*title);
    return (length > 0 && length <= LONGEST) ||
           REFUSE(error, length ? ERR_TOO_LONG : ERR_USAGE, _("A title has 1 to %d characters."),
                  LONGEST);
}

bool argument_group(Error *error, const char *group) {
    enum { LONGEST = 80 };
    return (text_is_clean(group) && text_length(group) <= LONGEST) ||
           REFUSE(error, ERR_BAD_FILE,
                  _("A group's name has at most %d characters, and no control characters."),
                  LONGEST);
}

bool argument_board(Error *error, const char *text, Board *board) {
    if (!argument_text(error, text))
        return false;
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
                      text_excerpt(text), keywords_joined(keywords_for_boards(), ", "));
    }
}

bool argument_board_or_saved(Request *request, const char *text, Board *board) {
    *board = session_board(request->session);
    return !text || argument_board(request->error, text, board);
}

static const char *spaced(Digits digits) {
    const char *list = "";
    for (uint8_t i = 0; i < digits_count(digits); i++)
        list = text_listing(list, " ", arena_printf("%d", digits_at(digits, i)));
    return list;
}

static bool refuse_ruled_out(Error *error, const Game *game, Code code, uint8_t number) {
    const Move *move = &game->moves[number - 1];
    Clue would_be = clue_for(code, move->guess, game->board.positional);
    if (!game->board.positional)
        return REFUSE(error, ERR_RULED_OUT,
                      _("Move %d rules that out: if %s were the secret, %s would have earned %d "
                        "exact and %d misplaced, not %d and %d."),
                      number, code_text(code).text, code_text(move->guess).text, would_be.exact,
                      would_be.misplaced, move->clue.exact, move->clue.misplaced);
    return REFUSE(
        error, ERR_RULED_OUT,
        _("Move %d rules that out: if %s were the secret, %s would have earned %s, not %s."),
        number, code_text(code).text, code_text(move->guess).text,
        clue_text(would_be, code.length).text, clue_text(move->clue, code.length).text);
}

bool argument_accept_ruling(Error *error, Ruling ruling, const Game *game, Code code) {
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
    default:
        return REFUSE_WITH(error, ERR_NO_GAME, way_out(WAY_ANOTHER_GAME, 0),
                           _("That game is over."));
    }
}

/* Never quotes the text, which may be a secret that was typed hidden. */
bool argument_code(Error *error, const char *text, Board board, Digits digits, Code *code) {
    if (!text || code_parse(text, code) != CODE_OK)
        return REFUSE(error, ERR_BAD_CODE, _("A code on this board is %d digits out of %s"),
                      board.pegs, spaced(digits));
    return argument_accept_ruling(error, ruling_on_code(board, digits, *code),
                                  &(Game){.board = board, .digits = digits}, *code);
}

bool argument_secret(Error *error, const char *text, Board board, Digits digits, Code *secret) {
    return argument_code(error, text, board, digits, secret) &&
           argument_accept_ruling(error, ruling_on_secret(board, digits, *secret),
                                  &(Game){.board = board}, *secret);
}

bool argument_digits(Error *error, const char *text, Board board, Digits *digits) {
    return (text && digits_parse(text, digits) && digits_count(*digits) == board.colours) ||
           REFUSE(error, ERR_BAD_CODE, _("This board needs %d different digits, such as %s."),
                  board.colours, digits_text(digits_standard(board.colours)).text);
}

bool argument_clue(Error *error, const char *text, Board board, Clue *clue) {
    if (!argument_text(error, text))
        return false;
    if (clue_parse(text_fold_digits(text), board, clue))
        return true;
    const char *example = arena_copy(clue_example(board.pegs).text);
    if (board.positional)
        return REFUSE(error, ERR_BAD_CODE,
                      _("\"%s\" is not a clue. Give a mark for each peg, in its place: %s."),
                      text_excerpt(text), example);
    return REFUSE(error, ERR_BAD_CODE,
                  _("\"%s\" is not a clue. Give the marks, as %s, or the exact and misplaced "
                    "counts, as 1,1."),
                  text_excerpt(text), example);
}

/* ---- Finding what is named ---- */

static bool find_by_name(Request *request, const char *name, Player *player) {
    *player = (Player){0};
    if (!argument_text(request->error, name))
        return false;
    if (store_player_logging_in_as(request->store, name, player))
        return true;
    Player meant;
    if (store_player_but_for_accents(request->store, name, &meant))
        return REFUSE(request->error, ERR_NOT_FOUND,
                      _("Nobody here is called \"%s\". Did you mean %s?"), text_excerpt(name),
                      meant.name);
    bool means_computer = strcasecmp(name, "computer") == 0;
    return REFUSE_WITH(request->error, ERR_NOT_FOUND,
                       way_out(means_computer ? WAY_DUEL_COMPUTER : WAY_LIST_PLAYERS, 0),
                       _("Nobody here is called \"%s\"."), text_excerpt(name));
}

bool lookup_player(Request *request, const char *name, Player *player) {
    if (name)
        return find_by_name(request, name, player);
    *player = request->me;
    return auth_require_login(request);
}

bool lookup_named_player(Request *request, const char *name, Player *player) {
    if (!find_by_name(request, name, player))
        return false;
    if (player->rival_level)
        return REFUSE_WITH(request->error, ERR_FORBIDDEN, way_out(WAY_DUEL_COMPUTER, 0),
                           _("That is the computer, not a player."));
    return !player->guest ||
           REFUSE(request->error, ERR_FORBIDDEN, _("That is a guest, who has no account."));
}

bool lookup_group(Request *request, const char **group) {
    const char *typed = *group;
    if (!typed)
        return true;
    if (!argument_text(request->error, typed))
        return false;
    *group = store_group_name(request->store, typed);
    if (!*group && store_was_a_group(request->store, typed))
        *group = typed;
    return *group || REFUSE(request->error, ERR_NOT_FOUND,
                            _("There is no group \"%s\". Groups come from the class list."),
                            text_excerpt(typed));
}

bool lookup_game(Request *request, Id id, GameRecord *record) {
    return store_game(request->store, id, record) ||
           REFUSE_WITH(request->error, ERR_NOT_FOUND, way_out(WAY_LIST_GAMES, 0),
                       _("There is no game %lld."), (long long)id);
}

bool lookup_game_or_last(Request *request, Id id, GameRecord *record) {
    if (!id && auth_require_login(request))
        id = request->me.last_game ? request->me.last_game
                                   : store_newest_game(request->store, request->me.id);
    if (!id)
        return REFUSE_WITH(request->error, ERR_NO_GAME, way_out(WAY_FIRST_GAME, 0),
                           _("You have not played yet."));
    return lookup_game(request, id, record);
}

bool lookup_challenge(Request *request, Id id, Challenge *challenge) {
    return store_challenge(request->store, id, challenge) ||
           REFUSE_WITH(request->error, ERR_NOT_FOUND, way_out(WAY_LIST_CHALLENGES, 0),
                       _("There is no challenge %lld."), (long long)id);
}
