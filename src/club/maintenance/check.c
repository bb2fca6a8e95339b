/* `admin check`: working out every game, summary and rating again, to see that what is stored
 * agrees. */
#include <math.h>

#include "club/internal.h"
#include "club/maintenance/maintenance.h"

enum { PROBLEMS_MAX = 1000, ADJUSTMENTS_SAMPLED = 500 };
static const double ADJUSTMENT_TOLERANCE = 1e-4;
static const double RATING_TOLERANCE = 1e-6; /* the maths libraries of two machines may differ */

typedef struct {
    Request *request;
    bool with_summaries; /* else it looks only for what cannot be repaired */
    json_t *problems;
    uint64_t done;
    uint64_t total;
} Check;

static void note(Check *check, const char *kind, const char *key, json_t *value) {
    json_t *problem = json_pack("{s:s, s:n, s:n, s:n, s:n}", "kind", kind, "game_id", "duel_id",
                                "player", "detail");
    static const char *const REPAIRABLE[] = {"summary", "ranks", "figure"};
    field_set(problem, "repairable",
              json_boolean(text_find(kind, REPAIRABLE, COUNT(REPAIRABLE), &(size_t){0})));
    json_array_append(check->problems, key ? field_set(problem, key, value) : problem);
}

static bool check_on(Check *check) {
    return json_array_size(check->problems) < PROBLEMS_MAX &&
           long_work_goes_on(check->request, check->done++, check->total);
}

static void check_games(Check *check) {
    Store *store = check->request->store;
    for (Id id = 0; (id = store_game_after(store, id)) && check_on(check);) {
        ArenaMark mark = arena_mark();
        GameRecord record;
        bool sound = store_game_if_sound(store, id, &record);
        arena_release(mark);
        if (!sound)
            note(check, "game", "game_id", json_integer(id));
    }
    Ids misfits = store_misfit_games(store);
    for (size_t i = 0; i < MIN(misfits.count, PROBLEMS_MAX); i++)
        note(check, "game", "game_id", json_integer(misfits.items[i]));
}

static bool is_near(Rating a, Rating b) {
    return fabs(a.rating - b.rating) < RATING_TOLERANCE &&
           fabs(a.deviation - b.deviation) < RATING_TOLERANCE;
}

static bool rating_is_sound(Store *store, Id player) {
    Ids duels = store_rated_duels(store, player);
    Rating rating = RATING_START;
    for (size_t i = 0; i < duels.count; i++) {
        Duel duel;
        Seat seat =
            store_duel(store, duels.items[i], &duel) ? duel_seat_of(&duel, player) : NO_SEAT;
        if (seat == NO_SEAT || !is_near(rating, duel.sides[seat].before.rating))
            return false;
        rating = rating_after(rating,
                              &(Encounter){duel.sides[duel_other_seat(seat)].before.rating,
                                           duel_score_of(&duel, seat)},
                              1);
    }
    Rated kept = store_rating(store, player);
    return kept.duels == (int64_t)duels.count && is_near(rating, kept.rating) &&
           fabs(rating.volatility - kept.rating.volatility) < RATING_TOLERANCE;
}

static bool puzzle_rating_is_sound(Store *store, Id player) {
    PuzzleRating kept = store_puzzle_rating(store, player);
    PuzzleRating right = store_puzzle_rating_afresh(store, player);
    return kept.puzzles == right.puzzles && kept.solved == right.solved &&
           is_near(kept.rating, right.rating);
}

static void check_players(Check *check) {
    Store *store = check->request->store;
    for (Player player = {0}; check_on(check);) {
        ArenaMark mark = arena_mark();
        if (!store_player_after(store, player.id, &player))
            break;
        bool summaries_sound =
            !check->with_summaries || ((store_summaries_are_due(store, player.id) ||
                                        store_summaries_are_sound(store, player.id)) &&
                                       store_entries_are_sound(store, player.id));
        bool rating_sound =
            rating_is_sound(store, player.id) && puzzle_rating_is_sound(store, player.id);
        if (!summaries_sound)
            note(check, "summary", "player", json_text(player.name));
        if (!rating_sound)
            note(check, "rating", "player", json_text(player.name));
        if (summaries_sound && rating_sound)
            arena_release(mark);
    }
    if (check->with_summaries &&
        (!store_tallies_are_sound(store) || !store_totals_are_sound(store)))
        note(check, "ranks", NULL, NULL);
    Ids races = store_unsound_races(store);
    for (size_t i = 0; i < races.count; i++)
        note(check, "race", "detail", json_sprintf("%lld", (long long)races.items[i]));
}

/* With a forfeit or a deleted player, the games no longer tell who won. */
static bool duel_is_sound(const Duel *duel) {
    const Side *sides = duel->sides;
    if (duel->state != DUEL_FINISHED)
        return duel->winner == NO_SEAT;
    return duel->forfeit || !sides[INVITER].player || !sides[INVITEE].player ||
           (sides[INVITER].played.done == duel->rounds &&
            sides[INVITEE].played.done == duel->rounds && duel->winner == duel_leader(duel));
}

static void check_duels(Check *check) {
    Store *store = check->request->store;
    for (Id id = 0;
         (id = store_duel_after(store, id)) && json_array_size(check->problems) < PROBLEMS_MAX;) {
        ArenaMark mark = arena_mark();
        Duel duel;
        bool sound = store_duel(store, id, &duel) && duel_is_sound(&duel);
        arena_release(mark);
        if (!sound)
            note(check, "duel", "duel_id", json_integer(id));
    }
}

