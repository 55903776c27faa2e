// Why a dataset needs attention. These are the conditions of the alerts on datasets.
#pragma once

#include <string>
#include <vector>

#include "client/console/layout.h"
#include "wapgate/v1/gate.pb.h"

namespace wapgate::console {

struct DatasetAlert {
  const char* word;  // Such as "stale".
  const char* tone;
  Markup text;
};

// Worst first. Empty if all is well.
std::vector<DatasetAlert> AlertsOf(const v1::DatasetStatus& status);

// For a list: how long the batch has waited, if it is stuck. Otherwise empty.
Markup StuckNote(const v1::Batch& batch);

// A paragraph for each.
Markup Paragraphs(const std::vector<DatasetAlert>& alerts);

}  // namespace wapgate::console
