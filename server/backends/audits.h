// What every back end does with the record of an audit.
#pragma once

#include "checks/verdict.h"
#include "server/records/batches.h"

namespace wapgate::backends {

// Gives a record that has its results and tables its verdict and its volumes. `counted` are those
// of the checks that keep a history of their own.
void ConcludeAudit(const v1::StoredContract& contract, absl::Time started,
                   const std::vector<records::Volume>& counted, records::Audit& record);

// Whether a check that was run again has come to fail or warn, and is not waived.
bool IsNews(const v1::CheckResult& now, const v1::Audit& earlier, const checks::Waiver& waiver);

void ReplaceVolumes(const std::vector<records::Volume>& recounted, records::Audit& audit);

}  // namespace wapgate::backends
