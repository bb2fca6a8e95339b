/* The luck in a game's clues, measured in guesses. It rests on the worth of positions, which is
 * exact on the classic board and estimated on the others. */
#include <assert.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "mastermind/files.h"
#include "solver/internal.h"

/* ---- Estimated worth ---- */

typedef struct {
    double before; /* the move */
    double expected_after;
    double after;
} Worths;

/* The most codes that it looks at one by one: of more it takes a sample. */
enum { ESTIMATE_CODES_MAX = 1 << 18 };

enum {
    SAMPLE_MIN = 4096,     /* a sample that the clues have thinned below this is drawn again */
    LOOKED_INTO_MAX = 200, /* a part so small is judged by how its members tell each other apart */
    GUESSES_TRIED = 12,
};

/* The codes that still fit, or a fair sample of them. */
typedef struct {
    const Model *model;
    Entries codes;
    double each_stands_for; /* 1 unless they are a sample */
    double slope;
    Split *split;
    Split *inner;
} Pool;

/* Each guess divides the codes by much the same factor, which goes with the number of clues that
 * the board has. The constants are fitted to good play on the named boards. */
static double worth_by_count(const Pool *pool, double count) {
    if (count <= 2)
        return count <= 1 ? 1 : 1.5;
    return fmax(2 - 1 / count, 1.15 + pool->slope * log(count));
}

static double worth_after_guess(const Pool *pool, Entries part, Packed guess) {
    Split *split = pool->inner;
    split_count(split, pool->model, part, guess);
    double total = 0;
    for (size_t i = 0; i < split->count; i++) {
        uint32_t size = split->sizes[split->clues[i]];
        total += split->clues[i] == pool->model->win ? 0 : size * worth_by_count(pool, size);
    }
    return total / (double)part.count;
}

static double worth_of(const Pool *pool, Entries part) {
    if (pool->each_stands_for > 1 || part.count <= 2 || part.count > LOOKED_INTO_MAX)
        return worth_by_count(pool, (double)part.count * pool->each_stands_for);
    size_t tried = MIN(part.count, GUESSES_TRIED);
    double total = 0;
    for (size_t i = 0; i < tried; i++)
        total += worth_after_guess(pool, part, part.items[i * part.count / tried].code);
    return 1 + total / (double)tried;
}

static void fill(Pool *pool, const Position *position) {
    uint32_t count;
    free(pool->codes.items);
    pool->codes = candidates_list(pool->model, position, ESTIMATE_CODES_MAX, &count);
    pool->each_stands_for = (double)count / (double)pool->codes.count;
}

/* Leaves the pool with the codes that fit the move. A clue that no code of a sample gives counts as
 * if one did. */
static void make_move(Pool *pool, const Move *move, Worths *worths) {
    const Model *model = pool->model;
    ClueId actual = model_clue_id(model, move->clue);
    split_apart(pool->split, model, pool->codes, model_pack(model, move->guess));

    Entries part = {.items = pool->codes.items};
    Entries left = part;
    worths->expected_after = 0;
    worths->after = actual == model->win ? 0 : worth_by_count(pool, pool->each_stands_for);
    for (size_t i = 0; i < pool->split->count; i++, part.items += part.count) {
        ClueId clue = pool->split->clues[i];
        part.count = pool->split->sizes[clue];
        double worth = clue == model->win ? 0 : worth_of(pool, part);
        worths->expected_after += worth * (double)part.count / (double)pool->codes.count;
        if (clue == actual) {
            worths->after = worth;
            left = part;
        }
    }
    memmove(pool->codes.items, left.items, left.count * sizeof(Entry));
    pool->codes.count = left.count;
}

/* Fills in one for each move. */
static void estimate_worths(const Position *position, Worths worths[]) {
    Model model = model_for(position->board, position->digits);
    Pool pool = {.model = &model,
                 .slope = (model.board.positional ? 1.35 : 1.25) / log(model.win),
                 .split = memory_allocate(1, sizeof(Split)),
                 .inner = memory_allocate(1, sizeof(Split))};
    Position so_far = *position;
    so_far.move_count = 0;
    fill(&pool, &so_far);
    double worth = worth_of(&pool, pool.codes);
    for (size_t i = 0; i < position->move_count; i++, so_far.move_count++) {
        if (pool.each_stands_for > 1 && pool.codes.count < SAMPLE_MIN)
            fill(&pool, &so_far);
        worths[i].before = worth;
        make_move(&pool, &position->moves[i], &worths[i]);
        worth = worths[i].after;
    }
    free(pool.codes.items);
    free(pool.split);
    free(pool.inner);
}

