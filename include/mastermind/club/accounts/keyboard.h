/* What a shell needs of the club to greet someone, and to help them type. */
#pragma once

#include "mastermind/club/club.h"

/* `title`; `zone`; `signup_open`; `expects_newcomers`; the least `password_length`; `last_name`,
 * the last used at the owner's keyboard; and `idle_minutes`, 0 for the owner, who is never sent
 * away. The club's `tag`, `lang` and `address`, and whether that `address_is_set` and not merely
 * the server's. And whether this session is `admitted`, `has_coach` and `sets_challenges`. */
json_t *club_front_door(Request *request);

/* Notes that the player is the one to offer at the owner's next start. */
void club_remember_name(Request *request);

/* An array of the names that start like this, accents aside. */
json_t *club_player_names(Request *request, const char *prefix);

/* The lines that the player has typed, as an array. */
json_t *club_line_history(Request *request);
void club_save_line_history(Request *request, const json_t *lines);
