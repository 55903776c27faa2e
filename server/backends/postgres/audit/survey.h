// What each of a contract's checks and transforms can read beside the batch.
#pragma once

#include "server/backends/postgres/audit/reach.h"
#include "server/backends/postgres/bound_batch.h"

namespace wapgate::postgres {

struct Survey {
  // By table and check. A transform goes by the name of its rule, which no check can have.
  std::map<std::pair<std::string, std::string>, Reach> reaches;
  Reach total;

  Reach Of(const std::string& table, const std::string& check) const;
};

// It covers the contract's own SQL and outside parents. A probe says what else it reads.
absl::StatusOr<Survey> SurveyContract(const BoundBatch& work);

}  // namespace wapgate::postgres
