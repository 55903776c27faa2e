#include "server/backends/iceberg/audit/relations.h"

#include "checks/dialects/trino.h"
#include "server/backends/iceberg/audit/evolution.h"
#include "server/backends/iceberg/audit/mode_proofs.h"
#include "server/backends/iceberg/limits.h"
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

// Each distinct row of the `queries`, as often as `copies` says, which is made of CopiesIn.
// A sequence has at most 10,000 elements, so two of them repeat a row.
std::string Recount(const Names& queries, const Names& columns, const std::string& copies) {
  Names tagged;
  for (const std::string& query : queries)
    tagged.push_back(fmt::format("SELECT *, {} AS _wapgate_from FROM ({})", tagged.size(), query));
  return fmt::format(R"(SELECT {0}
      FROM (SELECT {0}, {2} AS _wapgate_copies FROM ({1}) GROUP BY {0} HAVING {2} > 0)
      CROSS JOIN UNNEST(sequence(0, _wapgate_copies - 1, 10000)) _wapgate_blocks (_wapgate_first)
      CROSS JOIN UNNEST(sequence(1, least(_wapgate_copies - _wapgate_first, 10000))) _wapgate_block (_wapgate_copy))",
                     checks::NameList(columns), checks::Join(tagged, " UNION ALL "), copies);
}

std::string CopiesIn(int query) { return fmt::format("count_if(_wapgate_from = {})", query); }

}  // namespace

std::string Without(const std::string& query, const std::string& others, const Names& columns) {
  return Recount({query, others}, columns, CopiesIn(0) + " - " + CopiesIn(1));
}

std::string Differing(const std::string& query, const std::string& other, const Names& columns) {
  return Recount({query, other}, columns, fmt::format("abs({} - {})", CopiesIn(0), CopiesIn(1)));
}

Names TableRows::ColumnNames() const {
  Names names;
  for (const Field& field : table_.schema()) names.push_back(field.name);
  return names;
}

std::string TableRows::Pinned(int64_t snapshot) const {
  // Trino would take a small id for an integer, which names no snapshot.
  return fmt::format("{} FOR VERSION AS OF BIGINT '{}'", trino_.NameOf(table_.name), snapshot);
}

absl::StatusOr<std::string> TableRows::Where(int64_t snapshot, const std::string& condition,
                                             const char* more) const {
  RETURN_IF_ERROR(RequireKnownFormat(table_));
  const auto found = table_.snapshots.find(snapshot);
  const int schema_id =
      found == table_.snapshots.end() ? -1 : found->second.schema_id.value_or(table_.schema_id);
  if (!table_.schemas.contains(schema_id)) {
    return Error(v1::ERROR_REASON_ROWS_GONE,
                 "snapshot {} of {} has expired; discard the batch, and write it again with retry",
                 snapshot, table_.name.Text());
  }
  // Trino reads a snapshot with the columns that it had.
  ASSIGN_OR_RETURN(const Names values, InPresentColumns(table_, table_.schemas.at(schema_id)));
  return fmt::format("SELECT {}{} FROM {} WHERE {}", checks::Join(values, ", "), more,
                     Pinned(snapshot), condition);
}

absl::StatusOr<std::string> TableRows::At(int64_t snapshot, const Files& files) const {
  return Where(snapshot, InFiles(files));
}

absl::StatusOr<std::string> TableRows::WithPaths(int64_t snapshot, const Files& files) const {
  return Where(snapshot, InFiles(files), R"(, "$path" AS _wapgate_path)");
}

absl::StatusOr<std::string> TableRows::In(const NewFiles& added) const {
  if (added.files().listed()) return At(added.at(), added.files());
  RETURN_IF_ERROR(At(added.since()).status());
  return Where(added.at(),
               fmt::format(R"("$path" NOT IN (SELECT "$path" FROM {}))", Pinned(added.since())));
}

absl::StatusOr<std::string> TableRows::OfBatch(const BranchTable& own) const {
  const BatchRows& rows = own.rows();
  if (rows.kind() == BatchRows::KIND_ALL) return At(own.head());
  if (rows.kind() == BatchRows::KIND_DELIVERED) return In(rows.delivered(0));
  ASSIGN_OR_RETURN(const std::string head, At(own.head(), own.changed()));
  ASSIGN_OR_RETURN(const std::string base, At(own.base(), own.changed()));
  if (rows.delivered().empty()) return Without(head, base, ColumnNames());
  Names delivered;
  for (const NewFiles& added : rows.delivered()) {
    ASSIGN_OR_RETURN(delivered.emplace_back(), In(added));
  }
  return Recount(
      {head, base, checks::Join(delivered, " UNION ALL ")}, ColumnNames(),
      fmt::format("greatest({0} - {1}, least({0}, {2}))", CopiesIn(0), CopiesIn(1), CopiesIn(2)));
}

absl::StatusOr<std::string> TableRows::ToBeServed(const v1::Table& declared, const BranchTable& own,
                                                  int64_t onto) const {
  if (onto == own.base() || declared.mode() == v1::MODE_REPLACE) return At(own.head());
  ASSIGN_OR_RETURN(const std::string served, At(onto));
  ASSIGN_OR_RETURN(const std::string batch, OfBatch(own));
  checks::Subject subject{
      .dialect = &checks::TrinoDialect(), .table = &declared, .rows = "(" + batch + ")"};
  ASSIGN_OR_RETURN(subject.columns, ColumnsOf(table_.name, table_.schema()));
  return fmt::format("SELECT * FROM ({}) _wapgate_old WHERE NOT ({}) UNION ALL SELECT * FROM {}",
                     served, Displaced(subject), subject.rows);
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
