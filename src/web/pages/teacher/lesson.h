/* /teacher: setting a challenge, and where each pupil is in it. /projector/ID: its standings, for
 * the room. */
#pragma once

#include "web/html/html.h"
#include "web/worker/visit.h"

Html page_lesson(Visit *visit);
Html page_projector(Visit *visit);
