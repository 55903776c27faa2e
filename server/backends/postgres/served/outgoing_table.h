// One table of an audited batch, on its way to being served.
#pragma once

#include "server/backends/postgres/catalog.h"
#include "server/records/records.pb.h"

namespace wapgate::postgres {

struct OutgoingTable {
  const TableLayout* table;
  const records::AuditedRows* rows;

  // The entry for the publication, before any rows are counted as updated or outdated.
  v1::PublishedTable Summary() const {
    v1::PublishedTable summary;
    summary.set_table(table->table->name());
    summary.set_target(table->target.Text());
    summary.set_mode(table->table->mode());
    summary.set_rows(rows->output_rows());
    return summary;
  }
};

// One for each of the audit's tables. They point into both arguments.
inline std::vector<OutgoingTable> OutgoingTables(const Layout& layout,
                                                 const records::Audit& audit) {
  std::vector<OutgoingTable> outgoing;
  for (const records::AuditedRows& rows : audit.tables())
    outgoing.push_back({layout.Find(rows.table()), &rows});
  return outgoing;
}

}  // namespace wapgate::postgres
