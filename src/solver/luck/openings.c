#include "solver/luck/openings.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "mastermind/base/files/embedded.h"
#include "mastermind/base/memory.h"
#include "solver/counting/candidates.h"
#include "solver/search/search.h"

static const char PATH[] = "data/openings.txt";

/* A run of guesses, as the book writes it: each and a space. */
typedef struct {
    char text[OPENING_GUESSES * (PEGS_MAX + 1) + 1];
} Run;

bool openings_cover(Board board) {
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

Cost openings_least_cost(void) {
    return (Cost)strtoul(numbers_for((Run){0}), NULL, 10);
}

void openings_look_up(const Model *model, Entries secrets, const Position *position, size_t guesses,
                      OpeningParts *parts) {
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
