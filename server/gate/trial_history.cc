#include "server/gate/trial_history.h"

#include <algorithm>

#include "checks/contract/settings.h"
#include "checks/removal.h"
#include "checks/rules.h"
#include "checks/verdict.h"
#include "common/error.h"
#include "server/gate/guards.h"
#include "server/records/publications.h"

namespace wapgate::gate {
namespace {

constexpr int kMaxEarlier = 1000;

}  // namespace

absl::StatusOr<TrialHistory> TrialHistory::Begin(records::Connection& db, const v1::Replay& replay,
                                                 records::BatchRecord& trial) {
  if (replay.earlier_size() > kMaxEarlier) {
    return Error(v1::ERROR_REASON_INVALID_REQUEST, "a replay takes at most {} earlier trials",
                 kMaxEarlier);
  }
  trial.batch.set_dataset(fmt::format("trial {}", trial.id));  // No dataset's name has a space.
  TrialHistory own;
  own.name_ = replay.name();
  for (const std::string& bytes : replay.earlier()) {
    // No batch has a negative number, and no other trial has these.
    const int64_t number = std::ssize(own.earlier_) - trial.id * kMaxEarlier;
    records::TrialMemory& memory = own.earlier_.emplace_back();
    if (!memory.ParseFromString(bytes) || !memory.batch().has_as_of()) {
      return Error(v1::ERROR_REASON_INVALID_REQUEST, "replay.earlier[{}] is not a trial's memory",
                   own.earlier_.size() - 1);
    }
    RETURN_IF_ERROR(RequireTime(memory.batch().as_of()));
    memory.mutable_batch()->set_dataset(trial.batch.dataset());
    RETURN_IF_ERROR(records::RecordVolumes(db, number, memory.batch(), memory.volumes(),
                                           /*starts_baseline=*/false));
  }
  return own;
}

void TrialHistory::JudgeRules(const v1::Contract& contract, records::BatchRecord& trial) const {
  if (!trial.audit->complete()) return;
  v1::Audit& audit = *trial.audit->mutable_audit();
  for (const records::AuditedRows& rows : trial.audit->tables()) {
    const v1::Table& table = *checks::FindTable(contract, rows.table());
    checks::Finding finding;
    for (const records::TrialMemory& memory : earlier_) {
      const auto then =
          std::ranges::find(memory.tables(), rows.table(), &records::AuditedRows::table);
      if (then == memory.tables().end()) continue;
      if (table.mode() == v1::MODE_REPLACE) {  // The last of them is what is served.
        finding =
            checks::JudgeLoss(table, then->output_rows() - rows.output_rows(), rows.output_rows());
      } else if (!finding && !table.allow_repeats() && !rows.digest().empty() &&
                 rows.digest() == then->digest()) {
        finding = checks::Repeated(table, {{"", rows.output_rows(), memory.batch().batch_id()}},
                                   rows.output_rows());
      }
    }
    if (finding) *audit.add_results() = *finding;
  }
  checks::SortResults(contract, audit);
  checks::Conclude(audit);
}

std::string TrialHistory::MemoryOf(const records::BatchRecord& trial) const {
  if (!trial.audit->complete()) return "";
  records::TrialMemory memory;
  memory.mutable_batch()->set_batch_id(name_);
  *memory.mutable_batch()->mutable_as_of() = trial.batch.as_of();
  *memory.mutable_volumes() = trial.audit->volumes();
  for (const records::AuditedRows& rows : trial.audit->tables()) {
    records::AuditedRows& kept = *memory.add_tables();
    kept.set_table(rows.table());
    kept.set_output_rows(rows.output_rows());
    kept.set_digest(rows.digest());
  }
  return memory.SerializeAsString();
}

}  // namespace wapgate::gate
