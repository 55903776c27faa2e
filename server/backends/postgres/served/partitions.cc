#include "server/backends/postgres/served/partitions.h"

#include <absl/strings/ascii.h>

#include "checks/contract/place.h"
#include "checks/contract/settings.h"
#include "common/digest.h"
#include "server/backends/postgres/served/changes.h"
#include "server/backends/postgres/served/frozen_copy.h"

namespace wapgate::postgres {
namespace {

// Each takes several of the locks that all of the database's transactions share.
constexpr size_t kMostNewPartitions = 400;
constexpr size_t kLongestSuffix = 20;

struct NearPartitions {
  std::vector<Partition> partitions;
  bool all_children = true;  // None is a partition of a partition.
};

absl::StatusOr<NearPartitions> FindNear(Connection& db, const TableName& target,
                                        const checks::ColumnBounds& bounds) {
  ASSIGN_OR_RETURN(const Rows rows, db.Query("SELECT * FROM wapgate.partitions_near($1, $2)",
                                             {target.Sql(), checks::Within(bounds, "s")}));
  NearPartitions near;
  for (const Row& row : rows) {
    const Names name = row.Texts(0);
    near.partitions.push_back({row.Text(1), {name[0], name[1]}, row.Bool(2)});
    near.all_children &= row.Bool(3);
  }
  return near;
}

// The tally is far smaller than the rows, and will do if it has all these columns.
bool IsTallied(const OutgoingTable& outgoing, const Names& columns) {
  const Names tallied = checks::ToNames(outgoing.table->table->partition_by());
  return std::ranges::all_of(columns,
                             [&](const auto& name) { return checks::Contains(tallied, name); });
}

// Values that differ only in what is left out here must not share a name.
std::string SuffixFor(const std::string& value) {
  std::string plain;
  for (const char c : value) {
    if (absl::ascii_isalnum(c) && plain.size() < kLongestSuffix) plain += absl::ascii_tolower(c);
  }
  return "_" + (plain == value && !value.empty() ? plain : plain + Digest::Of(value).substr(0, 6));
}

Partition ForValue(const std::string& column, const Cell& value) {
  if (!value)
    return {.condition = column + " IS NULL", .suffix = "_null", .bound = "FOR VALUES IN (NULL)"};
  const std::string literal = QuoteText(*value);
  return {.condition = fmt::format("{0} IS NOT NULL AND {0} = {1}", column, literal),
          .suffix = SuffixFor(*value),
          .bound = fmt::format("FOR VALUES IN ({})", literal)};
}

Partition ForPeriod(const std::string& column, const Row& period) {
  const std::string from = QuoteText(period.Text(0));
  const std::string to = QuoteText(period.Text(1));
  return {
      .condition = fmt::format("{0} IS NOT NULL AND {0} >= {1} AND {0} < {2}", column, from, to),
      .suffix = "_" + period.Text(2),
      .bound = fmt::format("FOR VALUES FROM ({}) TO ({})", from, to)};
}

// One row for each partition that the rows need and that `covered` does not describe.
std::string NeededQuery(const v1::Partitions& partitions, const std::string& rows,
                        const std::string& covered) {
  const std::string column = checks::QuoteName(partitions.column());
  if (partitions.every() == v1::EVERY_VALUE) {
    return fmt::format(
        "SELECT {0} FROM (SELECT DISTINCT {0} FROM {1}) d WHERE {2} IS NULL ORDER BY 1", column,
        rows, covered);
  }
  const char* pattern = partitions.every() == v1::EVERY_DAY     ? "YYYYMMDD"
                        : partitions.every() == v1::EVERY_MONTH ? "YYYYMM"
                                                                : "YYYY";
  return fmt::format(
      R"(SELECT _wapgate_start::date, (_wapgate_start + interval '1 {3}')::date, to_char(_wapgate_start, '{4}')
         FROM (SELECT date_trunc('{3}', {0}::timestamp) AS _wapgate_start, min({0}) AS {0} FROM {1}
               WHERE isfinite({0}) GROUP BY 1) d WHERE {2} IS NULL ORDER BY 1)",
      column, rows, covered, checks::YamlName(partitions.every()), pattern);
}

absl::StatusOr<std::vector<Partition>> MissingBeside(Connection& db, const OutgoingTable& outgoing,
                                                     const NearPartitions& near) {
  const v1::Table& table = *outgoing.table->table;
  std::vector<Partition> missing;
  if (!table.has_partitions()) return missing;
  const std::string& name = table.partitions().column();
  const std::string column = checks::QuoteName(name);
  const std::string target = outgoing.table->target.Sql();
  // A partition's own partitions may go by other columns, so the children decide.
  Names schemas;
  Names leaves;
  bool has_default = false;
  for (const Partition& partition : near.partitions) {
    has_default |= partition.is_default;
    if (partition.is_default) continue;
    schemas.push_back(partition.name.schema);
    leaves.push_back(partition.name.table);
  }
  ASSIGN_OR_RETURN(const Rows conditions, db.Query(R"(
      SELECT array_agg(DISTINCT pg_get_partition_constraintdef(a.relid))
      FROM unnest($1::name[], $2::name[]) leaf (schema_name, table_name),
           pg_partition_ancestors(wapgate.relation_named(schema_name, table_name)) a, pg_inherits i
      WHERE i.inhrelid = a.relid AND i.inhparent = $3::regclass)",
                                                   {schemas, leaves, target}));
  const checks::Subject& subject = outgoing.subject;
  ASSIGN_OR_RETURN(
      const Rows needed,
      db.Query(fmt::format("{} LIMIT {}",
                           NeededQuery(table.partitions(),
                                       IsTallied(outgoing, {name}) ? subject.tally : subject.rows,
                                       WhichCondition(conditions[0].Texts(0))),
                           kMostNewPartitions + 1)));
  if (needed.rows.size() > kMostNewPartitions) {
    return Refusal(table.name(),
                   fmt::format("the batch needs over {} new partitions of {}, by its column {}; "
                               "send fewer at a time",
                               kMostNewPartitions, outgoing.table->target.Text(), name));
  }
  for (const Row& row : needed) {
    const Partition partition = table.partitions().every() == v1::EVERY_VALUE
                                    ? ForValue(column, row.cells[0])
                                    : ForPeriod(column, row);
    if (has_default) {
      ASSIGN_OR_RETURN(const Rows like, db.Query(fmt::format("SELECT FROM {} WHERE {} LIMIT 1",
                                                             target, partition.condition)));
      if (!like.empty()) continue;
    }
    missing.push_back(partition);
  }
  return missing;
}

}  // namespace

