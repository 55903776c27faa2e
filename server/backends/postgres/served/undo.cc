#include "server/backends/postgres/served/undo.h"

#include "checks/contract/settings.h"
#include "common/digest.h"
#include "server/backends/postgres/served/changes.h"

namespace wapgate::postgres {
namespace {

using checks::NameList;
using checks::ToNames;
using checks::TypeKind;

absl::Status ChangedFromOutside(const Change& change) {
  return Error(v1::ERROR_REASON_ROLLBACK_REFUSED,
               "rows that it wrote to {} have since been changed from outside the gate, or by a "
               "trigger, and a "
               "rollback would lose that; publish a corrected batch instead",
               change.target.Text());
}

// Whether the type has a hash that is the same in every database, and follows its value.
bool HashesItself(const checks::ColumnType& type) {
  return !type.is_array && type.kind != TypeKind::kJson && type.kind != TypeKind::kEnum &&
         type.kind != TypeKind::kOther;
}

absl::StatusOr<int64_t> CountRows(Connection& db, const std::string& relation) {
  ASSIGN_OR_RETURN(const Rows rows, db.Query("SELECT count(*) FROM " + relation));
  return rows[0].Int(0);
}

// Finds one served row for each added one, also where rows repeat, and returns a condition for
// them.
absl::StatusOr<std::string> FindAdded(Connection& db, const Staging& staging,
                                      const records::Undo& undo, const Change& change) {
  const std::string added = staging.Sql(undo.added());
  const std::string found = staging.Sql(undo.added() + "_found");
  ASSIGN_OR_RETURN(const Rows primary, db.Query(fmt::format(R"(
      SELECT {}(conrelid, conkey) FROM pg_constraint
      WHERE conrelid = $1::regclass AND contype = 'p')",
                                                            Routine("column_names")),
                                                {change.target.Sql()}));
  const Names key = primary.empty() ? ToNames(undo.key()) : primary[0].Texts(0);
  const std::string by_index = key.empty() ? "true"
                                           : fmt::format("EXISTS (SELECT FROM {} a WHERE {})",
                                                         added, checks::SameKey(key, "a", "s"));
  const Names all = checks::NamesOf(change.columns);
  ASSIGN_OR_RETURN(const Rows made, db.Query(fmt::format(R"(
      CREATE TABLE {} AS SELECT table_id, row_id FROM (
        SELECT s.tableoid AS table_id, s.ctid AS row_id, a.copies,
               row_number() OVER (PARTITION BY a.whole ORDER BY age(s.xmin)) AS copy
        FROM {} s JOIN (SELECT ROW({})::text, count(*) FROM {} GROUP BY 1) a (whole, copies)
          ON ROW({})::text = a.whole WHERE {}) matches
      WHERE copy <= copies)",
                                                         found, change.target.Sql(), NameList(all),
                                                         added, NameList(all, "s"), by_index)));
  ASSIGN_OR_RETURN(const int64_t expected, CountRows(db, added));
  if (made.affected != expected) return ChangedFromOutside(change);
  return fmt::format(
      "EXISTS (SELECT FROM {} f WHERE f.table_id = s.tableoid AND f.row_id = s.ctid)", found);
}

absl::StatusOr<bool> IsAsPublished(Connection& db, const records::Undo& undo,
                                   const Change& change) {
  const std::string target = change.target.Sql();
  if (undo.by_authorship()) {
    ASSIGN_OR_RETURN(const std::string now, Authorship(db, target));
    return now == undo.fingerprint();
  }
  ASSIGN_OR_RETURN(const Fingerprint now, FingerprintOf(db, target, change.columns, change.scope));
  return undo.text_fingerprint().empty() ? now.of_hashes == undo.fingerprint()
                                         : now.of_text == undo.text_fingerprint();
}

