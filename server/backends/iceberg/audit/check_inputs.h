// What a batch's checks read in a lake: each table at a fixed snapshot.
#pragma once

#include "server/backends/iceberg/audit/relations.h"

namespace wapgate::iceberg {

struct CheckInputs {
  // With no table yet.
  CheckInputs(const Trino& trino, const google::protobuf::Timestamp& as_of);

  // Points into the contract. The tables that `branch` has no head for are left out of the batch.
  static absl::StatusOr<CheckInputs> Of(LakeCall& call, const v1::Contract& contract,
                                        const BatchRecord& batch, const Tables& tables,
                                        const Branch& branch);

  // Adds the parents that `relationships` name outside the dataset, each at its `main`.
  absl::Status AddParents(Catalog& catalog, const v1::Contract& contract);

  // A query must start with SELECT.
  absl::StatusOr<backends::Replies> Ask(const Names& queries) const;
  absl::StatusOr<checks::Results> Measure(const std::vector<backends::Job>& jobs) const;

  const Trino& trino;
  NamedQueries names;
  checks::CheckContext context;
  std::map<std::string, int64_t> parents;  // as Branch.parents
  // By table: the gate's rules that prove that the writer kept to the mode.
  std::map<std::string, std::vector<checks::Probe>> proofs;
};

// The table that a `relationships` names, unless it is one of the contract's.
std::optional<TableName> OutsideParent(const v1::Contract& contract, const v1::Check& check);

// A query with these columns and no row.
std::string NoRows(const checks::Columns& columns);

}  // namespace wapgate::iceberg
