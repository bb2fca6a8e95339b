/* The habit that costs a player most, and a class. Nothing of it is stored: it comes from the moves
 * of recent games, and from what their adjustments say each move lost. */
#include <string.h>

#include "club/internal.h"

enum { RECENT_GAMES = 20, PUPILS_MAX = 1000 };

static const char *const TREND_NAMES[TREND_COUNT] = {
    [TREND_FADING] = "fading", [TREND_STEADY] = "steady", [TREND_GROWING] = "growing"};

Keywords keywords_for_habits(void) {
    return (Keywords){HABIT_NAMES + 1, HABIT_COUNT - 1};
}

RecentGames habit_recent_games(Request *request, Id player) {
    action_begin_read(request);
    Ids ids = store_recent_games(request->store, player, RECENT_GAMES);
    RecentGames games = {arena_alloc(ids.count * sizeof(GameRecord)),
                         arena_alloc(ids.count * sizeof(GameHabits)), 0};
    AdjustedGuesses *adjustments = arena_alloc(ids.count * sizeof *adjustments);
    AdjustmentBatch batch = {0};
    for (size_t i = 0; i < ids.count; i++) {
        if (!store_game_if_sound(request->store, ids.items[i], &games.records[games.count]))
            continue;
        if (!store_adjustment(request->store, ids.items[i], &adjustments[games.count]))
            adjustment_batch_add_game(request, &batch, ids.items[i]);
        games.count++;
    }
    if (!action_end(request))
        return (RecentGames){0};
    Adjustments fresh = adjustment_batch_run(request, &batch);
    for (size_t i = 0, next = 0; i < games.count; i++) {
        const GameRecord *record = &games.records[i];
        if (next < fresh.count && fresh.items[next].game == record->id)
            adjustments[i] = fresh.items[next++];
        games.habits[i] =
            habits_of_game(&record->game, adjustments[i].losses, record->copied_moves);
    }
    return games;
}

static json_t *with_habit(json_t *json, PlayerHabit found, size_t games) {
    field_set(json, "habit", json_text(HABIT_NAMES[found.habit]));
    field_set(json, "habit_games", json_unless_zero((int64_t)found.games));
    field_set(json, "recent_games", json_integer((int64_t)games));
    field_set(json, "habit_loss", found.habit ? json_rounded(found.loss, 2) : NULL);
    return field_set(json, "habit_trend", json_text(TREND_NAMES[found.trend]));
}

json_t *habit_add_to_json(json_t *json, RecentGames games) {
    return with_habit(json, habits_diagnose_player(games.habits, games.count), games.count);
}

/* The pupil's games are let go at once, so that memory does not grow with the class. */
static Habit add_habit_of_pupil(Request *request, json_t *row) {
    ArenaMark mark = arena_mark();
    RecentGames games = habit_recent_games(request, field_int(row, "player_id"));
    PlayerHabit found = habits_diagnose_player(games.habits, games.count);
    arena_release(mark);
    with_habit(row, found, games.count);
    return found.habit;
}

/* The class's habit is the one that most of its pupils have. */
json_t *club_habits(Request *request, const char *group) {
    staff_begin_read(request);
    lookup_group(request, &group);
    json_t *rows = store_pupils(request->store, group, PUPILS_MAX + 1);
    if (json_array_size(rows) > PUPILS_MAX)
        error_set(request->error, ERR_TOO_LARGE,
                  _("There are more than %d pupils. Choose a group."), PUPILS_MAX);
    if (!action_end(request))
        return NULL;
    int pupils[HABIT_COUNT] = {0};
    FOR_EACH_JSON (row, rows)
        pupils[add_habit_of_pupil(request, row)]++;
    pupils[HABIT_NONE] = 0;
    Habit commonest = HABIT_NONE;
    for (Habit habit = 0; habit < HABIT_COUNT; habit++)
        commonest = pupils[habit] > pupils[commonest] ? habit : commonest;
    return json_pack("{s:s?, s:s?, s:i, s:o}", "group", group, "habit", HABIT_NAMES[commonest],
                     "habit_pupils", pupils[commonest], "rows", rows);
}
