// Finds the values of a transform that their columns would change or refuse.
#pragma once

#include "server/backends/postgres/audit/probe_runner.h"
#include "server/backends/postgres/staging/schema.h"

namespace wapgate::postgres {

// A transform's fault: an error for ProbeRunner::IsCheckError.
template <typename... Args>
absl::Status TransformError(fmt::format_string<Args...> format, Args&&... args) {
  return Error(v1::ERROR_REASON_DATABASE_REFUSED, format, std::forward<Args>(args)...);
}

// A transform's rows, and where they are to go.
struct TransformRows {
  std::string source;  // the query, with an alias
  Names names;         // of its columns
  TableLayout table;
  std::string into;  // a table in the staging schema
};

// An INSERT rounds a number, or cuts a time, to fit its column, and says nothing. This refuses
// that.
absl::Status RequireExact(ProbeRunner& runner, const TransformRows& yield);

// After the INSERT failed with `refusal`: a TransformError that adds the row and the column, if it
// is about one. Leaves nothing behind.
absl::Status LocateRefusal(Connection& db, ProbeRunner& runner, const Staging& staging,
                           const TransformRows& yield, const absl::Status& refusal);

}  // namespace wapgate::postgres