/* ---- The book of openings ---- */

enum { OPENING_GUESSES = 2 };

/* The parts that some guesses make of all the secrets. A guess that is not made has only the clue
 * 0. */
typedef struct {
    uint16_t sizes[SORTED_CLUES_MAX][SORTED_CLUES_MAX];
    Cost costs[SORTED_CLUES_MAX][SORTED_CLUES_MAX];
} OpeningParts;

static const char PATH[] = "data/openings.txt";

/* A run of guesses, as the book writes it: each and a space. */
typedef struct {
    char text[OPENING_GUESSES * (PEGS_MAX + 1) + 1];
} Run;

/* The number of tries does not matter, as the solver takes them to be unlimited. */
static bool openings_cover(Board board) {
    BoardText name;
    Board own;
    char first_line[sizeof "openings " + sizeof name];
    snprintf(first_line, sizeof first_line, "%.*s", (int)sizeof first_line - 1,
             embedded_text(PATH, 0));
    if (sscanf(first_line, "openings %47s", name.text) != 1 ||
        board_parse(name.text, &own) != BOARD_OK)
        return false;
    own.tries = board.tries;
    return board_equal(own, board);
}

/* With the pegs in that order, and the digits numbered as they first come. */
static Run run_in_order(const Move moves[], size_t count, const uint8_t order[]) {
    Run run = {0};
    char *next = run.text;
    char names[COLOURS_MAX] = {0};
    char last_name = '0';
    for (size_t i = 0; i < count; i++, *next++ = ' ') {
        for (size_t peg = 0; peg < moves[i].guess.length; peg++) {
            char *name = &names[moves[i].guess.digit[order[peg]]];
            if (!*name)
                *name = ++last_name;
            *next++ = *name;
        }
    }
    return run;
}

/* The usual form is the lowest over all orders of the pegs. They are listed as the secrets of a
 * board that has a colour for each peg and no repeats. */
static Run usual_form(uint8_t pegs, const Move moves[], size_t count) {
    Board orders = {.pegs = pegs, .colours = pegs, .unique = true};
    Run lowest = {0};
    for (uint32_t i = 0; i < board_secret_count(orders); i++) {
        Run run = run_in_order(moves, count, code_at(orders, (Digits)((1U << pegs) - 1), i).digit);
        if (!i || strcmp(run.text, lowest.text) < 0)
            lowest = run;
    }
    return lowest;
}

typedef struct {
    const Model *model;
    size_t count;
    Entry guesses[OPENING_GUESSES];
} Marker;

static Marker marker_for(const Model *model, const Move moves[], size_t count) {
    Marker marker = {.model = model, .count = count};
    for (size_t i = 0; i < count; i++)
        marker.guesses[i] = entry_for(model->board.pegs, model_pack(model, moves[i].guess));
    return marker;
}

static ClueId clue_from(const Marker *marker, size_t guess, Entry secret) {
    return guess < marker->count
               ? model_sorted_mark(marker->model->board.pegs, secret, marker->guesses[guess])
               : 0;
}

static void count_parts(const Marker *marker, Entries secrets, OpeningParts *parts) {
    memset(parts->sizes, 0, sizeof parts->sizes);
    for (size_t i = 0; i < secrets.count; i++)
        parts->sizes[clue_from(marker, 0, secrets.items[i])]
                    [clue_from(marker, 1, secrets.items[i])]++;
}

static char *numbers_for(Run run) {
    char line_start[sizeof run + sizeof "\n="];
    snprintf(line_start, sizeof line_start, "\n%s=", run.text);
    char *line = strstr(embedded_text(PATH, 0), line_start);
    assert(line && "the book has every run of guesses");
    return line + strlen(line_start);
}

/* Of all the secrets, before any guess. */
static Cost openings_least_cost(void) {
    return (Cost)strtoul(numbers_for((Run){0}), NULL, 10);
}

/* For the position's first `guesses`. `secrets` are all of the board's. */
static void openings_look_up(const Model *model, Entries secrets, const Position *position,
                             size_t guesses, OpeningParts *parts) {
    Marker marker = marker_for(model, position->moves, guesses);
    count_parts(&marker, secrets, parts);

    char *numbers = numbers_for(usual_form(model->board.pegs, position->moves, guesses));
    for (size_t first = 0; first <= model->win; first++) {
        for (size_t second = 0; second <= model->win; second++) {
            size_t size = parts->sizes[first][second];
            parts->costs[first][second] =
                size > 2 ? (Cost)strtoul(numbers, &numbers, 10) : bounds_by_count(size, 1);
        }
    }
}

