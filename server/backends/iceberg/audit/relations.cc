#include "server/backends/iceberg/audit/relations.h"

#include <algorithm>

#include "checks/dialects/trino.h"
#include "server/backends/iceberg/types.h"

namespace wapgate::iceberg {
namespace {

std::string InFiles(const Files& files) {
  if (!files.listed()) return "true";
  Names literals;
  for (const std::string& path : files.paths())
    literals.push_back(checks::TrinoDialect().Text(path));
  return literals.empty() ? "false"
                          : fmt::format(R"("$path" IN ({}))", checks::Join(literals, ", "));
}

std::string NameOfQuery(size_t index) { return fmt::format("_wapgate_{}_rows", index); }

}  // namespace

// A sequence has at most 10,000 elements, so two of them repeat a row.
std::string Without(const std::string& query, const std::string& others, const Names& columns) {
  return fmt::format(R"(SELECT {0}
      FROM (SELECT {0}, sum(_wapgate_sign) AS _wapgate_copies
            FROM (SELECT *, 1 AS _wapgate_sign FROM ({1}) UNION ALL SELECT *, -1 FROM ({2}))
            GROUP BY {0} HAVING sum(_wapgate_sign) > 0)
      CROSS JOIN UNNEST(sequence(0, _wapgate_copies - 1, 10000)) _wapgate_blocks (_wapgate_first)
      CROSS JOIN UNNEST(sequence(1, least(_wapgate_copies - _wapgate_first, 10000))) _wapgate_block (_wapgate_copy))",
                     checks::NameList(columns), query, others);
}

Names TableRows::ColumnNames() const {
  Names names;
  for (const Field& field : table_.schema()) names.push_back(field.name);
  return names;
}

std::string TableRows::Pinned(int64_t snapshot) const {
  return fmt::format("{} FOR VERSION AS OF {}", trino_.NameOf(table_.name), snapshot);
}

absl::StatusOr<std::string> TableRows::Where(int64_t snapshot, const std::string& condition) const {
  const auto found = table_.snapshots.find(snapshot);
  const int schema_id =
      found == table_.snapshots.end() ? -1 : found->second.schema_id.value_or(table_.schema_id);
  if (!table_.schemas.contains(schema_id)) {
    return Error(v1::ERROR_REASON_ROWS_GONE,
                 "snapshot {} of {} has expired; discard the batch, and write it again with retry",
                 snapshot, table_.name.Text());
  }
  // Trino reads a snapshot with the columns that it had. A column stays the same by its id.
  const Schema& then = table_.schemas.at(schema_id);
  ASSIGN_OR_RETURN(const checks::Columns columns, ColumnsOf(table_.name, table_.schema()));
  Names values;
  for (size_t i = 0; i < columns.size(); ++i) {
    const Field& now = table_.schema()[i];
    const auto old = std::ranges::find(then, now.id, &Field::id);
    std::string value = old == then.end() ? "NULL" : checks::QuoteName(old->name);
    if (old == then.end() || old->type != now.type)
      value = fmt::format("CAST({} AS {})", value, columns[i].type.sql);
    const std::string name = checks::QuoteName(now.name);
    values.push_back(value == name ? name : value + " AS " + name);
  }
  return fmt::format("SELECT {} FROM {} WHERE {}", checks::Join(values, ", "), Pinned(snapshot),
                     condition);
}

absl::StatusOr<std::string> TableRows::At(int64_t snapshot, const Files& files) const {
  return Where(snapshot, InFiles(files));
}

absl::StatusOr<std::string> TableRows::OfBatch(const BranchTable& own) const {
  const BatchRows& rows = own.rows();
  if (rows.kind() == BatchRows::KIND_DIFFERENCE) {
    ASSIGN_OR_RETURN(const std::string head, At(own.head(), own.changed()));
    ASSIGN_OR_RETURN(const std::string base, At(own.base(), own.changed()));
    return Without(head, base, ColumnNames());
  }
  if (rows.kind() == BatchRows::KIND_ALL || rows.new_files().listed())
    return At(own.head(), rows.new_files());
  RETURN_IF_ERROR(At(rows.since()).status());
  return Where(own.head(),
               fmt::format(R"("$path" NOT IN (SELECT "$path" FROM {}))", Pinned(rows.since())));
}

std::string NamedQueries::Add(std::string query) {
  queries_.push_back(std::move(query));
  return NameOfQuery(queries_.size() - 1);
}

std::string NamedQueries::Before(const std::string& select) const {
  Names used;
  for (size_t i = 0; i < queries_.size(); ++i) {
    if (select.find(NameOfQuery(i)) != std::string::npos)
      used.push_back(fmt::format("{} AS ({})", NameOfQuery(i), queries_[i]));
  }
  return used.empty() ? select : fmt::format("WITH {}\n{}", checks::Join(used, ",\n"), select);
}

}  // namespace wapgate::iceberg
