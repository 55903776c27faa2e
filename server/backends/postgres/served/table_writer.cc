#include "server/backends/postgres/served/table_writer.h"

#include <algorithm>
#include "common/masking.h"
#include "server/backends/postgres/staging/schema.h"

namespace wapgate::postgres {
namespace {

using checks::Contains;
using checks::EachName;
using checks::NameList;

// Beyond this, the columns of two rows do not fit the 1,664 that one step of a plan can yield.
constexpr size_t kMaxJoinedColumns = 800;

// Whether the rows `s` and `b` differ in any of these columns, by their text.
std::string Differ(const Names& names, size_t table_width) {
  const auto text = [&](const char* row) {
    if (table_width <= kMaxJoinedColumns) return fmt::format("ROW({})::text", NameList(names, row));
    // As a whole, a row is one column.
    return fmt::format("(SELECT ROW({})::text FROM unnest(ARRAY[{}.*]) w)", NameList(names, "w"),
                       row);
  };
  return text("s") + " <> " + text("b");
}

}  // namespace

TableWriter::TableWriter(Connection& db, Change& change, std::vector<Reference> references)
    : db_(db),
      change_(change),
      references_(std::move(references)),
      target_(change.target.Sql()),
      differences_(!references_.empty() && !change.scope.empty() && !change.source.empty() &&
                   change.key.empty()),
      leaving_(change.scope) {
  if (differences_) change.key = references_[0].to_columns;
  if (change.key.empty()) return;
  matches_ = checks::SameKey(change.key, "s", "b");
  if (change.scope.empty()) {
    matches_ += " AND " + change.near;
    leaving_ = change.deleted;
    return;
  }
  leaving_ += fmt::format(" AND NOT EXISTS (SELECT FROM {} b WHERE {})", change.source, matches_);
  matches_ += " AND " + change.scope;
}

bool TableWriter::IsReferredToBy(const TableName& table) const {
  return std::any_of(references_.begin(), references_.end(), [&](const Reference& reference) {
    return reference.from == table || reference.from_root == table;
  });
}

absl::Status TableWriter::Delete(const std::string& condition) {
  ASSIGN_OR_RETURN(const Rows deleted,
                   db_.Query(fmt::format("DELETE FROM {} s WHERE {}", target_, condition)));
  touched_ += deleted.affected;
  return absl::OkStatus();
}

absl::Status TableWriter::RequireNoneLeft() {
  if (!change_.traits.has_triggers && !change_.traits.has_rules) return absl::OkStatus();
  ASSIGN_OR_RETURN(const Rows left,
                   db_.Query(fmt::format("SELECT FROM {} s WHERE {} LIMIT 1", target_, leaving_)));
  if (left.empty()) return absl::OkStatus();
  return Refusal(change_.name, "a trigger or a rule kept rows that were to be replaced in " +
                                   change_.target.Text());
}

// A child's row has columns of its own, which no undo data would bring back.
absl::Status TableWriter::RequireNoChildRows() {
  if (!change_.traits.has_children) return absl::OkStatus();
  ASSIGN_OR_RETURN(const Rows found,
                   db_.Query(fmt::format("SELECT s.tableoid::regclass FROM {} s WHERE s.tableoid "
                                         "<> $1::regclass AND {} LIMIT 1",
                                         target_, leaving_),
                             {target_}));
  if (found.empty()) return absl::OkStatus();
  return Error(v1::ERROR_REASON_DATABASE_REFUSED,
               "this would delete rows of {}, which inherits from {}; gate that table by itself",
               found[0].Text(0), change_.target.Text());
}

absl::Status TableWriter::RequireNoReset(const std::string& pairs, const std::string& overwrites) {
  for (const Reference& reference : references_) {
    if (!reference.resets_on_update) continue;
    ASSIGN_OR_RETURN(
        const Rows found,
        db_.Query(fmt::format(
            "SELECT FROM {} JOIN {} r ON {} WHERE {} AND ROW({})::text <> ROW({})::text LIMIT 1",
            pairs, reference.from.Sql(), reference.refers, overwrites,
            NameList(reference.to_columns, "s"), NameList(reference.to_columns, "b"))));
    if (found.empty()) continue;
    return Refusal(change_.name,
                   fmt::format("changing ({}) in {} would make foreign key \"{}\" reset rows of {}",
                               checks::Join(reference.to_columns, ", "), change_.target.Text(),
                               reference.name, reference.from.Text()));
  }
  return absl::OkStatus();
}

absl::Status TableWriter::DeleteUnreferenced() {
  if (leaving_.empty()) return absl::OkStatus();
  RETURN_IF_ERROR(RequireNoChildRows());
  if (references_.empty()) {
    RETURN_IF_ERROR(Delete(leaving_));
    return RequireNoneLeft();
  }
  // Nobody may start to refer to these rows between the test and the delete.
  RETURN_IF_ERROR(
      db_.Run(fmt::format("SELECT count(*) FROM (SELECT FROM {} s WHERE {} FOR UPDATE OF s) locked",
                          target_, leaving_)));
  return Delete(Unreferenced(Periods::kHold));
}

std::string TableWriter::Unreferenced(Periods periods) const {
  std::string unreferenced = leaving_;
  for (const Reference& reference : references_) {
    if (reference.by_period && periods == Periods::kLetGo) continue;
    unreferenced += fmt::format(" AND NOT EXISTS (SELECT FROM {} r WHERE {})", reference.from.Sql(),
                                reference.refers);
  }
  return unreferenced;
}

absl::Status TableWriter::DeleteRest() {
  if (leaving_.empty() || references_.empty()) return absl::OkStatus();
  for (const Reference& reference : references_) {
    // A row that is leaving too does not hold its parent back.
    ASSIGN_OR_RETURN(const Rows held,
                     db_.Query(fmt::format(R"(
        WITH leaving AS MATERIALIZED (
          SELECT s.tableoid AS _wapgate_table, s.ctid AS _wapgate_row, {0} FROM {1} s WHERE {2})
        SELECT ROW({0})::text FROM leaving s JOIN {3} r ON {4}
        WHERE NOT EXISTS (SELECT FROM leaving l WHERE l._wapgate_table = r.tableoid AND l._wapgate_row = r.ctid)
        LIMIT 1)",
                                           NameList(reference.to_columns, "s"), target_, leaving_,
                                           reference.from.Sql(), reference.refers)));
    if (held.empty()) continue;
    return Refusal(
        change_.name,
        fmt::format("the row of {} with ({})={} would be deleted, but {} still refers to "
                    "it by foreign key \"{}\"",
                    change_.target.Text(), checks::Join(reference.to_columns, ", "),
                    OrMask(held[0].Text(0)), reference.from.Text(), reference.name));
  }
  RETURN_IF_ERROR(Delete(leaving_));
  return RequireNoneLeft();
}

