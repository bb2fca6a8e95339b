/* Nothing runs in the background, so whoever comes next closes what is due, as of when it was. */
#pragma once

#include "mastermind/club/club.h"

bool deadlines_are_overdue(Request *request);
void deadlines_settle(Request *request);
