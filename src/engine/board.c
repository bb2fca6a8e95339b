/* Boards, which are the configurations of the game, and their names. */
#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "mastermind/engine.h"
#include "mastermind/files.h"

const char *const BOARD_FLAG_NAMES[BOARD_FLAG_COUNT] = {"+unique", "+positional", "+hard"};

/* In the order of their names. */
static bool *flag_of(Board *board, size_t index) {
    bool *const flags[BOARD_FLAG_COUNT] = {&board->unique, &board->positional, &board->hard};
    return flags[index];
}

/* Moves past `word` if the text goes on with it, in any letter case. */
static bool skip(const char **cursor, const char *word) {
    bool found = strncasecmp(*cursor, word, strlen(word)) == 0;
    *cursor += found ? strlen(word) : 0;
    return found;
}

/* A number too large for any range is read as UINT8_MAX. */
static bool read_number(const char **cursor, uint8_t *number) {
    const char *start = *cursor;
    int value = 0;
    for (; isdigit((unsigned char)**cursor); ++*cursor)
        value = MIN(value * 10 + (**cursor - '0'), UINT8_MAX);
    *number = (uint8_t)value;
    return *cursor != start;
}

static bool read_size(const char **cursor, Board *board) {
    *board = (Board){.tries = TRIES_DEFAULT};
    return read_number(cursor, &board->pegs) && (skip(cursor, "x") || skip(cursor, "×")) &&
           read_number(cursor, &board->colours);
}

static bool read_name(const char **cursor, Board *board) {
    NamedBoard named;
    for (size_t i = 0; board_named(i, &named); i++) {
        if (strcspn(*cursor, "/+") == strlen(named.name) && skip(cursor, named.name)) {
            *board = named.board;
            return true;
        }
    }
    return false;
}

static bool read_flag(const char **cursor, Board *board) {
    for (size_t i = 0; i < BOARD_FLAG_COUNT; i++) {
        if (skip(cursor, BOARD_FLAG_NAMES[i])) {
            *flag_of(board, i) = true;
            return true;
        }
    }
    return false;
}

static BoardFault check_ranges(Board board) {
    if (board.pegs < PEGS_MIN || board.pegs > PEGS_MAX)
        return BOARD_BAD_PEGS;
    if (board.colours < COLOURS_MIN || board.colours > COLOURS_MAX)
        return BOARD_BAD_COLOURS;
    if (board.tries < TRIES_MIN || board.tries > TRIES_MAX)
        return BOARD_BAD_TRIES;
    return board.unique && board.colours < board.pegs ? BOARD_TOO_FEW_COLOURS : BOARD_OK;
}

BoardFault board_parse(const char *text, Board *board) {
    bool sized = isdigit((unsigned char)*text) ? read_size(&text, board) : read_name(&text, board);
    if (!sized || (skip(&text, "/") && !read_number(&text, &board->tries)))
        return BOARD_UNREADABLE;
    if (*text && *text != '+')
        return BOARD_UNREADABLE;
    while (*text)
        if (!read_flag(&text, board))
            return BOARD_BAD_FLAG;
    return check_ranges(*board);
}

/* `stem`, and the flags that `board` has and `implied` has not. */
static BoardText with_flags(const char *stem, Board board, Board implied) {
    BoardText result;
    char *end = stpcpy(result.text, stem);
    for (size_t i = 0; i < BOARD_FLAG_COUNT; i++)
        if (*flag_of(&board, i) && !*flag_of(&implied, i))
            end = stpcpy(end, BOARD_FLAG_NAMES[i]);
    return result;
}

BoardText board_text(Board board) {
    char size[16];
    snprintf(size, sizeof size, "%dx%d/%d", board.pegs, board.colours, board.tries);
    return with_flags(size, board, (Board){0});
}

BoardText board_label(Board board) {
    NamedBoard named;
    for (size_t i = 0; board_named(i, &named); i++) {
        Board as_hard = named.board;
        as_hard.hard |= board.hard;
        if (board_equal(board, as_hard))
            return with_flags(named.name, board, named.board);
    }
    return board_text(board);
}

bool board_named(size_t index, NamedBoard *named) {
    for (const char *line = embedded_text("data/boards.txt", 0); line; line = strchr(line, '\n')) {
        line += strspn(line, "\r\n");
        BoardText full;
        if (*line != '#' && sscanf(line, "%15s %47s", named->name, full.text) == 2 && index-- == 0)
            return board_parse(full.text, &named->board) == BOARD_OK;
    }
    return false;
}

Board board_default(void) {
    NamedBoard first = {0};
    board_named(0, &first);
    return first.board;
}

bool board_equal(Board a, Board b) {
    return a.pegs == b.pegs && a.colours == b.colours && a.tries == b.tries &&
           a.unique == b.unique && a.positional == b.positional && a.hard == b.hard;
}

uint32_t board_secret_count(Board board) {
    uint32_t count = 1;
    for (uint32_t peg = 0; peg < board.pegs; peg++)
        count *= board.unique ? board.colours - peg : board.colours;
    return count;
}
