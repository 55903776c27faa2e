#include "server/records/batches.h"

#include <absl/strings/ascii.h>

#include "checks/contract/settings.h"
#include "checks/rules.h"
#include "checks/verdict.h"
#include "server/records/contracts.h"
#include "server/records/db/lock_waits.h"
#include "server/records/erasure.h"
#include "server/records/events.h"
#include "server/records/past_audits.h"
#include "server/records/sweeps.h"

namespace wapgate::records {
namespace {

constexpr char kOwnColumns[] = R"(
    b.id, b.dataset, b.batch_id, b.attempt, b.state, b.as_of, b.created_at, b.expires_at,
    b.row_count, b.base_generation, b.layout_digest, b.rows_kept, clock_timestamp(), b.created_by, b.discarded_by, b.writer_schema,
    (SELECT ARRAY[name, wap_id] FROM wapgate.branches WHERE batch = b.id),
    EXISTS (SELECT FROM wapgate.pruned WHERE batch = b.id), b.backend)";
constexpr size_t kOwnColumnCount = 19;

constexpr char kJoinedColumns[] = R"(,
    (SELECT record FROM wapgate.audits a WHERE a.batch = b.id AND a.number = {}),
    p.record, p.generation, p.published_at, p.undo_kept, p.rolled_back_at, p.rollback_generation,
    (SELECT signalled_at IS NOT NULL FROM wapgate.signal_log s
     WHERE s.dataset = p.dataset AND s.generation = p.generation), p.rolled_back_by
  FROM wapgate.batches b LEFT JOIN wapgate.publications p ON p.batch = b.id )";

BatchRecord OwnColumns(const Row& row) {
  BatchRecord record;
  v1::Batch& batch = record.batch;
  record.id = row.Int(0);
  batch.set_dataset(row.Text(1));
  batch.set_batch_id(row.Text(2));
  batch.set_attempt(static_cast<uint32_t>(row.Int(3)));
  v1::BatchState state = v1::BATCH_STATE_UNSPECIFIED;
  v1::BatchState_Parse("BATCH_STATE_" + absl::AsciiStrToUpper(row.Text(4)), &state);
  batch.set_state(state);
  *batch.mutable_as_of() = row.Time(5);
  *batch.mutable_created_at() = row.Time(6);
  if (!row.IsNull(7)) *batch.mutable_expires_at() = row.Time(7);
  batch.set_rows(row.Int(8));
  record.base_generation = row.Int(9);
  record.layout = row.Text(10);
  record.rows_kept = row.Bool(11);
  record.now = ToTime(row.Time(12));
  batch.set_created_by(row.Text(13));
  batch.set_discarded_by(row.Text(14));
  batch.set_writer_schema(row.Text(15));
  if (const checks::Names branch = row.Texts(16); !branch.empty()) {
    batch.set_branch(branch[0]);
    batch.set_wap_id(branch[1]);
  }
  batch.set_pruned(row.Bool(17));
  record.backend = row.Text(18);
  return record;
}

constexpr char kParts[] =
    R"(ARRAY(SELECT record FROM wapgate.parts WHERE batch = b.id ORDER BY table_name, length(name), name))";

std::string SelectSql(Parts parts, std::string_view clauses,
                      const char* audit_number = "b.audit_number") {
  return fmt::format("SELECT {}, {}{}{}", OwnSql(kOwnColumns),
                     parts == Parts::kWith ? OwnSql(kParts) : "NULL",
                     OwnSql(kJoinedColumns, audit_number), clauses);
}