absl::StatusOr<Change> PlanUndo(Connection& db, const Staging& staging, const records::Undo& undo) {
  Change change{.name = undo.table(), .target = *TableName::Parse(undo.target())};
  ASSIGN_OR_RETURN(change.columns, ReadColumns(db, change.target));
  // Columns that were added since come last, and are left to their defaults.
  Names newer;
  for (; !change.columns.empty() && DigestOf(change.columns) != undo.layout();
       change.columns.pop_back()) {
    if (!change.columns.back().generated) newer.push_back(change.columns.back().name);
  }
  if (change.columns.empty()) {
    return Error(v1::ERROR_REASON_ROLLBACK_REFUSED,
                 "the columns of {} have changed since; publish a corrected batch instead",
                 change.target.Text());
  }
  RETURN_IF_ERROR(FollowTypesOf(db, change.columns));
  ASSIGN_OR_RETURN(change.traits, ReadTraits(db, change.target));
  if (!undo.removed().empty()) {
    change.source = staging.Sql(undo.removed());
    change.supplied = checks::NamesOf(change.columns);
    ASSIGN_OR_RETURN(change.source_rows, CountRows(db, change.source));
  }
  if (checks::Replaces(undo.mode())) {
    change.scope = ReplacedScope(staging, undo);
    ASSIGN_OR_RETURN(const bool same, IsAsPublished(db, undo, change));
    if (!same) return ChangedFromOutside(change);
  } else {
    ASSIGN_OR_RETURN(change.scope, FindAdded(db, staging, undo, change));
  }
  if (undo.mode() == v1::MODE_UPSERT) {
    // By key, since an update moves a row. No other row may have come to share one.
    const std::string added = staging.Sql(undo.added());
    change.key = ToNames(undo.key());
    change.scope = fmt::format("EXISTS (SELECT FROM {} a WHERE {})", added,
                               checks::SameKey(change.key, "a", "s"));
    ASSIGN_OR_RETURN(const int64_t written, CountRows(db, added));
    ASSIGN_OR_RETURN(const int64_t keyed,
                     CountRows(db, change.target.Sql() + " s WHERE " + change.scope));
    if (keyed != written) return ChangedFromOutside(change);
  }
  if (newer.empty()) return change;
  // Somebody has filled in the new columns if they differ from row to row.
  ASSIGN_OR_RETURN(
      const int64_t fillings,
      CountRows(db, fmt::format("(SELECT DISTINCT ROW({})::text FROM {} s WHERE {}) d",
                                NameList(newer, "s"), change.target.Sql(), change.scope)));
  if (fillings > 1) return ChangedFromOutside(change);
  return change;
}

// The restored rows have been through the BEFORE triggers once already. Where the gate owns the
// table, this switches them off, which blocks no reader. Returns the script that switches them on.
absl::StatusOr<std::string> SuspendTriggers(Connection& db, const Change& change) {
  if (!change.traits.has_triggers || change.source.empty()) return "";
  ASSIGN_OR_RETURN(const Rows scripts, db.Query(R"(
      SELECT string_agg(format('ALTER TABLE %s DISABLE TRIGGER %I;', t.tgrelid::regclass, t.tgname), ''),
             string_agg(format('ALTER TABLE %s ENABLE %s TRIGGER %I;', t.tgrelid::regclass,
                               CASE t.tgenabled WHEN 'A' THEN 'ALWAYS' END, t.tgname), '')
      FROM pg_trigger t JOIN pg_class c ON c.oid = t.tgrelid
      WHERE c.oid = ANY (ARRAY(SELECT relid::oid FROM pg_partition_tree($1::regclass)) || $1::regclass::oid)
        AND c.relkind = 'r' AND pg_has_role(c.relowner, 'USAGE') AND t.tgenabled IN ('O', 'A')
        AND t.tgtype & 3 = 3 AND t.tgtype & 20 <> 0  -- before each row's insert or update
      )",
                                                {change.target.Sql()}));
  if (!scripts[0].IsNull(0)) RETURN_IF_ERROR(db.Script(scripts[0].Text(0)));
  return scripts[0].Text(1);
}

absl::Status RequireRestored(Connection& db, const Change& change) {
  if (change.source.empty() || !(change.traits.has_triggers || change.traits.has_rules))
    return absl::OkStatus();
  ASSIGN_OR_RETURN(const Fingerprint before,
                   FingerprintOf(db, change.source, change.columns, "true"));
  ASSIGN_OR_RETURN(const Fingerprint now,
                   FingerprintOf(db, change.target.Sql(), change.columns, change.scope));
  if (now == before) return absl::OkStatus();
  return Error(
      v1::ERROR_REASON_ROLLBACK_REFUSED,
      "a trigger on {} alters the rows as they are restored; publish a corrected batch instead",
      change.target.Text());
}

}  // namespace

