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

// For a table that has been sorted out: where a key's row has since been set aside, the key's
// newest delete in the batch takes its place.
absl::Status FallBackOnDeletes(const BoundBatch& work, ProbeRunner& runner,
                               checks::Subject& subject, StagedRows& staged,
                               records::AuditedRows& rows);

// The rule `ties`, for a table that has been sorted out. No result if it does not apply.
absl::StatusOr<checks::Results> JudgeTies(const BoundBatch& work, ProbeRunner& runner,
                                          checks::Subject subject,
                                          const records::AuditedRows& rows);

// The same rule for the output of the upserts that are no feeds. A batch wins their ties unless a
// newer one is served.
absl::StatusOr<checks::Results> JudgeLateTies(const BoundBatch& work, ProbeRunner& runner,
                                              const checks::CheckContext& context);

}  // namespace wapgate::postgres