absl::StatusOr<std::vector<BatchRecord>> ToRecords(const Rows& rows) {
  std::vector<BatchRecord> records;
  constexpr size_t kAt = kOwnColumnCount + 1;
  for (const Row& row : rows) {
    BatchRecord& record = records.emplace_back(OwnColumns(row));
    const Row held{row.Array(kOwnColumnCount)};
    for (size_t i = 0; i < held.cells.size(); ++i)
      RETURN_IF_ERROR(held.Parse(i, record.parts.emplace_back()));
    if (!row.IsNull(kAt)) RETURN_IF_ERROR(row.Parse(kAt, record.audit.emplace()));
    if (row.IsNull(kAt + 1)) continue;
    RETURN_IF_ERROR(row.Parse(kAt + 1, record.publication.emplace()));
    v1::Publication& publication = *record.publication->mutable_publication();
    publication.set_generation(row.Int(kAt + 2));
    *publication.mutable_published_at() = row.Time(kAt + 3);
    publication.set_undo_kept(row.Bool(kAt + 4));
    if (!row.IsNull(kAt + 5)) *publication.mutable_rolled_back_at() = row.Time(kAt + 5);
    publication.set_rollback_generation(row.Int(kAt + 6));
    publication.set_signalled(row.Bool(kAt + 7));
    publication.set_rolled_back_by(row.Text(kAt + 8));
  }
  return records;
}

absl::StatusOr<BatchRecord> OnlyRecord(const Rows& rows) {
  ASSIGN_OR_RETURN(std::vector<BatchRecord> found, ToRecords(rows));
  return std::move(found.at(0));
}

absl::Status NotFound(const std::string& dataset, const std::string& batch_id) {
  return Error(v1::ERROR_REASON_BATCH_NOT_FOUND,
               "dataset '{}' has no batch '{}'; list its batches to see their ids", dataset,
               batch_id);
}

}  // namespace

std::string BatchRecord::Label() const {
  if (batch.batch_id().empty()) return fmt::format("the trial of '{}'", batch.dataset());
  return fmt::format("batch '{}' of '{}'", batch.batch_id(), batch.dataset());
}

v1::Batch BatchRecord::ToMessage() const {
  v1::Batch message = batch;
  for (const Part& part : parts) *message.add_parts() = part.part();
  if (audit) {
    *message.mutable_audit() = audit->audit();
    for (v1::CheckResult& result : *message.mutable_audit()->mutable_results()) {
      result.clear_offenders_digest();
      result.clear_observed_digest();
    }
  }
  if (publication) *message.mutable_publication() = publication->publication();
  return message;
}

absl::StatusOr<BatchRecord> ReadBatch(Connection& db, int64_t id, Parts parts) {
  ASSIGN_OR_RETURN(const Rows rows, db.QueryOften(SelectSql(parts, "WHERE b.id = $1"), {id}));
  return OnlyRecord(rows);
}

absl::StatusOr<BatchRecord> ReadBatch(Connection& db, const std::string& dataset,
                                      const std::string& batch_id, Parts parts, uint32_t attempt) {
  ASSIGN_OR_RETURN(const Rows rows, db.QueryOften(R"(
      SELECT id FROM wapgate.batches WHERE dataset = $1 AND batch_id = $2
        AND CASE $3::bigint WHEN 0 THEN latest ELSE attempt = $3 END)",
                                                  {dataset, batch_id, attempt}));
  if (rows.empty() && attempt == 0) return NotFound(dataset, batch_id);
  if (rows.empty()) {
    return Error(v1::ERROR_REASON_BATCH_NOT_FOUND, "batch '{}' of '{}' has no attempt {}", batch_id,
                 dataset, attempt);
  }
  return ReadBatch(db, rows[0].Int(0), parts);
}

absl::Status Refresh(Connection& db, BatchRecord& batch) {
  std::vector<Part> parts = std::move(batch.parts);
  ASSIGN_OR_RETURN(batch, ReadBatch(db, batch.id, Parts::kWithout));
  batch.parts = std::move(parts);
  return absl::OkStatus();
}

