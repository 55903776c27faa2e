#include "server/records/profiles.h"

#include <absl/strings/escaping.h>

namespace wapgate::records {

absl::StatusOr<checks::History> ReadProfiles(Connection& db, const v1::Batch& batch,
                                             const Volume& volume, int count) {
  ASSIGN_OR_RETURN(const Rows rows, db.QueryOften(R"(
      WITH own AS NOT MATERIALIZED (
        SELECT as_of, batch, profile FROM wapgate.volumes
        WHERE dataset = $1 AND table_name = $2 AND measure = $3 AND profile IS NOT NULL)
      SELECT DISTINCT ON (as_of, batch) as_of, encode(profile, 'hex') FROM (
        (SELECT * FROM own WHERE as_of <= $4 ORDER BY as_of DESC, batch DESC LIMIT $5)
        UNION ALL
        SELECT near.* FROM generate_series(1, 4) weeks, LATERAL (
          SELECT * FROM own WHERE as_of BETWEEN $4 - make_interval(weeks => weeks, mins => 30)
                                            AND $4 - make_interval(weeks => weeks, mins => -30)
          ORDER BY as_of DESC, batch DESC LIMIT 1) near) chosen
      ORDER BY as_of DESC, batch DESC)",
                                                  {batch.dataset(), volume.table(),
                                                   volume.measure(), batch.as_of(), count}));
  checks::History history;
  for (const Row& row : rows) {
    history.batches.push_back(
        {.as_of = row.Time(0).seconds(), .profile = absl::HexStringToBytes(row.Text(1))});
  }
  ASSIGN_OR_RETURN(const Rows left_out,
                   db.QueryOften(R"(
      SELECT EXISTS (SELECT FROM wapgate.volumes
        WHERE dataset = $1 AND table_name = $2 AND measure = $3 AND as_of > $4), EXISTS (
        SELECT FROM wapgate.publications p JOIN wapgate.batches b ON b.id = p.batch
        WHERE p.dataset = $1 AND p.held AND b.batch_id <> $5))",
                                 {batch.dataset(), volume.table(), volume.measure(), batch.as_of(),
                                  batch.batch_id()}));
  history.has_later = left_out[0].Bool(0);
  history.has_held = left_out[0].Bool(1);
  return history;
}

}  // namespace wapgate::records
