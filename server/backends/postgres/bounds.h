// Finds the bounds of a batch's values, by which a query reads only the served rows near them.
#pragma once

#include "checks/subject.h"
#include "server/backends/postgres/database.h"
#include "server/records/records.pb.h"

namespace wapgate::postgres {

// Of the rows of `relation`. A column whose values cannot be spelt briefly gets none.
absl::StatusOr<checks::ColumnBounds> MeasureBounds(Connection& db, const std::string& relation,
                                                   const Columns& columns);

// The least and greatest value of each of these columns of integers, in one scan.
absl::StatusOr<checks::ColumnBounds> MeasureRanges(Connection& db, const std::string& relation,
                                                   const Names& columns);

// A condition on the table's own partition key. It holds for each served row `s` that publishing
// the subject would write or remove, and is "true" if nothing narrower is known.
std::string TouchedPartitions(const checks::Subject& subject);

using StoredBounds = google::protobuf::RepeatedPtrField<records::Bound>;
StoredBounds ToStored(const checks::ColumnBounds& bounds);
checks::ColumnBounds FromStored(const StoredBounds& stored);

}  // namespace wapgate::postgres
