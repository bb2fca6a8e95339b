/* Phrases: what a reply means, in the reader's language. They know no screen and no page, and their
 * strings live in the arena. */
#pragma once

#include <stdio.h>

#include "mastermind/engine.h"

/* A sentence, and what the reader can do about it. */
typedef struct {
    const char *text;
    WayOut way_out;
} Phrase;

/* Who is reading. */
typedef struct {
    const char *name; /* "" for a visitor */
    Board board;      /* their saved one */
    Id duel_here;     /* the duel whose two players share the keyboard, or 0 */
    bool has_game;
    bool is_guest;
} Viewer;

/* ---- Help that quotes a figure of the rules. The figure is filled in from the engine, so that no
 * sentence and no translation has a copy of it. */

extern const char HELP_ON_POINTS[], HELP_ON_RANKING[], HELP_ON_ROUNDS[];

/* Any text of the help, as a reply gives it: in English, and with its figures. */
const char *help_text_fill(const char *text);

/* Such a text from a reply, in the reader's language. */
const char *help_text_translate(const char *english);

/* ---- Values from replies, as people read them in their language ---- */

/* "41 s", "3 min 5 s", "2 h 10 min", "4 d 3 h" */
const char *format_duration(Millis duration);

/* An ISO 8601 time, in the process's TZ. */
const char *format_moment(const char *moment);
/* The same with the zone's name: "2026-03-04 20:20 CET". */
const char *format_deadline(const char *moment);

const char *format_decimal(double number, int decimals);

/* "1296", "32,768" */
const char *format_count(int64_t count);

/* Whether the language writes 4,5 for four and a half. */
bool format_has_decimal_comma(void);

/* A full board name, as short as it can be said. */
const char *format_board(const char *board);

/* From now on that translates a board's name, or leaves it as it is typed in a command. */
void format_boards_translated(bool translated);

/* The board of a game, or of a reply that names one. */
Board format_board_of(const json_t *object);

/* "scores [BOARD]", with the words in capitals translated. */
const char *format_usage(const char *usage);

/* A state, kind or verdict. */
const char *format_keyword(const char *keyword);

/* What a game is played for: "ranked", "practice", "daily"... */
const char *format_kind(const json_t *game);

/* "1 exact, 2 misplaced" */
const char *format_counts(int64_t exact, int64_t misplaced);

/* "3 guesses" */
const char *format_guesses(int64_t count);

/* "3 rounds", of a challenge or a duel. */
const char *format_rounds(const json_t *contest);

/* A player's name as it is, but the computer's and a guest's translated. */
const char *format_player(const char *name);

/* The same, with a nickname marked as a guest's. */
const char *format_nickname(const char *name, bool is_guest);

/* ---- What there is to say of a duel ---- */

/* An array of a few words each: its board, its rounds, and whether it is rated. */
json_t *phrase_duel_facts(const json_t *duel);

/* How it ended, or what the viewer should do next. */
Phrase phrase_duel_state(const Viewer *viewer, const json_t *duel);

/* Of one of its `sides`: the player's name, and an array of a few words each on how they stand. */
const char *phrase_side_name(const json_t *side);
json_t *phrase_side_facts(const json_t *duel, const json_t *side);

/* The viewer's own side, or NULL if they only look on. */
const json_t *phrase_own_side(const Viewer *viewer, const json_t *duel);

/* Whether it is an invitation or being played. */
bool phrase_duel_is_under_way(const json_t *duel);

/* At a shared keyboard: whether a code waits to be broken, which comes before setting the next. */
bool phrase_duel_has_play_due(const json_t *duel);

/* From the question for a duel's code. `digits` are those on offer, as the front end draws them. */
const char *phrase_code_wanted(const json_t *wanted, const char *digits);

/* How the computer's game against the player's code ended. */
const char *phrase_rival_outcome(const json_t *game);

/* ---- What there is to say of a game ---- */

/* "ranked", or "duel 3, round 1" */
const char *phrase_game_kind(const json_t *game);

/* The word that chose its secret. */
const char *phrase_seed(const json_t *game);

/* NULL unless a practice game was resigned to make room for the reply's. */
const char *phrase_practice_resigned(const json_t *reply);

/* How a game that is over ended. */
const char *phrase_outcome(const json_t *game);

/* Where a win leaves its player, or NULL if it has no `standing`. */
const char *phrase_standing(const json_t *standing);

