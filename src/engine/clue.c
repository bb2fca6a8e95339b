#include "mastermind/engine/clue.h"

#include <ctype.h>
#include <string.h>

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

static bool read_marks(const char *text, uint8_t pegs, Clue *clue) {
    size_t peg = 0;
    for (; *text; text++) {
        int mark = tolower((unsigned char)*text);
        if (mark == ' ')
            continue;
        if (peg == pegs || !strchr("xy0o", mark))
            return false;
        if (mark == 'x')
            add_exact(clue, peg);
        if (mark == 'y')
            add_misplaced(clue, peg);
        peg++;
    }
    return peg == pegs;
}

static bool read_counts(const char *text, uint8_t pegs, Clue *clue) {
    if (!isdigit((unsigned char)*text))
        return false;
    const char *second = text + 1 + strspn(text + 1, ", ");
    if (second == text + 1 || !isdigit((unsigned char)*second) || second[1])
        return false;
    *clue = (Clue){.exact = (uint8_t)(*text - '0'), .misplaced = (uint8_t)(*second - '0')};
    return clue->exact + clue->misplaced <= pegs;
}

bool clue_parse(const char *text, Board board, Clue *clue) {
    *clue = (Clue){0};
    if (!read_marks(text, board.pegs, clue))
        return !board.positional && read_counts(text, board.pegs, clue);
    if (!board.positional)
        *clue = counts_only(*clue);
    return true;
}
