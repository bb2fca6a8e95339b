/* Turns at costly work, shared by all the processes that use the file. An account has one turn of a
 * kind at a time, and those who have no account share the id 0. A turn ends with store_end_turn, or
 * with its process. */
#pragma once

#include "mastermind/store/store.h"

/* Waits in a queue for a bounded time, and is false if no turn came. */
bool store_take_hashing_turn(Store *store, Id account);

/* Does not wait: returns 0 with the turn, or else how long it is until it is worth asking again.
 * `now` is by a clock that all processes share, and that nobody sets. */
Millis store_try_solving_turn(Store *store, Id player, Millis now);

/* During a solving turn: the player's next will not begin between these moments. False if that
 * could not be noted. */
bool store_rest_solver(Store *store, Id player, Millis from, Millis until);

void store_end_turn(Store *store);

/* One process at a time works on the whole club. This is false if another still does after so long.
 */
bool store_begin_upkeep(Store *store, Millis patience);
void store_end_upkeep(Store *store);
bool store_is_in_upkeep(const Store *store);
