#include "server/backends/postgres/audit/transform.h"

#include "checks/change_feed.h"
#include "checks/contract/own_sql.h"
#include "server/backends/postgres/audit/transform_fit.h"
#include "server/backends/postgres/staging/part_writer.h"

namespace wapgate::postgres {
namespace {

absl::Status RequireFit(const Names& yielded, const TableLayout& table) {
  const Names writable = checks::WritableNames(table.columns);
  for (const std::string& name : yielded) {
    if (!checks::Contains(writable, name)) {
      return TransformError(
          "the transform yields a column '{}' that {} cannot take; its columns are {}", name,
          table.target.Text(), checks::Join(writable, ", "));
    }
  }
  for (const Column& column : table.columns) {
    if (!column.generated && !column.has_default && !column.optional &&
        !checks::Contains(yielded, column.name)) {
      return TransformError("the transform yields no column '{}'", column.name);
    }
  }
  return absl::OkStatus();
}

// Creates the table `name` for the query's rows, if its columns are the table's.
absl::StatusOr<TransformRows> MakeRoom(Connection& db, ProbeRunner& runner, const Staging& staging,
                                       const TableLayout& table, const std::string& query,
                                       const std::string& name) {
  const std::string source = checks::Enclose(query) + " transformed";
  ASSIGN_OR_RETURN(const Rows shape, runner.Read("SELECT * FROM " + source + " LIMIT 0"));
  TableLayout shaped = table;
  shaped.columns = table.FeedColumns();
  if (table.table->has_changes() && checks::Contains(shape.columns, checks::kAbsent))
    shaped.columns.push_back(checks::AbsentColumn());
  RETURN_IF_ERROR(RequireFit(shape.columns, shaped));
  RETURN_IF_ERROR(staging.CreateTable(db, name, shaped.columns));
  return TransformRows{source, shape.columns, shaped, name};
}

std::string Insert(const Staging& staging, const TransformRows& yield) {
  return fmt::format("INSERT INTO {} ({}) SELECT * FROM {}", staging.Sql(yield.into),
                     checks::NameList(yield.names), yield.source);
}

// The upsert's rows as they would be served, in their writable columns.
std::string CompletedRows(const checks::Subject& subject) {
  const Names key = checks::ToNames(subject.table->key());
  Names values;
  for (const std::string& column : checks::WritableNames(subject.columns)) {
    values.push_back(checks::Contains(subject.supplied, column)
                         ? "b." + checks::QuoteName(column)
                         : fmt::format("CASE WHEN s.{0} IS NULL THEN b.{1} ELSE s.{1} END AS {1}",
                                       checks::QuoteName(key[0]), checks::QuoteName(column)));
  }
  return fmt::format("SELECT {} FROM {} b LEFT JOIN {} s ON {}", checks::Join(values, ", "),
                     subject.rows, subject.ServedNear(key), checks::SameKey(key, "s", "b"));
}

// Whether `query` yields the rows of `table`, in the columns `names`. One that fails does not.
absl::StatusOr<bool> Yields(ProbeRunner& runner, const std::string& query, const std::string& table,
                            const Names& names, const Columns& columns) {
  Names values;
  for (const std::string& name : names) {
    values.push_back(checks::QuoteName(name) +
                     "::" + StagedType(*checks::FindColumn(columns, name)));
  }
  const auto summary = [&](const std::string& relation) {
    return fmt::format(
        R"((SELECT ROW(count(*), sum(hashtextextended(ROW({})::text COLLATE "C", 0)))::text FROM {} r))",
        checks::Join(values, ", "), relation);
  };
  const absl::StatusOr<Rows> same =
      runner.Read(fmt::format("SELECT {} = {}", summary(checks::Enclose(query)), summary(table)));
  if (runner.IsCheckError(same.status())) return false;
  RETURN_IF_ERROR(same.status());
  return (*same)[0].Bool(0);
}

}  // namespace

bool HasTransform(const v1::Table& table) {
  return !table.input().transform().empty() || !table.input().columns().empty();
}

absl::StatusOr<std::string> TransformQuery(const TableLayout& table, const std::string& input,
                                           const google::protobuf::Timestamp& as_of) {
  const std::string& text = table.table->input().transform();
  return checks::Substitute(checks::PostgresDialect(),
                            text.empty() ? "SELECT * FROM {{ input }}" : text,
                            [&](const std::string& key) -> absl::StatusOr<std::string> {
                              if (key == "input") return input;
                              if (key == "served") return table.served;
                              if (key == checks::kAsOf)
                                return checks::PostgresDialect().Instant(*Param(as_of).text);
                              return TransformError(
                                  "a transform reads {{{{ input }}}}, not {{{{ {} }}}}; it may "
                                  "also use {{{{ served }}}} and {{{{ as_of }}}}",
                                  key);
                            });
}

absl::Status PlanTransform(Connection& db, ProbeRunner& runner, const Staging& staging,
                           const TableLayout& table, const std::string& input,
                           const std::string& name) {
  ASSIGN_OR_RETURN(const std::string query, TransformQuery(table, input));
  RETURN_IF_ERROR(runner.Read("EXPLAIN " + query).status());  // alone, as a check's SQL is
  ASSIGN_OR_RETURN(const TransformRows yield, MakeRoom(db, runner, staging, table, query, name));
  return runner.Limited([&] { return db.Run("EXPLAIN " + Insert(staging, yield)); });
}

absl::StatusOr<Transformed> RunTransform(const BoundBatch& work, ProbeRunner& runner,
                                         const TableLayout& table, const std::string& input,
                                         const std::string& name) {
  Connection& db = work.db;
  const Staging staging = work.staging();
  ASSIGN_OR_RETURN(const std::string query, TransformQuery(table, input, work.batch.batch.as_of()));
  ASSIGN_OR_RETURN(const TransformRows yield, MakeRoom(db, runner, staging, table, query, name));
  // A trial is undone, but a sequence's step would stay.
  if (work.batch.batch.trial())
    RETURN_IF_ERROR(
        runner.Read(fmt::format("SELECT count(ROW(transformed.*)::text) FROM {}", yield.source))
            .status());
  Transformed made{.supplied = yield.names};
  const absl::Status inserted = runner.Limited([&] {
    ASSIGN_OR_RETURN(const Rows written, db.Query(Insert(staging, yield)));
    made.rows = written.affected;
    return absl::OkStatus();
  });
  if (IsRefusedData(inserted)) return LocateRefusal(db, runner, staging, yield, inserted);
  RETURN_IF_ERROR(inserted);
  RETURN_IF_ERROR(RequireExact(runner, yield));
  return made;
}

absl::StatusOr<bool> TransformStillYields(const BoundBatch& work, ProbeRunner& runner,
                                          const TableLayout& table, const std::string& input,
                                          const std::string& made, const Names& supplied) {
  ASSIGN_OR_RETURN(const std::string query, TransformQuery(table, input, work.batch.batch.as_of()));
  Columns columns = table.FeedColumns();
  Names compared = supplied;
  if (table.table->has_changes()) compared.push_back(columns.back().name);
  columns.push_back(checks::AbsentColumn());
  return Yields(runner, query, made, compared, columns);
}

absl::StatusOr<int64_t> CompleteFromServed(Connection& db, const Staging& staging,
                                           const checks::Subject& subject,
                                           const std::string& name) {
  RETURN_IF_ERROR(staging.CreateTable(db, name, subject.columns));
  ASSIGN_OR_RETURN(const Rows written,
                   db.Query(fmt::format("INSERT INTO {} ({}) {}", staging.Sql(name),
                                        checks::NameList(checks::WritableNames(subject.columns)),
                                        CompletedRows(subject))));
  return written.affected;
}

absl::StatusOr<bool> CompletionStillYields(ProbeRunner& runner, const checks::Subject& subject,
                                           const std::string& completed) {
  return Yields(runner, CompletedRows(subject), completed, checks::WritableNames(subject.columns),
                subject.columns);
}

}  // namespace wapgate::postgres
