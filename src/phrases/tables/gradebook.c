/* The gradebook as a table, with a column for each challenge. */
#include <string.h>
#include <strings.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/phrases/tables/tables.h"

static const Column BEFORE[] = {{"player", N_("Player"), CELL_NAME, 0},
                                {"group", N_("Group"), CELL_TEXT, 4}};
static const Column AFTER[] = {{"dailies", N_("Dailies"), CELL_NUMBER, 3},
                               {"games", N_("Games"), CELL_NUMBER, 3},
                               {"strength", N_("Strength"), CELL_NUMBER, 2},
                               {"puzzles", N_("Puzzles"), CELL_NUMBER, 3}};

static bool is_taken(const char *heading, const Column *columns, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (strcasecmp(heading, columns[i].key) == 0)
            return true;
    return false;
}

/* Its title; and its number too, if that would not tell its column from another. */
static const char *heading_of(const json_t *challenge, const Column *earlier, size_t count) {
    const char *heading = field_text(challenge, "title");
    while (is_taken(heading, earlier, count) || is_taken(heading, AFTER, COUNT(AFTER)))
        heading = arena_printf("%s (%lld)", heading, (long long)field_int(challenge, "id"));
    return heading;
}

static Tabulation unfold(const json_t *reply) {
    const json_t *challenges = field(reply, "challenge_list");
    Column *columns = arena_alloc(sizeof BEFORE + json_array_size(challenges) * sizeof(Column) +
                                  sizeof AFTER + sizeof(Column));
    memcpy(columns, BEFORE, sizeof BEFORE);
    size_t count = COUNT(BEFORE);
    FOR_EACH_JSON (challenge, challenges) {
        const char *heading = heading_of(challenge, columns, count);
        columns[count++] = (Column){heading, heading, CELL_MARK, 1};
    }
    memcpy(columns + count, AFTER, sizeof AFTER);
    columns[count + COUNT(AFTER)] = (Column){0};

    json_t *rows = json_array();
    FOR_EACH_JSON (pupil, field(reply, "rows")) {
        json_t *row = field_set(json_copy(pupil), "strength", field(pupil, "adjusted"));
        FOR_EACH_JSON (mark, field(pupil, "marks"))
            field_set(row, columns[COUNT(BEFORE) + mark_index].key,
                      field(mark, field_is(mark, "result", "played") ? "guesses" : "result"));
        json_array_append(rows, row);
    }
    Table *table = arena_alloc(sizeof *table);
    *table = (Table){.empty.text = N_("Nobody is here yet."), .columns = columns};
    return (Tabulation){table, field_wrap("rows", rows)};
}

const Table TABLE_GRADEBOOK = {.unfold = unfold};
