// Publishing by copy: each mode as DML into the served table.
#pragma once

#include "server/backends/postgres/served/changes.h"
#include "server/backends/postgres/served/strategy.h"

namespace wapgate::postgres {

class Copy final : public Strategy {
 public:
  Copy(const BoundBatch& work, std::vector<OutgoingTable> outgoing)
      : work_(work), outgoing_(std::move(outgoing)) {}

  absl::Status Prepare() override;
  absl::StatusOr<records::Publication> Commit() override;

 private:
  absl::Status LockTables(OtherWriters writers) const;
  absl::StatusOr<records::Publication> Write() const;

  const BoundBatch& work_;
  const std::vector<OutgoingTable> outgoing_;
};

}  // namespace wapgate::postgres
