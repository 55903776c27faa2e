#include "server/records/dataset_summaries.h"

#include <absl/strings/ascii.h>

#include "server/records/records.pb.h"

namespace wapgate::records {
namespace {

// The counts come from one range each of indexes that hold only what they count. The latest of
// anything is at one end of an index. With `=` in place of the last BETWEEN, PostgreSQL may walk
// the primary key, past other datasets' newer batches.
constexpr char kSummarize[] = R"(
    WITH d AS MATERIALIZED (
      SELECT name, version, generation FROM wapgate.datasets
      WHERE name > $1 AND ($4::text[] IS NULL OR name = ANY ($4)) AND (name, version) NOT IN (TABLE wapgate.dropped)
      ORDER BY name LIMIT $2),
    counted (dataset, what, count, since) AS NOT MATERIALIZED (
      SELECT dataset, state, count(*) FILTER (WHERE latest), min(CASE state WHEN 'staging' THEN created_at ELSE (
               SELECT audited_at FROM wapgate.audits a WHERE (a.batch, a.number) = (o.id, o.audit_number)) END)
      FROM wapgate.batches o WHERE state IN ('staging', 'passed') GROUP BY 1, 2
      UNION ALL
      SELECT dataset, state, count(*) FILTER (WHERE latest), min((
               SELECT min(happened_at) FROM (SELECT * FROM wapgate.event_log e WHERE e.batch = o.id OFFSET 0) e
               WHERE kind = 'waiting'))
      FROM wapgate.batches o WHERE state = 'waiting' GROUP BY 1, 2
      UNION ALL
      SELECT dataset, state, count(*), NULL::timestamptz FROM wapgate.batches
      WHERE latest AND state IN ('rejected', 'publishing') GROUP BY 1, 2
      UNION ALL
      SELECT dataset, state, count, NULL::timestamptz FROM wapgate.ended_batches
      UNION ALL
      SELECT dataset, 'held', count(*), NULL::timestamptz FROM wapgate.publications WHERE held GROUP BY 1
      UNION ALL
      SELECT dataset, 'outside', count(*), max(happened_at) FROM wapgate.event_log WHERE kind = 'outside_write' GROUP BY 1),
    -- One grouping in place of a join, whose cost would rest on estimates.
    s AS (
      SELECT dataset, max(version) AS version, max(generation) AS generation,
             array_agg(what) FILTER (WHERE what NOT IN ('held', 'outside')) AS states,
             array_agg(count) FILTER (WHERE what NOT IN ('held', 'outside')) AS counts,
             min(since) FILTER (WHERE what = 'staging') AS staging, min(since) FILTER (WHERE what = 'passed') AS passed,
             min(since) FILTER (WHERE what = 'waiting') AS waiting, max(count) FILTER (WHERE what = 'held') AS held,
             max(count) FILTER (WHERE what = 'outside') AS outside, max(since) FILTER (WHERE what = 'outside') AS last_outside
      FROM (SELECT *, NULL::integer AS version, NULL::bigint AS generation FROM counted
            WHERE dataset BETWEEN (SELECT min(name) FROM d) AND (SELECT max(name) FROM d)
            UNION ALL SELECT name, NULL, NULL, NULL, version, generation FROM d) facts
      GROUP BY dataset HAVING max(version) IS NOT NULL)
    SELECT c.record, s.generation,
           (SELECT published_at FROM wapgate.publications p
            WHERE p.dataset = s.dataset AND NOT p.held AND rolled_back_at IS NULL ORDER BY p.generation DESC LIMIT 1),
           (SELECT record FROM wapgate.audits a WHERE $3 AND a.dataset = s.dataset ORDER BY audited_at DESC LIMIT 1),
           s.states, s.counts,
           CASE s.version WHEN 1 THEN c.applied_at ELSE (
             SELECT applied_at FROM wapgate.contracts f WHERE f.dataset = s.dataset ORDER BY f.version LIMIT 1) END,
           s.staging, s.passed, clock_timestamp(), s.held, s.waiting, s.outside, s.last_outside,
           n.batch_id, n.state, n.created_at, s.dataset, s.version
    FROM s JOIN wapgate.contracts c USING (dataset, version)
    LEFT JOIN LATERAL (SELECT batch_id, state, created_at FROM wapgate.batches b
                       WHERE NOT $3 AND b.dataset BETWEEN s.dataset AND s.dataset
                       ORDER BY b.dataset DESC, id DESC LIMIT 1) n ON true
    ORDER BY s.dataset)";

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
