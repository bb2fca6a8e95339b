/* What the shell's files share. */
#pragma once

#include <stdatomic.h>
#include <stdio.h>

#include "mastermind/shell.h"
#include "shell/screen.h"

/* ---- Questions to the person at the terminal. An answer lives in the arena. NULL means Ctrl-C, or
 * the end of input, which also sets `quitting`. */

typedef enum { ANSWER_NO, ANSWER_YES, ANSWER_NONE } Answer;

/* Where questions go: off a standard output that a program is reading. */
Screen ask_screen(const Shell *shell);

/* A line for the shell, with history and completion. News is shown above it as it comes. */
const char *ask_command(Shell *shell, const char *prompt);

/* Trimmed. `suggestion` may be NULL; if not, it is shown, and is what Enter gives. */
const char *ask(Shell *shell, const char *question, const char *suggestion);

/* Not echoed, and kept out of the history. */
const char *ask_hidden(Shell *shell, const char *question);

/* In English or the player's language. Enter gives `usual`. */
Answer ask_yes_no(Shell *shell, const char *question, Answer usual);

/* ---- Single keys, for replays and for hidden input ---- */

/* An ordinary key is its byte. */
typedef enum {
    KEY_ENTER = '\n',
    KEY_NONE = 256, /* the time passed */
    KEY_LEFT,
    KEY_RIGHT,
    KEY_HOME,
    KEY_END,
    KEY_ESCAPE,
    KEY_OTHER,
    KEY_REDRAW,    /* the window was resized, or the process continued */
    KEY_INTERRUPT, /* Ctrl-C */
    KEY_CLOSED,    /* Ctrl-D, or there will be no more */
} Key;

/* Between these, keys come one at a time and are not echoed. With `own_page` the screen that was
 * there comes back at the end. */
void keys_begin(bool own_page);

void keys_end(void);
Key keys_read(Millis time);

/* The same with capitals as small letters, so that Caps Lock makes no difference. */
Key keys_read_command(Millis time);

/* ---- Pages that are read by key, such as a replay ---- */

/* Whether a key leaves a replay or the like. Ctrl-D leaves the shell too. */
bool page_is_left(Shell *shell, Key key);

/* ---- Getting a call's reply, without printing it ---- */

/* On a terminal it first asks what the call still needs. It waits if the solver is cooling down.
 * NULL with no error means that the player called it off. */
json_t *perform_call(Shell *shell, Call *call);

/* The same for a command with up to two arguments, which may be NULL. */
json_t *perform_command(Shell *shell, CommandId command, const char *first, const char *second);

/* ---- Line editing, history and completion, by readline ---- */

/* A key that was read elsewhere, and is to begin the next line. */
void editor_type_ahead(char key);

typedef enum { HISTORY_NEVER, HISTORY_UNTIL_LOGOUT, HISTORY_SAVED } HistoryLife;

void editor_remember(const char *line, HistoryLife life);

/* The lines of the history that are to be saved, as an array of strings, oldest first. */
json_t *editor_history(void);

void editor_set_history(const json_t *lines);
bool editor_history_changed(void);

/* ---- Each of these runs one command and prints its reply or refusal. True if it was done. */

bool shell_run_call(Shell *shell, Call *call);

/* For a command that the shell itself names. `id` is its argument, or 0. */
bool shell_run_command(Shell *shell, CommandId command, Id id);

/* The same for a typed line. Returns how long the line may be kept. */
HistoryLife shell_run_line(Shell *shell, const char *line);

/* ---- How the shell shows each command ---- */

/* These two are for when a person is at a terminal, and may read keys or lines. A prelude comes
 * before the command, may change the call, and is false to call it off. A guide takes the place of
 * the view. */
typedef bool Prelude(Shell *shell, Call *call);
typedef void Guide(Shell *shell, const Call *call, json_t *reply, View *view);

typedef struct {
    View *view;
    Guide *guide;
    Prelude *prelude;
    bool ends_shell;
} ShellView;

/* A command with no view is shown as its table. */
ShellView shell_view_of(CommandId id);

/* ---- A duel in which nobody has to wait: at one keyboard, or with the computer ---- */

/* Prints the reply; then, in such a duel, goes on to the next turn. */
Guide guide_hot_seat;

/* ---- Stepping through a game by key ---- */

Guide guide_replay;

/* ---- A review on a terminal: one screen, and the rest at a key ---- */

Guide guide_review;

/* ---- Following a game as it is played ---- */

Guide guide_watch;

