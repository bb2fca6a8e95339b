/* Choosing a guess while a player waits: from a book, by search or by looking ahead, whichever
 * is the best that fits the budget of work. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "mastermind/files.h"
#include "solver/internal.h"

/* ---- Books ---- */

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

/* ---- The ways to choose ---- */

/* The budgets count work, not time, so that an answer does not depend on the machine. But for
 * PATIENCE_SECONDS, each is a few hundredths of a second with the AVX2 kernel. */

/* For looking one move ahead. The unit is a pair: one guess marked against one secret. */
typedef struct {
    double pairs;
    double for_each_guess;  /* what a guess costs beyond its pairs, counted as pairs */
    size_t sampled_secrets; /* how many stand for them all, when all would cost too much */
} PairsBudget;

static const PairsBudget KERNEL_BUDGET = {1.2e8, 100, 8000};
static const PairsBudget POSITIONAL_BUDGET = {3e6, 1, 1000}; /* no kernel: one pair at a time */

/* For the optimal search. Only `work` stops a search; the others keep it from starting. Making the
 * grid is not counted as work, and a search that runs out has nothing to show for the wait. */
typedef struct {
    uint64_t work;    /* see Surveyor */
    double grid_size; /* in bytes */
    size_t candidates;
} SearchBudget;

static const SearchBudget SEARCH_BUDGETS[] = {
    [PATIENCE_BLINK] = {6000000, 10e6, 300},
    [PATIENCE_SECONDS] = {2000000000, 100e6, 2500},
};

enum {
    ALWAYS_PERFECT_PEGS = 4,       /* classic, and boards no harder to search, */
    ALWAYS_PERFECT_SECRETS = 1296, /* are worth any wait: it is never long */
    GUESSES_LISTED_MAX = 300000,   /* listing more would itself take too long */
    SAMPLED_GUESSES_MAX = 100000,
};

static bool search_position(const Situation *situation, const Packed *played, uint64_t work,
                            PerfectPlay *play) {
    Grid grid = grid_make(situation->model, situation->candidates->kept);
    Search *search =
        search_new(&grid, (SearchLimits){.work = work, .progress = situation->progress});
    play->best = search_best_guess(search, grid.everyone, situation->symmetry, &play->best_total);
    if (played)
        play->played_total =
            search_cost_of_guess(search, grid.everyone, situation->symmetry, *played);
    /* A guess that tells nothing leaves the position as it was, one guess later for each secret. */
    if (play->played_total == NO_LIMIT)
        play->played_total = play->best_total + (uint32_t)grid.everyone.count;
    bool finished = !search_gave_up(search);
    search_free(search);
    grid_free(&grid);
    return finished;
}

/* A sample is far larger than any budget's candidates, so a search only ever sees them all. */
bool situation_perfect_play(const Situation *situation, const Packed *played, Patience patience,
                            PerfectPlay *play) {
    const Model *model = situation->model;
    Entries candidates = situation->candidates->kept;
    *play = (PerfectPlay){0};
    if (!played && chooser_find_perfect_guess(model, candidates, &play->best))
        return true;
    if (model->board.pegs <= ALWAYS_PERFECT_PEGS + (model->board.unique ? 0 : 1) &&
        board_secret_count(model->board) <= ALWAYS_PERFECT_SECRETS)
        return search_position(situation, played, 0, play);
    const SearchBudget *budget = &SEARCH_BUDGETS[patience];
    if (candidates.count > budget->candidates || grid_size(model, candidates) > budget->grid_size)
        return false;
    return search_position(situation, played, (uint64_t)(situation->share * (double)budget->work),
                           play);
}

/* The code with up to two pegs changed: near a candidate, and so likely to tell much. On a +unique
 * board a peg that has the new colour already gets the old one, so that none repeats. */
static Packed stray_from(const Model *model, Packed code, uint64_t random) {
    Board board = model->board;
    for (int change = 0; change < 2; change++, random >>= 32) {
        unsigned shift = 4 * (unsigned)((random & 0xFFFF) % board.pegs);
        Packed colour = (Packed)((random >> 16 & 0xFFFF) % board.colours);
        Packed old = code >> shift & 0xF;
        for (unsigned other = 0; board.unique && other < 4U * board.pegs; other += 4)
            if ((code >> other & 0xF) == colour)
                code ^= (colour ^ old) << other;
        code = (code & ~((Packed)0xF << shift)) | colour << shift;
    }
    return code;
}

/* Candidates first, so that they win ties; then ever further strays from them, since a stray may be
 * the parent of the next. A hard board allows only candidates. */
static void sample_guesses(CodeList *guesses, const Situation *situation, size_t count) {
    const Model *model = situation->model;
    Entries some =
        candidates_sample(situation->candidates->kept, model->board.hard ? count : count / 2);
    guesses->count = 0;
    for (size_t i = 0; i < some.count; i++)
        codes_add(guesses, some.items[i].code);
    bool may_stray = !model->board.hard && some.count > 0;
    for (size_t i = 0; may_stray && guesses->count < count; i++) {
        Packed parent = codes_at(guesses, scramble(i) % guesses->count);
        codes_add(guesses, stray_from(model, parent, scramble(~i)));
    }
    free(some.items);
}

