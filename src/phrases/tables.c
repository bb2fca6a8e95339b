/* Tables. Each is a list of columns, which every view of it follows: text, CSV or a page. */
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "mastermind/phrases.h"
#include "mastermind/text.h"

/* ---- The tables ---- */

const Table TABLE_SCORES = {.empty = {N_("No wins here yet."), {WAY_FIRST_WIN, 0}},
                            .columns = (const Column[]){{"rank", N_("Rank"), CELL_NUMBER, 0},
                                                        {"player", N_("Player"), CELL_NAME, 0},
                                                        {"points", N_("Points"), CELL_NUMBER, 0},
                                                        {"guesses", N_("Guesses"), CELL_NUMBER, 1},
                                                        {"seconds", N_("Time"), CELL_SECONDS, 2},
                                                        {"game_id", N_("Game"), CELL_NUMBER, 0},
                                                        {0}}};

const Table TABLE_RANKING = {
    .empty = {N_("No finished games here yet."), {WAY_PLAY, 0}},
    .columns = (const Column[]){{"rank", N_("Rank"), CELL_NUMBER, 0},
                                {"player", N_("Player"), CELL_NAME, 0},
                                {.key = "mean", .kind = CELL_NUMBER},
                                {.key = "games", .kind = CELL_NUMBER},
                                {.key = "provisional", .kind = CELL_YES_NO},
                                {"skill", N_("Skill"), CELL_SKILL, 0},
                                {.key = "adjusted", .kind = CELL_NUMBER},
                                {"games_needed", N_("Games to go"), CELL_UNLESS_ZERO, 1},
                                {0}}};

const Table TABLE_HISTORY = {.empty.text = N_("No games yet."),
                             .columns = (const Column[]){{"game_id", N_("Game"), CELL_NUMBER, 0},
                                                         {"board", N_("Board"), CELL_BOARD, 0},
                                                         {"state", N_("Result"), CELL_KEYWORD, 0},
                                                         {"guesses", N_("Guesses"), CELL_NUMBER, 2},
                                                         {"points", N_("Points"), CELL_NUMBER, 5},
                                                         {.key = "ranked", .kind = CELL_YES_NO},
                                                         {"started", N_("Started"), CELL_MOMENT, 4},
                                                         {"kind", N_("Played as"), CELL_KIND, 3},
                                                         {.key = "adjusted", .kind = CELL_NUMBER},
                                                         {"skill", N_("Skill"), CELL_NUMBER, 1},
                                                         {0}}};

const Table TABLE_BOARDS = {.columns = (const Column[]){{"board", N_("Board"), CELL_TEXT, 0},
                                                        {"games", N_("Games"), CELL_NUMBER, 0},
                                                        {"name", N_("Name"), CELL_TEXT, 1},
                                                        {0}}};

const Table TABLE_PLAYERS = {.empty.text = N_("Nobody is here yet."),
                             .columns = (const Column[]){{"player", N_("Player"), CELL_NAME, 0},
                                                         {"games", N_("Games"), CELL_NUMBER, 0},
                                                         {0}}};

/* For CSV: the text has a view of its own. */
const Table TABLE_STATS = {.rows = "stats",
                           .columns =
                               (const Column[]){{.key = "played", .kind = CELL_NUMBER},
                                                {.key = "won", .kind = CELL_NUMBER},
                                                {.key = "mean", .kind = CELL_NUMBER},
                                                {.key = "best_points", .kind = CELL_NUMBER},
                                                {.key = "streak", .kind = CELL_NUMBER},
                                                {.key = "best_streak", .kind = CELL_NUMBER},
                                                {.key = "daily_streak", .kind = CELL_NUMBER},
                                                {.key = "costliest_move", .kind = CELL_NUMBER},
                                                {.key = "ignored_share", .kind = CELL_NUMBER},
                                                {.key = "puzzle_rating", .kind = CELL_NUMBER},
                                                {.key = "duel_rating", .kind = CELL_NUMBER},
                                                {.key = "habit", .kind = CELL_HABIT},
                                                {0}}};

/* For CSV: the text has a view of its own. */
const Table TABLE_REVIEW = {.within = "review",
                            .rows = "moves",
                            .columns = (const Column[]){{.key = "move", .kind = CELL_NUMBER},
                                                        {.key = "guess", .kind = CELL_TEXT},
                                                        {.key = "clue", .kind = CELL_TEXT},
                                                        {.key = "before", .kind = CELL_NUMBER},
                                                        {.key = "after", .kind = CELL_NUMBER},
                                                        {.key = "possible", .kind = CELL_YES_NO},
                                                        {.key = "contradicts", .kind = CELL_NUMBER},
                                                        {.key = "best", .kind = CELL_TEXT},
                                                        {.key = "cost", .kind = CELL_NUMBER},
                                                        {.key = "luck", .kind = CELL_NUMBER},
                                                        {.key = "verdict", .kind = CELL_KEYWORD},
                                                        {0}}};

