#include "server/backends/postgres/served/own_rows.h"

#include <algorithm>
#include <functional>
#include <optional>

#include "server/backends/default_rules.h"
#include "server/backends/postgres/bounds.h"
#include "server/backends/postgres/served/fingerprints.h"
#include "server/backends/postgres/staging/part_writer.h"

namespace wapgate::postgres {
namespace {

using checks::NameList;

absl::Status Unproven(const TableName& target) {
  return Error(v1::ERROR_REASON_ROLLBACK_REFUSED,
               "{} has been changed from outside the gate, or restored from a dump, and its rows "
               "that look like this batch's could be another's; delete them by hand instead",
               target.Text());
}

// The rows as a publication wrote them, and the served table in which to find them.
class WrittenRows {
 public:
  WrittenRows(Connection& db, const Staging& staging, const records::Undo& undo,
              const Change& change)
      : db_(db),
        staging_(staging),
        undo_(undo),
        change_(change),
        target_(change.target.Sql()),
        near_(checks::Within(FromStored(undo.bounds()), "s")) {}

  absl::Status RequireUpserted() {
    RETURN_IF_ERROR(ReadShape());
    ASSIGN_OR_RETURN(const auto found, Match("found", "true"));
    return found ? absl::OkStatus() : ChangedFromOutside(change_.target);
  }

  // Equal values prove nothing, since another batch may have written the same. The transaction
  // that wrote a row does, until something rewrites it.
  absl::StatusOr<std::string> FindAppended() {
    ASSIGN_OR_RETURN(const Rows table, db_.Query("SELECT $1::regclass::oid", {target_}));
    const bool knows_author = undo_.has_author() && table[0].Int(0) == undo_.author().target();
    const std::string by_author = fmt::format("s.xmin = '{}'", undo_.author().xid());
    ASSIGN_OR_RETURN(const bool emptied,
                     staging_.AnyIsEmpty(db_, checks::ToNames(undo_.unlogged())));
    if (emptied || undo_.added().empty()) {
      const std::string scope = near_ + " AND " + by_author;
      ASSIGN_OR_RETURN(const int64_t found,
                       CountRows(db_, fmt::format("{} s WHERE {} AND NOT {}", target_, scope,
                                                  IsErased(undo_, change_.columns))));
      if (knows_author && found == undo_.author().rows()) return scope;
      return RewrittenSince(change_.target);
    }
    RETURN_IF_ERROR(ReadShape());
    if (knows_author) {
      ASSIGN_OR_RETURN(const auto own, Match("own", by_author));
      if (own) return *own;
    }
    ASSIGN_OR_RETURN(const auto alike, Match("found", "true"));
    if (!alike) return ChangedFromOutside(change_.target);
    Change undone = change_;
    undone.scope = *alike;
    RETURN_IF_ERROR(RequireUnfilled(db_, undone, added_since_));
    ASSIGN_OR_RETURN(const bool proven,
                     NoTwinIsGone(/*rewritten_whole=*/!knows_author || retyped_));
    if (!proven) return Unproven(change_.target);
    return *alike;
  }

 private:
  absl::Status ReadShape() {
    ASSIGN_OR_RETURN(const Columns written, ReadColumns(db_, {staging_.schema(), undo_.added()}));
    Names values;
    for (const Column& column : change_.columns) {
      const Column* then = checks::FindColumn(written, column.name);
      if (then == nullptr) {
        added_since_.push_back(column);
        continue;
      }
      retyped_ |= then->type.sql != column.type.sql;
      compared_.push_back(column.name);
      values.push_back(
          fmt::format("{0}::{1} AS {0}", checks::QuoteName(column.name), column.type.sql));
    }
    written_ = staging_.Sql(undo_.added());
    if (retyped_)
      written_ = fmt::format("(SELECT {} FROM {})", checks::Join(values, ", "), written_);
    ASSIGN_OR_RETURN(primary_key_, PrimaryKeyOf(db_, change_.target));
    if (!std::ranges::all_of(primary_key_, std::bind_front(checks::Contains, compared_)))
      primary_key_.clear();
    return absl::OkStatus();
  }

