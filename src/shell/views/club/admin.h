/* The replies to the owner's commands. */
#pragma once

#include "shell/drawing/screen.h"

View view_teacher, view_written, view_restored, view_import, view_check;
