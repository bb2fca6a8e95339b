/* Challenges and the daily: the player's round beside the live standings. */
#pragma once

#include "web/html/html.h"
#include "web/worker/visit.h"

Html page_daily(Visit *visit);
Html page_challenge(Visit *visit);

/* The list, and a form to make one. */
Html page_challenges(Visit *visit);

/* For the teacher's page too. */
Html page_new_challenge_form(Visit *visit);

/* Nothing unless the viewer can close it. */
Html page_close_challenge_button(const json_t *challenge);
