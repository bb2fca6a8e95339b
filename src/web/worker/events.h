/* A worker's part in event streams. The streaming itself is the server's. */
#pragma once

#include "web/worker/visit.h"

/* GET /events: checks that the stream may be had, and says what it is to follow. */
void events_answer_with_subscription(Visit *visit);

/* For LANE_PULSE: the pulse of each subscription. */
void events_answer_with_pulses(Visit *visit);
