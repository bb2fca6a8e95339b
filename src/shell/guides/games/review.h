/* A review on a terminal: one screen, and the rest at a key. */
#pragma once

#include "shell/faces.h"

Guide guide_review;
