// Setting rows aside. Sealed rows never change, so this works on a copy of them.
#pragma once

#include <map>

#include "checks/probe.h"
#include "server/backends/postgres/staging/schema.h"

namespace wapgate::postgres {

// Creates `name` in the staging schema, with the subject's rows.
absl::Status CopyRows(Connection& db, const Staging& staging, const checks::Subject& subject,
                      const std::string& name);

struct SetAside {
  int64_t rows = 0;
  std::map<std::string, int64_t> by_check;  // a row counts for each check that it offends
};

// Moves the rows that offend any of the probes out of the subject's table, which must be a copy.
absl::StatusOr<SetAside> Quarantine(Connection& db, const Staging& staging,
                                    const checks::Subject& subject,
                                    const std::vector<checks::Probe>& probes);

// Forgets what earlier audits set aside. Rows that could not be parsed stay.
absl::Status ForgetAuditQuarantine(Connection& db, int64_t batch);

// The first few rows of a table that could not be parsed, as their places and reasons.
absl::StatusOr<v1::RowBlock> SampleBadRows(Connection& db, int64_t batch, const std::string& table);

}  // namespace wapgate::postgres