  // Finds one served row for each written one, also where rows repeat, among those that meet
  // `condition`. Returns a condition for them, unless one is missing.
  absl::StatusOr<std::optional<std::string>> Match(const char* purpose,
                                                   const std::string& condition) {
    const Names key = primary_key_.empty() ? checks::ToNames(undo_.key()) : primary_key_;
    const std::string by_index = key.empty()
                                     ? "true"
                                     : fmt::format("EXISTS (SELECT FROM {} a WHERE {})", written_,
                                                   checks::SameKey(key, "a", "s"));
    const std::string name = undo_.added() + "_" + purpose;
    const absl::StatusOr<int64_t> made =
        staging_.CreateAs(db_, name,
                          fmt::format(R"(
        SELECT table_id, row_id FROM (
          SELECT s.tableoid AS table_id, s.ctid AS row_id, a.copies,
                 row_number() OVER (PARTITION BY a.whole ORDER BY age(s.xmin)) AS copy
          FROM {} s JOIN (SELECT ROW({})::text, count(*) FROM {} w GROUP BY 1) a (whole, copies)
            ON ROW({})::text = a.whole WHERE {} AND {} AND {}) matches
        WHERE copy <= copies)",
                                      target_, NameList(compared_), written_,
                                      NameList(compared_, "s"), near_, by_index, condition));
    constexpr char kCannotCoerce[] = "42846";
    if (retyped_ && (IsRefusedData(made.status()) || SqlState(made.status()) == kCannotCoerce)) {
      return Error(v1::ERROR_REASON_ROLLBACK_REFUSED,
                   "the columns of {} have changed since, and no cast gives its rows their new "
                   "types; delete them by hand instead",
                   change_.target.Text());
    }
    RETURN_IF_ERROR(made.status());
    ASSIGN_OR_RETURN(const int64_t expected, CountRows(db_, written_ + " w"));
    if (*made != expected) return std::nullopt;
    return fmt::format(
        "{} AND EXISTS (SELECT FROM {} f WHERE f.table_id = s.tableoid AND f.row_id = s.ctid)",
        near_, staging_.Sql(name));
  }

  // Whether another append may have written a twin: a row with the values of one of the batch's.
  absl::StatusOr<bool> MayHaveTwin(int64_t batch, const records::Undo& other) {
    const Staging its(batch);
    const Names key = primary_key_.empty() ? compared_ : primary_key_;
    ASSIGN_OR_RETURN(const Columns columns, ReadColumns(db_, {its.schema(), other.added()}));
    if (!other.unlogged().empty() ||
        !std::ranges::all_of(key, std::bind_front(checks::Contains, checks::NamesOf(columns)))) {
      return true;
    }
    Names values;
    for (const Column& column : checks::Pick(change_.columns, key))
      values.push_back(checks::QuoteName(column.name) + "::" + column.type.sql);
    ASSIGN_OR_RETURN(
        const int64_t shared,
        CountRows(
            db_,
            fmt::format(
                "(SELECT ROW({0})::text FROM {1} w INTERSECT SELECT ROW({0})::text FROM {2}) i",
                checks::Join(values, ", "), written_, its.Sql(other.added()))));
    return shared > 0;
  }

  // Whether the rows with the batch's values are its own. They are if they have a primary key that
  // no other batch wrote. Without a key, a twin can also come by hand. They are then as good as
  // its own if the table has just as many rows as the gate gave it, and something other than an
  // edit has rewritten them all.
  absl::StatusOr<bool> NoTwinIsGone(bool rewritten_whole) {
    ASSIGN_OR_RETURN(const Rows history, db_.Query(R"(
        SELECT p.batch, p.generation > own.generation, p.rolled_back_at IS NOT NULL, p.undo_kept, p.record,
               coalesce(c.written_as, c.target)
        FROM wapgate.publications own JOIN wapgate.publications p USING (dataset)
        JOIN wapgate.changes c ON c.batch = p.batch AND c.target = $2
        WHERE own.batch = $1 ORDER BY p.generation)",
                                                   {staging_.batch(), change_.target.Text()}));
    bool alone = undo_.had_no_twin() || (!undo_.has_author() && !primary_key_.empty());
    int64_t given = 0;
    for (const Row& row : history) {
      const bool later = row.Bool(1);
      const std::string name_then = row.Text(5);
      records::Publication record;
      RETURN_IF_ERROR(row.Parse(4, record));
      for (const v1::PublishedTable& table : record.publication().tables()) {
        if (table.target() != name_then) continue;
        if (row.Bool(2)) {
          rewritten_whole |= later && table.mode() != v1::MODE_APPEND;
        } else {
          given = (table.mode() == v1::MODE_REPLACE ? 0 : given - table.rows_removed()) +
                  backends::RowsInserted(table);
        }
      }
      const bool matters = later || (row.Bool(3) && !undo_.had_no_twin());
      if (!matters || row.Bool(2) || row.Int(0) == staging_.batch()) continue;
      for (const records::Undo& other : record.undo()) {
        ASSIGN_OR_RETURN(const TableName its_target, TableName::Parse(other.target()));
        if (!alone || its_target.Text() != name_then || other.mode() != v1::MODE_APPEND) continue;
        ASSIGN_OR_RETURN(const bool shared, MayHaveTwin(row.Int(0), other));
        alone = !shared;
      }
    }
    if (alone && !primary_key_.empty()) return true;
    if (!rewritten_whole) return false;
    ASSIGN_OR_RETURN(const int64_t served, CountRows(db_, target_));
    return served == given;
  }

