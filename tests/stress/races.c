/* One room races again and again on a fast clock, while its racers' processes are killed at random.
 */
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "mastermind/club.h"
#include "rig_server.h"
#include "stress.h"

#define PATH "races.db"

enum { RACERS = 4, TIMES_AS_FAST = 200 };

static Millis began;
static atomic_int *guesses;

static Millis fast_now(void) {
    return began + (WORLD_REAL.now() - began) * TIMES_AS_FAST;
}

static World fast_world(void) {
    World world = WORLD_REAL;
    world.now = fast_now;
    return world;
}

/* The race may move on between any two commands, so a refusal is no failure unless it is the
 * file's. */
static void take_a_step(Request *club) {
    const json_t *race = field(club_race_show(club, NULL, 0), "race");
    if (field_is(race, "state", "lobby") && field_bool(race, "is_host"))
        club_race_direct(club, NULL, ORDER_START);
    else if (field_is(race, "state", "finished"))
        club_race_again(club, NULL);
    else if (field_is(race, "state", "playing") && club_race_play(club, NULL))
        *guesses += club_guess(club, 0, arena_printf("%u%u", 1 + pick(3), 1 + pick(3))) != NULL;
}

static pid_t start_racer(const char *token) {
    uint32_t seed = pick(UINT32_MAX);
    pid_t racer = fork_bound();
    if (racer != 0)
        return racer;
    pick_seed(seed);
    Error error = {0};
    Session session = {0};
    Caller caller = {.club = club_new(&(ClubSetup){
                         .path = PATH, .rules.solver_unrationed = true, .world = fast_world()}),
                     .session = &session,
                     .error = &error};
    must(club_token_resume(club_request(&caller), token).id, "a racer's token holds");
    for (;; sleep_for(0.002)) {
        ArenaMark mark = arena_mark();
        take_a_step(club_request(&caller));
        must(error.code != ERR_STORAGE, error.message);
        error_clear(&error);
        arena_release(mark);
    }
}

void stress_races(int kills) {
    const char *tokens[RACERS];
    const char *code = NULL;
    began = WORLD_REAL.now();
    guesses = shared_alloc(sizeof *guesses);
    Request *club = open_club(PATH, fast_world());
    for (int i = 0; i < RACERS; i++) {
        tokens[i] = token_of_new_player(club, arena_printf("p%d", i));
        const json_t *reply =
            i ? club_race_join(club, code, NULL)
              : club_race_new(club, (NewRace){.board = "2x3", .rounds = 2, .seconds = 20});
        must(reply && (i || club_race_rival(club, NULL, 3)), "filling a room");
        code = field_text(field(reply, "race"), "code");
    }
    close_club(club);
    pid_t racers[RACERS];
    for (int i = 0; i < RACERS; i++)
        racers[i] = start_racer(tokens[i]);
    for (int kill_count = 0; kill_count < kills + RACERS; kill_count++) {
        int before = *guesses;
        for (double deadline = seconds_now() + 30; kill_count < kills && *guesses == before;
             sleep_for(0.001 * pick(10)))
            must(seconds_now() < deadline && waitpid(-1, NULL, WNOHANG) == 0, "the race goes on");
        int racer = kill_count % RACERS;
        kill(racers[racer], SIGKILL);
        waitpid(racers[racer], NULL, 0);
        if (kill_count < kills)
            racers[racer] = start_racer(tokens[racer]);
    }
    must_be_sound(PATH);
    printf("%d kills of a racer, in races of %d guesses in all: the room raced on, and the check "
           "is clean\n",
           kills, *guesses);
}
