// A measure's history against its bounds, in SVG.
#pragma once

#include <vector>

#include "client/reports/formats/markup.h"
#include "client/reports/html/history.h"
#include "client/reports/html/measure.h"

namespace wapgate::reports {

// A figure that takes any width without scaling its text. `points` are oldest first, and lie on an
// axis of their `as_of`. A point with no number lies in a lane below the plot. Unless `link` is
// empty, each leads to its batch, and is listed below. Empty if there is neither a number nor a
// second point.
Markup Chart(const std::vector<Point>& points, Unit unit, const BatchLinker& link);

// What the charts' marks mean. `ring`: one point is that of the page's own batch.
Markup ChartLegend(bool ring);

}  // namespace wapgate::reports
