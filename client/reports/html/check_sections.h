// An audit's results, on a page.
#pragma once

#include "client/reports/formats/markup.h"
#include "client/reports/html/history.h"
#include "wapgate/v1/batch.pb.h"

namespace wapgate::reports {

// How many checks have each status. Empty for an audit with no results.
Markup CheckTally(const v1::Audit& audit);

// Every check once: those that need attention, worst first; the other measures; then the rest.
// `after_problems` goes below the first of those.
Markup CheckSections(const v1::Audit& audit, const History& history,
                     const Markup& after_problems = {});

// A card for each measure, in the contract's order, with the legend of their charts. Empty if the
// audit has no measure.
Markup MeasureCards(const v1::Audit& audit, const History& history);

// A value of the data, as a table's cell of at most `width` characters.
Markup ValueCell(const v1::Value& value, size_t width);

}  // namespace wapgate::reports