const Table TABLE_STANDINGS = {.empty.text = N_("Nobody has played it yet."),
                               .columns =
                                   (const Column[]){{"rank", N_("Rank"), CELL_NUMBER, 0},
                                                    {"player", N_("Player"), CELL_NAME, 0},
                                                    {"rounds", N_("Rounds"), CELL_NUMBER, 2},
                                                    {"guesses", N_("Guesses"), CELL_TOTAL, 0},
                                                    {"seconds", N_("Time"), CELL_SECONDS, 0},
                                                    {"game_id", N_("Game"), CELL_NUMBER, 1},
                                                    {0}}};

const Table TABLE_CHALLENGES = {.empty = {N_("No challenges yet."), {WAY_NEW_CHALLENGE, 0}},
                                .columns =
                                    (const Column[]){{"id", N_("No."), CELL_NUMBER, 0},
                                                     {"title", N_("Title"), CELL_NAME, 0},
                                                     {"board", N_("Board"), CELL_BOARD, 1},
                                                     {"rounds", N_("Rounds"), CELL_NUMBER, 2},
                                                     {"closes", N_("Closes"), CELL_DEADLINE, 0},
                                                     {.key = "closed", .kind = CELL_YES_NO},
                                                     {"group", N_("Group"), CELL_TEXT, 4},
                                                     {0}}};

static const Table DUELS_WITH_PLAYERS = {
    .empty = {N_("No duels yet."), {WAY_NEW_DUEL, 0}},
    .columns = (const Column[]){{"id", N_("No."), CELL_NUMBER, 0},
                                {"players", N_("Players"), CELL_NAME, 0},
                                {"board", N_("Board"), CELL_BOARD, 2},
                                {"rounds", N_("Rounds"), CELL_NUMBER, 3},
                                {"state", N_("State"), CELL_KEYWORD, 0},
                                {"winner", N_("Winner"), CELL_NAME, 1},
                                {0}}};

/* One column names both sides. */
static Tabulation unfold_duels(const json_t *reply) {
    json_t *rows = json_array();
    FOR_EACH_JSON (duel, field(reply, "rows")) {
        json_t *players = json_array();
        FOR_EACH_JSON (side, field(duel, "sides"))
            json_array_append(players, json_text(field_text(side, "player")));
        json_array_append(rows, field_set(json_copy(duel), "players", players));
    }
    return (Tabulation){&DUELS_WITH_PLAYERS, field_wrap("rows", rows)};
}

const Table TABLE_DUELS = {.unfold = unfold_duels};

const Table TABLE_RATINGS = {.empty.text = N_("No rated duel has been finished yet."),
                             .columns =
                                 (const Column[]){{"rank", N_("Rank"), CELL_NUMBER, 0},
                                                  {"player", N_("Player"), CELL_NAME, 0},
                                                  {"rating", N_("Rating"), CELL_RATING, 0},
                                                  {.key = "deviation", .kind = CELL_NUMBER},
                                                  {"duels", N_("Duels"), CELL_NUMBER, 1},
                                                  {.key = "provisional", .kind = CELL_YES_NO},
                                                  {0}}};

const Table TABLE_PUZZLE_RATINGS = {
    .empty.text = N_("No rated puzzle has been answered yet."),
    .columns = (const Column[]){{"rank", N_("Rank"), CELL_NUMBER, 0},
                                {"player", N_("Player"), CELL_NAME, 0},
                                {"rating", N_("Rating"), CELL_RATING, 0},
                                {.key = "deviation", .kind = CELL_NUMBER},
                                {"puzzles", N_("Puzzles"), CELL_NUMBER, 3},
                                {"puzzles_solved", N_("Solved"), CELL_NUMBER, 2},
                                {.key = "provisional", .kind = CELL_YES_NO},
                                {0}}};

const Table TABLE_ROSTER = {.columns = (const Column[]){{"player", N_("Player"), CELL_NAME, 0},
                                                        {"password", N_("Password"), CELL_TEXT, 0},
                                                        {"group", N_("Group"), CELL_TEXT, 1},
                                                        {"login", N_("Login name"), CELL_TEXT, 0},
                                                        {0}}};

