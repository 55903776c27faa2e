// The audit step, which every pattern shares: input checks, transform, quarantine, output checks.
#pragma once

#include <set>

#include "checks/rules.h"
#include "server/gate/gate.h"
#include "server/gate/stage_checks.h"

namespace wapgate::gate {

// The checks that an override waives, as (table, name).
using Waiver = std::set<std::pair<std::string, std::string>>;

// The first result that blocks and is not waived; null if there is none.
const v1::CheckResult* FirstBlocker(const v1::Audit& audit, const Waiver& waiver);

// Refuses a batch with a part that is open, or without a table that it must have.
absl::Status RequireComplete(const v1::Contract& contract, const BatchRecord& batch);

// One audit of one locked batch, within the caller's transaction. Records nothing.
class Auditor {
 public:
  Auditor(const Call& call, Connection& db, const v1::StoredContract& contract,
          const postgres::Layout& layout, const BatchRecord& batch, Waiver waiver = {});

  // The whole audit. `committed` says that other connections can see the batch's rows.
  absl::StatusOr<records::Audit> Run(bool committed);

  // Its first half: derives the rows to publish. The result is `complete` if there are any to
  // judge.
  absl::StatusOr<records::Audit> Prepare();

  // Its second half, for the signal pattern: judges the rows of `prepared`, as they were served.
  absl::StatusOr<records::Audit> JudgeServed(const records::Audit& prepared,
                                             const records::Publication& publication);

  // Each says whether the latest audit would find the same now, and runs again whatever is not
  // proven to read the batch alone: first the steps that derived its rows, then its checks.
  absl::StatusOr<bool> RowsStillHold(const Survey& survey);
  absl::StatusOr<bool> VerdictsStillHold(const Survey& survey);

  // Puts what those checks have counted for the volume history in place of the audit's counts.
  void UpdateVolumes(records::Audit& audit) const;

  // What the served tables' constraints would refuse now, of the rows of `audit`.
  absl::StatusOr<Results> Foresee(const records::Audit& audit);

 private:
  absl::Status Derive();
  absl::Status Begin();
  absl::Status AnalyzeDelivered();
  absl::Status Analyze(const StagedRows& staged);
  bool IsWorthAnalyzing(int64_t rows) const;
  absl::Status Resume(const records::Audit& earlier);
  absl::Status AdmitTable(const postgres::TableLayout& table);
  absl::Status AuditInput();
  absl::Status Transform();
  absl::Status CompleteUpserts();
  absl::Status SiftOutput();
  void Note(const checks::Finding& finding);
  absl::Status Note(const absl::StatusOr<Results>& results);
  bool Blocked() const { return FirstBlocker(record_.audit(), waiver_) != nullptr; }
  records::Audit Conclude();

  const Call& call_;
  Connection& db_;
  const v1::StoredContract& contract_;
  const postgres::Layout& layout_;
  const BatchRecord& batch_;
  const Waiver waiver_;
  const postgres::Staging staging_;
  const absl::Time started_;

  postgres::ProbeRunner runner_;
  checks::CheckContext context_;
  std::map<std::string, StagedRows> staged_;
  StageChecks checks_;
  records::Audit record_;
  // Other connections can see all that the checks read, statistics included.
  bool committed_ = false;
};

}  // namespace wapgate::gate
