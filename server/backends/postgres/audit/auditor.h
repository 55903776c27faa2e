// A whole audit, stage by stage: the input checks, the transform, quarantine, the output checks.
#pragma once

#include <absl/time/clock.h>

#include "checks/rules.h"
#include "server/backends/postgres/audit/stage_checks.h"
#include "server/backends/postgres/audit/tally.h"

namespace wapgate::postgres {

// For one use. The two methods are backends::Workspace's Audit and AuditServed.
class Auditor {
 public:
  // `unique_keys` are as for ProbeRunner.
  explicit Auditor(const BoundBatch& work, std::vector<Names> unique_keys = {})
      : work_(work),
        db_(work.db),
        staging_(work.staging()),
        runner_(work.db, work.settings.check_timeout, std::move(unique_keys)),
        checks_(work, runner_, dataset_) {}

  absl::StatusOr<records::Audit> Run(const backends::AuditOrder& order);
  absl::StatusOr<records::Audit> JudgeServed(const records::Audit& earlier);

 private:
  // Makes the rows to publish from those that were delivered, unless a stage blocks on the way.
  absl::Status Derive();
  absl::Status Begin();
  absl::Status AdmitTable(const TableLayout& layout);
  absl::Status AuditInput();
  absl::Status Transform();
  absl::Status SortOutFeeds();
  absl::Status CompleteUpserts();
  absl::Status SiftOutput();
  absl::Status TallyOutput();
  // Runs the output's checks with these jobs. A tally that was presumed is then proved or counted.
  absl::StatusOr<checks::Results> JudgeOutput(const std::vector<backends::Job>& digests);
  std::vector<backends::Job> CountRemovals();
  absl::StatusOr<std::vector<backends::Job>> DigestDeliveries();
  // False if a crash has taken staged rows, which is then a finding.
  absl::StatusOr<bool> CountUnloggedRows();
  absl::Status NoteUnlogged();
  absl::Status ShareWithInspector();

  void Note(const checks::Finding& finding);
  absl::Status Note(const absl::StatusOr<checks::Results>& results);
  bool Blocked() const { return checks::FirstBlocker(record_.audit(), waiver_) != nullptr; }
  records::Audit Conclude();

  const BoundBatch& work_;
  Connection& db_;
  const Staging staging_;
  const absl::Time started_ = absl::Now();
  ProbeRunner runner_;
  AuditedDataset dataset_;
  StageChecks checks_;
  checks::Waiver waiver_;
  records::Audit record_;
  bool scans_output_ = false;             // Its checks run before it is served.
  std::map<std::string, Tally> tallies_;  // by table
  Staging::UnloggedTables unlogged_;
  // Of all that the checks read, statistics included.
  backends::Visibility visibility_ = backends::Visibility::kThisTransaction;
};

}  // namespace wapgate::postgres
