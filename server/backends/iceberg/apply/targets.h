// Makes a contract's Iceberg tables fit it.
#pragma once

#include "server/backends/iceberg/lake_call.h"

namespace wapgate::iceberg {

// A table as it is, and as the contract wants it.
struct Target {
  const v1::Table* declared;
  std::optional<Table> existing;
  checks::Columns columns;  // The existing ones come first.
};

// Changes nothing. Errors are for checks::Locate.
absl::StatusOr<Target> SurveyTarget(Catalog& catalog, const v1::Table& declared);

// Adds what it does, or would do, to `actions`.
absl::Status PrepareTarget(LakeCall& call, const Target& target, backends::Backend::Apply apply,
                           Names& actions);

}  // namespace wapgate::iceberg
