// Where a part's rows are written. Mostly that is the batch's staged table, with two exceptions.
//
// A swap may serve only frozen rows, which every snapshot sees, also on a standby. COPY freezes
// rows only in a table that its own transaction made. So the only part of a table that may be
// swapped goes into a new one, which then takes the staged table's place.
//
// A large load under TAP ends with its transaction, so its staged table need not be logged.
#pragma once

#include "server/backends/postgres/bound_batch.h"

namespace wapgate::postgres {

// Both steps run in one savepoint, and so does the COPY between them.
class Landing {
 public:
  enum class Size { kSmall, kUnknown };

  static absl::StatusOr<Landing> Open(const BoundBatch& work, const TableLayout& table,
                                      const v1::Part& part, Size size);

  const std::string& relation() const { return relation_; }
  bool frozen() const { return frozen_; }

  // Leaves the rows in the staged table, and notes in `part` whether they are frozen there.
  absl::Status Close(records::Part& part) const;

 private:
  Landing(const BoundBatch& work, const TableLayout& table);

  absl::StatusOr<bool> TakeStagedTablesPlace(const v1::Part& part) const;

  const BoundBatch* work_;
  const TableLayout* table_;
  std::string staged_;
  std::string relation_;
  bool frozen_ = false;
};

// Whether all rows of the staged table `name` are known to be frozen and logged.
absl::StatusOr<bool> HoldsFrozenRows(const BoundBatch& work, const TableLayout& table,
                                     const std::string& name);

}  // namespace wapgate::postgres
