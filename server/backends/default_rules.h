// The rules that protect a table whose contract says nothing: `loss`, `partition_loss` and
// `repeat`.
#pragma once

#include "checks/rules.h"
#include "server/backends/measure.h"
#include "server/records/batches.h"

namespace wapgate::backends {

class DefaultRules {
 public:
  // `ask` must be able to read the subjects that are passed below.
  DefaultRules(records::Connection& db, const v1::Contract& contract, Ask ask)
      : db_(db), contract_(contract), ask_(std::move(ask)) {}

  // A job that notes a digest of an append's rows in `rows`, as they were delivered. It fails only
  // by an error. `subject` is the table's output, and `delivered` the same before any step.
  static std::optional<Job> DigestDelivery(const checks::Subject& subject,
                                           const checks::Subject& delivered,
                                           records::AuditedRows& rows);

  // For a dataset with sensitive columns: a job that fails if a writer has loaded a masked file.
  static std::optional<Job> SeekMasks(const checks::Subject& subject);

  // The results that do not pass, once that job and that of checks::CompileRemoval have run.
  absl::StatusOr<checks::Results> Judge(const checks::CheckContext& context,
                                        const std::vector<records::Part>& parts,
                                        const records::Audit& audit) const;

  // The same for `repeat` alone, which another publication can change.
  absl::StatusOr<checks::Results> JudgeRepeats(const checks::CheckContext& context,
                                               const std::vector<records::Part>& parts,
                                               const records::Audit& audit) const;

  // The same for the losses of a table that this transaction has just written.
  absl::StatusOr<checks::Results> JudgePublished(const checks::Subject& subject,
                                                 const v1::PublishedTable& published) const;

 private:
  absl::StatusOr<int64_t> Count(const std::string& rows, int64_t at_most) const;
  absl::StatusOr<checks::Finding> JudgeLoss(const checks::Subject& subject,
                                            const v1::AuditedTable& counts) const;

  records::Connection& db_;
  const v1::Contract& contract_;
  const Ask ask_;
};

// The rows that a publication has added to the table, beside those that it updated or left out.
inline int64_t RowsInserted(const v1::PublishedTable& table) {
  return table.rows() - table.rows_updated() - table.rows_unchanged() - table.rows_outdated();
}

// What tells a later append that it repeats this one. Empty if it is none, or has no rows.
checks::Names DigestsOf(const v1::Table& table, const std::vector<records::Part>& parts,
                        const records::AuditedRows& rows);

}  // namespace wapgate::backends
