// A diff on a page: its counts, and its rows with the changed cells marked.
#pragma once

#include <string>

#include "client/reports/formats/markup.h"
#include "wapgate/v1/gate.pb.h"

namespace wapgate::reports {

// How many rows differ, in all and in each column.
Markup DiffTally(const v1::TableDiff& table);

// The key comes first, then the columns that change, and then the others. Empty for no rows.
Markup DiffRowTable(const v1::TableDiff& table, const std::string& caption);

}  // namespace wapgate::reports
