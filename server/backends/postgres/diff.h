// The rows that a batch's diff compares: staged and served ones or, once it is published, its undo
// data.
#pragma once

#include "server/backends/diffs.h"
#include "server/backends/postgres/backend.h"
#include "server/backends/postgres/dumps.h"

namespace wapgate::postgres {

// As backends::Diffs::OpenDiff. It also refers to `settings` and `dumps`.
absl::StatusOr<std::unique_ptr<backends::DiffSource>> OpenDiff(const backends::Session& session,
                                                               const Settings& settings,
                                                               Dumps& dumps,
                                                               const v1::StoredContract& contract,
                                                               const records::BatchRecord& batch,
                                                               const records::Audit& audit);

}  // namespace wapgate::postgres