/* An array of a few words each: "4 pegs", "6 colours"... */
json_t *phrase_board_features(Board board);

/* An array with a sentence for each rule that sets the board apart. */
json_t *phrase_board_rules(Board board);

/* What each of the two marks means, given how it is drawn. */
json_t *phrase_marks_legend(const char *exact, const char *misplaced);

/* For a guest who has just won, what an account would keep. Else its text is NULL. */
Phrase phrase_sign_up_offer(const Viewer *viewer, const json_t *reply);

/* Why its moves or its secret are not shown, or NULL. */
const char *phrase_sealed(const json_t *game);

/* How long the move at `index` took. */
Millis phrase_move_time(const json_t *game, size_t index);

const char *phrase_resign_question(const json_t *game);

/* "1 exact, 2 misplaced", from a clue's marks. */
const char *phrase_counts_of(const char *clue);

/* ---- What there is to say of a hint ---- */

const char *phrase_codes_left(const json_t *reply);
const char *phrase_how_chosen(const json_t *reply);

/* For the game in which the computer guesses. The digits and the code are as they are to be shown.
 */
const char *phrase_reverse_task(Board board, const char *digits);
const char *phrase_reverse_outcome(const char *code, int64_t guesses);

/* Of a guess that is advised though the clues rule it out. */
const char *phrase_test_guess(const char *guess);

/* ---- The facts of a proof, as clauses that go into a sentence ---- */

/* "1, 2 and 4", from "124". */
const char *phrase_all_digits(const char *digits);

/* "Move 2 had shown that there is no 5.", of what a guess went against. */
const char *phrase_overlooked(const json_t *inference);

/* ---- The tutorial's words, and those that guide a practice game ---- */

/* The task that is set, or how the tutorial ended. */
const char *phrase_lesson(const json_t *tutorial);

/* "Tutorial, step 2 of 5" */
const char *phrase_lesson_heading(const json_t *tutorial);

/* What a try at a task earned, and why. */
const char *phrase_lesson_attempt(const json_t *attempt);

/* One line if a clue had ruled the last guess out, for good or ill. Else NULL. `guidance` may be
 * NULL. */
const char *phrase_nudge(const json_t *guidance);

/* A word or two on one of its `known` digits: "out", "in", "peg 2", "?". */
const char *phrase_digit_known(const json_t *known);

/* ---- A proof, in words ---- */

const char *phrase_proof_step(const json_t *clues, const json_t *step);

/* Where the steps of a reply have led: to the code, or to how many are left. */
const char *phrase_proof_end(const json_t *reply);
const char *phrase_proved_code(const char *code);

/* ---- What there is to say of a puzzle ---- */

/* An array of a few words each: its level, and whether it is rated. */
json_t *phrase_puzzle_facts(const json_t *puzzle);

/* What to find, for a puzzle or a worksheet. `digits` are drawn by the front end. */
const char *phrase_puzzle_task(const json_t *puzzle, const char *digits);

/* Where it comes from, or why it is not of the level that was asked for. Else NULL. */
const char *phrase_puzzle_origin(const json_t *puzzle);

/* How one that is not open ended; and what that did to the rating, or NULL. */
const char *phrase_puzzle_outcome(const json_t *puzzle);
const char *phrase_puzzle_rating(const json_t *reply);

/* NULL if no row is provisional. */
const char *phrase_puzzle_ratings_note(const json_t *reply);

const char *phrase_puzzle_level(int64_t level);

/* ---- What is waiting for the player ---- */

typedef enum { NEWS_DUELS, NEWS_CHALLENGES, NEWS_PASSED_BY, NEWS_DAILY, NEWS_KIND_COUNT } NewsKind;

/* How many items of a kind the `news` has, and one of them. */
size_t phrase_news_count(const json_t *news, NewsKind kind);
Phrase phrase_news_item(const Viewer *viewer, const json_t *news, NewsKind kind, size_t index);

/* ---- What there is to say of a race ---- */

const char *phrase_racer(const json_t *row);

/* The viewer's row, and the one with the most points in the round. Each may be NULL. */
const json_t *phrase_own_race_row(const json_t *race);
const json_t *phrase_best_race_row(const json_t *race);

/* An array of a few words each. */
json_t *phrase_race_facts(const json_t *race);
const char *phrase_race_state(const json_t *race);

/* What its deadline is, to stand before the time that is left. */
const char *phrase_race_clock(const json_t *race);