absl::StatusOr<int64_t> TableWriter::Execute(const Update& update, const std::string& insert) {
  // A period's successors overlap it, so they cannot come before it goes.
  const bool deletes = !leaving_.empty() && std::ranges::any_of(references_, &Reference::by_period);
  if (!deletes && update.statement.empty() && change_.written_into.empty()) {
    ASSIGN_OR_RETURN(const Rows inserted, db_.QueryScript(insert));
    return inserted.affected;
  }
  // One statement, at whose end the foreign keys are checked, since rows may refer to each other.
  // Each step waits for those before it, which free their unique values.
  std::string sql = "WITH " + update.prelude;
  std::string waits;
  const auto add_step = [&](const char* name, const std::string& statement) {
    sql += fmt::format("{} AS ({}{} RETURNING {}), ", name, statement, waits,
                       change_.written_into.empty() ? "1" : "s.*");
    waits += fmt::format(" AND (SELECT count(*) FROM {}) >= 0", name);
  };
  if (deletes) {
    add_step("deleted",
             fmt::format("DELETE FROM {} s WHERE {}", target_, Unreferenced(Periods::kLetGo)));
  }
  if (!update.statement.empty()) add_step("updated", update.statement);
  add_step("inserted", insert);
  sql += fmt::format("written AS ({}TABLE inserted)",
                     update.statement.empty() ? "" : "TABLE updated UNION ALL ");
  if (!change_.written_into.empty()) {
    sql += fmt::format(", kept AS (INSERT INTO {} TABLE written)", change_.written_into);
  }
  ASSIGN_OR_RETURN(const Rows written, db_.Query(sql + " SELECT count(*) FROM written"));
  return written[0].Int(0);
}

