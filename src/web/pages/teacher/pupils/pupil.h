/* /teacher/pupil/NAME: one pupil's account. */
#pragma once

#include "web/html/html.h"
#include "web/worker/visit.h"

Html page_pupil(Visit *visit);
