/* Nothing runs in the background, so whoever comes next closes what is due, as of when it was. */
#pragma once

#include "mastermind/club/club.h"

void deadlines_settle(Request *request);
