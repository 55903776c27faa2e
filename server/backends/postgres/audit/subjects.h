// The rows that a batch's checks read, at each point of an audit.
#pragma once

#include "checks/subject.h"
#include "server/backends/postgres/bound_batch.h"

namespace wapgate::postgres {

// With no table delivered yet. Points into the contract.
absl::StatusOr<checks::CheckContext> ReadCheckContext(Connection& db, const v1::Contract& contract,
                                                      const Layout& layout,
                                                      const google::protobuf::Timestamp& as_of);

// Points each delivered table's subject at the rows that an audit judged at `stage`.
absl::Status RestoreSubjects(Connection& db, const Staging& staging, const records::Audit& audit,
                             v1::Stage stage, checks::CheckContext& context);

// The checks of the stage that the subject is at.
const google::protobuf::RepeatedPtrField<v1::Check>& ChecksOf(const checks::Subject& subject);

// Where a delivered table's rows are, as the audit goes on.
struct StagedRows {
  const TableLayout* layout;
  std::string name;  // of the table in the staging schema that holds them now
  int64_t rows = 0;
  int64_t quarantined = 0;  // in all, at every stage so far
  // Of a change feed. Neither is among `rows` any more.
  int64_t deletes = 0;
  int64_t superseded = 0;
};

// An audit's view of the dataset. The two follow the rows as they are transformed and set aside.
struct AuditedDataset {
  checks::CheckContext context;
  std::map<std::string, StagedRows> staged;  // by table; only those that were delivered

  // As a complete audit left it.
  static absl::StatusOr<AuditedDataset> After(const BoundBatch& work, const records::Audit& audit);
};

}  // namespace wapgate::postgres
