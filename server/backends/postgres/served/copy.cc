#include "server/backends/postgres/served/copy.h"

#include "checks/contract/settings.h"
#include "checks/subject.h"
#include "server/backends/postgres/served/changes.h"
#include "server/backends/postgres/served/undo.h"

namespace wapgate::postgres {
namespace {

using checks::NameList;
using checks::ToNames;

absl::Status NotePartitions(Connection& db, const Staging& staging, const OutgoingTable& each,
                            records::Undo& undo) {
  const auto& by = each.table->table->partition_by();
  *undo.mutable_key() = by;
  undo.set_partitions(staging.Name(each.table->number, "partitions"));
  const std::string partitions = staging.Sql(undo.partitions());
  RETURN_IF_ERROR(
      db.Script(fmt::format("CREATE TABLE {0} AS SELECT DISTINCT {1} FROM {2}; ANALYZE {0}",
                            partitions, NameList(ToNames(by)), staging.Sql(each.rows->output()))));
  ASSIGN_OR_RETURN(const Rows nulls,
                   db.Query(fmt::format("SELECT FROM {} WHERE {} LIMIT 1", partitions,
                                        checks::EachName(ToNames(by), "{0} IS NULL", " OR "))));
  undo.set_null_partition(!nulls.empty());
  return absl::OkStatus();
}

// Also saves the rows that the change will delete, and says in `undo` where the rest will be.
absl::StatusOr<Change> PlanChange(Connection& db, const Staging& staging, const OutgoingTable& each,
                                  bool keep_undo, records::Undo& undo) {
  const TableLayout& layout = *each.table;
  const v1::Table& table = *layout.table;
  Change change{.name = table.name(),
                .target = layout.target,
                .columns = layout.columns,
                .source = staging.Sql(each.rows->output()),
                .source_rows = each.rows->output_rows(),
                .supplied = ToNames(each.rows->supplied())};
  ASSIGN_OR_RETURN(change.traits, ReadTraits(db, layout.target));
  if (table.mode() == v1::MODE_REPLACE_PARTITIONS) {
    RETURN_IF_ERROR(NotePartitions(db, staging, each, undo));
  }
  if (checks::Replaces(table.mode())) change.scope = ReplacedScope(staging, undo);
  if (table.mode() == v1::MODE_UPSERT) {
    change.key = ToNames(table.key());
    change.overwrite_if = checks::MayOverwrite(table, "b", "s");
    *undo.mutable_key() = table.key();
  }
  if (!keep_undo) return change;

  if (table.mode() != v1::MODE_APPEND) undo.set_removed(staging.Name(layout.number, "removed"));
  if (checks::Replaces(table.mode())) {
    RETURN_IF_ERROR(
        db.Run(fmt::format("CREATE TABLE {} AS SELECT * FROM {} s WHERE {}",
                           staging.Sql(undo.removed()), layout.target.Sql(), change.scope)));
  } else if (table.mode() == v1::MODE_APPEND &&
             (!change.traits.has_triggers || change.traits.row_security)) {
    undo.set_added(each.rows->output());  // Nothing alters the rows, or they cannot be read.
  } else {
    undo.set_added(staging.Name(layout.number, "added"));
    change.written_into = staging.Sql(undo.added());
    if (!undo.removed().empty()) change.overwritten_into = staging.Sql(undo.removed());
  }
  return change;
}

}  // namespace

absl::StatusOr<records::Footprint> FootprintOf(Connection& db, const Staging& staging,
                                               const OutgoingTable& each) {
  const v1::Table& table = *each.table->table;
  records::Footprint footprint{table.name(), ToNames(table.partition_by())};
  if (footprint.partition_by.empty()) return footprint;
  Names values;
  for (const std::string& name : footprint.partition_by) {
    const Column* column = checks::FindColumn(each.table->columns, name);
    const bool scaled = column != nullptr && column->type.Is(checks::TypeKind::kNumeric);
    values.push_back(fmt::format("{}({})", scaled ? "trim_scale" : "", checks::QuoteName(name)));
  }
  ASSIGN_OR_RETURN(
      const Rows rows,
      db.Query(fmt::format("SELECT ROW({})::text FROM (SELECT DISTINCT {} FROM {}) p",
                           checks::Join(values, ", "), NameList(footprint.partition_by),
                           staging.Sql(each.rows->output()))));
  for (const Row& row : rows) footprint.partitions.push_back(row.Text(0));
  return footprint;
}

absl::StatusOr<Names> EqualPartitions(Connection& db, const Staging& staging,
                                      const OutgoingTable& each, const Names& labels) {
  const Names by = ToNames(each.table->table->partition_by());
  // The table is only there to give the labels a row type.
  const std::string type = staging.Sql(staging.Name(each.table->number, "label"));
  const std::string rows = staging.Sql(each.rows->output());
  RETURN_IF_ERROR(db.Script(
      fmt::format("CREATE TABLE {} AS SELECT {} FROM {} WITH NO DATA", type, NameList(by), rows)));
  ASSIGN_OR_RETURN(const Rows equal, db.Query(fmt::format(R"(
      SELECT array_agg(label) FROM unnest($1::text[]) label
      WHERE label::{0} IN (SELECT ROW({1})::{0} FROM (SELECT DISTINCT {1} FROM {2}) p))",
                                                          type, NameList(by), rows),
                                              {labels}));
  RETURN_IF_ERROR(db.Script("DROP TABLE " + type));
  return equal[0].Texts(0);
}

absl::StatusOr<records::Publication> PublishByCopy(Connection& db, const Staging& staging,
                                                   const std::vector<OutgoingTable>& outgoing,
                                                   bool keep_undo) {
  records::Publication record;
  std::vector<Change> changes;
  for (const OutgoingTable& each : outgoing) {
    records::Undo& undo = *record.add_undo() = BlankUndo(*each.table);
    ASSIGN_OR_RETURN(changes.emplace_back(), PlanChange(db, staging, each, keep_undo, undo));
  }
  RETURN_IF_ERROR(ApplyChanges(db, changes));

  bool made_tables = false;
  for (size_t i = 0; i < outgoing.size(); ++i) {
    const Change& change = changes[i];
    v1::PublishedTable& table = *record.mutable_publication()->add_tables() = outgoing[i].Summary();
    table.set_rows_updated(change.rows_updated);
    table.set_rows_outdated(change.rows_outdated);
    made_tables |= !change.scope.empty() || !change.written_into.empty();
    if (!keep_undo || change.scope.empty()) continue;
    ASSIGN_OR_RETURN(const Fingerprint fingerprint,
                     FingerprintOf(db, change.target.Sql(), change.columns, change.scope));
    // If a trigger moved rows out of the replaced partitions, no rollback could find them.
    if (change.scope == "true" || fingerprint.rows == change.source_rows) {
      fingerprint.StoreIn(*record.mutable_undo(static_cast<int>(i)));
    }
  }
  if (made_tables) RETURN_IF_ERROR(staging.MakePrivate(db));
  if (!keep_undo) record.clear_undo();
  record.mutable_publication()->set_strategy(v1::STRATEGY_COPY);
  return record;
}

}  // namespace wapgate::postgres
