// Sorts a change feed out, into the rows to upsert and the keys to delete.
#pragma once

#include "checks/rules.h"
#include "server/backends/postgres/audit/probe_runner.h"
#include "server/backends/postgres/audit/subjects.h"

namespace wapgate::postgres {

// The subject's rows are the feed. This leaves it, `staged` and `rows` with a whole row for each
// key that is to be written, and with the deletes apart. If the feed is in doubt, it returns that
// finding instead.
absl::StatusOr<checks::Finding> SortOutChanges(const BoundBatch& work, ProbeRunner& runner,
                                               checks::Subject& subject, StagedRows& staged,
                                               records::AuditedRows& rows);

// The rule `ties`, for a table that has been sorted out. No result if it does not apply.
absl::StatusOr<checks::Results> JudgeTies(const BoundBatch& work, ProbeRunner& runner,
                                          checks::Subject subject,
                                          const records::AuditedRows& rows);

}  // namespace wapgate::postgres
