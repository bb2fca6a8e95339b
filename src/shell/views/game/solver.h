/* The views of hints, the codebreaker and strategies. */
#pragma once

#include "shell/drawing/screen.h"

View view_hint, view_left, view_answer, view_reverse, view_reverse_stop, view_strategy;