absl::StatusOr<std::vector<Partition>> MissingPartitions(Connection& db,
                                                         const OutgoingTable& outgoing) {
  if (!outgoing.table->table->has_partitions()) return std::vector<Partition>();
  ASSIGN_OR_RETURN(const NearPartitions near,
                   FindNear(db, outgoing.table->target, outgoing.subject.bounds));
  return MissingBeside(db, outgoing, near);
}

absl::Status CreatePartitions(Connection& db, const Staging& staging, const OutgoingTable& outgoing,
                              const std::vector<Partition>& missing) {
  for (const Partition& partition : missing) {
    RETURN_IF_ERROR(db.Run(
        "SELECT wapgate.create_partition($1, $2, $3, $4)",
        {outgoing.table->target.Sql(), staging.Sql(staging.Name(outgoing.table->number, "draft")),
         partition.suffix, partition.bound}));
  }
  return absl::OkStatus();
}

absl::StatusOr<std::vector<Partition>> RouteRows(Connection& db, const OutgoingTable& outgoing) {
  const checks::Subject& subject = outgoing.subject;
  ASSIGN_OR_RETURN(const NearPartitions near,
                   FindNear(db, outgoing.table->target,
                            subject.replaces_all() ? checks::ColumnBounds() : subject.bounds));
  // The missing ones come first, since a default partition would take their rows too.
  ASSIGN_OR_RETURN(std::vector<Partition> partitions, MissingBeside(db, outgoing, near));
  partitions.insert(partitions.end(), near.partitions.begin(), near.partitions.end());
  Names conditions;
  for (const Partition& partition : partitions) conditions.push_back(partition.condition);

  const Names key = checks::NamesOf(outgoing.table->PartitionKey());
  std::string counted =
      fmt::format("(SELECT *, 1 AS {} FROM {})", checks::kTallyRows, subject.rows);
  if (near.all_children) {
    counted = IsTallied(outgoing, key)
                  ? subject.tally
                  : fmt::format("(SELECT {0}, count(*) AS {1} FROM {2} GROUP BY {0})",
                                checks::NameList(key), checks::kTallyRows, subject.rows);
  }
  ASSIGN_OR_RETURN(const Rows counts,
                   db.Query(fmt::format("SELECT {}, sum({}) FROM {} b GROUP BY 1",
                                        WhichCondition(conditions), checks::kTallyRows, counted)));
  for (const Row& row : counts) {
    if (!row.IsNull(0)) partitions[row.Int(0)].rows = row.Int(1);
  }
  std::erase_if(partitions,
                [&](const Partition& each) { return each.rows == 0 && !subject.replaces_all(); });
  return partitions;
}

