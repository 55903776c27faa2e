// What each of a contract's checks and transforms can read beside the batch.
#pragma once

#include "server/backends/postgres/staging/reach.h"
#include "server/gate/guards.h"

namespace wapgate::gate {

struct Survey {
  // By table and check. A transform goes by the name of its rule, which no check can have.
  std::map<std::pair<std::string, std::string>, postgres::Reach> reaches;
  postgres::Reach total;

  postgres::Reach Of(const std::string& table, const std::string& check) const;
};

// It covers the contract's own SQL and outside parents. A probe says what else it reads.
absl::StatusOr<Survey> SurveyContract(Connection& db, const v1::Contract& contract,
                                      const postgres::Layout& layout, const BatchRecord& batch);

}  // namespace wapgate::gate
