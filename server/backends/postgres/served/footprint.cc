#include "server/backends/postgres/served/footprint.h"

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

}  // namespace

absl::StatusOr<records::Footprint> FootprintOf(Connection& db, const Staging& staging,
                                               const OutgoingTable& outgoing) {
  const v1::Table& table = *outgoing.table->table;
  records::Footprint footprint{table.name(), ToNames(table.partition_by())};
  if (footprint.partition_by.empty()) return footprint;
  Names values;
  bool one_spelling = true;
  for (const std::string& name : footprint.partition_by) {
    const Column* column = checks::FindColumn(outgoing.table->columns, name);
    one_spelling &= checks::SpellsValuesOneWay(*column);
    const bool scaled = column->type.Is(checks::TypeKind::kNumeric);
    values.push_back(fmt::format("{}({})", scaled ? "trim_scale" : "", checks::QuoteName(name)));
  }
  ASSIGN_OR_RETURN(const Rows rows,
                   db.Query(fmt::format("SELECT ROW({})::text FROM {} p",
                                        checks::Join(values, ", "), outgoing.subject.tally)));
  for (const Row& row : rows) footprint.partitions.push_back(row.Text(0));
  if (!one_spelling) {
    footprint.equal_labels = [&db, staging, outgoing](const Names& labels) {
      return EqualPartitions(db, staging, outgoing, labels);
    };
  }
  return footprint;
}

}  // namespace wapgate::postgres
