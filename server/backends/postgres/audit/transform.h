// Steps that derive the rows to publish: AWAP's transform, and the completion of an upsert.
#pragma once

#include "checks/subject.h"
#include "server/backends/postgres/audit/probe_runner.h"
#include "server/backends/postgres/bound_batch.h"
#include "server/backends/postgres/staging/schema.h"

namespace wapgate::postgres {

// Whether the input is anything but the table's own rows as they are.
bool HasTransform(const v1::Table& table);

// The table's transform, reading the relation `input`. Without `as_of` it is only fit to be
// planned.
absl::StatusOr<std::string> TransformQuery(const TableLayout& table, const std::string& input,
                                           const google::protobuf::Timestamp& as_of = {});

struct Transformed {
  int64_t rows = 0;
  Names supplied;  // the columns that the transform yields
};

// Creates `name` in the staging schema, and fills it from `input`. A transform that fails, or whose
// columns are not the table's, is an error for ProbeRunner::IsCheckError.
absl::StatusOr<Transformed> RunTransform(const BoundBatch& work, ProbeRunner& runner,
                                         const TableLayout& table, const std::string& input,
                                         const std::string& name);
// The same, but the transform is only planned, and `name` stays empty.
absl::Status PlanTransform(Connection& db, ProbeRunner& runner, const Staging& staging,
                           const TableLayout& table, const std::string& input,
                           const std::string& name);

// Creates `name` with an upsert's rows as they would be served: where a row's key is served
// already, the columns that were not supplied have the served values. Returns how many there are.
absl::StatusOr<int64_t> CompleteFromServed(Connection& db, const Staging& staging,
                                           const checks::Subject& subject, const std::string& name);

// Each runs its step again, and says whether it gives the rows that it gave before.
absl::StatusOr<bool> TransformStillYields(const BoundBatch& work, ProbeRunner& runner,
                                          const TableLayout& table, const std::string& input,
                                          const std::string& made, const Names& supplied);
absl::StatusOr<bool> CompletionStillYields(ProbeRunner& runner, const checks::Subject& subject,
                                           const std::string& completed);

}  // namespace wapgate::postgres
