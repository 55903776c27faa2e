// What a batch changes in the served tables, or what its rollback would.
#pragma once

#include <string>

#include "client/console/layout.h"
#include "common/status.h"

namespace wapgate::console {

enum class DiffOf { kBatch, kRollback };

// The counts, and some examples unless the caller is a reader.
absl::StatusOr<v1::DiffResponse> FetchDiff(client::Client& gate, const v1::Batch& batch, DiffOf of);

// A card for each table, with a link to every row.
Markup DiffSummary(const Visit& visit, const v1::Batch& batch, DiffOf of,
                   const v1::DiffResponse& diff);

// Whether the batch's page should ask for its diff.
bool MayHaveDiff(const v1::Batch& batch);
Markup DiffSection(const Visit& visit, const v1::Batch& batch,
                   const absl::StatusOr<v1::DiffResponse>& diff);

// Every row that differs, in pages.
absl::StatusOr<Response> DiffPage(const Visit& visit);

}  // namespace wapgate::console
