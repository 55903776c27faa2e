// Follows sensitive values through PostgreSQL's views, functions and generated columns.
#pragma once

#include "server/backends/provenance.h"

namespace wapgate::postgres {

struct CatalogProvenance : backends::Provenance {
  absl::StatusOr<bool> MayReadMarked(records::Connection& db,
                                     const checks::Names& statements) const override;
  absl::StatusOr<checks::NameSet> ComputedFrom(records::Connection& db,
                                               const checks::TableName& table,
                                               const checks::NameSet& marked) const override;
};

}  // namespace wapgate::postgres
