#include "solver/luck/exact.h"

#include <stdlib.h>

#include "mastermind/base/memory.h"
#include "solver/counting/candidates.h"
#include "solver/luck/openings.h"
#include "solver/search/search.h"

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

double exact_perfect_mean(Board board) {
    return (double)openings_least_cost() / board_secret_count(board);
}

void exact_worths(const Position *position, Worths worths[]) {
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