absl::StatusOr<BatchRecord> LockBatch(Connection& db, const std::string& dataset,
                                      const std::string& batch_id, Parts parts,
                                      absl::StatusOr<v1::StoredContract>* contract) {
  constexpr char kLatest[] =
      "FROM wapgate.batches WHERE dataset = $1 AND batch_id = $2 ORDER BY attempt DESC LIMIT 1";
  std::vector<Request> requests = {
      {fmt::format("SELECT latest {} FOR NO KEY UPDATE", OwnSql(kLatest)), {dataset, batch_id}},
      {SelectSql(parts, fmt::format("WHERE b.id = (SELECT id {})", OwnSql(kLatest))),
       {dataset, batch_id}}};
  if (contract != nullptr) requests.push_back(ContractRequest(dataset));
  while (true) {
    ASSIGN_OR_RETURN(const std::vector<Rows> rows, QueueAndRead(db, requests));
    if (rows[0].empty()) return NotFound(dataset, batch_id);
    if (!rows[0][0].Bool(0)) continue;  // A retry opened a newer attempt while this waited.
    if (contract != nullptr) *contract = CurrentContractIn(db, rows[2], dataset);
    return OnlyRecord(rows[1]);
  }
}

absl::StatusOr<BatchRecord> LockBatch(Connection& db, int64_t id) {
  ASSIGN_OR_RETURN(
      const std::vector<Rows> rows,
      QueueAndRead(db, {{"SELECT FROM wapgate.batches WHERE id = $1 FOR NO KEY UPDATE", {id}},
                        {SelectSql(Parts::kWith, "WHERE b.id = $1"), {id}}}));
  return OnlyRecord(rows[1]);
}

absl::StatusOr<std::vector<BatchRecord>> ListBatches(Connection& db,
                                                     const v1::ListBatchesRequest& filter,
                                                     const std::optional<BatchPlace>& after,
                                                     int limit, const Only& only) {
  const char* audit = filter.history() ? "h.number" : "b.audit_number";
  const bool by_as_of = filter.history() || filter.has_as_of();
  // With `=`, PostgreSQL may walk the primary key, past all that other datasets have sent since.
  const bool by_dataset = !by_as_of && !filter.dataset().empty();
  const char* order = by_dataset ? "b.dataset DESC, " : "";
  const std::string clauses = fmt::format(
      R"({} AND {} AND ($11::text[] IS NULL OR b.dataset = ANY ($11))
         AND ($2 = 'unspecified' OR b.state = $2)
         AND strpos(lower(b.batch_id), lower($3)) > 0
         AND ($4::timestamptz IS NULL OR b.as_of >= $4) AND ($5::timestamptz IS NULL OR b.as_of < $5)
         AND CASE WHEN $6 THEN (b.as_of, b.id, {}) < ($7, $8, $9::bigint) ELSE b.id < $8 END
         AND (NOT $6 OR b.as_of <= $7)
         ORDER BY {}b.id DESC{} LIMIT $10)",
      filter.history() ? OwnSql("JOIN wapgate.audits h ON h.batch = b.id WHERE true")
                       : "WHERE b.latest",
      by_dataset ? "b.dataset >= $1 AND (b.dataset, b.id) < ($1, $8)"
                 : "($1 = '' OR b.dataset = $1)",
      filter.history() ? audit : "0", by_as_of ? "b.as_of DESC, " : order,
      filter.history() ? ", h.number DESC" : "");
  const v1::TimeSpan& span = filter.as_of();
  ASSIGN_OR_RETURN(
      const Rows rows,
      db.Query(SelectSql(Parts::kWithout, clauses, audit),
               {filter.dataset(), checks::YamlName(filter.state()), filter.id_contains(),
                span.has_start() ? Param(span.start()) : Param(std::nullopt),
                span.has_end() ? Param(span.end()) : Param(std::nullopt), by_as_of,
                after ? Param(after->as_of) : Param("infinity"), after ? after->id : INT64_MAX,
                after ? after->audit : 0, limit, ParamOf(only)}));
  return ToRecords(rows);
}

