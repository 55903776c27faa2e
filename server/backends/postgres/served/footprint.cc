#include "server/backends/postgres/served/footprint.h"

#include "checks/contract/settings.h"

namespace wapgate::postgres {
namespace {

using checks::NameList;
using checks::ToNames;

// Those of the labels that name one of the outgoing partitions, by the columns' own equality.
absl::StatusOr<Names> EqualPartitions(Connection& db, const Staging& staging,
                                      const OutgoingTable& outgoing, const Names& labels) {
  const Names by = ToNames(outgoing.table->table->partition_by());
  // The table is only there to give the labels a row type.
  const std::string type = staging.Sql(staging.Name(outgoing.table->number, "label"));
  const std::string& rows = outgoing.subject.tally;
  RETURN_IF_ERROR(db.Script(
      fmt::format("CREATE TABLE {} AS SELECT {} FROM {} WITH NO DATA", type, NameList(by), rows)));
  ASSIGN_OR_RETURN(const Rows equal, db.Query(fmt::format(R"(
      SELECT array_agg(label) FROM unnest($1::text[]) label
      WHERE label::{0} IN (SELECT ROW({1})::{0} FROM {2} p))",
                                                          type, NameList(by), rows),
                                              {labels}));
  RETURN_IF_ERROR(db.Script("DROP TABLE " + type));
  return equal[0].Texts(0);
}

// A value whose text is the same for all that equal it, even once its column is widened.
std::string OneSpelling(const Column& column) {
  const std::string name = checks::QuoteName(column.name);
  if (column.type.Is(checks::TypeKind::kNumeric)) return fmt::format("trim_scale({})", name);
  const bool as_text = column.type.scalar_category == 'S';
  const bool own_hash = column.type.kind != checks::TypeKind::kOther || as_text;
  if (checks::SpellsValuesOneWay(column) || !own_hash) return name;
  return fmt::format("hash_record_extended(ROW({}), 0)", name);
}

absl::Status StoreKeysOf(Connection& db, const Staging& staging, int64_t batch,
                         const OutgoingTable& outgoing) {
  const Names key = ToNames(outgoing.table->table->key());
  Names values;
  for (const Column& column : checks::Pick(outgoing.table->columns, key))
    values.push_back(OneSpelling(column));
  Names keys;
  // A write that a tombstone holds back would stand if that were rolled back.
  const std::string held_back =
      outgoing.rows->rows_deleted_later() > 0 ? staging.Sql(outgoing.rows->newest()) : "";
  for (const std::string& rows : {outgoing.subject.rows, outgoing.subject.deletes, held_back}) {
    if (rows.empty()) continue;
    keys.push_back(fmt::format(R"(SELECT hashtextextended(ROW({})::text COLLATE "C", 0) FROM {})",
                               checks::Join(values, ", "), rows));
  }
  return records::StoreKeys(
      db, batch, records::TargetKey("", outgoing.table->target.Text()),
      fmt::format("SELECT array_agg(hash) FROM ({}) k (hash) GROUP BY abs(hash % {})",
                  checks::Join(keys, " UNION ALL "),
                  outgoing.rows->output_rows() / records::kKeysInArray + 1));
}

}  // namespace

absl::StatusOr<records::Footprint> FootprintOf(Connection& db, const Staging& staging,
                                               int64_t batch, const OutgoingTable& outgoing,
                                               const v1::Contract& contract) {
  const v1::Table& table = *outgoing.table->table;
  records::Footprint footprint;
  footprint.touched.set_table(table.name());
  if (table.mode() == v1::MODE_UPSERT && records::NeedsKeys(contract, table)) {
    *footprint.touched.mutable_partition_by() = table.key();
    RETURN_IF_ERROR(StoreKeysOf(db, staging, batch, outgoing));
  }
  if (table.partition_by().empty()) return footprint;
  *footprint.touched.mutable_partition_by() = table.partition_by();
  Names values;
  bool one_spelling = true;
  for (const std::string& name : table.partition_by()) {
    const Column* column = checks::FindColumn(outgoing.table->columns, name);
    one_spelling &= checks::SpellsValuesOneWay(*column);
    const bool scaled = column->type.Is(checks::TypeKind::kNumeric);
    values.push_back(fmt::format("{}({})", scaled ? "trim_scale" : "", checks::QuoteName(name)));
  }
  ASSIGN_OR_RETURN(const Rows rows,
                   db.Query(fmt::format("SELECT ROW({})::text FROM {} p",
                                        checks::Join(values, ", "), outgoing.subject.tally)));
  for (const Row& row : rows) footprint.touched.add_partitions(row.Text(0));
  if (!one_spelling) {
    footprint.equal_labels = [&db, staging, outgoing](const Names& labels) {
      return EqualPartitions(db, staging, outgoing, labels);
    };
  }
  return footprint;
}

}  // namespace wapgate::postgres
