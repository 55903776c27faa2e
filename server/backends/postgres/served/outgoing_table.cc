#include "server/backends/postgres/served/outgoing_table.h"

#include "checks/contract/settings.h"
#include "checks/removal.h"
#include "server/backends/postgres/bounds.h"

namespace wapgate::postgres {

absl::StatusOr<v1::PublishedTable> OutgoingTable::Summarize(Connection& db) const {
  std::vector<checks::Answer> answer;
  if (checks::RemovesRows(subject)) {
    ASSIGN_OR_RETURN(const Rows counted, db.Query(checks::RemovalQuery(subject)));
    for (const Row& row : counted) answer.push_back(row.cells);
  }
  v1::AuditedTable removal;
  checks::ReadRemoval(answer, removal);
  v1::PublishedTable summary;
  summary.set_table(table->table->name());
  summary.set_target(table->target.Text());
  summary.set_mode(table->table->mode());
  summary.set_rows(rows->output_rows() + rows->rows_deleted_later());
  summary.set_rows_outdated(rows->rows_deleted_later());
  summary.set_deletes_outdated(rows->deletes_outdated());
  checks::CopyRemoval(removal, summary);
  return summary;
}

std::vector<OutgoingTable> OutgoingTables(const Staging& staging, const Layout& layout,
                                          const records::Audit& audit) {
  std::vector<OutgoingTable> outgoing;
  for (const records::AuditedRows& rows : audit.tables()) {
    const TableLayout* table = layout.Find(rows.table());
    outgoing.push_back({table,
                        &rows,
                        {.dialect = &checks::PostgresDialect(),
                         .table = table->table,
                         .columns = table->columns,
                         .rows = staging.Sql(rows.output()),
                         .served = table->target.Sql(),
                         .bounds = FromStored(rows.bounds()),
                         .tally = rows.tally().empty() ? "" : staging.Sql(rows.tally()),
                         .deletes = rows.deletes().empty() ? "" : staging.Sql(rows.deletes())}});
  }
  return outgoing;
}

}  // namespace wapgate::postgres