/* ---- What `admin check` has found ---- */

Phrase phrase_problem(const json_t *problem);

/* ---- What there is to say of how a player is coming on ---- */

/* Of a game or its review. NULL unless it was won. */
const char *phrase_skill(const json_t *game);

/* One sentence from the coach for a reply whose game is over, or NULL. */
const char *phrase_game_coaching(const json_t *reply);

/* Arrays of [label, value] pairs, from `stats`: of the ranked games, and of all else. */
json_t *phrase_stats_figures(const json_t *stats);
json_t *phrase_stats_records(const json_t *stats);

const char *phrase_skill_chart_title(const json_t *stats);

/* ---- The coach's review, in words that a beginner can learn from ---- */

typedef enum { TONE_GOOD, TONE_DOUBTFUL, TONE_BAD } Tone;

/* The coach's word on a move, and its tone. A winning guess is never scolded. */
const char *phrase_verdict(const json_t *move);
Tone phrase_tone(const json_t *move);

/* What the move did, why it could not be the secret, and what was better. */
const char *phrase_move_reasons(const json_t *review, const json_t *move);

/* Its cost and its luck, for those who ask for details. */
const char *phrase_move_figures(const json_t *move);

/* What perfect play would have saved, or NULL if that is not known. */
const char *phrase_review_cost(const json_t *review);

/* The number of the move most worth trying again, or 0. */
int phrase_move_to_retry(const json_t *review);

/* For a review that has `advice`: what happened, and what to do about it. */
const char *phrase_advice(const json_t *review);

/* That, or else a word on a game with no fault. */
const char *phrase_key_moment(const json_t *review);

/* ---- Habits, and drills for them ---- */

/* "Ignoring a clue", and what to do instead. */
const char *phrase_habit_name(const char *habit);
const char *phrase_habit_tip(const char *habit);

/* From `stats`: how often the player's habit comes and where it is going, or why none is named. */
const char *phrase_player_habit(const json_t *stats);

const char *phrase_class_habit(const json_t *reply);

/* "Drill, 2 of 5", for a question or the attempt at one. */
const char *phrase_drill_heading(const json_t *drill, const json_t *question);
const char *phrase_drill_question(const json_t *question);

/* Whether the answer was right, and why one of the choices is right or wrong. */
const char *phrase_drill_outcome(const json_t *attempt);
const char *phrase_drill_verdict(const json_t *attempt, const json_t *verdict);
const char *phrase_drill_score(const json_t *drill);

/* ---- What teachers are told. A list of sentences is an array of strings. */

/* How a class list was read: its columns, and the rows that were passed over. */
json_t *phrase_roster_reading(const json_t *reply);
/* A sentence for each bad line. */
json_t *phrase_roster_problems(const json_t *reply);
/* Who is moved or renamed, and how many accounts are made or kept. */
json_t *phrase_roster_changes(const json_t *reply);

/* Of a problem that has a `known` player. */
const char *phrase_same_pupil_question(const json_t *problem);

/* What a column of a class list can be used for, as pairs such as ["first_name", "first name"]. */
json_t *phrase_column_uses(void);

/* "5A · open until 10:00 · 38 uses left" */
json_t *phrase_invitation_facts(const json_t *invitation);

/* Who has more time in a challenge, and until when. NULL if nobody has. */
const char *phrase_extensions(const json_t *challenge);

/* `moment` is NULL if there has been none. */
const char *phrase_last_backup(const char *moment);

/* Of the reply to a dry run. */
const char *phrase_reset_question(const json_t *reply);
const char *phrase_delete_question(const json_t *reply);
const char *phrase_delete_account_question(void);
const char *phrase_challenge_delete_question(const json_t *challenge);
const char *phrase_deleted(const json_t *reply);

/* A [label, value] pair for each line of a pupil's slip. */
json_t *phrase_slip(const json_t *row);
/* "12 playing, 3 not begun, 9 finished" */
const char *phrase_live_tally(const json_t *reply);
const char *phrase_gradebook_note(const json_t *reply);

const char *phrase_signup_closed(void);

/* ---- The titles and footnotes of tables. A note is NULL if the rows do not call for it. */

/* "this week" */
const char *phrase_period(const json_t *reply);

const char *phrase_ranking_note(const json_t *reply);
const char *phrase_ratings_note(const json_t *reply);
const char *phrase_standings_note(const json_t *reply);

const char *phrase_challenge_title(const json_t *challenge);

