#include "server/backends/postgres/served/erased_rows.h"

#include "server/backends/postgres/served/as_published.h"
#include "server/backends/postgres/served/fingerprints.h"

namespace wapgate::postgres {

absl::Status NoteServedAsErased(Connection& db, const TableName& target, const Columns& columns,
                                const std::string& condition) {
  return db.Run(OwnSql(R"(
      INSERT INTO wapgate.erased_rows (target, after_place, columns, hashes)
      SELECT $1, coalesce(max(place), 0), $2, ARRAY(SELECT {} FROM {} s WHERE {}) FROM wapgate.changes)",
                       RowHash(columns), target.Sql(), condition),
                {target.Text(), checks::NamesOf(columns)});
}

// A row that an earlier batch has removed already was delivered anew, and is not the erased one.
absl::StatusOr<std::string> Restorable(Connection& db, int64_t batch, const records::Undo& undo,
                                       const Columns& columns) {
  ASSIGN_OR_RETURN(
      const Rows erasures,
      db.QueryOften(R"(
      SELECT e.id, e.columns, e.after_place, own.place, e.target
      FROM wapgate.erased_rows e JOIN wapgate.changes own USING (target)
      WHERE own.batch = $1 AND e.target = $2 AND e.after_place < own.place AND e.columns <@ $3 AND NOT EXISTS (
        SELECT FROM wapgate.changes c WHERE c.target = $2 AND c.mode = 'replace' AND c.served
          AND c.place > e.after_place AND c.place < own.place))",
                    {batch, TableName::Parse(undo.target())->Text(), checks::NamesOf(columns)}));
  Names conditions;
  for (const Row& erasure : erasures) {
    const std::string hash = RowHash(checks::Pick(columns, erasure.Texts(1)));
    std::string erased =
        OwnSql("SELECT unnest(hashes) FROM wapgate.erased_rows WHERE id = {}", erasure.Int(0));
    ASSIGN_OR_RETURN(const Rows earlier,
                     db.Query(R"(
        SELECT batch, record FROM wapgate.publications JOIN wapgate.changes USING (batch)
        WHERE undo_kept AND served AND target = $1 AND place > $2 AND place < $3)",
                              {erasure.Text(4), erasure.Int(2), erasure.Int(3)}));
    for (const Row& row : earlier) {
      records::Publication publication;
      RETURN_IF_ERROR(row.Parse(1, publication));
      for (const records::Undo& its : publication.undo()) {
        if (its.target() != undo.target()) continue;
        for (const std::string& table : RemovedTables(Staging(row.Int(0)), its))
          erased += fmt::format(" EXCEPT SELECT {} FROM {} s", hash, table);
      }
    }
    conditions.push_back(fmt::format("{} NOT IN ({})", hash, erased));
  }
  return checks::Join(conditions, " AND ");
}

}  // namespace wapgate::postgres
