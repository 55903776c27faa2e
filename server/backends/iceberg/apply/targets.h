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
absl::StatusOr<Target> InspectTarget(Catalog& catalog, const v1::Table& declared);

// The same for all the contract's tables, if it fits a lake at all.
absl::StatusOr<std::vector<Target>> InspectTargets(Catalog& catalog, const v1::Contract& contract);

// What records::ClaimTargets takes.
std::vector<records::Target> ClaimsOf(const LakeCall& call, const v1::Contract& contract);

// Adds what it does, or would do, to `effects`.
absl::Status PrepareTarget(LakeCall& call, const Target& target, backends::Backend::Apply apply,
                           backends::ContractEffects& effects);

}  // namespace wapgate::iceberg
