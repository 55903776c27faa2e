#include "server/records/volumes.h"

namespace wapgate::records {

absl::StatusOr<checks::History> ReadVolumes(Connection& db, const v1::Batch& batch,
                                            const Volume& volume,
                                            const checks::HistoryWindow& window,
                                            const std::string& time_zone) {
  // Without the colon, PostgreSQL would take CET for an abbreviation, which has no summer time.
  const std::string zone = time_zone.empty() ? "UTC" : ":" + time_zone;
  ASSIGN_OR_RETURN(const Rows rows,
                   db.QueryOften(R"(
      WITH start AS (SELECT as_of, batch FROM wapgate.volumes
                     WHERE dataset = $1 AND starts_baseline AND as_of <= $4
                     ORDER BY as_of DESC, batch DESC LIMIT 1),
      own AS NOT MATERIALIZED (
        SELECT row_count, groups, group_rows, as_of, batch FROM wapgate.volumes
        WHERE dataset = $1 AND table_name = $2 AND measure = $3 AND as_of <= $4
          AND (as_of, batch) >= (coalesce((SELECT as_of FROM start), '-infinity'), coalesce((SELECT batch FROM start), 0))
          AND (NOT $6 OR extract(dow FROM timezone($7, as_of)) = extract(dow FROM timezone($7, $4::timestamptz))))
      (SELECT * FROM own ORDER BY as_of DESC, batch DESC LIMIT $5)
      UNION
      (SELECT * FROM own WHERE row_count > 0 ORDER BY as_of DESC, batch DESC LIMIT $5)
      ORDER BY as_of DESC, batch DESC)",
                                 {batch.dataset(), volume.table(), volume.measure(), batch.as_of(),
                                  window.batches, window.same_weekday, zone}));
  checks::History history;
  for (const Row& row : rows) {
    checks::PastBatch& past = history.batches.emplace_back();
    past.rows = row.Int(0);
    const checks::Names groups = row.Texts(1);
    const checks::Names counts = row.Texts(2);
    for (size_t i = 0; i < groups.size(); ++i) past.groups[groups[i]] = std::stoll(counts[i]);
  }
  return history;
}

}  // namespace wapgate::records
