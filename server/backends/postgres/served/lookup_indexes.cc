#include "server/backends/postgres/served/lookup_indexes.h"

#include "checks/contract/settings.h"

namespace wapgate::postgres {
namespace {

struct Lookup {
  Names columns;
  std::string purpose;
  bool is_key = false;  // The mode goes by it, so its values are surely short enough for an index.
};

// Whether each of the table's own partitions is one of those that the batch replaces.
bool IsPartitionedAsReplaced(const v1::Table& table, const Columns& columns) {
  if (table.partition_by_size() != 1) return false;
  const Column& column = *checks::FindColumn(columns, table.partition_by(0));
  if (!table.has_partitions()) return column.is_partition_key;
  const v1::Every every = table.partitions().every();
  return column.is_partition_key &&
         (every == v1::EVERY_VALUE ||
          (every == v1::EVERY_DAY && column.type.Is(checks::TypeKind::kDate)));
}

std::vector<Lookup> LookupsIn(const v1::Contract& contract, const v1::Table& table,
                              const Columns& columns) {
  std::vector<Lookup> lookups;
  if (table.mode() == v1::MODE_REPLACE) return lookups;
  if (table.mode() == v1::MODE_UPSERT)
    lookups.push_back({checks::ToNames(table.key()), "the upsert", true});
  if (table.mode() == v1::MODE_REPLACE_PARTITIONS && !IsPartitionedAsReplaced(table, columns))
    lookups.push_back({checks::ToNames(table.partition_by()), "replace_partitions", true});
  for (const v1::Table& other : contract.tables()) {
    for (const v1::Check& check : other.checks()) {
      const v1::Relationships& link = check.relationships();
      const std::string purpose = fmt::format("check {}.{}", other.name(), check.name());
      if (&other == &table && check.has_unique() && checks::ComparesWithServedKeys(check, table))
        lookups.push_back({checks::ToNames(check.unique().columns()), purpose});
      const auto is_its_feed = [&](const v1::Table& parent) {
        return parent.has_changes() && (link.to() == parent.name() || link.to() == parent.target());
      };
      if (&other == &table && std::ranges::any_of(contract.tables(), is_its_feed))
        lookups.push_back({checks::ToNames(link.columns()), purpose});
      if (link.to() == table.name() || link.to() == table.target()) {
        lookups.push_back(
            {checks::ToNames(link.to_columns().empty() ? link.columns() : link.to_columns()),
             purpose});
      }
    }
  }
  return lookups;
}

// A B-tree refuses a long value, and so would refuse a row that passed its checks.
bool MayBeLong(const Column& column) {
  using checks::TypeKind;
  const checks::ColumnType& type = column.type;
  constexpr int kShortText = 255 + 4;
  if (type.Is(TypeKind::kText) || type.Is(TypeKind::kChar))
    return type.scalar_typmod < 0 || type.scalar_typmod > kShortText;
  return type.is_array || type.kind == TypeKind::kJsonb || type.kind == TypeKind::kBytea ||
         type.kind == TypeKind::kOther;
}

absl::StatusOr<bool> IsIndexed(Connection& db, const TableName& target, const Names& columns) {
  ASSIGN_OR_RETURN(const Rows found, db.Query(R"(
      SELECT FROM pg_index i, LATERAL (SELECT (i.indkey::smallint[])[0 : least(i.indnkeyatts, cardinality($2::text[])) - 1]) k (leading_ones)
      WHERE i.indrelid = $1::regclass AND i.indisvalid AND i.indpred IS NULL AND 0 <> ALL (leading_ones)
        AND wapgate.column_names(i.indrelid, leading_ones) <@ $2)",
                                              {target.Sql(), columns}));
  return !found.empty();
}

}  // namespace

absl::Status IndexLookups(Connection& db, const v1::Contract& contract, const v1::Table& table,
                          const Columns& columns, Origin origin,
                          backends::ContractEffects& effects) {
  const TableName target = checks::TargetOf(table);
  std::set<Names> seen;
  for (const Lookup& lookup : LookupsIn(contract, table, columns)) {
    // Trying the checks reports a column that is not there.
    const bool sortable = std::ranges::all_of(lookup.columns, [&](const std::string& name) {
      const Column* column = checks::FindColumn(columns, name);
      return column != nullptr && column->type.is_sortable;
    });
    if (lookup.columns.empty() || !sortable || !seen.insert(lookup.columns).second) continue;
    ASSIGN_OR_RETURN(const bool indexed, IsIndexed(db, target, lookup.columns));
    if (indexed) continue;
    const Columns key = checks::Pick(columns, lookup.columns);
    const bool fits = lookup.is_key || std::ranges::none_of(key, MayBeLong);
    const bool hashed = !fits && key.size() == 1 && key[0].type.Is(checks::TypeKind::kText);
    const std::string statement =
        fmt::format("CREATE INDEX ON {} {}({})", target.Sql(), hashed ? "USING hash " : "",
                    checks::NameList(lookup.columns));
    if (origin == Origin::kMadeNow && (fits || hashed)) {
      RETURN_IF_ERROR(db.Run(statement));
      effects.statements.push_back(statement);
      effects.actions.push_back(fmt::format("create index on {} ({})", target.Text(),
                                            checks::Join(lookup.columns, ", ")));
    } else {
      effects.advice.push_back(
          fmt::format("{} reads all of {} for each batch; to spare that, run {}", lookup.purpose,
                      target.Text(), statement));
    }
  }
  return absl::OkStatus();
}

}  // namespace wapgate::postgres
