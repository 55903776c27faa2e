// Publishing by copy: each mode as DML into the served table.
#pragma once

#include "server/backends/postgres/served/changes.h"
#include "server/backends/postgres/served/strategy.h"

namespace wapgate::postgres {

class Copy final : public Strategy {
 public:
  // Is told the traits of each outgoing table, before any is written. Its error ends the commit.
  using OnceLocked = std::function<absl::Status(const std::vector<Traits>&)>;

  // `unlogged` are those of the audit's tables, if it has looked.
  Copy(const BoundBatch& work, std::vector<OutgoingTable> outgoing, std::optional<Names> unlogged,
       OnceLocked once_locked)
      : work_(work),
        outgoing_(std::move(outgoing)),
        unlogged_(std::move(unlogged)),
        once_locked_(std::move(once_locked)) {}

  absl::Status Prepare() override;
  absl::StatusOr<records::Publication> Commit() override;

 private:
  absl::StatusOr<std::vector<Traits>> LockTables(OtherWriters writers) const;
  absl::StatusOr<records::Publication> Write(const std::vector<Traits>& traits) const;

  const BoundBatch& work_;
  const std::vector<OutgoingTable> outgoing_;
  const std::optional<Names> unlogged_;
  const OnceLocked once_locked_;
};

}  // namespace wapgate::postgres
