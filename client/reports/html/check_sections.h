// An audit's results, on a page.
#pragma once

#include "client/reports/formats/markup.h"
#include "client/reports/html/history.h"
#include "wapgate/v1/batch.pb.h"

namespace wapgate::reports {

// How many checks have each status. Empty for an audit with no results.
Markup CheckTally(const v1::Audit& audit);

// Every check once: those that did not pass, worst first; the other measures; then the rest.
// `after_problems` goes below the first of those. `superseded`: the batch has been sent again.
Markup CheckSections(const v1::Batch& batch, const History& history,
                     const Markup& after_problems = {}, bool superseded = false);

// A card for each measure, with its latest value and the legend of the charts. Empty if there is no
// measure. The history must have links.
Markup MeasureCards(const History& history);

}  // namespace wapgate::reports
