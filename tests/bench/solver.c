/* A peer is timed beside us if its shell command is in PEER_KNUTH, PEER_PARTS, PEER_4X7 or
 * PEER_BULLS. */
#include <stdlib.h>

#include "bench.h"
#include "mastermind/base.h"
#include "mastermind/club.h"
#include "mastermind/commands.h"
#include "mastermind/solver.h"
#include "plain_solver.h"

typedef struct {
    const char *board;
    const char *first;
    const char *peer;
    Strategy strategy;
    int total;
    int runs;
    double target;
} Race;

static const Race RACES[] = {{"5x8", "11223", "PEER_KNUTH", STRATEGY_KNUTH, 183775, 15, 20},
                             {"5x8", "11223", "PEER_PARTS", STRATEGY_PARTS, 181834, 15, 10},
                             {"4x7", NULL, "PEER_4X7", STRATEGY_OPTIMAL, 11228, 3, 10},
                             {"bulls", NULL, "PEER_BULLS", STRATEGY_OPTIMAL, 26274, 1, 10}};

static const char *const *words_for(const Race *race, const char *threads) {
    const char **words = arena_alloc(10 * sizeof *words);
    const char *const all[] = {
        program,     "--json", "strategy", race->board, strategy_name(race->strategy),
        "--threads", threads,  "--first",  race->first};
    for (size_t i = 0; i < COUNT(all) - (race->first ? 0 : 2); i++)
        words[i] = all[i];
    return words;
}

static double run_race(const Race *race) {
    double times[15];
    for (int run = 0; run < race->runs; run++)
        times[run] = run_process(words_for(race, "1"), NULL, "reply").seconds;
    must(field_int(json_load_file("reply", 0, NULL), "total") == race->total,
         "the published total");
    double ours = percentile(times, race->runs, 50);
    report(arena_printf("strategy %s %s, one thread", race->board, strategy_name(race->strategy)),
           ours, "s", NO_TARGET, 0, arena_printf("total %d", race->total));
    if (getenv(race->peer)) {
        double theirs = run_process(WORDS("sh", "-c", getenv(race->peer)), NULL, NULL).seconds;
        report("  the peer / us", theirs / ours, "x", AT_LEAST, race->target,
               arena_printf("%.1f s", theirs));
    }
    return ours;
}

static void race_plain_solver(const Race *race, double ours) {
    Board board;
    Code first;
    board_parse(race->board, &board);
    code_parse(race->first, &first);
    double start = seconds_now();
    must(plain_total(board, race->strategy, all_secrets_of(board), &first) == (uint64_t)race->total,
         "the plain solver's total");
    double plain = seconds_now() - start;
    report("5x8 knuth: a plain scalar solver / us", plain / ours, "x", NO_TARGET, 0,
           arena_printf("%.1f s", plain));
}

/* Whole processes. Games follow the hints, after a first guess that is random in every other one.
 */
static void time_hints(const char *name, int games, double target) {
    double slowest = 0;
    double peak = 0;
    for (int round = 0; round < games; round++) {
        Game game = {0};
        board_parse(arena_printf("%s/30", name), &game.board);
        game.digits = digits_standard(game.board.colours);
        game.secret = code_at(game.board, game.digits, pick(board_secret_count(game.board)));
        const char *words[5 + TRIES_MAX] = {program, "--json", "suggest", name};
        while (game.state == GAME_OPEN) {
            Usage usage = run_process(words, NULL, "reply");
            slowest = MAX(slowest, usage.seconds);
            peak = MAX(peak, usage.peak_mb);
            Code guess = code_at(game.board, game.digits, pick(board_secret_count(game.board)));
            if (game.move_count || round % 2)
                code_parse(field_text(json_load_file("reply", 0, NULL), "guess"), &guess);
            must(game_guess(&game, guess, 0).kind == RULING_OK, "a hint");
            words[3 + game.move_count] =
                arena_printf("%s=%s", code_text(guess).text,
                             clue_text(game.moves[game.move_count - 1].clue, guess.length).text);
        }
    }
    report(arena_printf("slowest hint on %s", name), slowest, "s", AT_MOST, target,
           arena_printf("in %d games", games));
    report("  peak memory", peak, "MB", AT_MOST, 256, "");
}

