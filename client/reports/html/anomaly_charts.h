// What a page shows of the measures that `anomaly` found to have moved.
#pragma once

#include "client/reports/formats/markup.h"
#include "client/reports/html/history.h"
#include "wapgate/v1/batch.pb.h"

namespace wapgate::reports {

// Each measure that comes with its history, against its band. Empty if there is none. `result` is
// of the batch that `history` ends with.
Markup AnomalyCharts(const v1::CheckResult& result, const History& history);

}  // namespace wapgate::reports