// PostgreSQL checks a unique index after each row, in an order of its own.
absl::StatusOr<int64_t> TableWriter::ExecuteInAnyOrder(const Update& update,
                                                       const std::string& insert) {
  if (update.rows < 2) return Execute(update, insert);
  absl::StatusOr<int64_t> written;
  const absl::Status status =
      WithSavepoint(db_, [&] { return (written = Execute(update, insert)).status(); });
  if (!Contains({"23505", "23P01"}, SqlState(status))) {  // unique or exclusion
    RETURN_IF_ERROR(status);
    return written;
  }
  ASSIGN_OR_RETURN(const bool unnoticed, MayReinsert());
  if (unnoticed) return Execute(AsReinsertion(update), insert);
  ASSIGN_OR_RETURN(const int64_t updated, UpdateInTurn(update));
  ASSIGN_OR_RETURN(const int64_t inserted, Execute({}, insert));
  return updated + inserted;
}

// Whether deleting rows and inserting them again, in one statement, is the same as updating them.
absl::StatusOr<bool> TableWriter::MayReinsert() {
  const Traits& traits = change_.traits;
  if (traits.has_triggers || traits.has_rules || traits.has_children) return false;
  Names referring;
  for (const Reference& reference : references_) referring.push_back(reference.from.Sql());
  ASSIGN_OR_RETURN(const Rows may, db_.Query(R"(
      SELECT has_table_privilege($1::text, 'DELETE') AND NOT EXISTS (
        SELECT FROM pg_constraint WHERE contype = 'f' AND conrelid = ANY ($2::regclass[]::oid[])
          AND (confdeltype <> 'a' OR confupdtype <> 'a'))
      )",
                                             {target_, referring}));
  return may[0].Bool(0);
}

TableWriter::Update TableWriter::AsReinsertion(Update update) const {
  const Names writable = checks::WritableNames(change_.columns);
  Names values;
  for (const std::string& name : writable)
    values.push_back(NameList({name}, Contains(update.columns, name) ? "b" : "s"));
  update.prelude = fmt::format("gone AS (DELETE FROM {} s USING {} b WHERE {} RETURNING {}),",
                               target_, change_.source, update.pairs, checks::Join(values, ", "));
  update.statement = fmt::format(
      "INSERT INTO {} AS s ({}) OVERRIDING SYSTEM VALUE SELECT * FROM gone WHERE (SELECT count(*) "
      "FROM gone) >= 0",
      target_, NameList(writable));
  return update;
}

absl::StatusOr<int64_t> TableWriter::UpdateInTurn(const Update& update) {
  const std::string kept =
      change_.written_into.empty()
          ? ""
          : fmt::format(", kept AS (INSERT INTO {} TABLE updated)", change_.written_into);
  ASSIGN_OR_RETURN(
      const Rows updated,
      db_.Query(OwnSql("SELECT wapgate.update_in_turn($1, ARRAY(SELECT b.ctid FROM {} s JOIN "
                       "{} b ON {} ORDER BY {}))",
                       target_, change_.source, update.pairs, NameList(change_.key, "b")),
                {fmt::format("WITH updated AS ({} AND b.ctid = $1 RETURNING s.*){} SELECT count(*) "
                             "FROM updated",
                             update.statement, kept)}));
  return updated[0].Int(0);
}

