#include "server/backends/postgres/staging/kept_tables.h"

#include "server/backends/postgres/staging/writer_schema.h"

namespace wapgate::postgres {

absl::Status NoteKeptTables(const BoundBatch& work, v1::Audit& audit) {
  if (work.batch.batch.writer_schema().empty()) return absl::OkStatus();
  const WriterSchema schema(work.batch.id);
  ASSIGN_OR_RETURN(const Names kept, schema.Kept(work.db));
  audit.mutable_kept_tables()->Assign(kept.begin(), kept.end());

  ASSIGN_OR_RETURN(Names others, schema.Relations(work.db));
  std::set<std::string> served_schemas;
  for (const TableLayout& table : work.layout.tables) {
    std::erase(others, table.table->name());
    served_schemas.insert(table.target.schema);
  }
  if (others.empty()) return absl::OkStatus();
  ASSIGN_OR_RETURN(const Rows stale,
                   work.db.Query("SELECT * FROM wapgate.stale_views($1, $2, $3)",
                                 {schema.name(), others, checks::ToNames(served_schemas)}));
  for (const Row& row : stale) {
    v1::StaleView& view = *audit.add_stale_views();
    view.set_name(row.Text(0));
    if (!row.IsNull(1)) view.set_served(TableName{row.Text(1), row.Text(0)}.Text());
  }
  return absl::OkStatus();
}

}  // namespace wapgate::postgres
