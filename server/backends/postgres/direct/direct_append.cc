#include "server/backends/postgres/direct/direct_append.h"

#include <algorithm>

#include "checks/contract/settings.h"
#include "common/masking.h"
#include "server/backends/postgres/audit/auditor.h"
#include "server/backends/postgres/direct/proof.h"
#include "server/backends/postgres/renamed_tables.h"
#include "server/backends/postgres/served/changes.h"
#include "server/backends/postgres/served/own_rows.h"
#include "server/backends/postgres/served/undo.h"
#include "server/backends/postgres/staging/receive.h"
#include "server/records/db/lock_waits.h"
#include "server/records/drop_and_rename.h"

namespace wapgate::postgres {
namespace {

constexpr char kUndoDirect[] = "ROLLBACK TO direct";

// Waits for the dataset's row are a multiple of this. One that is held will be held for long.
constexpr absl::Duration kBarelyWait = absl::Milliseconds(1);

// The served table has the rows already, so this only says what was published.
class WrittenPublisher final : public backends::Publisher {
 public:
  WrittenPublisher(const BoundBatch& work, const records::Audit& audit,
                   const records::Undo& authorship)
      : work_(work),
        outgoing_(OutgoingTables(work.staging(), work.layout, audit).at(0)),
        authorship_(authorship) {}

  absl::StatusOr<backends::PublishOutcome> Prepare() override { return backends::Proceed{}; }
  absl::StatusOr<backends::PublishOutcome> Confirm(backends::Recheck) override {
    return backends::Proceed{};
  }

  absl::StatusOr<backends::PublishOutcome> Commit() override {
    Connection& db = work_.db;
    const records::AuditedRows& rows = *outgoing_.rows;
    records::Publication record;
    v1::Publication& publication = *record.mutable_publication();
    publication.set_strategy(v1::STRATEGY_COPY);
    publication.set_strategy_reason("the pattern is tap, and the rows were appended directly");
    ASSIGN_OR_RETURN(*publication.add_tables(), outgoing_.Summarize(db));
    if (checks::RollbackDepth(work_.contract()) > 0) {
      records::Undo& undo = *record.add_undo();
      ASSIGN_OR_RETURN(undo, StartUndo(db, outgoing_));
      undo.MergeFrom(authorship_);
      undo.set_added(rows.output());
      if (rows.output_rows() > 0) undo.add_unlogged(rows.output());
      record.set_nothing_to_sweep(true);
    }
    // As autovacuum does: once a tenth of the table has changed.
    RETURN_IF_ERROR(db.Run(R"(
        SELECT wapgate.analyze_served(oid, oid, $2) FROM pg_class
        WHERE oid = $1::regclass AND $2::bigint * 10 > reltuples)",
                           {outgoing_.table->target.Sql(), rows.output_rows()}));
    RETURN_IF_ERROR(NoteRelations(db, work_.contract()));
    return backends::Served{std::move(record)};
  }

 private:
  const BoundBatch work_;
  const OutgoingTable outgoing_;
  const records::Undo& authorship_;
};

// Puts the table `copy` in the place of the empty `staged`, if the batch was committed and still
// has that.
absl::Status KeepAsUndoData(SecondTransaction& second, Dumps& dumps, const Staging& staging,
                            const std::string& staged, const std::string& copy) {
  Connection& db = second.db();
  RETURN_IF_ERROR(
      records::QueueForRows(db, "SELECT FROM wapgate.batches WHERE id = $1 FOR NO KEY UPDATE",
                            {staging.batch()})
          .status());
  ASSIGN_OR_RETURN(const Rows found,
                   db.Query("SELECT FROM pg_tables WHERE schemaname = $1 AND tablename = $2",
                            {staging.schema(), staged}));
  if (found.empty()) return absl::OkStatus();
  const std::string replace = fmt::format("DROP TABLE {}; ALTER TABLE {} RENAME TO {}",
                                          staging.Sql(staged), staging.Sql(copy), staged);
  const auto dump = dumps.UnlessDumping(db, staging.batch(), absl::ZeroDuration(), [&] {
    return WithSavepoint(db, [&] { return db.Script(replace); });
  });
  if (!records::IsLockTimeout(dump.status())) RETURN_IF_ERROR(dump.status());
  if (!dump.ok() || *dump != 0) {
    RETURN_IF_ERROR(db.Script(fmt::format("INSERT INTO {0} TABLE {1}; DROP TABLE {1}",
                                          staging.Sql(staged), staging.Sql(copy))));
  }
  return second.Commit();
}

}  // namespace

