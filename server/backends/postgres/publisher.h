// Chooses a strategy for a publication, and carries it out.
#pragma once

#include "server/backends/postgres/audit/contract_reads.h"

namespace wapgate::postgres {

// As backends::Workspace::MakePublisher. It also refers to `reads`.
std::unique_ptr<backends::Publisher> MakePublisher(const BoundBatch& work,
                                                   const ContractReads& reads,
                                                   records::Audit& audit,
                                                   const backends::PublishOrder& order);

}  // namespace wapgate::postgres
