#include "server/backends/postgres/diff.h"

#include <algorithm>

#include "checks/contract/settings.h"
#include "checks/rules.h"
#include "server/backends/postgres/audit/recheck.h"
#include "server/backends/postgres/served/as_published.h"
#include "server/backends/postgres/served/erased_rows.h"
#include "server/backends/postgres/served/own_rows.h"
#include "server/backends/postgres/served/undo.h"
#include "server/backends/postgres/staging/offender_store.h"

namespace wapgate::postgres {
namespace {

// Reads through the probes' runner, and stores a list so that its pages do not run it again.
class StagedDiff : public backends::DiffSource {
 public:
  StagedDiff(Connection& db, const Settings& settings, const BatchRecord& batch)
      : db_(db), runner_(db, settings.check_timeout), staging_(batch.id), batch_(batch) {}

  absl::StatusOr<Rows> Query(const std::string& sql) override {
    return WithoutValues(runner_.Read(sql));
  }

  absl::StatusOr<backends::ListPage> Page(const std::string& list, backends::RowCursor at,
                                          int limit) override {
    const std::string rows = fmt::format("SELECT *, NULL::text[] FROM ({}) listed", list);
    if (at.position == 0) {
      ASSIGN_OR_RETURN(Rows first, ReadPage(rows, 0, limit, /*is_stored=*/false));
      if (first.empty() || backends::EndsList(first.rows.back()))
        return backends::ListPage{std::move(first)};
    }
    // The sweep of a batch that has just been published can drop the stored list at any moment.
    constexpr int kTries = 3;
    for (int tries = 1;; ++tries) {
      backends::ListPage page;
      const absl::Status status = WithSavepoint(db_, [&]() -> absl::Status {
        ASSIGN_OR_RETURN(const StoredOffenders stored, Store(rows, at.stored_at));
        page.stored_at = stored.stored_at;
        ASSIGN_OR_RETURN(page.rows, ReadPage(stored.query, at.position, limit, /*is_stored=*/true));
        return absl::OkStatus();
      });
      if (status.ok()) return page;
      // No such table, no such schema, or another listing has just made the schema.
      if (tries == kTries ||
          !checks::Contains({"42P01", "3F000", "42P06", "23505"}, SqlState(status)))
        return status;
    }
  }

 protected:
  // A reader may ask for a diff, and PostgreSQL's word on a bad value quotes it.
  absl::StatusOr<Rows> WithoutValues(absl::StatusOr<Rows> rows) const {
    if (!SqlState(rows.status()).starts_with("22")) return rows;
    return Error(v1::ERROR_REASON_DATABASE_REFUSED,
                 "the rows of {} hold a value that cannot be compared (SQLSTATE {})",
                 batch_.Label(), SqlState(rows.status()));
  }

  Connection& db_;
  ProbeRunner runner_;
  const Staging staging_;
  const BatchRecord& batch_;

 private:
  absl::StatusOr<StoredOffenders> Store(const std::string& rows, int64_t since) {
    // It may have gone with a published batch's last table. It is swept once the undo data expires.
    RETURN_IF_ERROR(staging_.RequireSchema(db_));
    return OffenderStore(db_, runner_, staging_, 0).Keep(rows, since);
  }

  absl::StatusOr<Rows> ReadPage(const std::string& rows, int64_t after, int limit, bool is_stored) {
    return runner_.Read(
        OwnSql("SELECT * FROM wapgate.page_of($1, $2, $3)"),
        {fmt::format("SELECT * FROM ({}) page WHERE place > {} ORDER BY place LIMIT {}", rows,
                     after, limit),
         backends::kDiffPageBytes, is_stored});
  }
};

class UnpublishedDiff final : public StagedDiff {
 public:
  UnpublishedDiff(const backends::Session& session, const Settings& settings, Dumps& dumps,
                  const v1::StoredContract& contract, const BatchRecord& batch,
                  const records::Audit& audit)
      : StagedDiff(session.db, settings, batch),
        work_{session.db, session.pool, settings, dumps, contract, layout_, batch},
        audit_(audit) {}

