/* A duel as the `duel` object of replies. */
#pragma once

#include "mastermind/club/club.h"
#include "mastermind/store/duels.h"

json_t *duel_to_json(Request *request, const Duel *duel);
json_t *duel_list_to_json(Request *request, Ids ids);
