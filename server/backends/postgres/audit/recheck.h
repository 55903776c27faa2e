// Confirms an audit at Publish, by running again whatever is not proven to read the batch alone.
#pragma once

#include "checks/rules.h"
#include "server/backends/postgres/audit/contract_reads.h"

namespace wapgate::postgres {

// What to do about a transform that reads both tables and the clock.
enum class Unrepeatable { kRunAgain, kKeepRows };

// Whether its transforms, and its completion of upserts, give the rows that they gave.
absl::StatusOr<bool> RowsStillHold(const BoundBatch& work, const ContractReads& contract_reads,
                                   const records::Audit& audit, Unrepeatable unrepeatable);

// Whether to leave out the `unique` checks that an index could enforce as rows are appended.
enum class KeyChecks { kNow, kOnceLocked };

// Whether no check has come to fail or warn, unless it is waived. If so, what they have counted for
// the volume history replaces the audit's counts.
absl::StatusOr<bool> VerdictsStillHold(const BoundBatch& work, const ContractReads& contract_reads,
                                       const checks::Waiver& waiver, KeyChecks keys,
                                       records::Audit& audit);

// The same for those that it has left out, unless they follow from the table's `unique_keys`. If a
// table then refuses its rows, confirm the audit again with KeyChecks::kNow.
absl::StatusOr<bool> KeysStillHold(const BoundBatch& work,
                                   const std::map<std::string, std::vector<Names>>& unique_keys,
                                   const checks::Waiver& waiver, const records::Audit& audit);

// No audit can tell what a view of the dataset's own tables will show. So once `serve` has changed
// them, this judges each `relationships` with such a parent again. Returns the first that blocks.
absl::StatusOr<checks::Finding> JudgeIndirectSiblingsAfter(
    const std::function<absl::Status()>& serve, const BoundBatch& work,
    const ContractReads& contract_reads, const checks::Waiver& waiver, const records::Audit& audit);

}  // namespace wapgate::postgres
