/* The clocks and the random source, which are handed to the club so that tests can replace them. */
#pragma once

#include "mastermind/base/common.h"

typedef struct {
    Millis (*now)(void);
    uint32_t (*random_below)(uint32_t limit);
    /* Only a rationed solver needs these two. */
    Millis (*uptime)(void);    /* of the machine: nobody sets it */
    Millis (*work_time)(void); /* that the process has had of a processor */
} World;

extern const World WORLD_REAL;
