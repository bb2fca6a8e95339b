/* /teacher/marks: the gradebook, and the reports to download. */
#pragma once

#include "web/html/html.h"
#include "web/worker/visit.h"

Html page_marks(Visit *visit);
Html page_marks_as_csv(Visit *visit);
Html page_report_as_csv(Visit *visit);