static const PairsBudget *pairs_budget(const Model *model) {
    return model->board.positional ? &POSITIONAL_BUDGET : &KERNEL_BUDGET;
}

/* `guesses` is empty if there were too many to list, and on a hard board, which needs no list. */
static bool can_afford_all(const Situation *situation, const CodeList *guesses) {
    const Candidates *candidates = situation->candidates;
    const PairsBudget *budget = pairs_budget(situation->model);
    size_t guess_count = situation->model->board.hard ? candidates->count : guesses->count;
    if (!candidates_all_kept(candidates) || guess_count == 0)
        return false;
    return (double)guess_count * (candidates->count + budget->for_each_guess) <=
           situation->share * budget->pairs;
}

/* A fair sample falls into parts in about the same shares as all the candidates do, and the shares
 * are what a strategy goes by; only the smallest parts may be missed. The guesses are sampled too,
 * unless all of them fit in half the budget. */
static Packed estimate_best(const Situation *situation, Chooser *chooser, CodeList *guesses) {
    const PairsBudget *budget = pairs_budget(situation->model);
    Entries secrets = candidates_sample(situation->candidates->kept, budget->sampled_secrets);
    double cost_of_guess = (double)secrets.count + budget->for_each_guess;
    size_t affordable =
        MIN((size_t)(situation->share * budget->pairs / 2 / cost_of_guess), SAMPLED_GUESSES_MAX);
    if (!guesses->count || guesses->count > affordable)
        sample_guesses(guesses, situation, affordable);
    Packed guess = chooser_best_among(chooser, secrets, guesses);
    free(secrets.items);
    return guess;
}

Packed situation_look_ahead(const Situation *situation, Strategy strategy, bool *estimated) {
    const Model *model = situation->model;
    const Candidates *candidates = situation->candidates;
    Packed guess = candidates->lowest;
    *estimated = false;
    if (strategy == STRATEGY_SIMPLE || chooser_find_perfect_guess(model, candidates->kept, &guess))
        return guess;
    Sameness sameness =
        symmetry_among(model, situation->symmetry, model_colours_in(candidates->kept));
    CodeList guesses = {.pegs = model->board.pegs};
    if (codes_count_guesses(&sameness) <= GUESSES_LISTED_MAX && !model->board.hard)
        codes_list_guesses(&guesses, &sameness, PRUNE_FULLY);
    *estimated = !can_afford_all(situation, &guesses);

    Chooser *chooser = chooser_new(model, strategy, situation->progress);
    if (*estimated)
        guess = estimate_best(situation, chooser, &guesses);
    else
        guess = chooser_best_guess(chooser, candidates->kept, situation->symmetry, &guesses);
    chooser_free(chooser);
    codes_free(&guesses);
    return guess;
}

/* ---- Advice ---- */

static SolveResult advise_in(const Situation *situation, const Position *position,
                             Strategy strategy, Advice *advice) {
    const Model *model = situation->model;
    bool strongest = strategy == STRATEGY_STRONGEST;
    Book book = book_for(position->board);
    Patience patience = strongest ? PATIENCE_BLINK : PATIENCE_SECONDS;
    bool may_read_book = strongest || strategy == book.strategy;
    bool may_search = strongest || strategy == STRATEGY_OPTIMAL;
    PerfectPlay play;
    if (may_read_book && book_guess(book, position, &advice->guess)) {
        advice->strategy = book.strategy;
    } else if (may_search && situation_perfect_play(situation, NULL, patience, &play)) {
        advice->strategy = STRATEGY_OPTIMAL;
        advice->guess = model_unpack(model, play.best);
    } else if (strategy == STRATEGY_OPTIMAL) {
        return SOLVE_TOO_LARGE;
    } else {
        advice->strategy = strongest ? STRATEGY_ENTROPY : strategy;
        Packed guess = situation_look_ahead(situation, advice->strategy, &advice->estimated);
        advice->guess = model_unpack(model, guess);
    }
    if (position_is_last_try(position) && !position_allows(position, advice->guess))
        advice->guess = model_unpack(model, situation->candidates->lowest);
    return SOLVED;
}

SolveResult advice_for(const Position *position, Strategy strategy, const Progress *progress,
                       Advice *advice) {
    Model model = model_for(position->board, position->digits);
    Candidates candidates;
    SolveResult result = SOLVE_CONTRADICTION;
    if (candidates_find(&model, position, progress, &candidates) && candidates.count) {
        Symmetry symmetry = symmetry_of(&model, position);
        *advice = (Advice){.candidates = candidates.count};
        Situation situation = {&model, progress, &candidates, &symmetry, 1};
        result = advise_in(&situation, position, strategy, advice);
        symmetry_free(&symmetry);
    }
    candidates_free(&candidates);
    return progress_stopped(progress) ? SOLVE_INTERRUPTED : result;
}
