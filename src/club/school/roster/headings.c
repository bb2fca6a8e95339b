#include "club/school/roster/headings.h"

#include <string.h>

#include "club/school/roster/vocabulary.h"
#include "mastermind/base/arena.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/text.h"

enum { LONGEST_HEADING = 80 };

const char *const HEADING_USES[HEADING_COUNT] = {
    [HEADING_FULL_NAME] = "name",    [HEADING_FIRST_NAME] = "first_name",
    [HEADING_SURNAME] = "surname",   [HEADING_SECOND_SURNAME] = "second_surname",
    [HEADING_PASSWORD] = "password", [HEADING_GROUP] = "group",
    [HEADING_YEAR] = "year",         [HEADING_ID] = "id",
    [HEADING_EMAIL] = "email",       [HEADING_LOGIN] = "login",
    [HEADING_ROLE] = "role",         [HEADING_STATUS] = "status"};

/* The words of data/roster-words.txt that each goes by. */
static const char *const KINDS[HEADING_COUNT] = {[HEADING_NAME] = "name",
                                                 [HEADING_FULL_NAME] = "full name",
                                                 [HEADING_PUPIL] = "pupil",
                                                 [HEADING_FIRST_NAME] = "first name",
                                                 [HEADING_SURNAME] = "surname",
                                                 [HEADING_SECOND_SURNAME] = "second surname",
                                                 [HEADING_PASSWORD] = "password",
                                                 [HEADING_GROUP] = "group",
                                                 [HEADING_CLASS] = "class",
                                                 [HEADING_YEAR] = "year",
                                                 [HEADING_ID] = "id",
                                                 [HEADING_BARE_ID] = "bare id",
                                                 [HEADING_EMAIL] = "email",
                                                 [HEADING_LOGIN] = "login",
                                                 [HEADING_ROLE] = "role",
                                                 [HEADING_STATUS] = "status"};

/* "02_NOM" */
static const char *without_number(const char *heading) {
    size_t digits = strspn(heading, "0123456789");
    return digits && heading[digits] == '_' ? heading + digits + 1 : heading;
}

static Heading meaning_of(const char *heading) {
    if (!*heading || strlen(heading) > LONGEST_HEADING)
        return HEADING_NONE;
    const char *forms[] = {vocabulary_reduce(heading),
                           vocabulary_reduce(arena_copy_bytes(heading, strcspn(heading, "([")))};
    for (size_t form = 0; form < COUNT(forms); form++)
        for (Heading meaning = HEADING_NAME; meaning < HEADING_COUNT; meaning++)
            if (vocabulary_has(KINDS[meaning], forms[form]))
                return meaning;
    return HEADING_NONE;
}

Layout layout_of(const SheetRow *row) {
    Layout layout = {0};
    bool has_names = false;
    for (size_t column = 1; !row->is_broken && column <= row->count; column++) {
        const char *heading = without_number(sheet_cell(row, column));
        Heading meaning = meaning_of(heading);
        if (meaning == HEADING_NONE)
            continue;
        if (layout.column[meaning] && meaning <= HEADING_PASSWORD)
            layout.repeated = sheet_cell(row, column);
        if (!layout.column[meaning])
            layout.column[meaning] = column;
        layout.has_several_groups |= vocabulary_has("several groups", vocabulary_reduce(heading));
        has_names |= meaning <= HEADING_SURNAME;
        layout.known++;
    }
    return has_names ? layout : (Layout){0};
}

static void fall_back(size_t column[], Heading wanted, Heading other) {
    if (!column[wanted])
        column[wanted] = column[other];
    column[other] = 0;
}

bool layout_settle(Layout *layout, Error *error) {
    size_t *column = layout->column;
    if (layout->repeated)
        return REFUSE(error, ERR_BAD_FILE,
                      _("Two columns have the meaning of \"%s\". Remove or rename one."),
                      text_excerpt(layout->repeated));
    fall_back(column, HEADING_GROUP, HEADING_CLASS);
    fall_back(column, HEADING_ID, HEADING_BARE_ID);
    if (!column[HEADING_FIRST_NAME])
        fall_back(column, HEADING_NAME, HEADING_PUPIL);
    bool is_first_name = column[HEADING_SURNAME] && !column[HEADING_FIRST_NAME];
    fall_back(column, is_first_name ? HEADING_FIRST_NAME : HEADING_FULL_NAME, HEADING_NAME);
    if (column[HEADING_FULL_NAME])
        column[HEADING_FIRST_NAME] = 0;
    return column[HEADING_FULL_NAME] || column[HEADING_FIRST_NAME] ||
           REFUSE(error, ERR_BAD_FILE, _("There is a column of surnames, but none of names."));
}