  absl::Status Open() {
    ASSIGN_OR_RETURN(layout_, ReadLayout(db_, work_.contract()));
    RETURN_IF_ERROR(backends::RequireLayout(layout_.digest, batch_));
    for (OutgoingTable& each : OutgoingTables(staging_, layout_, audit_)) {
      ASSIGN_OR_RETURN(each.subject.primary_key, PrimaryKeyOf(db_, each.table->target));
      tables.push_back(
          {each.rows->table(), each.table->target.Text(), checks::Compare(each.subject)});
    }
    return absl::OkStatus();
  }

  absl::Status Verify() override {
    ASSIGN_OR_RETURN(const bool emptied,
                     staging_.AnyIsEmpty(db_, checks::ToNames(audit_.unlogged())));
    if (emptied) {
      return Error(
          v1::ERROR_REASON_ROWS_GONE,
          "the staged rows of {} were unlogged, and a crash or a failover has emptied them",
          batch_.Label());
    }
    ASSIGN_OR_RETURN(const ContractReads reads,
                     FindContractReads(db_, staging_, work_.contract(), layout_));
    // A user's function only may read the clock, so it runs again unless an approval would keep its
    // rows.
    const bool keeps = audit_.audit().generation() == work_.stored.generation() &&
                       (checks::NeedsApproval(audit_.audit()) || !reads.total.datasets.all);
    ASSIGN_OR_RETURN(const bool holds,
                     RowsStillHold(work_, reads, audit_,
                                   keeps ? Unrepeatable::kKeepRows : Unrepeatable::kRunAgain));
    if (holds) return absl::OkStatus();
    return Error(v1::ERROR_REASON_WRONG_STATE,
                 "{} has no diff: its rows were made from tables that may have changed since; a "
                 "writer or an admin must audit it again",
                 batch_.Label());
  }

 private:
  Layout layout_;
  const BoundBatch work_;
  const records::Audit& audit_;
};

class PublishedDiff final : public StagedDiff {
 public:
  using StagedDiff::StagedDiff;

  absl::Status Open(const v1::Contract& contract) {
    const records::Publication& publication = *batch_.publication;
    for (int i = 0; i < publication.undo_size(); ++i) {
      const records::Undo& undo = publication.undo(i);
      const TableName target = *TableName::Parse(undo.target());
      backends::ComparedTable table{undo.table(), target.Text(), {&checks::PostgresDialect()}};
      checks::Comparison& comparison = table.comparison;
      RETURN_IF_ERROR(Explain(FindRows(undo, comparison)));
      ASSIGN_OR_RETURN(const ErasedRows erased,
                       FindErased(db_, batch_.id, undo, comparison.columns));
      const std::string& only = erased.restorable;
      if (!only.empty() && !RemovedTables(staging_, undo).empty())
        comparison.before = fmt::format("(SELECT * FROM {} s WHERE {})", comparison.before, only);
      ASSIGN_OR_RETURN(const Names primary_key, PrimaryKeyOf(db_, target));
      comparison.key = checks::MatchingKey(*checks::FindTable(contract, undo.table()), primary_key,
                                           comparison.columns);
      if (undo.mode() == v1::MODE_UPSERT) table.also_unchanged = RowsLeftAlone(undo.table());
      tables.push_back(std::move(table));
    }
    return absl::OkStatus();
  }

  absl::Status Verify() override {
    for (const auto& proof : proofs_) RETURN_IF_ERROR(Explain(runner_.Limited(proof)));
    return absl::OkStatus();
  }

 private:
  absl::Status Explain(const absl::Status& status) const {
    if (ReasonOf(status) != v1::ERROR_REASON_ROLLBACK_REFUSED) return status;
    return Error(v1::ERROR_REASON_ROWS_GONE,
                 "{} has no diff any more: its rows or columns have been changed from outside the "
                 "gate, or a crash has emptied its undo data",
                 batch_.Label());
  }

