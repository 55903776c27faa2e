// Chooses a strategy for a publication, and carries it out.
#pragma once

#include "server/backends/postgres/audit/survey.h"

namespace wapgate::postgres {

// As backends::Workspace::Publish.
absl::StatusOr<backends::PublishOutcome> Publish(const BoundBatch& work, const Survey& survey,
                                                 records::Audit& audit,
                                                 const backends::PublishOrder& order);

}  // namespace wapgate::postgres
