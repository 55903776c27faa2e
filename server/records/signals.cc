#include "server/records/signals.h"

namespace wapgate::records {

absl::Status ReleaseSignals(Connection& db, const std::string& dataset) {
  return db.RunOften(R"(
      WITH released AS (
        UPDATE wapgate.signal_log SET signalled_at = clock_timestamp()
        WHERE dataset = $1 AND signalled_at IS NULL
          AND generation < ALL (SELECT generation FROM wapgate.publications WHERE dataset = $1 AND held)
        RETURNING dataset, generation, kind, batch_id)
      SELECT pg_notify('wapgate_signals', row_to_json(released)::text) FROM released ORDER BY generation)",
                     {dataset});
}

absl::StatusOr<int64_t> LatestSignal(Connection& db, const std::string& dataset) {
  ASSIGN_OR_RETURN(const Rows rows, db.QueryOften(R"(
      SELECT max(generation) FROM wapgate.signal_log WHERE dataset = $1 AND signalled_at IS NOT NULL)",
                                                  {dataset}));
  return rows[0].Int(0);
}

absl::StatusOr<std::optional<v1::Signal>> SignalAfter(Connection& db, const std::string& dataset,
                                                      int64_t generation) {
  ASSIGN_OR_RETURN(const Rows rows, db.QueryOften(R"(
      SELECT generation, kind = 'published', batch_id, as_of, signalled_at FROM wapgate.signal_log
      WHERE dataset = $1 AND generation > $2 AND signalled_at IS NOT NULL ORDER BY generation LIMIT 1)",
                                                  {dataset, generation}));
  if (rows.empty()) return std::nullopt;
  v1::Signal signal;
  signal.set_dataset(dataset);
  signal.set_generation(rows[0].Int(0));
  signal.set_kind(rows[0].Bool(1) ? v1::SIGNAL_KIND_PUBLISHED : v1::SIGNAL_KIND_ROLLED_BACK);
  signal.set_batch_id(rows[0].Text(2));
  *signal.mutable_as_of() = rows[0].Time(3);
  *signal.mutable_signalled_at() = rows[0].Time(4);
  return signal;
}

}  // namespace wapgate::records
