// One batch with its contract and its tables, in one transaction: what every step here works on.
#pragma once

#include "server/backends/postgres/backend.h"
#include "server/backends/postgres/staging/schema.h"

namespace wapgate::postgres {

using records::BatchRecord;

struct BoundBatch {
  Connection& db;
  Pool& pool;
  const Settings& settings;
  const v1::StoredContract& stored;
  const Layout& layout;
  const BatchRecord& batch;

  const v1::Contract& contract() const { return stored.contract(); }
  Staging staging() const { return Staging(batch.id); }
};

}  // namespace wapgate::postgres