DirectAppend::DirectAppend(const BoundBatch& work) : layout_(work.layout) {
  int& number = layout_.tables.at(0).number;
  staged_ = work.staging().Name(number);
  copy_ = work.staging().Name(++number);
}

absl::StatusOr<std::unique_ptr<DirectAppend>> DirectAppend::Begin(
    const BoundBatch& work, const records::Cancelled& cancelled, const Lock& lock) {
  // PostgreSQL logs the values of a row that it refuses. And a pooler could make the second
  // transaction wait for the end of the first.
  if (Masking::IsOn() || work.db.behind_pooler()) return nullptr;
  std::unique_ptr<DirectAppend> direct(new DirectAppend(work));
  RETURN_IF_ERROR(work.db.Script("SAVEPOINT direct"));
  const absl::StatusOr<bool> opened = direct->Open(work, cancelled, lock);
  if (opened.ok() && *opened) return direct;
  if (ReasonOf(opened.status()) != v1::ERROR_REASON_BUSY) RETURN_IF_ERROR(opened.status());
  RETURN_IF_ERROR(direct->GiveUp(work.db));
  return nullptr;
}

absl::StatusOr<bool> DirectAppend::Open(const BoundBatch& work, const records::Cancelled& cancelled,
                                        const Lock& lock) {
  Connection& db = work.db;
  const TableLayout& table = work.layout.tables[0];
  const absl::Duration usual = db.lock_wait();
  db.set_lock_wait(kBarelyWait);
  const absl::StatusOr<bool> locked = lock();
  db.set_lock_wait(usual);
  RETURN_IF_ERROR(locked.status());
  if (!*locked) return false;
  // PostgreSQL cannot see that each transaction waits for the other, so neither waits long.
  const std::string briefly = records::LimitLockWaits(records::kMoment);
  RETURN_IF_ERROR(db.Script(
      fmt::format("{} LOCK TABLE ONLY {} IN ROW EXCLUSIVE MODE", briefly, table.target.Sql())));
  ASSIGN_OR_RETURN(const bool plain, IsPlainTable(db, table.target));
  if (!plain) return false;
  ASSIGN_OR_RETURN(const Layout now, ReadLayout(db, work.contract()));
  if (now.digest != work.layout.digest) return false;

  ASSIGN_OR_RETURN(const Traits traits, ReadTraits(db, {table.target}));
  unique_keys_ = traits.unique_keys;

  second_ = SecondTransaction::Begin(work.pool, cancelled);
  if (second_ == nullptr) return false;
  Connection& beside = second_->db();
  beside.set_lock_wait(records::kMoment);
  RETURN_IF_ERROR(beside.Script(briefly));
  // No erasure may come between the two commits, when it could not see the copy.
  RETURN_IF_ERROR(records::ReadContractForBatch(beside, work.contract().dataset()).status());
  ASSIGN_OR_RETURN(const Rows path, db.Query("SHOW search_path"));  // It may have been extended.
  RETURN_IF_ERROR(beside.Run("SELECT set_config('search_path', $1, true)", {path[0].Text(0)}));
  RETURN_IF_ERROR(work.staging().Create(beside, layout_));
  served_.emplace(db, work.staging(), table, kUndoDirect);
  return true;
}

BoundBatch DirectAppend::Beside(const BoundBatch& work) const {
  return {second_->db(), work.pool, work.settings, work.dumps, work.stored, layout_, work.batch};
}

