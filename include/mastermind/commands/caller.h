/* What a front end needs of the club beside the commands, to lead a person through them. No typed
 * word reaches these. Like a command, each sets the caller's error if it fails. */
#pragma once

#include "mastermind/club/session.h"
#include "mastermind/phrases/phrase.h"

Viewer caller_viewer(const Session *session);

/* Opens the database now, to learn whether that can be done. */
bool caller_connect(const Caller *caller);

/* `title`, `zone`, `signup_open`, `last_name` and `idle_minutes`. */
json_t *caller_front_door(const Caller *caller);

bool caller_knows_name(const Caller *caller, const char *name);

/* An array of the names that start like this, accents aside. */
json_t *caller_names(const Caller *caller, const char *prefix);

/* These refuse as the command would, so that nobody answers its questions in vain. */
bool caller_may_register(const Caller *caller, const char *name);
bool caller_may_start_ranked(const Caller *caller);

/* Whether to offer the player the tutorial. */
bool caller_is_new_player(const Caller *caller);

/* The items of the menu, without the news that the command adds. */
json_t *caller_menu_items(const Caller *caller);

/* The `news`, left unread. */
json_t *caller_waiting_news(const Caller *caller);

/* Arrays of the player's open games, and of the names of the club's groups. */
json_t *caller_open_games(const Caller *caller);
json_t *caller_groups(const Caller *caller);

/* An array of the duels with something new, or NULL. */
json_t *caller_duel_alerts(const Caller *caller);

/* As `watch`, but stays with the game `watched` until the player turns to another. */
json_t *caller_watch(const Caller *caller, const char *name, Id watched);

/* The lines that the player has typed. */
json_t *caller_line_history(const Caller *caller);
void caller_save_line_history(const Caller *caller, const json_t *lines);

/* Notes that the player is the one to offer at the owner's next start. */
void caller_remember_name(const Caller *caller);
