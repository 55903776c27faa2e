#include "server/backends/postgres/erase/undo_data.h"

#include <algorithm>
#include <functional>

#include "checks/contract/settings.h"
#include "server/backends/postgres/bounds.h"
#include "server/backends/postgres/served/as_published.h"
#include "server/backends/postgres/served/fingerprints.h"
#include "server/backends/postgres/served/undo.h"
#include "server/records/erasure.h"

namespace wapgate::postgres {
namespace {

// Adds the rows `s` that meet the condition to `undo.erased`, and returns their number.
absl::StatusOr<int64_t> NoteErased(Connection& db, records::Undo& undo, const std::string& relation,
                                   const Columns& columns, const std::string& condition) {
  ASSIGN_OR_RETURN(const Rows hashes, db.Query(fmt::format("SELECT {} FROM {} s WHERE {}",
                                                           RowHash(columns), relation, condition)));
  for (const Row& hash : hashes) undo.add_erased(hash.Int(0));
  return std::ssize(hashes.rows);
}

absl::StatusOr<bool> IsStillTarget(Connection& db, const records::Undo& undo,
                                   const records::Author& author) {
  ASSIGN_OR_RETURN(const Rows table, db.Query("SELECT $1::regclass::oid", {undo.target()}));
  return table[0].Int(0) == author.target();
}

}  // namespace

absl::StatusOr<bool> UndoErasure::Mark() {
  for (records::Undo& undo : *record_.mutable_undo()) {
    ASSIGN_OR_RETURN(const bool clear, MarkTable(undo));
    if (!clear) return false;
  }
  return true;
}

absl::StatusOr<bool> UndoErasure::MarkTable(records::Undo& undo) {
  if (matcher_.Spares(*TableName::Parse(undo.target()))) return true;
  Names names = checks::ToNames(undo.retired());
  names.insert(names.end(), {undo.added(), undo.removed()});
  ASSIGN_OR_RETURN(auto tables, ReadKeptTables(db_, staging_, undo.table(), names));
  ASSIGN_OR_RETURN(const Columns served, ReadColumns(db_, *TableName::Parse(undo.target())));
  if (served.empty()) return false;
  if (!matcher_.Has(served) && std::ranges::none_of(tables, [&](const KeptTable& kept) {
        return matcher_.Has(kept.columns);
      })) {
    return true;
  }
  for (const KeptTable& kept : tables) {
    if (!matcher_.Has(kept.columns)) return false;
    ASSIGN_OR_RETURN(const bool unreadable,
                     AnyRow(db_, kept.sql, matcher_.Unreadable(kept.table, kept.columns)));
    if (unreadable) return false;
    RETURN_IF_ERROR(matcher_.NoteKeys(kept.table, kept.sql, kept.columns));
    if (kept.name != undo.added()) continue;
    RETURN_IF_ERROR(
        NoteErased(db_, undo, kept.sql, kept.columns, matcher_.Equal(kept.table, kept.columns))
            .status());
  }
  rows_[undo.table()] = std::move(tables);
  if (checks::Replaces(undo.mode())) return MarkReplaced(undo);
  if (undo.added().empty()) RETURN_IF_ERROR(MarkByAuthor(undo, served));
  return true;
}

// A replacement keeps no copy of what it wrote, only a fingerprint.
absl::StatusOr<bool> UndoErasure::MarkReplaced(records::Undo& undo) {
  const absl::StatusOr<AsPublished> table = AsPublished::Of(db_, undo);
  if (ReasonOf(table.status()) == v1::ERROR_REASON_ROLLBACK_REFUSED) return false;
  RETURN_IF_ERROR(table.status());
  ASSIGN_OR_RETURN(const std::string left, table->LeftBy(batch_));
  const std::string scope = ReplacedScope(staging_, undo);
  const std::string matching = scope + " AND " + matcher_.Equal(undo.table(), table->columns());
  ASSIGN_OR_RETURN(const bool same, table->IsSame(left, scope));
  ASSIGN_OR_RETURN(const bool any, AnyRow(db_, left, matching));
  // Either it wrote no such row; or they are still there, and the difference is another edit.
  if (same != any) return true;
  if (!same) {
    ASSIGN_OR_RETURN(const int64_t rows, CountRows(db_, left + " s WHERE " + scope));
    ASSIGN_OR_RETURN(const int64_t deleted, CountDeletedByHand(undo, scope, rows));
    if (deleted <= 0) return true;
    NoteDeletedByHand(undo, deleted);
  } else if (undo.by_authorship()) {
    ASSIGN_OR_RETURN(*undo.mutable_last_author(),
                     AuthorOf(db_, fmt::format("(SELECT xmin FROM {} s WHERE {}) s", left, scope),
                              *TableName::Parse(undo.target()), 0));
  }
  RETURN_IF_ERROR(NoteErased(db_, undo, table->AsThen(left, matching), table->columns(),
                             "NOT " + IsErased(undo, table->columns()))
                      .status());
  ASSIGN_OR_RETURN(const Fingerprint others,
                   FingerprintOf(db_, table->AsThen(left, scope), table->columns(),
                                 "NOT " + IsErased(undo, table->columns())));
  others.StoreIn(undo);
  undo.clear_fingerprint();
  undo.clear_by_authorship();
  return true;
}

// How many of a replacement's rows are missing, if all `left` others are served as it wrote them.
// Otherwise 0.
absl::StatusOr<int64_t> UndoErasure::CountDeletedByHand(records::Undo& undo,
                                                        const std::string& scope, int64_t left) {
  int64_t written = 0;
  if (undo.by_authorship()) {
    for (const v1::PublishedTable& table : record_.publication().tables()) {
      if (table.table() == undo.table()) written = table.rows();
    }
    ASSIGN_OR_RETURN(
        const records::Author author,
        AuthorOf(db_, fmt::format("(SELECT xmin FROM {} s WHERE {}) s", undo.target(), scope),
                 *TableName::Parse(undo.target()), written));
    if (left > 0 && SoleAuthorship(author) != undo.fingerprint()) return 0;
    *undo.mutable_last_author() = author;
  } else if (!undo.text_fingerprint().empty()) {
    written = Fingerprint::RowsIn(undo);
  }
  ASSIGN_OR_RETURN(const bool comparable, IsStillTarget(db_, undo, undo.last_author()));
  if (!comparable) return 0;
  ASSIGN_OR_RETURN(const int64_t unchanged,
                   CountRows(db_, fmt::format("{} s WHERE {} AND age(s.xmin) >= age('{}'::xid)",
                                              undo.target(), scope, undo.last_author().xid())));
  if (unchanged != left) return 0;
  ASSIGN_OR_RETURN(const AsPublished table, AsPublished::Of(db_, undo));
  ASSIGN_OR_RETURN(const int64_t erased,
                   CountRows(db_, fmt::format("{} s WHERE {}", table.AsThen(undo.target(), scope),
                                              IsErased(undo, table.columns()))));
  return written - (left - erased);
}

// An append that was swapped in keeps only the transaction that wrote its rows, and their number.
absl::Status UndoErasure::MarkByAuthor(records::Undo& undo, const Columns& served) {
  ASSIGN_OR_RETURN(const bool comparable, IsStillTarget(db_, undo, undo.author()));
  if (!comparable) return absl::OkStatus();
  const std::string near = checks::Within(FromStored(undo.bounds()), "s");
  const std::string by_author = fmt::format("s.xmin = '{}'", undo.author().xid());
  const std::string own =
      fmt::format("{} AND {} AND NOT {}", near, by_author, IsErased(undo, served));
  ASSIGN_OR_RETURN(const int64_t left, CountRows(db_, undo.target() + " s WHERE " + own));
  ASSIGN_OR_RETURN(const int64_t matching,
                   NoteErased(db_, undo, undo.target(), served,
                              own + " AND " + matcher_.Equal(undo.table(), served)));
  int64_t gone = matching;
  if (matching == 0 && left < undo.author().rows()) {
    ASSIGN_OR_RETURN(const bool rewritten,
                     AnyRow(db_, undo.target(), near + " AND NOT " + by_author));
    if (rewritten) return absl::OkStatus();
    gone = undo.author().rows() - left;
    NoteDeletedByHand(undo, gone);
  }
  undo.mutable_author()->set_rows(undo.author().rows() - gone);
  return absl::OkStatus();
}

void UndoErasure::NoteDeletedByHand(const records::Undo& undo, int64_t rows) {
  response_.add_notes(fmt::format(
      "Of the rows that batch '{}' wrote to {}, {} been deleted by hand. The gate takes that for "
      "this erasure, and will not refuse a rollback for it.",
      batch_.batch.batch_id(), TableName::Parse(undo.target())->Text(),
      rows == 1 ? "1 has" : fmt::format("{} have", rows)));
}

absl::Status UndoErasure::AfterDeleting(records::Undo& undo, const std::string& name,
                                        int64_t deleted) {
  if (deleted == 0) return absl::OkStatus();
  // So that the deleted rows leave its files too.
  RETURN_IF_ERROR(db_.Run(
      fmt::format("ALTER TABLE {} SET (autovacuum_enabled = on, autovacuum_vacuum_threshold = 0, "
                  "autovacuum_vacuum_scale_factor = 0)",
                  staging_.Sql(name))));
  // An empty table is no longer the sign of a crash.
  ASSIGN_OR_RETURN(const bool empty, staging_.AnyIsEmpty(db_, {name}));
  auto& unlogged = *undo.mutable_unlogged();
  if (empty) unlogged.erase(std::remove(unlogged.begin(), unlogged.end(), name), unlogged.end());
  return absl::OkStatus();
}

absl::Status UndoErasure::Delete() {
  for (records::Undo& undo : *record_.mutable_undo()) {
    if (!rows_.contains(undo.table())) continue;
    for (const KeptTable& kept : rows_.at(undo.table())) {
      ASSIGN_OR_RETURN(const int64_t rows,
                       DeleteRows(db_, kept.sql, matcher_.Equal(kept.table, kept.columns)));
      RETURN_IF_ERROR(AfterDeleting(undo, kept.name, rows));
      response_.set_undo_rows(response_.undo_rows() + rows);
    }
    if (undo.entries().empty()) continue;
    ASSIGN_OR_RETURN(const int64_t keys,
                     EraseEntries(db_, matcher_, undo.table(), checks::ToNames(undo.key()),
                                  staging_.Sql(undo.entries()), "true"));
    RETURN_IF_ERROR(AfterDeleting(undo, undo.entries(), keys));
    response_.set_feed_keys(response_.feed_keys() + keys);
  }
  return absl::OkStatus();
}

absl::Status UndoErasure::TrimPartitions(records::Undo& undo, const std::vector<UndoErasure>& all) {
  const Names key = checks::ToNames(undo.key());
  const std::string by = checks::NameList(key);
  const std::string partitions = staging_.Sql(undo.partitions());
  ASSIGN_OR_RETURN(const Columns served, ReadColumns(db_, *TableName::Parse(undo.target())));
  std::string unused =
      fmt::format("SELECT {0} FROM {1} EXCEPT SELECT {0} FROM {2} s WHERE {3} AND NOT {4}", by,
                  partitions, undo.target(), checks::Within(FromStored(undo.bounds()), "s"),
                  matcher_.Equal(undo.table(), served));
  for (const UndoErasure& other : all) {
    for (const records::Undo& its : other.record_.undo()) {
      if (its.target() != undo.target() || !other.rows_.contains(its.table())) continue;
      for (const KeptTable& kept : other.rows_.at(its.table())) {
        const Names has = checks::NamesOf(kept.columns);
        if (std::ranges::all_of(key, std::bind_front(checks::Contains, has)))
          unused += fmt::format(" EXCEPT SELECT {} FROM {}", by, kept.sql);
      }
    }
  }
  ASSIGN_OR_RETURN(
      const int64_t rows,
      DeleteRows(db_, partitions,
                 fmt::format("EXISTS (SELECT FROM ({}) u WHERE ({}) IS NOT DISTINCT FROM ({}))",
                             unused, checks::NameList(key, "u"), checks::NameList(key, "s"))));
  return AfterDeleting(undo, undo.partitions(), rows);
}

absl::Status UndoErasure::Finish(const std::vector<UndoErasure>& all) {
  for (records::Undo& undo : *record_.mutable_undo()) {
    if (!rows_.contains(undo.table())) continue;
    if (!undo.partitions().empty()) RETURN_IF_ERROR(TrimPartitions(undo, all));
    undo.clear_bounds();  // They are values of rows, and only make a rollback faster.
  }
  return records::RewritePublication(db_, batch_.id, record_);
}

}  // namespace wapgate::postgres