absl::Status DirectAppend::Receive(const BoundBatch& work, v1::DataFormat format,
                                   const backends::Feed& feed, records::Part& part) {
  return ReceivePart(Beside(work), format, feed, part,
                     std::bind_front(&ServedCopy::Put, &*served_));
}

absl::StatusOr<std::optional<records::Audit>> DirectAppend::End(const BoundBatch& work) {
  if (work.batch.parts.back().part().state() == v1::PART_STATE_REFUSED) {
    RETURN_IF_ERROR(GiveUp(work.db));
    return std::nullopt;
  }
  int64_t rows = 0;
  for (const records::Part& part : work.batch.parts) rows += part.part().rows();
  served_->Close(rows);

  // The audit counts only if the table takes the rows. Then the datasets were locked all the while,
  // and its indexes have proved their keys unique.
  records::Audit audit;
  absl::Status status = served_->GoesOn();
  if (status.ok()) {
    status = WithSavepoint(second_->db(), [&]() -> absl::Status {
      ASSIGN_OR_RETURN(audit, Auditor(Beside(work), unique_keys_).Run({}));
      return absl::OkStatus();
    });
  }
  if (status.ok()) status = served_->Await();
  if (status.ok() && audit.audit().passed()) status = Keep(work, rows);
  if (!status.ok() || !audit.audit().passed()) RETURN_IF_ERROR(GiveUp(work.db));
  if (!status.ok()) {
    RETURN_IF_ERROR(MoveToStaged(work));
    return std::nullopt;
  }
  for (records::AuditedRows& names : *audit.mutable_tables()) {
    names.set_delivered(staged_);
    if (!names.output().empty()) names.set_output(staged_);
  }
  for (v1::AuditedTable& counts : *audit.mutable_audit()->mutable_tables())
    counts.set_relation(work.staging().schema() + "." + staged_);
  return audit;
}

absl::Status DirectAppend::Keep(const BoundBatch& work, int64_t rows) {
  Connection& db = work.db;
  authorship_.set_target(work.layout.tables[0].target.Sql());
  Change change;
  change.source_rows = rows;
  RETURN_IF_ERROR(NoteAuthor(db, work.batch.id, change, authorship_));
  return db.Script("SET CONSTRAINTS ALL IMMEDIATE; RELEASE direct;" +
                   records::LimitLockWaits(db.lock_wait()));
}

absl::Status DirectAppend::GiveUp(Connection& db) {
  served_.reset();
  return db.Script(fmt::format("{}; RELEASE direct", kUndoDirect));
}

absl::Status DirectAppend::MoveToStaged(const BoundBatch& work) const {
  Connection& from = second_->db();
  const Staging staging = work.staging();
  RETURN_IF_ERROR(
      from.BeginCopy(fmt::format("COPY {} TO STDOUT (FORMAT binary)", staging.Sql(copy_))));
  RETURN_IF_ERROR(work.db.BeginCopy(fmt::format(
      "ALTER TABLE {0} SET UNLOGGED; COPY {0} FROM STDIN (FORMAT binary)", staging.Sql(staged_))));
  const auto move = [&]() -> absl::Status {
    for (std::string row;;) {
      ASSIGN_OR_RETURN(const bool more, from.GetCopy(row));
      if (!more) return absl::OkStatus();
      RETURN_IF_ERROR(work.db.PutCopy(row));
    }
  };
  absl::Status moved = move();
  if (moved.ok()) return work.db.EndCopy().status();
  work.db.AbortCopy();
  return moved;
}

std::unique_ptr<backends::Publisher> DirectAppend::MakePublisher(
    const BoundBatch& work, const records::Audit& audit) const {
  return std::make_unique<WrittenPublisher>(work, audit, authorship_);
}

std::function<absl::Status()> DirectAppend::TakeUndoKeeper(const BoundBatch& work) {
  if (checks::RollbackDepth(work.contract()) == 0) return nullptr;
  return
      [second = std::move(second_), &dumps = work.dumps, staging = work.staging(), staged = staged_,
       copy = copy_] { return KeepAsUndoData(*second, dumps, staging, staged, copy); };
}

}  // namespace wapgate::postgres