/* ---- Writing ---- */

typedef struct {
    FILE *out;
    const Grid *grid;
    Search *search;
    Position position;
} Writer;

static Cost search_part(Writer *writer, const Marker *marker, size_t first, size_t second) {
    Entries secrets = writer->grid->candidates;
    Secret *members = memory_allocate(secrets.count, sizeof *members);
    Set set = {.items = members};
    for (size_t i = 0; i < secrets.count; i++)
        if (clue_from(marker, 0, secrets.items[i]) == first &&
            clue_from(marker, 1, secrets.items[i]) == second)
            members[set.count++] = (Secret)i;
    Symmetry symmetry = symmetry_of(marker->model, &writer->position);
    Cost cost = search_least_cost(writer->search, set, &symmetry);
    symmetry_free(&symmetry);
    free(members);
    return cost;
}

static void write_line(Writer *writer, Run run) {
    const Model *model = writer->grid->model;
    Marker marker = marker_for(model, writer->position.moves, writer->position.move_count);
    OpeningParts parts;
    count_parts(&marker, writer->grid->candidates, &parts);
    fprintf(writer->out, "%s=", run.text);
    for (size_t first = 0; first <= model->win; first++)
        for (size_t second = 0; second <= model->win; second++)
            if (parts.sizes[first][second] > 2)
                fprintf(writer->out, " %u", search_part(writer, &marker, first, second));
    fputc('\n', writer->out);
}

/* A run is in its usual form only if its start is, so the others are not gone into. */
static void write_lines(Writer *writer) {
    Position *position = &writer->position;
    Run usual = usual_form(position->board.pegs, position->moves, position->move_count);
    for (size_t i = 0; i < position->move_count; i++) {
        CodeText guess = code_text(position->moves[i].guess);
        if (strncmp(usual.text + i * (position->board.pegs + 1U), guess.text,
                    position->board.pegs) != 0)
            return;
    }
    write_line(writer, usual);
    if (position->move_count == OPENING_GUESSES)
        return;
    Move *move = &position->moves[position->move_count++];
    for (size_t i = 0; i < writer->grid->candidates.count; i++) {
        move->guess = model_unpack(writer->grid->model, writer->grid->candidates.items[i].code);
        write_lines(writer);
    }
    position->move_count--;
}

void openings_write(Board board, FILE *out) {
    Writer writer = {.out = out,
                     .position = {.board = board, .digits = digits_standard(board.colours)}};
    Model model = model_for(board, writer.position.digits);
    Candidates all;
    candidates_find(&model, &writer.position, &(Progress){0}, &all);
    Grid grid = grid_make(&model, all.kept);
    writer.grid = &grid;
    writer.search = search_new(&grid, (SearchLimits){.progress = &(Progress){0}});
    fprintf(out, "openings %s\n# Written by `make books`.\n", board_text(board).text);
    write_lines(&writer);
    search_free(writer.search);
    grid_free(&grid);
    candidates_free(&all);
}

/* ---- Exact worth ---- */

static const Progress UNSTOPPED = {0};

/* A winning clue's part is the one secret that it has found: that costs nothing more. */
static Worths worths_of_parts(const Model *model, const uint16_t sizes[], const Cost costs[],
                              Clue clue) {
    double codes = sizes[model->win];
    double cost = 0;
    for (size_t each = 0; each < model->win; each++) {
        codes += sizes[each];
        cost += costs[each];
    }
    ClueId actual = model_sorted_clue_id(clue);
    return (Worths){.expected_after = cost / codes,
                    .after = actual == model->win ? 0 : (double)costs[actual] / sizes[actual]};
}

static void read_openings(const Model *model, Entries secrets, const Position *position,
                          Worths worths[]) {
    OpeningParts parts;
    openings_look_up(model, secrets, position, 1, &parts);
    uint16_t sizes[SORTED_CLUES_MAX];
    Cost costs[SORTED_CLUES_MAX];
    for (size_t clue = 0; clue <= model->win; clue++) {
        sizes[clue] = parts.sizes[clue][0];
        costs[clue] = parts.costs[clue][0];
    }
    worths[0] = worths_of_parts(model, sizes, costs, position->moves[0].clue);
    if (position->move_count == 1)
        return;
    openings_look_up(model, secrets, position, 2, &parts);
    ClueId first = model_sorted_clue_id(position->moves[0].clue);
    worths[1] =
        worths_of_parts(model, parts.sizes[first], parts.costs[first], position->moves[1].clue);
}

