// The schema in which an outside writer, such as dbt, makes a batch's tables.
#pragma once

#include "server/backends/postgres/catalog.h"
#include "wapgate/v1/gate.pb.h"

namespace wapgate::postgres {

// Refuses a role that does not exist, and a writer whose tables the gate could not read. Errors
// are for Locate.
absl::Status RequireRoles(Connection& db, const v1::Contract& contract);

class WriterSchema {
 public:
  explicit WriterSchema(int64_t batch) : name_(fmt::format("{}_writer_{}", OwnSchema(), batch)) {}

  const std::string& name() const { return name_; }

  // Creates it for the contract's writer, with a view of each table that the header keeps, and a
  // copy of each other one that asks for `prefill`.
  absl::Status Open(Connection& db, const v1::Contract& contract, const Layout& layout,
                    const v1::PartHeader& header) const;

  // The tables that it was opened to keep as they are served.
  absl::StatusOr<Names> Kept(Connection& db) const;

  // Refuses if the writer has made something of its own under the name of a kept table.
  absl::Status RequireUnwritten(Connection& db, const Names& kept) const;

  // Its tables and views.
  absl::StatusOr<Names> Relations(Connection& db) const;

  // As the first thing in a snapshot's transaction: holds these tables still, and refuses any that
  // is not a plain table.
  absl::Status Lock(Connection& db, const Names& tables) const;

  // Starts to read a table. The function yields its next rows, and false with the last of them.
  // COPY does not plan, so none of the writer's code, such as an index expression, runs as the
  // gate.
  using Reader = std::function<absl::StatusOr<bool>(v1::RowBlock&)>;
  absl::StatusOr<Reader> Read(Connection& db, const std::string& table) const;

  // Drops it with all that is in it, but nothing outside that depends on that: that is an error.
  absl::Status Drop(Connection& db) const;

 private:
  std::string name_;
};

}  // namespace wapgate::postgres
