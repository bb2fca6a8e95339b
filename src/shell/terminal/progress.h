/* A line on standard error that says how far long work has come. */
#pragma once

#include "mastermind/base/progress.h"

/* Stops on Ctrl-C, and shows a percentage on standard error if that is a terminal. */
Progress terminal_progress(void);

void progress_clear(void);
