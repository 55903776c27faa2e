// Sorts a change feed out, into the rows to upsert and the keys to delete.
#pragma once

#include "checks/rules.h"
#include "server/backends/postgres/audit/probe_runner.h"
#include "server/backends/postgres/audit/subjects.h"

namespace wapgate::postgres {

// The subject's rows are the feed. This leaves it, `staged` and `rows` with the newest row of each
// key, and with the deletes apart. If the feed is in doubt, it returns that finding instead.
absl::StatusOr<checks::Finding> SortOutChanges(const BoundBatch& work, ProbeRunner& runner,
                                               checks::Subject& subject, StagedRows& staged,
                                               records::AuditedRows& rows);

}  // namespace wapgate::postgres
