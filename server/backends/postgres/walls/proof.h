// Walls in PostgreSQL. names.h finds a contract's names, and routines/9_walls.sql follows them
// through the catalog.
#pragma once

#include "server/backends/postgres/database.h"
#include "server/backends/walls.h"

namespace wapgate::postgres {

// One statement, and one more for each level of SQL functions whose bodies are text.
absl::StatusOr<backends::Definitions> ProveInsideWall(Connection& db,
                                                      const backends::ProofOrder& order);

class PostgresWalls : public backends::Walls {
 public:
  absl::StatusOr<backends::Definitions> Prove(const backends::Session& session,
                                              const backends::ProofOrder& order) const override {
    return ProveInsideWall(session.db, order);
  }
  absl::StatusOr<backends::Definitions> ProveDescription(const backends::Session& session,
                                                         const v1::DescribeTableRequest& request,
                                                         const v1::Wall& wall) const override;
  absl::StatusOr<std::vector<TableName>> TablesNamed(const backends::Session& session,
                                                     const v1::Contract& contract) const override;
};

}  // namespace wapgate::postgres