/* Games from all through the club, as many as the budget of a batch allows. Returns their
 * stored adjustments. */
static AdjustedGuesses *sample_adjustments(Request *request, AdjustmentBatch *sample) {
    Store *store = request->store;
    action_begin_read(request);
    Id stride = MAX(store_highest_game(store) / ADJUSTMENTS_SAMPLED, 1);
    for (Id id = 1;
         adjustment_batch_has_room(sample) && (id = store_game_with_adjustment_from(store, id));
         id += stride)
        adjustment_batch_add_game(request, sample, id);
    AdjustedGuesses *stored = arena_alloc(sample->count * sizeof *stored);
    for (size_t i = 0; i < sample->count; i++)
        store_adjustment(store, sample->games[i].id, &stored[i]);
    sample->count = action_end(request) ? sample->count : 0;
    return stored;
}

/* Those of the sample whose adjustments are wrong. */
static AdjustmentBatch find_wrong_adjustments(Request *request) {
    AdjustmentBatch sample = {0};
    const AdjustedGuesses *stored = sample_adjustments(request, &sample);
    AdjustmentBatch wrong = {.games = sample.games};
    for (size_t i = 0; i < sample.count; i++) {
        AdjustedGuesses right = adjusted_guesses_of(&sample.games[i]);
        if (fabs(right.adjusted - stored[i].adjusted) > ADJUSTMENT_TOLERANCE ||
            right.ignored != stored[i].ignored)
            wrong.games[wrong.count++] = sample.games[i];
    }
    return wrong;
}

static void check_adjustments(Check *check) {
    AdjustmentBatch wrong = find_wrong_adjustments(check->request);
    for (size_t i = 0; i < wrong.count; i++)
        note(check, "figure", "game_id", json_integer(wrong.games[i].id));
}

static bool repair_summaries(Request *request) {
    AdjustmentBatch wrong = find_wrong_adjustments(request);
    adjustment_batch_run(request, &wrong);
    long_work_begin(request);
    Slice slice = long_work_begin_slice(request);
    for (Player player = {0};
         long_work_goes_on(request, 0, 0) && long_work_slice_goes_on(&slice);) {
        ArenaMark mark = arena_mark();
        if (!store_player_after(request->store, player.id, &player))
            break;
        store_summarise_player(request->store, player.id);
        store_summarise_entries(request->store, player.id);
        arena_release(mark);
    }
    for (LeaderboardMark leaderboard = {0};
         store_recount_next_tallies(request->store, &leaderboard);)
        long_work_slice_goes_on(&slice);
    for (Id challenge = 0; store_recount_next_challenge(request->store, &challenge);)
        long_work_slice_goes_on(&slice);
    store_recount_board_totals(request->store);
    store_end(request->store);
    long_work_finish(request);
    if (request->error->code == ERR_INTERRUPTED) {
        error_clear(request->error);
        error_set(request->error, ERR_INTERRUPTED,
                  _("Stopped. Only some of the tables have been worked out again."));
    }
    return !failed(request->error);
}

static json_t *find_problems(Request *request, bool with_summaries) {
    Check check = {.request = request, .with_summaries = with_summaries, .problems = json_array()};
    store_expect_bulk(request->store, true);
    action_begin_read(request);
    check.total =
        (uint64_t)(store_highest_game(request->store) + store_player_count(request->store)) + 1;
    const json_t *faults = store_file_faults(request->store);
    FOR_EACH_JSON (fault, faults)
        note(&check, "file", "detail", fault);
    check_games(&check);
    const char *zone = request->settings.zone;
    if (!with_summaries || zone_exists(zone))
        check_players(&check);
    else
        note(&check, "zone", "detail", json_text(zone));
    check_duels(&check);
    action_end(request);
    store_expect_bulk(request->store, false);
    if (with_summaries)
        check_adjustments(&check);
    /* Damage that stopped the check is what it was after. */
    if (request->error->code == ERR_STORAGE && store_found_damage(request->store)) {
        note(&check, "file", "detail", json_text(request->error->message));
        error_clear(request->error);
    }
    return failed(request->error) ? NULL : check.problems;
}

json_t *club_check(Request *request, bool repair) {
    if (!auth_require_role(request, ROLE_OWNER))
        return NULL;
    Request *club = files_open_club(request, NULL, STORE_INSPECT);
    if (club && repair) {
        files_close_club(club);
        if (!club_connect(request) || !repair_summaries(request))
            return NULL;
        staff_log_afterwards(request, "check", "--repair");
        return club_check(request, false);
    }
    json_t *problems = club ? find_problems(club, true) : NULL;
    files_close_club(club);
    return field_wrap("problems", problems);
}

bool check_finds_damage(Request *request, const char *path, int64_t *games) {
    Request copy = {.store = store_new(path, STORE_INSPECT),
                    .world = request->world,
                    .snapshot = &(Snapshot){0},
                    .session = &(Session){.role = ROLE_OWNER},
                    .progress = request->progress,
                    .error = request->error};
    bool is_damaged = json_array_size(find_problems(&copy, false)) > 0;
    if (!is_damaged) {
        store_begin_read(copy.store);
        *games = store_finished_game_count(copy.store);
        store_end(copy.store);
    }
    store_close(copy.store);
    return is_damaged;
}