absl::StatusOr<TableWriter::Update> TableWriter::PlanUpdate() {
  Names updated;
  Names fixed;  // an identity column that is GENERATED ALWAYS cannot be updated
  for (const Column& column : change_.columns) {
    const bool supplied = Contains(change_.supplied, column.name);
    // Equal keys can be spelt differently, as 1.0 and 1.00 are, and the audit saw the new spelling.
    const bool same = Contains(change_.key, column.name) && checks::SpellsValuesOneWay(column);
    if (column.generated || same || (!supplied && (!differences_ || column.identity_always))) {
      continue;
    }
    (column.identity_always ? fixed : updated).push_back(column.name);
  }
  const auto differ = [&](const Names& names) { return Differ(names, change_.columns.size()); };
  const std::string overwrites = change_.overwrite_if + " AND " + differ(updated);
  const std::string pairs = fmt::format("{} s JOIN {} b ON {}", target_, change_.source, matches_);

  ASSIGN_OR_RETURN(const Rows counts,
                   db_.Query(fmt::format(
                       R"(
      SELECT count(*), count(*) FILTER (WHERE {0}), count(*) FILTER (WHERE {1} AND {2}),
             count(DISTINCT b.ctid), {3}, count(*) FILTER (WHERE {1}) FROM {4})",
                       overwrites, change_.overwrite_if, differ(fixed),
                       differences_ ? "count(DISTINCT (s.tableoid, s.ctid))" : "count(*)", pairs)));
  const int64_t matched = counts[0].Int(0);
  const int64_t overwritten = counts[0].Int(1);
  if (counts[0].Int(3) != matched || counts[0].Int(4) != matched) {
    return Refusal(change_.name,
                   fmt::format("the key ({}) repeats in {}", checks::Join(change_.key, ", "),
                               counts[0].Int(3) != matched ? change_.target.Text() : "the batch"));
  }
  if (counts[0].Int(2) > 0) {
    return Refusal(change_.name,
                   fmt::format("{} is GENERATED ALWAYS AS IDENTITY, and cannot be updated",
                               checks::Join(fixed, ", ")));
  }
  if (!differences_) {
    change_.rows_updated = overwritten;
    change_.rows_unchanged = counts[0].Int(5) - overwritten;
    change_.rows_outdated = matched - counts[0].Int(5);
  }

  if (overwritten == 0) return Update{.matched = matched};
  if (!change_.overwritten_into.empty()) {
    RETURN_IF_ERROR(db_.Run(fmt::format("INSERT INTO {} SELECT s.* FROM {} WHERE {}",
                                        change_.overwritten_into, pairs, overwrites)));
  }
  RETURN_IF_ERROR(RequireNoReset(pairs, overwrites));
  return Update{
      fmt::format("UPDATE {} s SET {} FROM {} b WHERE {} AND {}", target_,
                  EachName(updated, "{0} = b.{0}", ", "), change_.source, matches_, overwrites),
      overwritten, matched, updated, matches_ + " AND " + overwrites};
}

absl::Status TableWriter::Write() {
  if (change_.source.empty()) return absl::OkStatus();
  if (!change_.written_into.empty()) {
    RETURN_IF_ERROR(
        CreateStaged(db_, fmt::format("{} (LIKE {})", change_.written_into, target_)).status());
  }
  const Names writable = checks::WritableNames(change_.columns);
  std::string insert =
      fmt::format("INSERT INTO {} AS s ({}) OVERRIDING SYSTEM VALUE SELECT {} FROM {} b", target_,
                  NameList(writable), NameList(writable, "b"), change_.source);
  Update update;
  if (!matches_.empty()) {
    ASSIGN_OR_RETURN(update, PlanUpdate());
    insert += fmt::format(" WHERE NOT EXISTS (SELECT FROM {} s WHERE {})", target_, matches_);
  }
  // A policy cannot narrow a plain insert in silence, so it may apply.
  const bool policies = change_.traits.row_security && matches_.empty();
  if (policies) RETURN_IF_ERROR(db_.Script("SET LOCAL row_security = on"));
  ASSIGN_OR_RETURN(const int64_t written, ExecuteInAnyOrder(update, insert));
  if (policies) RETURN_IF_ERROR(db_.Script("SET LOCAL row_security = off"));

  touched_ += written;
  const int64_t expected = update.rows + change_.source_rows - update.matched;
  if (written == expected) return absl::OkStatus();
  return Refusal(change_.name,
                 fmt::format("{} took {} of {} rows; a trigger or a rule dropped the others",
                             change_.target.Text(), written, expected));
}

absl::Status TableWriter::Settle() {
  if (change_.is_rehearsal) return absl::OkStatus();
  if (!change_.source.empty()) {
    RETURN_IF_ERROR(AdvanceSequences(db_, change_.columns, change_.supplied, change_.source));
  }
  // As autovacuum does: once a tenth of the table has changed.
  if (touched_ * 10 <= change_.traits.estimated_rows) return absl::OkStatus();
  return db_.Run("SELECT wapgate.analyze_served($1, $1, $2)", {target_, change_.source_rows});
}

}  // namespace wapgate::postgres