const Table TABLE_INVITATIONS = {
    .empty.text = N_("No invitations yet."),
    .columns = (const Column[]){{"id", N_("No."), CELL_NUMBER, 0},
                                {"group", N_("Group"), CELL_TEXT, 0},
                                {"state", N_("State"), CELL_KEYWORD, 0},
                                {"closes", N_("Closes"), CELL_MOMENT, 2},
                                {"uses_left", N_("Uses left"), CELL_NUMBER, 1},
                                {.key = "joined", .kind = CELL_TEXT},
                                {0}}};

const Table TABLE_STAFF_LOG = {.empty.text = N_("Nothing has been logged yet."),
                               .columns = (const Column[]){{"when", N_("When"), CELL_MOMENT, 0},
                                                           {"who", N_("Who"), CELL_TEXT, 0},
                                                           {"role", N_("Role"), CELL_KEYWORD, 2},
                                                           {"action", N_("Action"), CELL_TEXT, 0},
                                                           {"subject", N_("Subject"), CELL_NAME, 0},
                                                           {"detail", N_("Detail"), CELL_NAME, 1},
                                                           {0}}};

const Table TABLE_REPORT = {.empty.text = N_("Nobody is here yet."),
                            .columns =
                                (const Column[]){{"player", N_("Player"), CELL_NAME, 0},
                                                 {"group", N_("Group"), CELL_TEXT, 2},
                                                 {"played", N_("Played"), CELL_NUMBER, 0},
                                                 {"won", N_("Won"), CELL_NUMBER, 0},
                                                 {"mean", N_("Mean"), CELL_NUMBER, 0},
                                                 {"best_points", N_("Points"), CELL_NUMBER, 1},
                                                 {"last_played", N_("Last played"), CELL_MOMENT, 3},
                                                 {0}}};

const Table TABLE_HABITS = {.empty.text = N_("Nobody is here yet."),
                            .columns =
                                (const Column[]){{"player", N_("Player"), CELL_NAME, 0},
                                                 {"group", N_("Group"), CELL_TEXT, 3},
                                                 {"habit", N_("Habit"), CELL_HABIT, 0},
                                                 {"habit_trend", N_("Trend"), CELL_KEYWORD, 1},
                                                 {"recent_games", N_("Games"), CELL_NUMBER, 2},
                                                 {0}}};

const Table TABLE_LIVE = {.empty.text = N_("Nobody is here yet."),
                          .columns =
                              (const Column[]){{"player", N_("Player"), CELL_NAME, 0},
                                               {"group", N_("Group"), CELL_TEXT, 2},
                                               {"progress", N_("State"), CELL_KEYWORD, 0},
                                               {"round", N_("Round"), CELL_NUMBER, 1},
                                               {"guesses", N_("Guesses"), CELL_NUMBER, 0},
                                               {"codes_left", N_("Codes left"), CELL_NUMBER, 0},
                                               {"idle_minutes", N_("Min. idle"), CELL_NUMBER, 0},
                                               {0}}};

/* Standings for a whole room to see. They lead to no game. */
const Table TABLE_PROJECTED = {.empty.text = N_("Nobody has played it yet."),
                               .columns =
                                   (const Column[]){{"rank", N_("Rank"), CELL_NUMBER, 0},
                                                    {"player", N_("Player"), CELL_NAME, 0},
                                                    {"rounds", N_("Rounds"), CELL_NUMBER, 1},
                                                    {"guesses", N_("Guesses"), CELL_TOTAL, 0},
                                                    {0}}};

/* ---- The gradebook ---- */

static const Column BEFORE[] = {{"player", N_("Player"), CELL_NAME, 0},
                                {"group", N_("Group"), CELL_TEXT, 4}};
