/* The view of `explain`. */
#pragma once

#include "shell/drawing/screen.h"

void view_proof(const Screen *screen, const json_t *reply);
