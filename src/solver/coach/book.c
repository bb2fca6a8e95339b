#include "solver/coach/book.h"

#include <stdio.h>
#include <string.h>

#include "mastermind/base/embedded.h"

/* A walk down a book, with the player's digit for each of the book's that has come up. */
typedef struct {
    Book book;
    char line_start[2 + TRIES_MAX * (PEGS_MAX + 1)];
    Digits named;
    Digits taken;
    uint8_t players_digit[COLOURS_MAX];
} Walk;

Book book_for(Board board) {
    const char *text = NULL;
    for (size_t i = 0; (text = embedded_text("data/books/", i)); i++) {
        BoardText name;
        char strategy[16];
        Board own;
        if (sscanf(text, "book %47s %15s", name.text, strategy) != 2 ||
            board_parse(name.text, &own) != BOARD_OK)
            continue;
        own.tries = board.tries;
        if (board_equal(own, board))
            return (Book){text,
                          strcmp(strategy, "optimal") == 0 ? STRATEGY_OPTIMAL : STRATEGY_BOOK};
    }
    return (Book){0};
}

/* The digits of the book's guess here, as text, or NULL. */
static const char *look_up(const Walk *walk) {
    char sought[sizeof walk->line_start + 1];
    snprintf(sought, sizeof sought, "%s=", walk->line_start);
    const char *line = walk->book.text ? strstr(walk->book.text, sought) : NULL;
    return line ? line + strlen(sought) + 1 : NULL;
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

static bool follow(Walk *walk, const Position *position) {
    for (const Move *move = position->moves; move < position->moves + position->move_count;
         move++) {
        const char *digits = look_up(walk);
        for (size_t peg = 0; peg < move->guess.length; peg++)
            if (!digits || !rename_digit(walk, digits[peg] - '0', move->guess.digit[peg]))
                return false;
        size_t length = strlen(walk->line_start);
        snprintf(walk->line_start + length, sizeof walk->line_start - length, "%s ",
                 clue_text(move->clue, move->guess.length).text);
    }
    return true;
}

bool book_is_followed(Book book, const Position *position) {
    return follow(&(Walk){.book = book, .line_start = "\n"}, position);
}

bool book_guess(Book book, const Position *position, Code *guess) {
    Walk walk = {.book = book, .line_start = "\n"};
    const char *digits = follow(&walk, position) ? look_up(&walk) : NULL;
    if (!digits)
        return false;
    *guess = (Code){.length = position->board.pegs};
    for (size_t peg = 0; peg < guess->length; peg++) {
        int books = digits[peg] - '0';
        if (!(walk.named >> books & 1))
            rename_digit(&walk, books, digits_at(position->digits ^ walk.taken, 0));
        guess->digit[peg] = walk.players_digit[books];
    }
    return true;
}
