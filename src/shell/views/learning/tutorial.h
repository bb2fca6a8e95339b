/* The view of the tutorial. */
#pragma once

#include "shell/drawing/screen.h"

View view_tutorial;
