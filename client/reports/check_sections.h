// An audit's results, on a page.
#pragma once

#include "client/reports/history.h"
#include "client/reports/markup.h"
#include "wapgate/v1/batch.pb.h"

namespace wapgate::reports {

// How many checks have each status. Empty for an audit with no results.
Markup CheckTally(const v1::Audit& audit);

// Every check once: those that need attention, worst first; the other measures; then the rest.
Markup CheckSections(const v1::Audit& audit, const History& history);

}  // namespace wapgate::reports