/* Games of random guesses, which leave the most to think about. */
static void time_reviews(const char *name, int games, double target) {
    Request *club = open_club("reviews.db", (World){.now = WORLD_REAL.now, .random_below = pick});
    must(club_register(club, (NewAccount){.name = name, .password = ""}), "register");
    Usage worst = {0};
    for (int round = 0; round < games; round++) {
        Board board;
        board_parse(name, &board);
        must(club_play(club, &(NewGame){.board = name, .practice = true}), "play");
        for (int move = 0; move < board.tries; move++, error_clear(&error))
            club_guess(
                club, 0,
                code_text(code_at(board, digits_standard(board.colours),
                                  move ? pick(board_secret_count(board)) : round % 2U * round))
                    .text);
        Usage usage = run_process(WORDS(program, "--db", "reviews.db", "--player", name, "review"),
                                  NULL, NULL);
        worst = (Usage){MAX(worst.seconds, usage.seconds), MAX(worst.peak_mb, usage.peak_mb)};
    }
    close_club(club);
    report(arena_printf("slowest review on %s", name), worst.seconds, "s",
           target ? AT_MOST : NO_TARGET, target, arena_printf("of %d games", games));
    report("  peak memory", worst.peak_mb, "MB", AT_MOST, 256, "");
}

static Position play_as_rival(uint8_t level, Code secret, int *guesses) {
    Game game = {.board = board_default(), .digits = digits_standard(6), .secret = secret};
    for (uint64_t seed = pick(UINT32_MAX); game.state == GAME_OPEN;) {
        Position position = position_in(&game, game.move_count);
        Code guess;
        rival_guess(&position, level, seed, &(Progress){0}, &guess);
        game_guess(&game, guess, 0);
    }
    *guesses = game_counted_guesses(&game);
    return position_in(&game, game.move_count);
}

/* Each level plays every secret. Its mean is taken without the luck, which makes it steady. */
static void measure_rivals(void) {
    Board board = board_default();
    uint32_t secrets = board_secret_count(board);
    double batch = 0;
    double reviewing = 0;
    for (int level = 1; level <= RIVAL_LEVEL_MAX; level++) {
        double total = 0;
        for (uint32_t i = 0; i < secrets; i++) {
            int guesses = 0;
            Position position =
                play_as_rival(level, code_at(board, digits_standard(6), i), &guesses);
            double start = seconds_now();
            total += guesses + luck_in(&position).total;
            if (i % 100)
                continue;
            double middle = seconds_now();
            review_moves(&position, &(Progress){0}, (MoveReview[TRIES_MAX]){0});
            batch += middle - start;
            reviewing += seconds_now() - middle;
        }
        report(arena_printf("the computer's mean on classic, level %d", level), total / secrets, "",
               NO_TARGET, 0, "");
    }
    report("classic: a review / a game's value", reviewing / batch, "x", AT_LEAST, 20, "");
}

void bench_solver(void) {
    measure_rivals();
    time_hints("6x8", 20, 0.1);
    time_hints("8x10", 6, 1);
    time_reviews("classic", 40, 0.2);
    time_reviews("8x10", 2, 0);
    report("peak memory of the largest tree",
           run_process(WORDS(program, "--json", "strategy", "6x8", "simple", "--tree"), NULL, NULL)
               .peak_mb,
           "MB", AT_MOST, 1024, "6x8 simple --tree");
    report("peak memory of the largest board",
           run_process(WORDS(program, "strategy", "7x8", "simple"), NULL, NULL).peak_mb, "MB",
           AT_MOST, 1024, "7x8 simple");
    double knuth = run_race(&RACES[0]);
    for (size_t i = 1; i < COUNT(RACES); i++)
        run_race(&RACES[i]);
    double seconds[2];
    time_both(words_for(&RACES[0], "1"), words_for(&RACES[0], "2"), NULL, 21, seconds);
    report("5x8 knuth: one thread / two", seconds[0] / seconds[1], "x", AT_LEAST, 1.7, "");
    race_plain_solver(&RACES[0], knuth);
}
