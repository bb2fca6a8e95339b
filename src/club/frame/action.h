/* The frame around an action:
 *
 *     action_begin_write(request);
 *     return action_finish(request, the_work(request, ...));
 *
 * After an error the store does nothing, so the work need not check each step. The club's own
 * functions run inside this frame unless their header says that they do not. */
#pragma once

#include "mastermind/club/club.h"
#include "mastermind/store/settings.h"

/* Each closes what is overdue, takes the time, and reads the settings and the session's account. */
void action_begin_read(Request *request);
void action_begin_write(Request *request);

/* For a write that is not what was asked for, such as counting a wrong password. It does not use up
 * the request's key, and nor do the next two. */
void action_begin_side_write(Request *request);

/* For what is not worth keeping a player waiting. */
void action_begin_write_unless_busy(Request *request);

/* The same for what can be worked out again, which is not worth waiting for the disk either. It
 * leaves what is overdue to the next action. */
void action_begin_light_write(Request *request);

/* Commits; or after an error rolls back, the session too, and is false. */
bool action_end(Request *request);

/* The same, and returns the reply, or NULL after an error. */
json_t *action_finish(Request *request, json_t *reply);

/* Refuses a request that was meant for another move or step than this one. It needs no transaction
 * where the session alone says which is next. */
bool action_require_turn(Request *request, int64_t turn);

/* Outside the frame. Someone who is logging in need not hear what became of the last player. */
void action_drop_stale_session(Request *request);

void action_save_settings(Request *request, const Settings *settings);