absl::StatusOr<std::optional<CreatedBatch>> CreateBatch(
    Connection& db, const v1::PartHeader& header, const v1::StoredContract& contract,
    const std::string& backend, const std::string& layout, const BatchRecord* previous,
    const std::string& actor) {
  Param as_of = std::nullopt;
  if (previous != nullptr) {
    // A retry keeps its place in time: a late Monday must not overwrite Tuesday.
    as_of = previous->batch.as_of();
    RETURN_IF_ERROR(
        db.RunLater("UPDATE wapgate.batches SET latest = false, expires_at = NULL WHERE id = $1",
                    {previous->id}));
    RETURN_IF_ERROR(ForgetRows(db, previous->id));
  }
  if (header.has_as_of()) as_of = header.as_of();
  ASSIGN_OR_RETURN(
      const Rows rows,
      db.QueryOften(OwnSql(R"(
          INSERT INTO wapgate.batches AS b (dataset, batch_id, attempt, as_of, expires_at, base_generation, layout_digest, created_by, as_of_given, backend)
          VALUES ($1, $2, $3, coalesce($4, clock_timestamp()), clock_timestamp() + $5::interval, $6, $7, $8,
                  $9 OR EXISTS (SELECT FROM wapgate.batches WHERE id = $10 AND as_of_given), $11)
          ON CONFLICT DO NOTHING RETURNING {}, 1 + (
            SELECT count(*) FROM wapgate.batches WHERE dataset = $1 AND (state IN ('staging', 'passed') OR state = 'waiting')))",
                           OwnSql(kOwnColumns)),
                    {header.dataset(), header.batch_id(),
                     previous == nullptr ? 1 : previous->batch.attempt() + 1, as_of,
                     checks::KeepUnpublished(contract.contract()), contract.generation(), layout,
                     actor, header.has_as_of(), previous == nullptr ? 0 : previous->id, backend}));
  if (rows.empty()) return std::nullopt;
  BatchRecord created = OwnColumns(rows[0]);
  RETURN_IF_ERROR(RecordEvent(db, created.id, OpenedEvent(created.batch)));
  return CreatedBatch{std::move(created), rows[0].Int(kOwnColumnCount)};
}

absl::StatusOr<std::vector<BatchRecord>> ListWaitingBatches(Connection& db,
                                                            const std::string& dataset) {
  ASSIGN_OR_RETURN(const Rows rows,
                   db.Query(SelectSql(Parts::kWithout,
                                      "WHERE b.dataset = $1 AND (b.expires_at IS NOT NULL OR "
                                      "b.state = 'waiting' AND p.batch IS NULL) ORDER BY b.id"),
                            {dataset}));
  return ToRecords(rows);
}

absl::StatusOr<BatchRecord> TrialBatch(Connection& db) {
  ASSIGN_OR_RETURN(const Rows rows, db.Query("SELECT pg_backend_pid(), clock_timestamp()"));
  BatchRecord record{.id = kFirstTrial + rows[0].Int(0), .now = ToTime(rows[0].Time(1))};
  record.batch.set_trial(true);
  *record.batch.mutable_as_of() = *record.batch.mutable_created_at() = rows[0].Time(1);
  return record;
}

