#include "server/records/dataset_summaries.h"

#include "server/records/records.pb.h"

namespace wapgate::records {

absl::StatusOr<std::vector<DatasetSummary>> ReadDatasetSummaries(Connection& db,
                                                                 const std::string& after,
                                                                 int limit, bool with_audits) {
  ASSIGN_OR_RETURN(const Rows rows, db.Query(R"(
      SELECT c.record, d.generation,
             (SELECT published_at FROM wapgate.publications p
              WHERE p.dataset = d.name AND NOT held AND rolled_back_at IS NULL
              ORDER BY generation DESC LIMIT 1),
             (SELECT record FROM wapgate.audits a WHERE $3 AND a.dataset = d.name ORDER BY audited_at DESC LIMIT 1),
             b.states, b.counts,
             (SELECT applied_at FROM wapgate.contracts f WHERE f.dataset = d.name ORDER BY version LIMIT 1),
             (SELECT min(created_at) FROM wapgate.batches o WHERE o.dataset = d.name AND state = 'staging'),
             (SELECT min((SELECT audited_at FROM wapgate.audits a WHERE (a.batch, a.number) = (o.id, o.audit_number)))
              FROM wapgate.batches o WHERE o.dataset = d.name AND state = 'passed'),
             clock_timestamp(),
             (SELECT count(*) FROM wapgate.publications p WHERE p.dataset = d.name AND held),
             (SELECT min(e.happened_at) FROM wapgate.batches o JOIN wapgate.event_log e ON e.batch = o.id
              WHERE o.dataset = d.name AND o.state = 'waiting' AND e.kind = 'waiting'),
             w.count, w.max
      FROM wapgate.datasets d JOIN wapgate.contracts c ON (c.dataset, c.version) = (d.name, d.version)
      LEFT JOIN (SELECT dataset, array_agg(state) AS states, array_agg(count) AS counts
                 FROM (SELECT dataset, state, count(*) FROM wapgate.batches WHERE latest GROUP BY 1, 2) s
                 GROUP BY dataset) b ON b.dataset = d.name
      CROSS JOIN LATERAL (SELECT count(*), max(happened_at) FROM wapgate.event_log e
                          WHERE e.dataset = d.name AND e.kind = 'outside_write') w
      WHERE (d.name, d.version) NOT IN (TABLE wapgate.dropped) AND d.name > $1 ORDER BY d.name LIMIT $2)",
                                             {after, limit, with_audits}));
  std::vector<DatasetSummary> all;
  for (const Row& row : rows) {
    DatasetSummary& summary = all.emplace_back();
    RETURN_IF_ERROR(row.Parse(0, summary.contract));
    summary.generation = row.Int(1);
    if (!row.IsNull(2)) summary.last_publish = ToTime(row.Time(2));
    Audit audit;
    RETURN_IF_ERROR(row.Parse(3, audit));
    if (!row.IsNull(3)) summary.last_audit = audit.audit();
    const std::vector<std::string> states = row.Texts(4);
    const std::vector<std::string> counts = row.Texts(5);
    for (size_t i = 0; i < states.size(); ++i) summary.batches[states[i]] = std::stoll(counts[i]);
    summary.first_apply = ToTime(row.Time(6));
    summary.now = ToTime(row.Time(9));
    summary.served_rejected = row.Int(10);
    if (!row.IsNull(7)) summary.oldest_staging = summary.now - ToTime(row.Time(7));
    if (!row.IsNull(8)) summary.oldest_passed = summary.now - ToTime(row.Time(8));
    if (!row.IsNull(11)) summary.oldest_waiting = summary.now - ToTime(row.Time(11));
    summary.outside_writes = row.Int(12);
    if (!row.IsNull(13)) summary.last_outside_write = ToTime(row.Time(13));
  }
  return all;
}

}  // namespace wapgate::records