/* "closes 2026-03-04 20:20 CET", and when it opens if that is still to come. */
const char *phrase_challenge_closing(const json_t *challenge);

/* From a `daily_summary`. */
const char *phrase_daily_result(const json_t *summary);
const char *phrase_next_daily(const json_t *summary);

/* A [date, result] pair for each day from a Monday until today. The result is the guesses of a win,
 * "×" for a loss, or "". */
json_t *phrase_daily_calendar(const json_t *summary);

/* From 0 for Monday. */
const char *phrase_weekday(size_t index);

/* Its title, which for a code that was sent is the program's own. */
const char *phrase_challenge_name(const json_t *challenge);

/* Who has won one that has closed, from its results. Else NULL. */
const char *phrase_winners(const json_t *reply);

/* NULL for a streak of none. */
const char *phrase_daily_streak(int64_t days);

/* NULL if it has none. */
const char *phrase_challenge_maker(const json_t *challenge);

/* ---- A table is a list of columns, which every view of it follows: text, CSV or a page ---- */

typedef enum {
    CELL_END, /* ends a list of columns */
    CELL_TEXT,
    CELL_NAME, /* text that may be shortened */
    CELL_NUMBER,
    CELL_RATING, /* shown without its decimals, and with a ? if the row is provisional */
    CELL_SKILL,  /* a mean, shown with one decimal */
    CELL_UNLESS_ZERO,
    CELL_SECONDS,
    CELL_MOMENT,
    CELL_DEADLINE, /* a moment, with its zone */
    CELL_MARK,     /* a number or a keyword, under a heading that someone wrote */
    CELL_BOARD,
    CELL_KEYWORD, /* a state or a verdict, which is translated */
    CELL_KIND,    /* of a row's game: ranked, practice, daily and so on */
    CELL_TOTAL,   /* of a row's rounds, which says nothing until it has finished one */
    CELL_HABIT,
    CELL_YES_NO,
} CellKind;

typedef struct {
    const char *key;     /* the field of a row, and the heading in CSV */
    const char *heading; /* NULL if it is only for files */
    CellKind kind;
    uint8_t spare; /* the sparest are the first left out for lack of room; 0 never is */
} Column;

typedef struct Table Table;

/* A table, and the reply that has its rows. */
typedef struct {
    const Table *table;
    const json_t *reply;
} Tabulation;

struct Table {
    const char *within; /* the field of the reply that holds `rows`, if it is not the reply */
    const char *rows;   /* the field that holds the rows, or the one row; by default "rows" */
    Phrase empty;       /* what to say when there are none, before it is translated */
    const Column *columns;
    Tabulation (*unfold)(const json_t *reply); /* in their place, if they depend on the reply */
};

/* What is to be shown of a reply. The rest of these functions take that. */
Tabulation columns_unfold(const Table *table, const json_t *reply);

/* The same with the columns that are only for files. */
Tabulation columns_unfold_all(const Table *table, const json_t *reply);
const char *column_heading(const Column *column);

/* Always an array. */
json_t *columns_rows(const Table *table, const json_t *reply);

const char *columns_cell_text(const Column *column, const json_t *row);
bool column_is_numeric(const Column *column);

bool columns_row_is_own(const Viewer *viewer, const json_t *row);

/* What to say under the rows, or in their place. Its text is NULL if there is nothing. */
Phrase columns_remark(const Table *table, const json_t *reply);

/* ---- Tables as files ---- */

/* For a program: the JSON fields are its headings. */
void csv_print(FILE *out, const Table *table, const json_t *reply);

/* For a person: an .xlsx workbook in their language, in the arena. */
Bytes spreadsheet_of(const Table *table, const json_t *reply, Error *error);

/* ---- The columns of each table. Their keys and their order are the CSV that scripts rely on. */

extern const Table TABLE_SCORES, TABLE_RANKING, TABLE_HISTORY, TABLE_BOARDS, TABLE_PLAYERS,
    TABLE_STATS, TABLE_REVIEW, TABLE_STANDINGS, TABLE_CHALLENGES, TABLE_DUELS, TABLE_RATINGS,
    TABLE_PUZZLE_RATINGS, TABLE_ROSTER, TABLE_INVITATIONS, TABLE_STAFF_LOG, TABLE_REPORT,
    TABLE_HABITS, TABLE_LIVE, TABLE_GRADEBOOK, TABLE_PROJECTED;
