#include "server/records/events.h"

#include "checks/contract/settings.h"
#include "server/records/event_words.h"

namespace wapgate::records {
namespace {

// Well within the 4 MB that a gRPC client takes by default.
constexpr size_t kPageBytes = 1 << 20;

constexpr char kInsertEvent[] = R"(
    INSERT INTO wapgate.event_log (dataset, batch, kind, happened_at, actor, batch_id, attempt, contract_version,
                                   audit_number, failed_checks, changed_checks, override_reason, summary, record)
    VALUES ($1, $2, $3, coalesce($4, clock_timestamp()), $5, $6, $7, $8, $9, $10, $11, $12, $13, $14))";

std::vector<Param> EventValues(int64_t batch, const v1::Event& event) {
  v1::Event rest = event;
  rest.clear_dataset();
  rest.clear_happened_at();
  rest.clear_summary();
  return {event.dataset(),
          batch,
          checks::YamlName(event.kind()),
          event.has_happened_at() ? Param(event.happened_at()) : Param(std::nullopt),
          event.actor(),
          event.batch_id(),
          event.attempt(),
          event.contract_version(),
          event.audit_number(),
          FullNames(event.failed_checks()),
          FullNames(event.changed_checks()),
          event.override_reason(),
          event.summary(),
          Param::Bytea(rest)};
}

}  // namespace

absl::Status RecordEvent(Connection& db, int64_t batch, const v1::Event& event) {
  static const std::string kInsertAndQueue = OwnSql(R"(
      WITH e AS ({} RETURNING dataset, batch, kind, happened_at, record)
      INSERT INTO wapgate.deliveries (webhook, dataset, batch, happened_at, record)
      SELECT w.webhook, e.dataset, e.batch, e.happened_at, e.record
      FROM e JOIN wapgate.webhooks w ON NOT w.switched_off AND e.kind = ANY (w.kinds) AND (e.dataset ~ w.datasets
        OR EXISTS (SELECT FROM wapgate.renamed r WHERE r.dataset = e.dataset AND r.old_name ~ w.datasets)))",
                                                    OwnSql(kInsertEvent));
  return db.RunLater(kInsertAndQueue, EventValues(batch, event));
}

absl::Status RecordPastEvent(Connection& db, int64_t batch, const v1::Event& event) {
  return db.RunLater(OwnSql(kInsertEvent) + " ON CONFLICT DO NOTHING", EventValues(batch, event));
}

absl::Status RecordTrial(Connection& db, const v1::Event& event) {
  RETURN_IF_ERROR(RecordPastEvent(db, kNoBatch, event));
  return db.Run(R"(
      DELETE FROM wapgate.event_log WHERE id = ANY (ARRAY(
        SELECT id FROM wapgate.event_log WHERE kind = 'tried' AND actor = $1 ORDER BY id DESC OFFSET 1000)))",
                {event.actor()});
}

absl::StatusOr<EventPage> ListEvents(Connection& db, const v1::ListEventsRequest& filter,
                                     const std::optional<EventPlace>& before, int limit) {
  constexpr char kOfBatch[] = R"(
      WITH own AS MATERIALIZED (
        SELECT * FROM wapgate.event_log
        WHERE batch IN (SELECT id FROM wapgate.batches WHERE dataset = $1 AND batch_id = $2))
      TABLE own UNION ALL
      SELECT * FROM wapgate.event_log WHERE batch = 0 AND dataset = $1 AND kind = 'revealed' AND batch_id = $2
      UNION ALL
      SELECT * FROM wapgate.event_log WHERE batch = 0 AND dataset = $1 AND kind <> 'revealed'
        AND happened_at >= (SELECT min(happened_at) FROM own)
        AND (happened_at <= (SELECT max(happened_at) FROM own)
             OR EXISTS (SELECT FROM wapgate.batches WHERE dataset = $1 AND batch_id = $2 AND latest
                          AND state NOT IN ('published', 'rolled_back', 'discarded'))))";
  constexpr char kOfDataset[] = "SELECT * FROM wapgate.event_log WHERE dataset = $1 AND $2 = ''";
  const std::string sql =
      fmt::format(R"(
      SELECT record, id, happened_at, summary FROM ({}) e
      WHERE (happened_at, id) < ($3, $4) AND ($6 = 'unspecified' OR kind = $6) AND ($7 = '' OR actor = $7 OR starts_with(actor, $7 || ' ('))
        AND ($8::bigint = 0 OR contract_version = $8) AND happened_at >= $9 AND happened_at < $10
      ORDER BY happened_at DESC, id DESC LIMIT $5)",
                  filter.batch_id().empty() ? OwnSql(kOfDataset) : OwnSql(kOfBatch));
  const v1::TimeSpan& span = filter.happened_at();
  ASSIGN_OR_RETURN(
      const Rows rows,
      db.Query(
          sql,
          {filter.dataset(), filter.batch_id(), before ? Param(before->time) : Param("infinity"),
           before ? before->id : 0, limit + 1, checks::YamlName(filter.kind()), filter.actor(),
           filter.contract_version(), span.has_start() ? Param(span.start()) : Param("-infinity"),
           span.has_end() ? Param(span.end()) : Param("infinity")}));
  EventPage page;
  size_t bytes = 0;
  for (const Row& row : rows) {
    page.more = std::ssize(page.events) == limit || bytes > kPageBytes;
    if (page.more) break;
    v1::Event& event = page.events.emplace_back();
    RETURN_IF_ERROR(row.Parse(0, event));
    event.set_id(row.Int(1));
    event.set_dataset(filter.dataset());
    *event.mutable_happened_at() = row.Time(2);
    event.set_summary(row.Text(3));
    bytes += event.ByteSizeLong();
  }
  return page;
}

}  // namespace wapgate::records
