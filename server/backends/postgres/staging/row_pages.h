// Reads a batch's rows for people, a page at a time. A cursor of 0 is the start.
#pragma once

#include "checks/probe.h"
#include "server/backends/postgres/audit/probe_runner.h"
#include "server/backends/postgres/staging/schema.h"
#include "wapgate/v1/gate.pb.h"

namespace wapgate::postgres {

struct RowPage {
  Names columns;  // set by ReadReturnedRows alone
  std::vector<v1::FailedRow> rows;
  int64_t cursor = 0;  // for the next page
  bool last = false;
};

// The rows that were set aside by `check`, or by any if that is empty.
absl::StatusOr<RowPage> ReadQuarantinedRows(Connection& db, int64_t batch, const std::string& table,
                                            v1::Stage stage, const std::string& check,
                                            int64_t cursor, int limit);

// The subject's rows that offend any of the probes; with no probes, all of them.
absl::StatusOr<RowPage> ReadStagedRows(Connection& db, ProbeRunner& runner,
                                       const checks::Subject& subject,
                                       const std::vector<checks::Probe>& probes, int64_t cursor,
                                       int limit);

// The offenders of a probe whose rows are not simply staged ones: a query's, or served rows.
absl::StatusOr<RowPage> ReadReturnedRows(ProbeRunner& runner, const checks::Probe& probe,
                                         int64_t cursor, int limit);

}  // namespace wapgate::postgres