  Connection& db_;
  const Staging& staging_;
  const records::Undo& undo_;
  const Change& change_;
  const std::string target_;
  const std::string near_;

  std::string written_;  // a relation, with the columns `compared_` in their present types
  Names compared_;
  Columns added_since_;
  Names primary_key_;
  bool retyped_ = false;
};

}  // namespace

absl::Status ChangedFromOutside(const TableName& target) {
  return Error(v1::ERROR_REASON_ROLLBACK_REFUSED,
               "rows that it wrote to {} have since been changed from outside the gate, or by a "
               "trigger, and a rollback would lose that; publish a corrected batch instead",
               target.Text());
}

absl::Status RewrittenSince(const TableName& target) {
  return Error(
      v1::ERROR_REASON_ROLLBACK_REFUSED,
      "rows that it wrote to {} have since been changed from outside the gate, or restored "
      "from a dump, and a rollback could lose a change; publish a corrected batch instead",
      target.Text());
}

absl::Status NoteAuthor(Connection& db, int64_t batch, const Change& change, records::Undo& undo) {
  // No function names the current subtransaction, but a row that it writes does.
  ASSIGN_OR_RETURN(const Rows found, db.QueryOften(R"(
      UPDATE wapgate.batches SET row_count = row_count WHERE id = $1
      RETURNING xmin, $2::regclass::oid,
                EXISTS (SELECT FROM pg_index WHERE indrelid = $2::regclass AND indisprimary))",
                                                   {batch, undo.target()}));
  records::Author& author = *undo.mutable_author();
  author.set_xid(static_cast<uint32_t>(found[0].Int(0)));
  author.set_target(static_cast<uint32_t>(found[0].Int(1)));
  author.set_rows(change.source_rows);
  undo.set_had_no_twin(found[0].Bool(2));
  return absl::OkStatus();
}

absl::StatusOr<records::Author> LastAuthor(Connection& db, int64_t batch, const Change& change) {
  records::Undo undo;
  undo.set_target(change.target.Sql());
  RETURN_IF_ERROR(WithSavepoint(db, [&] { return NoteAuthor(db, batch, change, undo); }));
  return undo.author();
}

absl::StatusOr<std::string> FindAppended(Connection& db, const Staging& staging,
                                         const records::Undo& undo, const Change& change) {
  return WrittenRows(db, staging, undo, change).FindAppended();
}

absl::Status RequireUpserted(Connection& db, const Staging& staging, const records::Undo& undo,
                             const Change& change) {
  return WrittenRows(db, staging, undo, change).RequireUpserted();
}

absl::Status RequireUnfilled(Connection& db, const Change& change, const Columns& added_since) {
  for (const Column& column : added_since) {
    if (column.generated) continue;
    const std::string value = NameList({column.name}, "s");
    // What the column's rows got when it was added, which may have been the time of day.
    std::string unfilled = fmt::format(R"(EXISTS (
        SELECT FROM pg_attribute a WHERE a.attrelid = s.tableoid AND a.attname = $1 AND
          CASE WHEN a.atthasmissing THEN {} AND a.attmissingval::text = ARRAY[{}]::text ELSE {}::text IS NULL END))",
                                       column.has_default || change.source_rows == 0, value, value);
    if (column.has_default && column.sequence.empty()) {
      unfilled += fmt::format(R"( OR {}::text COLLATE "C" = (({})::{})::text)", value,
                              column.expression, column.type.sql);
    }
    ASSIGN_OR_RETURN(const Rows filled,
                     db.Query(fmt::format("SELECT FROM {} s WHERE {} AND ({}) IS NOT TRUE LIMIT 1",
                                          change.target.Sql(), change.scope, unfilled),
                              {column.name}));
    if (filled.empty()) continue;
    return Error(v1::ERROR_REASON_ROLLBACK_REFUSED,
                 "column '{}' of {} was added since and filled from outside the gate, and a "
                 "rollback would lose that; publish a corrected batch instead",
                 column.name, change.target.Text());
  }
  return absl::OkStatus();
}

}  // namespace wapgate::postgres
