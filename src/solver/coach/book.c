#include "solver/coach/book.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "mastermind/base/files/embedded.h"

/* A walk down a book, with the player's digit for each of the book's that has come up. */
typedef struct {
    Book book;
    char line_start[2 + TRIES_MAX * (PEGS_MAX + 1)]; /* a newline, then the clues so far */
    Digits named;                                    /* the book's digits that have come up */
    Digits taken;                                    /* the player's digits that stand for them */
    uint8_t players_digit[COLOURS_MAX];
} Walk;

Book book_for(Board board) {
    for (size_t i = 0;; i++) {
        const char *text = embedded_text("data/books/", i);
        if (!text)
            return (Book){0};
        BoardText name;
        char strategy[16];
        Board own;
        if (sscanf(text, "book %47s %15s", name.text, strategy) != 2 ||
            board_parse(name.text, &own) != BOARD_OK)
            continue;
        own.tries = board.tries;
        if (board_equal(own, board)) {
            bool proven = strcmp(strategy, "optimal") == 0;
            return (Book){text, proven ? STRATEGY_OPTIMAL : STRATEGY_BOOK};
        }
    }
}

/* The digits of the book's guess here, as text, or NULL. */
static const char *look_up(const Walk *walk) {
    if (!walk->book.text)
        return NULL;
    char sought[sizeof walk->line_start + 1];
    snprintf(sought, sizeof sought, "%s=", walk->line_start);
    const char *line = strstr(walk->book.text, sought);
    return line ? line + strlen(sought) + strlen(" ") : NULL;
}

/* False if either digit already stands for another. */
static bool rename_digit(Walk *walk, int books, uint8_t players) {
    if (walk->named >> books & 1)
        return walk->players_digit[books] == players;
    if (walk->taken >> players & 1)
        return false;
    walk->named |= (Digits)(1U << books);
    walk->taken |= (Digits)(1U << players);
    walk->players_digit[books] = players;
    return true;
}

/* Walks down the position's moves. False if one of them is not the book's. */
static bool follow(Walk *walk, const Position *position) {
    for (size_t i = 0; i < position->move_count; i++) {
        const Move *move = &position->moves[i];
        const char *digits = look_up(walk);
        if (!digits)
            return false;
        for (size_t peg = 0; peg < move->guess.length; peg++)
            if (!rename_digit(walk, digits[peg] - '0', move->guess.digit[peg]))
                return false;
        size_t length = strlen(walk->line_start);
        snprintf(walk->line_start + length, sizeof walk->line_start - length, "%s ",
                 clue_text(move->clue, move->guess.length).text);
    }
    return true;
}

bool book_is_followed(Book book, const Position *position) {
    Walk walk = {.book = book, .line_start = "\n"};
    return follow(&walk, position);
}

/* A digit that is new to the book may be any that the player has not used: those are all alike. */
bool book_guess(Book book, const Position *position, Code *guess) {
    Walk walk = {.book = book, .line_start = "\n"};
    if (!follow(&walk, position))
        return false;
    const char *digits = look_up(&walk);
    if (!digits)
        return false;
    *guess = (Code){.length = position->board.pegs};
    for (size_t peg = 0; peg < guess->length; peg++) {
        int books = digits[peg] - '0';
        if (!(walk.named >> books & 1)) {
            uint8_t lowest_free = digits_at(position->digits ^ walk.taken, 0);
            rename_digit(&walk, books, lowest_free);
        }
        guess->digit[peg] = walk.players_digit[books];
    }
    return true;
}

/* Equal for codes that differ only by the names of their digits and the order of their pegs. A
 * nibble counts the pegs whose digit is there once, the next those whose digit is there twice, and
 * so on. */
static uint32_t shape_of(Code code) {
    uint8_t copies[COLOURS_MAX] = {0};
    for (size_t peg = 0; peg < code.length; peg++)
        copies[code.digit[peg]]++;
    uint32_t shape = 0;
    for (size_t peg = 0; peg < code.length; peg++)
        shape += 1U << 4 * (copies[code.digit[peg]] - 1);
    return shape;
}

uint32_t book_opening_total(Book book, Code opening) {
    static const char MARK[] = "\nopening ";
    for (const char *line = book.text; line && (line = strstr(line, MARK));) {
        line += strlen(MARK);
        Code listed = {.length = opening.length};
        for (size_t peg = 0; peg < listed.length; peg++)
            listed.digit[peg] = (uint8_t)(line[peg] - '0');
        if (shape_of(listed) == shape_of(opening))
            return (uint32_t)strtoul(line + listed.length, NULL, 10);
    }
    return 0;
}