/* Follows a race until the player has a round to play. */
Guide guide_race;

/* Whether the round that the prompt is for has been ended by the clock or the host. */
bool race_round_has_ended(Shell *shell);

/* ---- Replies that keep themselves up to date on a terminal, until q is pressed ---- */

Guide guide_live;
/* Only with --follow. */
Guide guide_standings;

/* ---- The menu, and picking from it by number ---- */

/* The command that a line picks from the menu, or NULL if it is not one of the menu's numbers. */
const char *guide_menu_pick(Shell *shell, const char *line);

/* Runs what was picked. The menu's Scores has the top of two tables. */
void guide_menu_run(Shell *shell, const char *command);

Guide guide_menu;

/* ---- The guided set-up: keep the saved board, pick a named one, or build one step by step. */

/* Asks which board to play, saves the choice, and makes the call a `play`. */
Prelude guide_before_setup;

/* The same for a bare `play` at the menu. */
Prelude guide_before_play;

/* ---- The first minute: a welcome, a name, the menu ---- */

/* Asks for a name until someone is logged in. False if the player gives up. */
bool guide_login(Shell *shell);

/* The welcome screen, the name and the menu. */
void guide_welcome(Shell *shell);

/* Greets a player who has logged in, and tells them the news. */
Guide guide_login_news;

/* ---- Lines from input that is not a terminal. readline would echo them, and stdio cannot be woken
 * by a signal or an idle limit. */

/* Whether it was a signal or the idle limit that ended the input. */
bool pipe_was_broken_off(void);

/* The next line, without its ending, in the arena; NULL at the end of input or on a signal. Of a
 * line that is too long, only enough is given to show that it is. */
const char *pipe_read_line(void);
/* All that is left, or on a terminal all until Ctrl-D; nothing on a signal. Of too much, only
 * enough is given to show that it is. */
Bytes pipe_read_rest(void);

/* ---- Printing replies and refusals, in the format and language that were asked for ---- */

/* Takes up the club's language and zone as they are now. The owner's own environment comes first.
 */
void shell_follow_club(Shell *shell);
/* Switches to --lang, else the player's own language, else the club's. */
void shell_use_language(const Shell *shell);

/* Standard output as it is now, in the player's language and theme. */
Screen shell_screen(const Shell *shell);

/* Applies a call's --json, --csv, --lang and --color. */
void shell_read_output(Shell *shell, const Call *call);

/* Prints the shell's error, if it has one, as a refusal, and clears it. */
void shell_report(Shell *shell);

/* As shell_report, for an answer to a question that will be asked again: the exit status stays. */
void shell_correct(Shell *shell);

/* ---- A line on standard error that says how far long work has come ---- */

/* Stops on Ctrl-C, and shows a percentage on standard error if that is a terminal. */
Progress terminal_progress(void);

void progress_clear(void);

/* ---- Standard input and the signals that come with it. Handlers only set flags; waiting for input
 * is where the flags are acted on, so the terminal is always put back by ordinary code. */

typedef enum {
    WAKE_INPUT,
    WAKE_TIME,      /* the time given has passed */
    WAKE_INTERRUPT, /* Ctrl-C */
    WAKE_RESIZE,
    WAKE_SUSPEND, /* Ctrl-Z: the caller puts the terminal back, then calls terminal_suspend */
    WAKE_END,     /* a hang-up, SIGTERM or the idle limit; and so for every later wait */
} Wake;

void terminal_catch_signals(void);

/* While Ctrl-Z is deferred it becomes WAKE_SUSPEND, and does not stop the process. */
void terminal_defer_suspend(bool defer);

/* Stops the process, and returns when it is continued. */
void terminal_suspend(void);

Wake terminal_wait(Millis time);

/* 0 for none. */
void terminal_set_idle_limit(Millis limit);

/* Starts the idle time afresh. terminal_wait does so whenever there is input. */
void terminal_note_input(void);

bool terminal_was_idle(void);
bool terminal_is_ending(void);

void terminal_forget_interrupt(void);

/* Sleeps without reading input. False if Ctrl-C or an ending cuts that short. */
bool terminal_pause(Millis time);

/* ---- Frees the main thread from a write that nobody takes, so that it can end in the ordinary
 * way. */

/* From now on, output that is not taken counts as idle time, and cannot hold up an ending: Ctrl-S
 * is undone, and a standard stream that still takes nothing fails with EPIPE. Call it once, from
 * the main thread, after terminal_catch_signals. It does nothing if no thread can be had. */
void watchdog_start(void);