static const Column AFTER[] = {{"dailies", N_("Dailies"), CELL_NUMBER, 3},
                               {"games", N_("Ranked games"), CELL_NUMBER, 3},
                               {"skill", N_("Skill"), CELL_SKILL, 2},
                               {"puzzles", N_("Puzzles"), CELL_NUMBER, 3},
                               {.key = "pupil_id", .kind = CELL_TEXT}};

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
        const char *key = heading_of(challenge, columns, count);
        columns[count++] = (Column){
            key, field_bool(challenge, "closed") ? key : arena_printf(_("%s (still open)"), key),
            CELL_MARK, 1};
    }
    memcpy(columns + count, AFTER, sizeof AFTER);
    columns[count + COUNT(AFTER)] = (Column){0};

    json_t *rows = json_array();
    FOR_EACH_JSON (pupil, field(reply, "rows")) {
        json_t *row = json_copy(pupil);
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

/* ---- Cells ---- */

Tabulation columns_unfold_all(const Table *table, const json_t *reply) {
    return table->unfold ? table->unfold(reply) : (Tabulation){table, reply};
}

Tabulation columns_unfold(const Table *table, const json_t *reply) {
    Tabulation all = columns_unfold_all(table, reply);
    Column *columns = NULL;
    size_t count = 0;
    for (const Column *column = all.table->columns;; column++) {
        if (column->kind && !column->heading)
            continue;
        columns = arena_grow(columns, count, sizeof *columns);
        columns[count++] = *column;
        if (!column->kind)
            break;
    }
    Table *shown = arena_alloc(sizeof *shown);
    *shown = *all.table;
    shown->columns = columns;
    return (Tabulation){shown, all.reply};
}

const char *column_heading(const Column *column) {
    if (!column->heading)
        return column->key;
    return column->kind == CELL_MARK ? column->heading : _(column->heading);
}

json_t *columns_rows(const Table *table, const json_t *reply) {
    json_t *rows = field(table->within ? field(reply, table->within) : reply,
                         table->rows ? table->rows : "rows");
    return json_is_array(rows) ? rows : json_pack("[o]", rows);
}

static const char *names_in(const json_t *array) {
    const char *names = "";
    FOR_EACH_JSON (name, array)
        names = text_listing(names, ", ",
                             json_is_string(name) ? format_player(json_string_value(name)) : "?");
    return names;
}

static const char *total_text(const json_t *row, const json_t *total) {
    if (!field(row, "guesses_so_far"))
        return json_line(total);
    return field_int(row, "rounds")
               ? arena_printf(_("%d so far"), (int)field_int(row, "guesses_so_far"))
               : format_keyword("playing");
}

const char *columns_cell_text(const Column *column, const json_t *row) {
    const json_t *value = field(row, column->key);
    const char *text = json_string_value(value);
    if (!value)
        return strcmp(column->key, "winner") == 0 && field_is(row, "state", "finished")
                   ? _("a draw")
                   : "-";
    switch (column->kind) {
    case CELL_NUMBER: return format_decimal(json_number_value(value), json_is_real(value) ? 2 : 0);
    case CELL_RATING:
        return text_listing(format_decimal(json_number_value(value), 0), "",
                            field_bool(row, "provisional") ? "?" : "");
    case CELL_SKILL: return format_decimal(json_number_value(value), 1);
    case CELL_UNLESS_ZERO: return json_integer_value(value) ? json_line(value) : "";
    case CELL_SECONDS: return format_duration(json_integer_value(value) * SECOND);
    case CELL_MOMENT: return format_moment(text);
    case CELL_DEADLINE: return field_bool(row, "closed") ? _("closed") : format_deadline(text);
    case CELL_MARK:
        return text ? format_keyword(text) : format_decimal(json_number_value(value), 0);
    case CELL_BOARD: return format_board(text);
    case CELL_KEYWORD: return format_keyword(text);
    case CELL_HABIT: return phrase_habit_name(text);
    case CELL_KIND: return format_kind(row);
    case CELL_TOTAL: return total_text(row, value);
    case CELL_YES_NO: return json_is_true(value) ? _("yes") : _("no");
    default:
        if (strcmp(column->key, "title") == 0)
            return phrase_challenge_name(row);
        return text ? format_nickname(text, json_is_true(field_if_any(row, "guest")))
                    : names_in(value);
    }
}

bool column_is_numeric(const Column *column) {
    return column->kind == CELL_NUMBER || column->kind == CELL_RATING ||
           column->kind == CELL_SKILL || column->kind == CELL_UNLESS_ZERO ||
           column->kind == CELL_SECONDS || column->kind == CELL_MARK || column->kind == CELL_TOTAL;
}

bool columns_row_is_own(const Viewer *viewer, const json_t *row) {
    if (field_if_any(row, "guest")) /* A nickname may be anyone's name. */
        return field_bool(row, "is_own");
    return field_if_any(row, "player") && field_is(row, "player", viewer->name);
}

Phrase columns_remark(const Table *table, const json_t *reply) {
    if (json_is_true(field_if_any(reply, "me_among_bots")))
        return (Phrase){_("This is the people's table."), {WAY_BOTS_TABLE, 0}};
    if (table->empty.text && !json_array_size(columns_rows(table, reply)))
        return (Phrase){_(table->empty.text), table->empty.way_out};
    return (Phrase){0};
}
