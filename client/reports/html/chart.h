// A measure's history against its bounds, in SVG.
#pragma once

#include <vector>

#include "client/reports/formats/markup.h"
#include "client/reports/html/history.h"
#include "client/reports/html/measure.h"

namespace wapgate::reports {

// A figure that takes any width without scaling its text. `points` are oldest first, and the last
// is the batch that is shown. A point with no number lies in a lane below the plot. Empty if there
// is neither a number nor an earlier batch.
Markup Chart(const std::vector<Point>& points, Unit unit);

// What the charts' marks mean.
Markup ChartLegend();

}  // namespace wapgate::reports
