// One batch with its contract and its tables, in one transaction: what every step here works on.
#pragma once

#include "server/backends/postgres/backend.h"
#include "server/backends/postgres/dumps.h"
#include "server/backends/postgres/staging/schema.h"

namespace wapgate::postgres {

using records::BatchRecord;

struct BoundBatch {
  Connection& db;
  Pool& pool;
  const Settings& settings;
  Dumps& dumps;
  const v1::StoredContract& stored;
  const Layout& layout;
  const BatchRecord& batch;

  const v1::Contract& contract() const { return stored.contract(); }
  Staging staging() const { return Staging(batch.id); }
  // The name of a table that an audit makes. Those of earlier audits may still be there.
  std::string DerivedName(const TableLayout& table, const std::string& purpose) const {
    const uint32_t earlier = batch.audit ? batch.audit->audit().number() : 0;
    return staging().Name(table.number,
                          earlier == 0 ? purpose : fmt::format("{}_{}", purpose, earlier + 1));
  }
};

// Drops the batch's tables as Staging::DropAllBut does, or says that a dump or a reader needs them.
absl::StatusOr<bool> DropIfUnused(const BoundBatch& work, const Names& keep);

}  // namespace wapgate::postgres
