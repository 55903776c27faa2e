#include "server/backends/postgres/staging/quarantine.h"

#include "server/backends/measure.h"

namespace wapgate::postgres {

absl::Status CopyRows(Connection& db, const Staging& staging, const checks::Subject& subject,
                      const std::string& name) {
  RETURN_IF_ERROR(staging.CreateTable(db, name, subject.columns));
  return db.Run(fmt::format("INSERT INTO {0} ({1}) SELECT {1} FROM {2}", staging.Sql(name),
                            checks::NameList(checks::WritableNames(subject.columns)),
                            subject.rows));
}

absl::StatusOr<SetAside> Quarantine(Connection& db, const Staging& staging,
                                    const checks::Subject& subject,
                                    const std::vector<checks::Probe>& probes) {
  // One statement, so that every check sees the same rows.
  Names hits;
  for (const checks::Probe& probe : probes) {
    hits.push_back(fmt::format("SELECT ctid, {}, {} FROM {} WHERE {}", hits.size(),
                               QuoteText(probe.blank.name()), probe.rows.from,
                               probe.offenders.condition));
  }
  ASSIGN_OR_RETURN(
      const Rows counts,
      db.Query(fmt::format(R"(
          WITH _wapgate_why AS (
            SELECT row_id, array_agg(name ORDER BY place) AS checks FROM ({}) hit (row_id, place, name)
            GROUP BY row_id),
          gone AS (DELETE FROM {} t USING _wapgate_why why WHERE t.ctid = why.row_id
                   RETURNING why.row_id, why.checks, ARRAY[{}] AS cells),
          kept AS (INSERT INTO {} (batch, table_name, is_input, checks, cells)
                   SELECT $1, $2, $3, checks, cells FROM gone ORDER BY row_id)
          SELECT NULL, count(*) FROM gone
          UNION ALL SELECT name, count(*) FROM gone, unnest(checks) name GROUP BY name)",
                           checks::Join(hits, " UNION ALL "), subject.rows,
                           CellList(subject.columns, "t"), staging.quarantine()),
               {staging.batch(), subject.table->name(), subject.stage == v1::STAGE_INPUT}));
  SetAside aside;
  for (const Row& row : counts)
    (row.IsNull(0) ? aside.rows : aside.by_check[row.Text(0)]) = row.Int(1);
  return aside;
}

absl::Status ForgetAuditQuarantine(Connection& db, int64_t batch) {
  return db.Run("DELETE FROM wapgate.quarantined WHERE batch = $1 AND part IS NULL", {batch});
}

absl::StatusOr<v1::RowBlock> SampleBadRows(Connection& db, int64_t batch,
                                           const std::string& table) {
  ASSIGN_OR_RETURN(const Rows rows, db.Query(fmt::format(R"(
      SELECT part, line, reason FROM {}
      WHERE batch = $1 AND table_name = $2 AND part IS NOT NULL ORDER BY id LIMIT 5)",
                                                         Staging(batch).quarantine()),
                                             {batch, table}));
  v1::RowBlock sample;
  for (const std::string& column : rows.columns) sample.add_columns(column);
  for (const Row& row : rows) *sample.add_rows() = backends::ToSampleRow(row.cells);
  return sample;
}

}  // namespace wapgate::postgres