std::string PartitionClause(const v1::Partitions& partitions) {
  return fmt::format(" PARTITION BY {} ({})",
                     partitions.every() == v1::EVERY_VALUE ? "LIST" : "RANGE",
                     checks::QuoteName(partitions.column()));
}

absl::Status RequirePartitioning(Connection& db, const v1::Table& table, const Columns& columns) {
  const v1::Partitions& partitions = table.partitions();
  const TableName target = checks::TargetOf(table);
  const Column& column = *checks::FindColumn(columns, partitions.column());
  ASSIGN_OR_RETURN(const Rows managed,
                   db.Query("SELECT wapgate.management_of($1::regclass)", {target.Sql()}));
  if (!managed[0].IsNull(0)) {
    return checks::Invalid("partitions",
                           "the gate makes no partition of {}, since {}; remove partitions, and "
                           "leave them to the extension",
                           target.Text(), managed[0].Text(0));
  }
  const bool by_value = partitions.every() == v1::EVERY_VALUE;
  if (!by_value && !column.type.Is(checks::TypeKind::kDate) &&
      !column.type.Is(checks::TypeKind::kTimestamp) &&
      !column.type.Is(checks::TypeKind::kTimestampTz)) {
    return checks::Invalid("partitions.every",
                           "{} is {}, not a date or a timestamp; use every: value", column.name,
                           column.type.sql);
  }
  ASSIGN_OR_RETURN(const Rows found, db.Query(R"(
      SELECT p.partstrat = $2 AND p.partexprs IS NULL AND wapgate.column_names(c.oid, p.partattrs::smallint[]) = ARRAY[$3],
             coalesce('is partitioned by ' || pg_get_partkeydef(c.oid), 'is not partitioned'),
             pg_has_role(c.relowner, 'USAGE') AND has_schema_privilege(c.relnamespace, 'CREATE')
               AND has_schema_privilege(c.relowner, c.relnamespace, 'CREATE')
      FROM pg_class c LEFT JOIN pg_partitioned_table p ON p.partrelid = c.oid WHERE c.oid = $1::regclass)",
                                              {target.Sql(), by_value ? "l" : "r", column.name}));
  if (!found[0].Bool(0)) {
    return checks::Invalid("partitions", "{} {}; these partitions need a table with{}",
                           target.Text(), found[0].Text(1), PartitionClause(partitions));
  }
  if (found[0].Bool(2)) return absl::OkStatus();
  return checks::Invalid(
      "partitions",
      "to create partitions, the gate must own {}, and both it and the owner need "
      "the right CREATE on schema {}",
      target.Text(), target.schema);
}

}  // namespace wapgate::postgres
