#include "server/backends/audits.h"

#include <absl/time/clock.h>
#include <google/protobuf/util/time_util.h>

#include "checks/rules.h"
#include "common/masking.h"

namespace wapgate::backends {

void ConcludeAudit(const v1::StoredContract& contract, absl::Time started,
                   const std::vector<records::Volume>& counted, records::Audit& record) {
  v1::Audit& audit = *record.mutable_audit();
  checks::SortResults(contract.contract(), audit);
  checks::Conclude(audit);
  record.set_revision(records::kAuditRevision);
  audit.set_contract_version(contract.version());
  audit.set_masked(Masking::IsOn());
  audit.set_generation(contract.generation());
  *audit.mutable_duration() = google::protobuf::util::TimeUtil::MicrosecondsToDuration(
      absl::ToInt64Microseconds(absl::Now() - started));

  // Every table's rows join the history, so that a volume check added later has one at once.
  record.clear_volumes();
  for (const records::AuditedRows& rows : record.tables()) {
    records::Volume& volume = *record.add_volumes();
    volume.set_table(rows.table());
    volume.set_rows(rows.output_rows());
  }
  for (const records::Volume& volume : counted) *record.add_volumes() = volume;
}

bool IsNews(const v1::CheckResult& now, const v1::Audit& earlier, const checks::Waiver& waiver) {
  if (now.status() == v1::CHECK_STATUS_PASSED || now.status() == v1::CHECK_STATUS_SKIPPED)
    return false;
  if (checks::HoldsBack(now)) return !waiver.Covers(now);
  const v1::CheckResult* before = checks::FindResult(earlier, now);
  return before == nullptr || before->status() != now.status() ||
         now.failures() > before->failures();
}

void ReplaceVolumes(const std::vector<records::Volume>& recounted, records::Audit& audit) {
  for (const records::Volume& now : recounted) {
    for (records::Volume& volume : *audit.mutable_volumes()) {
      if (volume.table() == now.table() && volume.measure() == now.measure()) volume = now;
    }
  }
}

}  // namespace wapgate::backends
