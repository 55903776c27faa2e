// One table of an audited batch, on its way to being served.
#pragma once

#include "checks/subject.h"
#include "server/backends/postgres/staging/schema.h"
#include "server/records/records.pb.h"

namespace wapgate::postgres {

struct OutgoingTable {
  const TableLayout* table;
  const records::AuditedRows* rows;
  checks::Subject subject;

  // The entry for the publication, before any rows are counted as updated or outdated. The rows
  // that it removes are counted now, so no one else may be able to write the table.
  absl::StatusOr<v1::PublishedTable> Summarize(Connection& db) const;
};

// One for each of the audit's tables. They point into the layout and the audit.
std::vector<OutgoingTable> OutgoingTables(const Staging& staging, const Layout& layout,
                                          const records::Audit& audit);

}  // namespace wapgate::postgres