absl::Status RecordAudit(Connection& db, BatchRecord& batch, Audit audit, absl::Duration keep,
                         const std::string& actor) {
  v1::Audit& report = *audit.mutable_audit();
  report.set_audited_by(actor);
  report.set_number(batch.audit ? batch.audit->audit().number() + 1 : 1);
  RETURN_IF_ERROR(NoteChangedChecks(db, batch.batch, report));
  const bool waited = batch.state() == v1::BATCH_STATE_WAITING;
  batch.batch.set_state(checks::StateAfter(report));
  const bool waits = batch.state() == v1::BATCH_STATE_WAITING;
  ASSIGN_OR_RETURN(const Rows times,
                   db.QueryOften(R"(
      UPDATE wapgate.batches SET state = $2, audit_number = $3,
        expires_at = CASE WHEN NOT $4 THEN clock_timestamp() + $5::interval END
      WHERE id = $1 RETURNING clock_timestamp(), expires_at)",
                                 {batch.id, checks::YamlName(batch.state()), report.number(),
                                  batch.served() || waits, keep}));
  *report.mutable_audited_at() = times[0].Time(0);
  batch.batch.clear_expires_at();
  if (!times[0].IsNull(1)) *batch.batch.mutable_expires_at() = times[0].Time(1);
  RETURN_IF_ERROR(db.RunOften("INSERT INTO wapgate.audits VALUES ($1, $2, $3, $4, $5)",
                              {batch.id, report.number(), batch.batch.dataset(),
                               report.audited_at(), Param::Bytea(audit).BoundIf(true)}));
  // Reviewers are not called again unless there is something new to see.
  const bool waits_on = waited && waits &&
                        report.diff_digest() == batch.audit->audit().diff_digest() &&
                        checks::FailsNoWorse(report, batch.audit->audit());
  const v1::Event event = AuditEvent(batch.batch, report, batch.served());
  RETURN_IF_ERROR(waits_on ? RecordPastEvent(db, batch.id, event)
                           : RecordEvent(db, batch.id, event));
  batch.audit = std::move(audit);
  return absl::OkStatus();
}

absl::Status NoteRowsWritten(Connection& db, int64_t batch, int64_t more_rows) {
  return db.RunLater(R"(UPDATE wapgate.batches SET row_count = row_count + $2,
                     written_xid = greatest(written_xid, pg_current_xact_id()) WHERE id = $1)",
                     {batch, more_rows});
}

absl::Status NoteWriterSchema(Connection& db, BatchRecord& batch, const std::string& schema) {
  batch.batch.set_writer_schema(schema);
  return db.RunOften("UPDATE wapgate.batches SET writer_schema = $2 WHERE id = $1",
                     {batch.id, schema});
}

absl::Status NameBranch(Connection& db, BatchRecord& batch, const std::string& wap_id) {
  // Gates with different records may share a lake.
  ASSIGN_OR_RETURN(const Rows named, db.QueryOften(R"(
      INSERT INTO wapgate.branches VALUES ($1::bigint, format('wapgate_%s_%s', $1, left(gen_random_uuid()::text, 8)), $2)
      ON CONFLICT (batch) DO UPDATE SET name = excluded.name, wap_id = $2 RETURNING name)",
                                                   {batch.id, wap_id}));
  batch.batch.set_branch(named[0].Text(0));
  batch.batch.set_wap_id(wap_id);
  return absl::OkStatus();
}

absl::Status ForgetParts(Connection& db, BatchRecord& batch) {
  batch.parts.clear();
  batch.batch.clear_rows();
  return db.RunOften(R"(WITH gone AS (DELETE FROM wapgate.parts WHERE batch = $1)
                   UPDATE wapgate.batches SET row_count = 0 WHERE id = $1)",
                     {batch.id});
}

absl::Status ForgetRows(Connection& db, int64_t batch) {
  RETURN_IF_ERROR(
      db.RunLater("UPDATE wapgate.batches SET rows_kept = false WHERE id = $1", {batch}));
  return ScheduleSweep(db, batch, Sweeps::kQuarantineToo);
}

absl::Status MarkDiscarded(Connection& db, const BatchRecord& batch, DiscardCause cause,
                           const std::string& actor) {
  RETURN_IF_ERROR(db.RunLater(
      "UPDATE wapgate.batches SET expires_at = NULL, state = 'discarded', discarded_by = $2 "
      "WHERE id = $1",
      {batch.id, actor}));
  RETURN_IF_ERROR(RecordEvent(db, batch.id, DiscardEvent(batch.batch, cause, actor)));
  RETURN_IF_ERROR(ForgetRows(db, batch.id));
  return ForgetValuesOfBatch(db, batch.batch);
}

}  // namespace wapgate::records