records::Undo BlankUndo(const TableLayout& table) {
  records::Undo undo;
  undo.set_table(table.table->name());
  undo.set_target(table.target.Sql());
  undo.set_mode(table.table->mode());
  undo.set_layout(DigestOf(table.columns));
  return undo;
}

Names UndoTables(const records::Publication& publication) {
  Names names;
  for (const records::Undo& undo : publication.undo()) {
    for (const std::string& name : {undo.added(), undo.removed(), undo.partitions()}) {
      if (!name.empty()) names.push_back(name);
    }
  }
  return names;
}

std::string ReplacedScope(const Staging& staging, const records::Undo& undo) {
  if (undo.partitions().empty()) return "true";
  const Names key = ToNames(undo.key());
  Columns columns;  // PostgreSQL's dialect needs only their names.
  for (const std::string& name : key) columns.push_back({name});
  return fmt::format("EXISTS (SELECT FROM {} p WHERE {})", staging.Sql(undo.partitions()),
                     undo.null_partition()
                         ? checks::PostgresDialect().SameKeyOrNull(columns, "p", "s")
                         : checks::SameKey(key, "p", "s"));
}

void Fingerprint::StoreIn(records::Undo& undo) const {
  undo.set_fingerprint(of_hashes);
  undo.set_text_fingerprint(of_text);
}

absl::StatusOr<Fingerprint> FingerprintOf(Connection& db, const std::string& relation,
                                          const Columns& columns, const std::string& scope) {
  Names values;
  for (const Column& column : columns) {
    values.push_back("s." + checks::QuoteName(column.name) +
                     (HashesItself(column.type) ? "" : "::text"));
  }
  // A record's hash is linear in its columns. Hashing it again makes the sum notice values that
  // have changed places between rows.
  ASSIGN_OR_RETURN(const Rows rows,
                   db.Query(fmt::format(R"(
      SELECT count(*), sum(hashtextextended(ROW({})::text COLLATE "C", 0)),
             sum(hashint8extended(hash_record_extended(ROW({}), 0), 0)) FROM {} s WHERE {})",
                                        NameList(checks::NamesOf(columns), "s"),
                                        checks::Join(values, ", "), relation, scope)));
  const Row& sums = rows[0];
  return Fingerprint{sums.Int(0), sums.Text(0) + ":" + sums.Text(1),
                     sums.Text(0) + ":" + sums.Text(2)};
}

absl::StatusOr<std::string> Authorship(Connection& db, const std::string& relation) {
  ASSIGN_OR_RETURN(const Rows rows, db.Query(fmt::format(R"(
      SELECT string_agg(writer || ':' || written, ',' ORDER BY writer::text COLLATE "C")
      FROM (SELECT xmin, count(*) FROM {} GROUP BY xmin) w (writer, written))",
                                                         relation)));
  return Digest::Of(rows[0].Text(0));
}

absl::Status Undo(Connection& db, const Staging& staging, const records::Publication& publication) {
  std::vector<TableName> targets;
  for (const records::Undo& undo : publication.undo()) {
    targets.push_back(*TableName::Parse(undo.target()));
  }
  RETURN_IF_ERROR(LockForDml(db, targets, OtherWriters::kWait));
  std::vector<Change> changes;
  for (const records::Undo& undo : publication.undo()) {
    ASSIGN_OR_RETURN(changes.emplace_back(), PlanUndo(db, staging, undo));
  }
  std::string resume_triggers;
  for (const Change& change : changes) {
    ASSIGN_OR_RETURN(const std::string script, SuspendTriggers(db, change));
    resume_triggers += script;
  }
  const absl::Status applied = ApplyChanges(db, changes);
  if (!RefusingTable(applied).empty())
    return MakeError(v1::ERROR_REASON_ROLLBACK_REFUSED, MessageOf(applied));
  RETURN_IF_ERROR(applied);
  for (const Change& change : changes) RETURN_IF_ERROR(RequireRestored(db, change));
  return resume_triggers.empty() ? absl::OkStatus() : db.Script(resume_triggers);
}

}  // namespace wapgate::postgres
