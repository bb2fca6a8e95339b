#include "plain_solver.h"

#include <math.h>

#include "mastermind/base.h"

static void add(Codes *codes, Code code) {
    codes->items = arena_grow(codes->items, codes->count, sizeof code);
    codes->items[codes->count++] = code;
}

Codes all_secrets_of(Board board) {
    Codes codes = {0};
    for (uint32_t i = 0; i < board_secret_count(board); i++)
        add(&codes, code_at(board, digits_standard(board.colours), i));
    return codes;
}

Codes fitting(Board board, Codes codes, const Move *move) {
    Codes fit = {0};
    for (size_t i = 0; i < codes.count; i++)
        if (move_allows(move, codes.items[i], board.positional))
            add(&fit, codes.items[i]);
    return fit;
}

size_t parts_of(Board board, Codes codes, Code guess, Codes **parts, Clue **clues) {
    Clue *seen = arena_alloc(codes.count * sizeof *seen);
    *parts = arena_alloc(codes.count * sizeof **parts);
    size_t count = 0;
    for (size_t i = 0; i < codes.count; i++) {
        Clue clue = clue_for(codes.items[i], guess, board.positional);
        if (clue.exact == board.pegs)
            continue;
        size_t part = 0;
        while (part < count && !clue_equal(seen[part], clue))
            part++;
        count = MAX(count, part + 1);
        seen[part] = clue;
        add(&(*parts)[part], codes.items[i]);
    }
    if (clues)
        *clues = seen;
    return count;
}

static double badness(Board board, Strategy strategy, Codes candidates, Code guess) {
    static uint32_t sizes[1 << 16];
    static uint16_t used[1 << 16];
    size_t parts = 0;
    for (size_t i = 0; i < candidates.count; i++) {
        Clue clue = clue_for(candidates.items[i], guess, board.positional);
        int key = board.positional ? clue.exact_at << 8 | clue.misplaced_at
                                   : clue.exact << 4 | clue.misplaced;
        if (sizes[key]++ == 0)
            used[parts++] = key;
    }
    double total = 0;
    for (size_t i = 0; i < parts; i++) {
        double size = sizes[used[i]];
        sizes[used[i]] = 0;
        if (strategy == STRATEGY_KNUTH)
            total = fmax(total, size);
        else if (strategy == STRATEGY_PARTS)
            total--;
        else
            total += size * (strategy == STRATEGY_EXPECTED ? size : round(log2(size) * (1 << 20)));
    }
    return total;
}

static Code choice_among(Board board, Strategy strategy, Codes candidates, Codes all) {
    Code best = candidates.items[0];
    double least = INFINITY;
    Codes lists[] = {candidates, board.hard ? (Codes){0} : all};
    for (size_t list = 0; strategy != STRATEGY_SIMPLE && candidates.count > 2 && list < 2; list++) {
        for (size_t i = 0; i < lists[list].count; i++) {
            double value = badness(board, strategy, candidates, lists[list].items[i]);
            if (value < least) {
                least = value;
                best = lists[list].items[i];
            }
        }
    }
    return best;
}

Code plain_choice(Board board, Strategy strategy, Codes candidates) {
    return choice_among(board, strategy, candidates, all_secrets_of(board));
}

static uint64_t total_among(Board board, Strategy strategy, Codes candidates, const Code *first,
                            Codes all);

/* Its one economy: nothing can beat finding one secret at once and all the others next. */
static uint64_t least_total(Board board, Codes candidates, Codes all) {
    uint64_t least = UINT64_MAX;
    Codes lists[] = {candidates, board.hard ? (Codes){0} : all};
    for (size_t list = 0; list < 2; list++) {
        for (size_t i = 0; i < lists[list].count && least > 2 * candidates.count - 1 + list; i++) {
            uint64_t total =
                total_among(board, STRATEGY_OPTIMAL, candidates, &lists[list].items[i], all);
            least = MIN(least, total);
        }
    }
    return least;
}

static uint64_t total_among(Board board, Strategy strategy, Codes candidates, const Code *first,
                            Codes all) {
    if (!first && strategy == STRATEGY_OPTIMAL)
        return least_total(board, candidates, all);
    ArenaMark mark = arena_mark();
    Codes *parts = NULL;
    size_t count =
        parts_of(board, candidates, first ? *first : choice_among(board, strategy, candidates, all),
                 &parts, NULL);
    uint64_t total = candidates.count;
    for (size_t i = 0; i < count; i++)
        total += parts[i].count == candidates.count
                     ? UINT32_MAX
                     : total_among(board, strategy, parts[i], NULL, all);
    arena_release(mark);
    return total;
}

uint64_t plain_total(Board board, Strategy strategy, Codes candidates, const Code *first) {
    return total_among(board, strategy, candidates, first, all_secrets_of(board));
}
