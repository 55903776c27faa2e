// Reads a batch's rows for people, a page at a time. The database bounds a page in bytes, so the
// server never holds much more than one page.
#pragma once

#include "checks/probe.h"
#include "server/backends/backend.h"
#include "server/backends/postgres/audit/probe_runner.h"
#include "server/backends/postgres/staging/offender_store.h"
#include "wapgate/v1/gate.pb.h"

namespace wapgate::postgres {

struct RowPage {
  Names columns;  // set by RowPages::Returned alone
  std::vector<v1::FailedRow> rows;
  backends::RowCursor next;  // in the same section
  bool last = false;
};

class RowPages {
 public:
  using Cursor = backends::RowCursor;

  // A page has at most `limit` rows.
  RowPages(Connection& db, absl::Duration timeout, const records::BatchRecord& batch, int limit);

  // The rows that were set aside by `check`, or by any if that is empty.
  absl::StatusOr<RowPage> Quarantined(const std::string& table, v1::Stage stage,
                                      const std::string& check, Cursor at);

  // The subject's rows that offend any of the probes; with no probes, all of them.
  absl::StatusOr<RowPage> Staged(const checks::Subject& subject,
                                 const std::vector<checks::Probe>& probes, Cursor at);

  // The offenders of a probe whose rows are not simply staged ones: a query's, or served rows.
  absl::StatusOr<RowPage> Returned(const checks::Probe& probe, Cursor at);

 private:
  // Rows with the columns place, cells and notes, in the order of their places.
  struct Source {
    std::string query;
    bool by_place = true;  // as for routines.page_of
  };
  // Makes the query for the offenders after a place. The limit is SQL: a number, or ALL.
  using Offenders = std::function<std::string(int64_t after, const std::string& limit)>;
  using Converter = std::function<void(const Row&, v1::FailedRow&)>;

  // The offenders that follow the cursor, whose `stored_at` it updates.
  absl::StatusOr<Source> Following(const Offenders& offenders, Cursor& at);
  absl::StatusOr<RowPage> Read(const Source& source, Cursor at, const Converter& convert);

  ProbeRunner runner_;
  OffenderStore store_;
  const int64_t batch_;
  const int limit_;
};

}  // namespace wapgate::postgres
