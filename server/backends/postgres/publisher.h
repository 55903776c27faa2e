// Chooses a strategy for a publication, and carries it out.
#pragma once

#include "server/backends/postgres/audit/contract_reads.h"

namespace wapgate::postgres {

// As backends::Workspace::Publish.
absl::StatusOr<backends::PublishOutcome> Publish(const BoundBatch& work,
                                                 const ContractReads& contract_reads,
                                                 records::Audit& audit,
                                                 const backends::PublishOrder& order);

}  // namespace wapgate::postgres
