#include "server/backends/postgres/trial/rows.h"

#include "checks/rules.h"

namespace wapgate::postgres {
namespace {

absl::Status DoesNotFit(const BatchRecord& original, const std::string& why) {
  return Error(v1::ERROR_REASON_COLUMNS_CHANGED,
               "the rows of {} do not fit this contract: {}; check its files instead",
               original.Label(), why);
}

absl::Status RequireSameColumns(const BatchRecord& original, const Columns& staged,
                                const Columns& wanted) {
  for (const Column& column : staged) {
    const Column* now = checks::FindColumn(wanted, column.name);
    if (now == nullptr || now->type.sql != column.type.sql)
      return DoesNotFit(
          original, fmt::format("it has no column '{}' of type {}", column.name, column.type.sql));
  }
  for (const Column& column : wanted) {
    if (!column.optional && !column.has_default && !column.generated &&
        checks::FindColumn(staged, column.name) == nullptr)
      return DoesNotFit(original,
                        fmt::format("they lack column '{}', which is not optional", column.name));
  }
  return absl::OkStatus();
}

absl::Status CopyTable(const BoundBatch& trial, const BatchRecord& original,
                       const TableLayout& from, int64_t rows) {
  const TableLayout* to = trial.layout.Find(from.table->name());
  if (to == nullptr) return DoesNotFit(original, "it has no table " + from.table->name());
  // A delete's other cells were never read.
  if (from.table->has_changes() &&
      (from.table->changes().column() != to->table->changes().column() ||
       !std::ranges::equal(from.table->changes().delete_(), to->table->changes().delete_())))
    return DoesNotFit(original, "they were read with other changes");
  const Staging source(original.id);
  const Staging staging = trial.staging();
  ASSIGN_OR_RETURN(const Columns staged, source.DeliveredColumns(trial.db, from));
  ASSIGN_OR_RETURN(const Columns wanted, staging.DeliveredColumns(trial.db, *to));
  RETURN_IF_ERROR(RequireSameColumns(original, staged, wanted));
  ASSIGN_OR_RETURN(
      const Rows copied,
      trial.db.Query(fmt::format(
          "INSERT INTO {0} ({1}) SELECT {1} FROM {2}", staging.Sql(staging.Name(to->number)),
          checks::NameList(checks::WritableNames(staged)), source.Sql(source.Name(from.number)))));
  if (copied.affected == rows) return absl::OkStatus();
  return Error(
      v1::ERROR_REASON_BATCH_INCOMPLETE,
      "{} has {} rows of {}, not the {} of its parts; if it is being staged, repeat the call",
      original.Label(), copied.affected, from.table->name(), rows);
}

}  // namespace

absl::StatusOr<std::vector<records::Part>> CopyBatch(const BoundBatch& trial,
                                                     const BatchRecord& original,
                                                     const Layout& staged_as) {
  std::map<std::string, checks::PartTotals> deliveries;
  for (const records::Part& part : original.parts) {
    if (part.part().state() == v1::PART_STATE_REFUSED) return original.parts;
    deliveries[part.part().table()].Add(part.part());
  }
  for (const auto& [name, delivery] : deliveries) {
    RETURN_IF_ERROR(
        CopyTable(trial, original, *staged_as.Find(name), delivery.rows - delivery.bad_rows));
    if (delivery.bad_rows > 0 &&
        trial.layout.Find(name)->table->bad_rows() != v1::BAD_ROWS_QUARANTINE)
      return DoesNotFit(original, "some could not be parsed, and it does not set such rows aside");
  }
  RETURN_IF_ERROR(trial.db.Run(
      OwnSql("INSERT INTO {} (batch, table_name, is_input, checks, part, line, reason, cells) "
             "SELECT $1, table_name, is_input, checks, part, line, reason, '{{}}' FROM "
             "wapgate.quarantined WHERE batch = $2 AND part IS NOT NULL ORDER BY id",
             trial.staging().quarantine()),
      {trial.batch.id, original.id}));
  return original.parts;
}

absl::StatusOr<std::vector<records::Part>> CopyServed(const BoundBatch& trial,
                                                      const Layout& served) {
  const Staging staging = trial.staging();
  Names copies;
  Names counts;
  for (const TableLayout& table : served.tables) {
    copies.push_back(
        fmt::format("copy{0} AS (INSERT INTO {1} ({2}) SELECT {2} FROM {3} RETURNING 1)",
                    table.number, staging.Sql(staging.Name(table.number)),
                    checks::NameList(checks::WritableNames(table.columns)), table.served));
    counts.push_back(fmt::format("(SELECT count(*) FROM copy{})", table.number));
  }
  ASSIGN_OR_RETURN(const Rows copied,
                   trial.db.Query(fmt::format("WITH {} SELECT {}", checks::Join(copies, ", "),
                                              checks::Join(counts, ", "))));
  std::vector<records::Part> parts;
  for (size_t i = 0; i < served.tables.size(); ++i) {
    const TableLayout& table = served.tables[i];
    if (copied[0].Int(i) == 0 && table.table->optional()) continue;
    v1::Part& part = *parts.emplace_back().mutable_part();
    part.set_table(table.table->name());
    part.set_name("1");
    part.set_source(table.target.Text());
    part.set_state(v1::PART_STATE_STAGED);
    part.set_rows(copied[0].Int(i));
    for (const std::string& name : checks::WritableNames(table.columns)) part.add_columns(name);
  }
  if (parts.empty())
    return Error(v1::ERROR_REASON_BATCH_INCOMPLETE, "'{}' serves no rows to check",
                 trial.contract().dataset());
  return parts;
}

}  // namespace wapgate::postgres
