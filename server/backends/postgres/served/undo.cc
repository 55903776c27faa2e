#include "server/backends/postgres/served/undo.h"

#include "checks/contract/settings.h"
#include "server/backends/postgres/bounds.h"
#include "server/backends/postgres/feeds/memory.h"
#include "server/backends/postgres/served/as_published.h"
#include "server/backends/postgres/served/changes.h"
#include "server/backends/postgres/served/erased_rows.h"
#include "server/backends/postgres/served/fingerprints.h"
#include "server/backends/postgres/served/own_rows.h"
#include "server/backends/postgres/served/refresh.h"
#include "server/records/db/lock_waits.h"

namespace wapgate::postgres {
namespace {

using checks::NameList;
using checks::ToNames;

Names TablesOf(const records::Undo& undo) {
  Names names = ToNames(undo.retired());
  for (const std::string& name :
       {undo.added(), undo.removed(), undo.partitions(), undo.entries()}) {
    if (!name.empty()) names.push_back(name);
  }
  return names;
}

std::string Near(const records::Undo& undo) {
  return checks::Within(FromStored(undo.bounds()), "s");
}

// The rows to put back, as one table with the target's present types.
absl::StatusOr<std::string> GatherRemoved(Connection& db, const Staging& staging,
                                          const records::Undo& undo, const AsPublished& table) {
  if (undo.retired().empty() && undo.removed().empty()) return "";
  ASSIGN_OR_RETURN(const ErasedRows erased, FindErased(db, staging.batch(), undo, table.columns()));
  RETURN_IF_ERROR(table.RequireRemovedFit(staging));
  std::string rows = table.Removed(staging, undo);
  if (!erased.in_doubt.empty()) {
    ASSIGN_OR_RETURN(const int64_t unsure,
                     CountRows(db, fmt::format("({}) s WHERE {}", rows, erased.in_doubt)));
    if (unsure > 0) {
      return Error(v1::ERROR_REASON_ROLLBACK_REFUSED,
                   "rows that it would restore to {} may be an erased person's; erase the person "
                   "again, by a column that the table has now, and repeat the rollback, or publish "
                   "a corrected batch",
                   TableName::Parse(undo.target())->Text());
    }
  }
  const std::string& only = erased.restorable;
  if (undo.retired().empty() && !table.widened() && only.empty())
    return staging.Sql(undo.removed());
  const std::string name = (undo.retired().empty() ? undo.removed() : undo.retired(0)) + "_all";
  if (!only.empty()) rows = fmt::format("SELECT * FROM ({}) s WHERE {}", rows, only);
  RETURN_IF_ERROR(staging.CreateAs(db, name, rows).status());
  return staging.Sql(name);
}

// By key, since an update moves a row. No other row may have come to share one.
absl::StatusOr<std::string> UpsertedScope(Connection& db, const Staging& staging,
                                          const records::Undo& undo, const Change& change) {
  RETURN_IF_ERROR(RequireUpserted(db, staging, undo, change));
  const std::string added = staging.Sql(undo.added());
  const std::string touched = undo.has_deletes()
                                  ? fmt::format("(SELECT {0} FROM {1} UNION SELECT {0} FROM {2})",
                                                NameList(change.key), added, change.source)
                                  : added;
  std::string scope = fmt::format("{} AND EXISTS (SELECT FROM {} a WHERE {})", Near(undo), touched,
                                  checks::SameKey(change.key, "a", "s"));
  ASSIGN_OR_RETURN(const int64_t written, CountRows(db, added));
  ASSIGN_OR_RETURN(const int64_t keyed, CountRows(db, change.target.Sql() + " s WHERE " + scope));
  if (keyed != written) return ChangedFromOutside(change.target);
  return scope;
}

// Erased rows that are still served as the batch wrote them go with its others. So this adds them
// to a copy of `added`, which must be dropped again.
absl::StatusOr<records::Undo> WithErasedRows(Connection& db, const Staging& staging,
                                             records::Undo undo) {
  if (undo.erased().empty() || undo.added().empty()) return undo;
  const std::string added = staging.Sql(undo.added());
  ASSIGN_OR_RETURN(const Columns written, ReadColumns(db, *TableName::Parse(added)));
  ASSIGN_OR_RETURN(const Columns served, ReadColumns(db, *TableName::Parse(undo.target())));
  for (const Column& column : written) {
    const Column* now = checks::FindColumn(served, column.name);
    if (now == nullptr || now->type.sql != column.type.sql) return undo;
  }
  undo.set_added(undo.added() + "_whole");
  const std::string own =
      undo.has_author() ? fmt::format("s.xmin = '{}'", undo.author().xid()) : "true";
  RETURN_IF_ERROR(
      staging
          .CreateAs(db, undo.added(),
                    fmt::format("TABLE {} UNION ALL SELECT {} FROM {} s WHERE {} AND {}", added,
                                NameList(checks::NamesOf(written)), undo.target(), own,
                                IsErased(undo, written)))
          .status());
  return undo;
}

absl::StatusOr<Change> PlanUndo(Connection& db, const Staging& staging, const records::Undo& undo) {
  Change change{.name = undo.table(), .target = *TableName::Parse(undo.target())};
  ASSIGN_OR_RETURN(change.columns, ReadColumns(db, change.target));
  RETURN_IF_ERROR(FollowTypesOf(db, change.columns));
  ASSIGN_OR_RETURN(change.traits, ReadTraits(db, {change.target}));
  ASSIGN_OR_RETURN(const bool emptied, staging.AnyIsEmpty(db, ToNames(undo.unlogged())));
  if (emptied && !undo.has_author()) {
    return Error(v1::ERROR_REASON_ROLLBACK_REFUSED,
                 "the undo data for {} was unlogged, and a crash or a failover has emptied it; "
                 "publish a corrected batch instead",
                 change.target.Text());
  }
  if (undo.mode() == v1::MODE_APPEND) {
    ASSIGN_OR_RETURN(change.scope, FindAppended(db, staging, undo, change));
    return change;
  }

  // Columns that were added since are left to their defaults.
  ASSIGN_OR_RETURN(const AsPublished table, AsPublished::Of(db, undo));
  change.columns = table.columns();
  ASSIGN_OR_RETURN(change.source, GatherRemoved(db, staging, undo, table));
  if (!change.source.empty()) {
    change.supplied = checks::NamesOf(change.columns);
    ASSIGN_OR_RETURN(change.source_rows, CountRows(db, change.source));
  }
  if (undo.mode() == v1::MODE_UPSERT) {
    change.key = ToNames(undo.key());
    ASSIGN_OR_RETURN(change.scope, UpsertedScope(db, staging, undo, change));
  } else {
    change.scope = ReplacedScope(staging, undo);
    RETURN_IF_ERROR(table.RequireSame(change.target.Sql(), change.scope));
  }
  RETURN_IF_ERROR(RequireUnfilled(db, change, table.added_since()));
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
        AND c.relkind = 'r' AND pg_has_role(c.relowner, 'USAGE') AND t.tgenabled IN ('O', 'A') AND NOT wapgate.has_fixed_triggers(c.oid)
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

absl::Status Restore(Connection& db, const Staging& staging,
                     const records::Publication& publication, const Refresh& refresh, Undoing how) {
  std::vector<Touched> targets;
  for (const records::Undo& undo : publication.undo()) {
    targets.push_back({*TableName::Parse(undo.target())});
  }
  RETURN_IF_ERROR(LockForDml(db, targets, OtherWriters::kWait));
  std::vector<Change> changes;
  std::string drop_copies;
  for (const records::Undo& stored : publication.undo()) {
    ASSIGN_OR_RETURN(const records::Undo undo, WithErasedRows(db, staging, stored));
    if (undo.added() != stored.added())
      drop_copies += "DROP TABLE " + staging.Sql(undo.added()) + ";";
    ASSIGN_OR_RETURN(changes.emplace_back(), PlanUndo(db, staging, undo));
    changes.back().is_rehearsal = how == Undoing::kRehearsal;
    RETURN_IF_ERROR(RestoreEntries(db, staging, undo));
  }
  std::string resume_triggers;
  for (const Change& change : changes) {
    ASSIGN_OR_RETURN(const std::string script, SuspendTriggers(db, change));
    resume_triggers += script;
  }
  RETURN_IF_ERROR(ApplyChanges(db, changes));
  for (const Change& change : changes) RETURN_IF_ERROR(RequireRestored(db, change));
  if (!resume_triggers.empty()) RETURN_IF_ERROR(db.Script(resume_triggers));
  if (!drop_copies.empty()) RETURN_IF_ERROR(db.Script(drop_copies));
  return how == Undoing::kRehearsal ? absl::OkStatus() : refresh.Run(db);
}

}  // namespace

absl::StatusOr<records::Undo> StartUndo(Connection& db, const OutgoingTable& outgoing) {
  const TableLayout& layout = *outgoing.table;
  const v1::Table& table = *layout.table;
  records::Undo undo;
  undo.set_table(table.name());
  undo.set_target(layout.target.Sql());
  undo.set_mode(table.mode());
  undo.set_layout(DigestOf(layout.columns));
  if (table.mode() != v1::MODE_APPEND) {
    for (const Column& column : layout.columns) undo.add_types(column.type.sql);
  }
  *undo.mutable_key() = table.mode() == v1::MODE_UPSERT ? table.key() : table.partition_by();
  const Names key = ToNames(undo.key());
  const checks::ColumnBounds& bounds = outgoing.subject.bounds;
  *undo.mutable_bounds() =
      ToStored(table.mode() == v1::MODE_APPEND ? bounds : checks::BoundsOn(bounds, key));
  if (table.mode() != v1::MODE_REPLACE_PARTITIONS) return undo;
  undo.set_partitions(outgoing.rows->tally());
  ASSIGN_OR_RETURN(const Rows nulls,
                   db.Query(fmt::format("SELECT FROM {} WHERE {} LIMIT 1", outgoing.subject.tally,
                                        checks::EachName(key, "{0} IS NULL", " OR "))));
  undo.set_null_partition(!nulls.empty());
  return undo;
}

Names UndoTables(const records::Publication& publication) {
  Names names;
  for (const records::Undo& undo : publication.undo()) {
    for (const std::string& name : TablesOf(undo)) names.push_back(name);
  }
  return names;
}

absl::Status NoteUnlogged(Connection& db, const Staging& staging,
                          records::Publication& publication) {
  ASSIGN_OR_RETURN(const Staging::UnloggedTables unlogged, staging.Unlogged(db));
  NoteUnlogged(unlogged.filled, publication);
  return absl::OkStatus();
}

void NoteUnlogged(const Names& unlogged, records::Publication& publication) {
  for (records::Undo& undo : *publication.mutable_undo()) {
    for (const std::string& name : TablesOf(undo)) {
      if (checks::Contains(unlogged, name)) undo.add_unlogged(name);
    }
  }
}

std::string ReplacedScope(const Staging& staging, const records::Undo& undo) {
  if (undo.partitions().empty()) return "true";
  const Names key = ToNames(undo.key());
  Columns columns;  // PostgreSQL's dialect needs only their names.
  for (const std::string& name : key) columns.push_back({name});
  // A list of the one column's values says it all.
  if (key.size() == 1 && undo.bounds_size() == 1 && !undo.bounds(0).is_range()) return Near(undo);
  return fmt::format(
      "{} AND EXISTS (SELECT FROM {} p WHERE {})", Near(undo), staging.Sql(undo.partitions()),
      undo.null_partition() ? checks::PostgresDialect().SameKeyOrNull(columns, "p", "s")
                            : checks::SameKey(key, "p", "s"));
}

absl::Status Undo(Connection& db, const Staging& staging, const v1::Contract& contract,
                  const records::Publication& publication, Undoing how) {
  ASSIGN_OR_RETURN(const Refresh refresh, Refresh::Queue(db, contract, Refresh::Like::kCopy));
  const absl::Status restored = records::InShortTries(
      db, db.lock_wait(), [&] { return Restore(db, staging, publication, refresh, how); });
  if (RefusingTable(restored).empty()) return restored;
  return MakeError(v1::ERROR_REASON_ROLLBACK_REFUSED, MessageOf(restored));
}

}  // namespace wapgate::postgres
