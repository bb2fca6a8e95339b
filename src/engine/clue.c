/* Clues: marking a guess against a secret, and the ways in which marks are written. */
#include <ctype.h>
#include <string.h>

#include "mastermind/engine.h"

static void add_exact(Clue *clue, size_t peg) {
    clue->exact++;
    clue->exact_at |= (uint8_t)(1U << peg);
}

static void add_misplaced(Clue *clue, size_t peg) {
    clue->misplaced++;
    clue->misplaced_at |= (uint8_t)(1U << peg);
}

static Clue counts_only(Clue clue) {
    return (Clue){.exact = clue.exact, .misplaced = clue.misplaced};
}

Clue clue_for(Code secret, Code guess, bool positional) {
    Clue clue = {0};
    uint8_t unmarked[COLOURS_MAX] = {0};
    for (size_t peg = 0; peg < secret.length; peg++) {
        if (guess.digit[peg] == secret.digit[peg])
            add_exact(&clue, peg);
        else
            unmarked[secret.digit[peg]]++;
    }
    for (size_t peg = 0; peg < secret.length; peg++) {
        if (guess.digit[peg] != secret.digit[peg] && unmarked[guess.digit[peg]] > 0) {
            unmarked[guess.digit[peg]]--;
            add_misplaced(&clue, peg);
        }
    }
    return positional ? clue : counts_only(clue);
}

bool clue_equal(Clue a, Clue b) {
    return a.exact == b.exact && a.misplaced == b.misplaced && a.exact_at == b.exact_at &&
           a.misplaced_at == b.misplaced_at;
}

ClueText clue_text(Clue clue, uint8_t pegs) {
    if (!clue.exact_at && !clue.misplaced_at) { /* sorted marks are those of the first pegs */
        clue.exact_at = (uint8_t)((1U << clue.exact) - 1);
        clue.misplaced_at = (uint8_t)(((1U << clue.misplaced) - 1) << clue.exact);
    }
    ClueText result = {{0}};
    for (size_t peg = 0; peg < pegs; peg++) {
        result.text[peg] = '0';
        if (clue.exact_at >> peg & 1)
            result.text[peg] = 'x';
        if (clue.misplaced_at >> peg & 1)
            result.text[peg] = 'y';
    }
    return result;
}

ClueText clue_example(uint8_t pegs) {
    return clue_text((Clue){.exact = 1, .misplaced = 1}, pegs);
}

/* b and w are the black and white pegs of the board game. */
static bool read_marks(const char *text, Board board, Clue *clue) {
    size_t peg = 0;
    for (; *text; text++) {
        int mark = tolower((unsigned char)*text);
        if (mark == ' ')
            continue;
        if (peg == board.pegs || !strchr("xbyw0o-._", mark))
            return false;
        if (mark == 'x' || mark == 'b')
            add_exact(clue, peg);
        if (mark == 'y' || mark == 'w')
            add_misplaced(clue, peg);
        peg++;
    }
    return board.positional ? peg == board.pegs : peg > 0;
}

/* A count, and the letter after it: '\0' if it has none. */
typedef struct {
    uint8_t count;
    char letter;
} Tally;

static bool read_tally(const char **cursor, Tally *tally) {
    if (!isdigit((unsigned char)**cursor))
        return false;
    *tally = (Tally){.count = (uint8_t)(*(*cursor)++ - '0')};
    if (isalpha((unsigned char)**cursor))
        tally->letter = (char)tolower((unsigned char)*(*cursor)++);
    return true;
}

/* B is misplaced beside an A, but exact beside a C (bulls and cows) or a W (black and white). */
static bool are_exact_then_misplaced(Tally exact, Tally misplaced) {
    return (exact.letter == 'a' && misplaced.letter == 'b') ||
           (exact.letter == 'b' && (misplaced.letter == 'c' || misplaced.letter == 'w'));
}

static bool read_counts(const char *text, uint8_t pegs, Clue *clue) {
    Tally first;
    Tally second;
    if (!read_tally(&text, &first))
        return false;
    size_t gap = strspn(text, ", ");
    text += gap;
    if (!read_tally(&text, &second) || *text)
        return false;
    bool bare = gap && !first.letter && !second.letter;
    if (bare || are_exact_then_misplaced(first, second))
        *clue = (Clue){.exact = first.count, .misplaced = second.count};
    else if (are_exact_then_misplaced(second, first))
        *clue = (Clue){.exact = second.count, .misplaced = first.count};
    else
        return false;
    return clue->exact + clue->misplaced <= pegs;
}

/* "0B0W" could be read as marks too, so counts are tried first. */
bool clue_parse(const char *text, Board board, Clue *clue) {
    if (!board.positional && read_counts(text, board.pegs, clue))
        return true;
    *clue = (Clue){0};
    if (!read_marks(text, board, clue))
        return false;
    if (!board.positional)
        *clue = counts_only(*clue);
    return true;
}
