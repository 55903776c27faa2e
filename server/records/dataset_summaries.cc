#include "server/records/dataset_summaries.h"

#include <absl/strings/ascii.h>

#include "server/records/records.pb.h"

namespace wapgate::records {
namespace {

// Each subquery has an index that holds only what it looks for, or has that at one end. With `=`
// in place of BETWEEN, PostgreSQL may walk the primary key, past other datasets' newer batches.
constexpr char kSummarize[] = R"(
    SELECT c.record, d.generation,
           (SELECT published_at FROM wapgate.publications p
            WHERE p.dataset = d.name AND NOT held AND rolled_back_at IS NULL ORDER BY generation DESC LIMIT 1),
           (SELECT record FROM wapgate.audits a WHERE $3 AND a.dataset = d.name ORDER BY audited_at DESC LIMIT 1),
           b.states, b.counts,
           CASE d.version WHEN 1 THEN c.applied_at ELSE (
             SELECT applied_at FROM wapgate.contracts f WHERE f.dataset = d.name ORDER BY version LIMIT 1) END,
           b.staging, b.passed, clock_timestamp(),
           (SELECT count(*) FROM wapgate.publications p WHERE p.dataset = d.name AND held),
           b.waiting, w.count, w.max, n.batch_id, n.state, n.created_at, d.name, d.version
    FROM (SELECT * FROM wapgate.datasets
          WHERE name > $1 AND ($4::text[] IS NULL OR name = ANY ($4)) AND (name, version) NOT IN (TABLE wapgate.dropped)
          ORDER BY name LIMIT $2) d
    JOIN wapgate.contracts c ON (c.dataset, c.version) = (d.name, d.version)
    CROSS JOIN LATERAL (
      SELECT array_agg(state) AS states, array_agg(count) AS counts, min(since) FILTER (WHERE state = 'staging') AS staging,
             min(since) FILTER (WHERE state = 'passed') AS passed, min(since) FILTER (WHERE state = 'waiting') AS waiting
      FROM (SELECT state, count(*) FILTER (WHERE latest), min(CASE state WHEN 'staging' THEN created_at ELSE (
                     SELECT audited_at FROM wapgate.audits a WHERE (a.batch, a.number) = (o.id, o.audit_number)) END)
            FROM wapgate.batches o WHERE dataset = d.name AND state IN ('staging', 'passed') GROUP BY state
            UNION ALL
            SELECT state, count(*) FILTER (WHERE latest),
                   min((SELECT min(happened_at) FROM (SELECT * FROM wapgate.event_log e WHERE e.batch = o.id OFFSET 0) e
                        WHERE kind = 'waiting'))
            FROM wapgate.batches o WHERE dataset = d.name AND state = 'waiting' GROUP BY state
            UNION ALL
            SELECT state, count(*), NULL FROM wapgate.batches
            WHERE dataset = d.name AND latest AND state IN ('rejected', 'publishing') GROUP BY state
            UNION ALL
            SELECT state, count, NULL FROM wapgate.ended_batches WHERE dataset = d.name) s (state, count, since)) b
    CROSS JOIN LATERAL (SELECT count(*), max(happened_at) FROM wapgate.event_log e
                        WHERE e.dataset = d.name AND e.kind = 'outside_write') w
    LEFT JOIN LATERAL (SELECT batch_id, state, created_at FROM wapgate.batches
                       WHERE NOT $3 AND dataset BETWEEN d.name AND d.name ORDER BY dataset DESC, id DESC LIMIT 1) n ON true
    ORDER BY d.name)";

absl::StatusOr<DatasetSummary> ToSummary(const Row& row) {
  DatasetSummary summary;
  RETURN_IF_ERROR(row.Parse(0, summary.contract));
  summary.generation = row.Int(1);
  if (!row.IsNull(2)) summary.last_publish = ToTime(row.Time(2));
  Audit audit;
  RETURN_IF_ERROR(row.Parse(3, audit));
  if (!row.IsNull(3)) summary.last_audit = std::move(*audit.mutable_audit());
  const std::vector<std::string> states = row.Texts(4);
  const std::vector<std::string> counts = row.Texts(5);
  for (size_t i = 0; i < states.size(); ++i) summary.batches[states[i]] += std::stoll(counts[i]);
  summary.first_apply = ToTime(row.Time(6));
  summary.now = ToTime(row.Time(9));
  summary.served_rejected = row.Int(10);
  if (!row.IsNull(7)) summary.oldest_staging = summary.now - ToTime(row.Time(7));
  if (!row.IsNull(8)) summary.oldest_passed = summary.now - ToTime(row.Time(8));
  if (!row.IsNull(11)) summary.oldest_waiting = summary.now - ToTime(row.Time(11));
  summary.outside_writes = row.Int(12);
  if (!row.IsNull(13)) summary.last_outside_write = ToTime(row.Time(13));
  if (row.IsNull(14)) return summary;
  v1::BatchState state = v1::BATCH_STATE_UNSPECIFIED;
  v1::BatchState_Parse("BATCH_STATE_" + absl::AsciiStrToUpper(row.Text(15)), &state);
  summary.latest_batch.set_batch_id(row.Text(14));
  summary.latest_batch.set_state(state);
  *summary.latest_batch.mutable_created_at() = row.Time(16);
  return summary;
}

// `rows` are those that `all` was made from.
absl::Status AddEarlierContracts(Connection& db, const Rows& rows,
                                 std::vector<DatasetSummary>& all) {
  std::vector<DatasetSummary*> changed;
  std::vector<std::string> names;
  std::vector<std::string> versions;
  for (size_t i = 0; i < all.size(); ++i) {
    const std::optional<v1::Audit>& audit = all[i].last_audit;
    if (!audit || audit->contract_version() == rows[i].Int(18)) continue;
    changed.push_back(&all[i]);
    names.push_back(rows[i].Text(17));
    versions.push_back(std::to_string(audit->contract_version()));
  }
  if (changed.empty()) return absl::OkStatus();
  ASSIGN_OR_RETURN(const Rows found, db.Query(R"(
      SELECT place - 1, record FROM unnest($1::text[], $2::integer[]) WITH ORDINALITY wanted (dataset, version, place)
      JOIN wapgate.contracts USING (dataset, version))",
                                              {names, versions}));
  if (found.rows.size() != changed.size())
    return Error(v1::ERROR_REASON_BUSY, "a dataset has just been renamed; repeat the call");
  for (const Row& row : found)
    RETURN_IF_ERROR(row.Parse(1, changed[row.Int(0)]->earlier_contract.emplace()));
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<std::vector<DatasetSummary>> ReadDatasetSummaries(Connection& db, Latest latest,
                                                                 const std::string& after,
                                                                 int limit, const Only& only) {
  ASSIGN_OR_RETURN(const Rows rows,
                   db.Query(kSummarize, {after, limit, latest == Latest::kAudit, ParamOf(only)}));
  std::vector<DatasetSummary> all;
  for (const Row& row : rows) {
    ASSIGN_OR_RETURN(all.emplace_back(), ToSummary(row));
  }
  RETURN_IF_ERROR(AddEarlierContracts(db, rows, all));
  return all;
}

}  // namespace wapgate::records