  // An upsert's undo data lacks the served rows that were the same, or newer.
  int64_t RowsLeftAlone(const std::string& name) const {
    int64_t rows = 0;
    for (const v1::PublishedTable& table : batch_.publication->publication().tables()) {
      if (table.table() == name) rows += table.rows_unchanged() + table.rows_outdated();
    }
    for (const records::AuditedRows& audited : batch_.audit->tables()) {
      if (audited.table() == name) rows -= audited.rows_deleted_later();
    }
    return rows;
  }

  absl::Status FindRows(const records::Undo& undo, checks::Comparison& comparison) {
    const TableName target = *TableName::Parse(undo.target());
    ASSIGN_OR_RETURN(const bool emptied,
                     staging_.AnyIsEmpty(db_, checks::ToNames(undo.unlogged())));
    if (undo.mode() == v1::MODE_APPEND && (emptied || undo.added().empty()))
      return FindByAuthor(undo, target, comparison);
    if (emptied) return ChangedFromOutside(target);
    if (checks::Replaces(undo.mode())) return FindReplaced(undo, comparison);
    ASSIGN_OR_RETURN(comparison.columns, ReadColumns(db_, {staging_.schema(), undo.added()}));
    comparison.after = staging_.Sql(undo.added());
    if (!undo.removed().empty()) comparison.before = staging_.Sql(undo.removed());
    return FollowTypesOf(db_, comparison.columns);
  }

  // The transaction that wrote an append's rows tells them from all others.
  absl::Status FindByAuthor(const records::Undo& undo, const TableName& target,
                            checks::Comparison& comparison) {
    ASSIGN_OR_RETURN(const AsPublished table, AsPublished::Of(db_, undo));
    const Change change{.target = target, .columns = table.columns()};
    ASSIGN_OR_RETURN(const std::string scope, FindAppended(db_, staging_, undo, change));
    comparison.columns = table.columns();
    comparison.after = fmt::format("(SELECT * FROM {} s WHERE {})", undo.target(), scope);
    proofs_.emplace_back(
        [this, &undo, change] { return FindAppended(db_, staging_, undo, change).status(); });
    return absl::OkStatus();
  }

  absl::Status FindReplaced(const records::Undo& undo, checks::Comparison& comparison) {
    ASSIGN_OR_RETURN(const AsPublished table, AsPublished::Of(db_, undo));
    ASSIGN_OR_RETURN(const std::string left, table.LeftBy(batch_));
    const std::string scope = ReplacedScope(staging_, undo);
    comparison.columns = table.columns();
    comparison.after = fmt::format("(SELECT * FROM {} s WHERE {})", left, scope);
    if (const std::string removed = table.Removed(staging_, undo); !removed.empty())
      comparison.before = "(" + removed + ")";
    proofs_.emplace_back([this, table, left, scope] {
      RETURN_IF_ERROR(table.RequireRemovedFit(staging_));
      return table.RequireSame(left, scope);
    });
    return absl::OkStatus();
  }

  std::vector<std::function<absl::Status()>> proofs_;
};

}  // namespace

absl::StatusOr<std::unique_ptr<backends::DiffSource>> OpenDiff(
    const backends::Session& session, const Settings& settings, Dumps& dumps,
    const v1::StoredContract& contract, const BatchRecord& batch, const records::Audit& audit) {
  if (batch.served()) {
    auto diff = std::make_unique<PublishedDiff>(session.db, settings, batch);
    RETURN_IF_ERROR(diff->Open(contract.contract()));
    return diff;
  }
  auto diff = std::make_unique<UnpublishedDiff>(session, settings, dumps, contract, batch, audit);
  RETURN_IF_ERROR(diff->Open());
  return diff;
}

}  // namespace wapgate::postgres