static Set part_of(const Grid *grid, Set set, Entry guess, ClueId clue, Secret members[]) {
    Set part = {.items = members};
    for (size_t i = 0; i < set.count; i++)
        if (model_mark(grid->model, grid->candidates.items[set.items[i]], guess) == clue)
            members[part.count++] = set.items[i];
    return part;
}

/* One search serves all the later moves, since each position lies within the one before. */
static void search_later_moves(const Model *model, Entries candidates, const Position *position,
                               Worths worths[]) {
    Grid grid = grid_make(model, candidates);
    Search *search = search_new(&grid, (SearchLimits){.progress = &UNSTOPPED});
    Secret *left = memory_allocate(candidates.count, sizeof *left);
    Secret *members = memory_allocate(candidates.count, sizeof *members);
    Position so_far = *position;
    Set set = grid.everyone;
    for (uint8_t i = OPENING_GUESSES; i < position->move_count; i++) {
        const Move *move = &position->moves[i];
        Entry guess = entry_for(model->board.pegs, model_pack(model, move->guess));
        so_far.move_count = i + 1;
        Symmetry symmetry = symmetry_of(model, &so_far);
        uint16_t sizes[SORTED_CLUES_MAX] = {0};
        Cost costs[SORTED_CLUES_MAX] = {0};
        for (ClueId clue = 0; clue <= model->win; clue++) {
            Set part = part_of(&grid, set, guess, clue, members);
            sizes[clue] = (uint16_t)part.count;
            costs[clue] = search_least_cost(search, part, &symmetry);
        }
        symmetry_free(&symmetry);
        worths[i] = worths_of_parts(model, sizes, costs, move->clue);
        set = part_of(&grid, set, guess, model_clue_id(model, move->clue), left);
    }
    free(members);
    free(left);
    search_free(search);
    grid_free(&grid);
}

/* The worth before the first guess. */
static double exact_perfect_mean(Board board) {
    return (double)openings_least_cost() / board_secret_count(board);
}

/* Fills in one for each move, of which there must be some. */
static void exact_worths(const Position *position, Worths worths[]) {
    Model model = model_for(position->board, position->digits);
    Position so_far = *position;
    so_far.move_count = 0;
    Candidates candidates;
    candidates_find(&model, &so_far, &UNSTOPPED, &candidates);
    read_openings(&model, candidates.kept, position, worths);
    if (position->move_count > OPENING_GUESSES) {
        while (so_far.move_count++ < OPENING_GUESSES)
            candidates_narrow(&model, &so_far, &UNSTOPPED, &candidates);
        search_later_moves(&model, candidates.kept, position, worths);
    }
    candidates_free(&candidates);

    worths[0].before = exact_perfect_mean(position->board);
    for (size_t i = 1; i < position->move_count; i++)
        worths[i].before = worths[i - 1].after;
}

/* ---- Luck ---- */

/* An estimate cannot tell a loss this small from none. */
static const double ESTIMATE_TOLERANCE = 0.15;

Luck luck_in(const Position *position) {
    Luck luck = {0};
    Worths worths[TRIES_MAX];
    bool is_exact = openings_cover(position->board);
    if (!position->move_count)
        return luck;
    if (is_exact)
        exact_worths(position, worths);
    else
        estimate_worths(position, worths);
    for (size_t i = 0; i < position->move_count; i++) {
        double loss = 1 + worths[i].expected_after - worths[i].before;
        luck.total += worths[i].expected_after - worths[i].after;
        luck.losses[i] = loss < (is_exact ? 0 : ESTIMATE_TOLERANCE) ? 0 : loss;
    }
    return luck;
}

int64_t luck_work(Board board) {
    enum { AT_LEAST = 150, CODES_IN_A_MICROSECOND = 15, WITH_A_SAMPLE = 20000 };
    uint32_t secrets = board_secret_count(board);
    return secrets > ESTIMATE_CODES_MAX ? WITH_A_SAMPLE
                                        : AT_LEAST + secrets / CODES_IN_A_MICROSECOND;
}

double luck_perfect_mean(Board board) {
    return openings_cover(board) ? exact_perfect_mean(board) : 0;
}
