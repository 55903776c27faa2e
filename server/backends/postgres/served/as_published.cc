#include "server/backends/postgres/served/as_published.h"

#include "checks/contract/settings.h"
#include "server/backends/postgres/served/fingerprints.h"
#include "server/backends/postgres/served/own_rows.h"
#include "server/backends/postgres/served/undo.h"
#include "server/backends/postgres/staging/part_writer.h"

namespace wapgate::postgres {
namespace {

// With `fenced`, no other row reaches a cast in the query around it.
std::string InScope(const std::string& relation, const std::string& scope, bool fenced) {
  return fmt::format("(SELECT * FROM {} s WHERE {}{})", relation, scope, fenced ? " OFFSET 0" : "");
}

}  // namespace

Names RemovedTables(const Staging& staging, const records::Undo& undo) {
  Names tables;
  if (!undo.removed().empty()) tables.push_back(staging.Sql(undo.removed()));
  for (const std::string& name : undo.retired()) tables.push_back(staging.Sql(name));
  return tables;
}

absl::StatusOr<AsPublished> AsPublished::Of(Connection& db, const records::Undo& undo) {
  AsPublished table(db, undo);
  ASSIGN_OR_RETURN(table.columns_, ReadColumns(db, table.target_));
  RETURN_IF_ERROR(FollowTypesOf(db, table.columns_));
  Columns then = table.columns_;
  for (int i = 0; i < std::min<int>(undo.types_size(), then.size()); ++i) {
    if (then[i].type.sql == undo.types(i)) continue;
    then[i].type.sql = table.narrowed_[then[i].name] = undo.types(i);
  }
  // Columns that were added since come last.
  for (; !then.empty() && DigestOf(then) != undo.layout(); then.pop_back()) {
    table.added_since_.push_back(table.columns_.back());
    table.columns_.pop_back();
  }
  if (then.empty()) return table.ColumnsChanged();
  RETURN_IF_ERROR(table.RequireImplicitCasts());
  return table;
}

absl::Status AsPublished::ColumnsChanged() const {
  return Error(v1::ERROR_REASON_ROLLBACK_REFUSED,
               "the columns of {} have changed since; publish a corrected batch instead",
               target_.Text());
}

// Any other change of type may have converted the values in a way of its own.
absl::Status AsPublished::RequireImplicitCasts() const {
  for (const auto& [name, type] : narrowed_) {
    ASSIGN_OR_RETURN(const Rows found,
                     db_.Query(R"(
        WITH elements AS (
          SELECT CASE WHEN a.typcategory = 'A' AND b.typcategory = 'A' THEN a.typelem ELSE a.oid END AS source,
                 CASE WHEN a.typcategory = 'A' AND b.typcategory = 'A' THEN b.typelem ELSE b.oid END AS target
          FROM pg_type a, pg_type b WHERE a.oid = to_regtype($1) AND b.oid = $2)
        SELECT FROM elements WHERE source = target OR EXISTS (
          SELECT FROM pg_cast WHERE castsource = source AND casttarget = target AND castcontext = 'i'))",
                               {type, checks::FindColumn(columns_, name)->type.oid}));
    if (found.empty()) return ColumnsChanged();
  }
  return absl::OkStatus();
}

std::string AsPublished::InPresentTypes(const std::string& relation) const {
  Names values;
  for (const Column& column : columns_) {
    values.push_back(fmt::format("s.{0}{1} AS {0}", checks::QuoteName(column.name),
                                 narrowed_.contains(column.name) ? "::" + column.type.sql : ""));
  }
  return fmt::format("SELECT {} FROM {} s", checks::Join(values, ", "), relation);
}

std::string AsPublished::Removed(const Staging& staging, const records::Undo& undo) const {
  Names queries;
  for (const std::string& table : RemovedTables(staging, undo))
    queries.push_back(InPresentTypes(table));
  return checks::Join(queries, " UNION ALL ");
}

absl::StatusOr<bool> AsPublished::LosesValues(const std::string& rows,
                                              bool has_present_types) const {
  Names losses;
  for (const auto& [name, earlier] : narrowed_) {
    const std::string& present = checks::FindColumn(columns_, name)->type.sql;
    losses.push_back(fmt::format(R"(s.{0}::{1}::{2}::text COLLATE "C" <> s.{0}::text)",
                                 checks::QuoteName(name), has_present_types ? earlier : present,
                                 has_present_types ? present : earlier));
  }
  if (losses.empty()) return false;
  const absl::StatusOr<Rows> lost = db_.Query(
      fmt::format("SELECT FROM {} s WHERE {} LIMIT 1", rows, checks::Join(losses, " OR ")));
  if (IsRefusedData(lost.status())) return true;
  RETURN_IF_ERROR(lost.status());
  return !lost->empty();
}

absl::Status AsPublished::RequireRemovedFit(const Staging& staging) const {
  for (const std::string& table : RemovedTables(staging, undo_)) {
    ASSIGN_OR_RETURN(const bool loses, LosesValues(table, /*has_present_types=*/false));
    if (loses) return ColumnsChanged();
  }
  return absl::OkStatus();
}

// What this cannot take back makes the rows differ from their fingerprint.
absl::StatusOr<std::string> AsPublished::LeftBy(const records::BatchRecord& batch) const {
  if (undo_.by_authorship()) return undo_.target();
  ASSIGN_OR_RETURN(const Rows later, db_.Query(R"(
      SELECT batch, record FROM wapgate.publications
      WHERE dataset = $1 AND generation > $2 AND undo_kept ORDER BY generation)",
                                               {batch.batch.dataset(),
                                                batch.publication->publication().generation()}));
  // A row is with the first later batch that replaced it.
  Names sources;
  std::string untouched = "true";
  const auto add = [&](const std::string& rows) {
    if (!rows.empty())
      sources.push_back(fmt::format("SELECT * FROM ({}) s WHERE {}", rows, untouched));
  };
  for (const Row& row : later) {
    records::Publication publication;
    RETURN_IF_ERROR(row.Parse(1, publication));
    for (const records::Undo& undo : publication.undo()) {
      if (undo.target() != undo_.target() || !checks::Replaces(undo.mode())) continue;
      const Staging its(row.Int(0));
      add(Removed(its, undo));
      untouched += fmt::format(" AND ({}) IS NOT TRUE", ReplacedScope(its, undo));
    }
  }
  add(InPresentTypes(undo_.target()));
  return "(" + checks::Join(sources, " UNION ALL ") + ")";
}

std::string AsPublished::AsThen(const std::string& relation, const std::string& scope) const {
  Names values;
  for (const Column& column : columns_) {
    values.push_back(
        fmt::format("{0}{1} AS {0}", checks::QuoteName(column.name),
                    narrowed_.contains(column.name) ? "::" + narrowed_.at(column.name) : ""));
  }
  return fmt::format("(SELECT {} FROM {} s)", checks::Join(values, ", "),
                     InScope(relation, scope, widened()));
}

absl::StatusOr<bool> AsPublished::IsSame(const std::string& relation,
                                         const std::string& scope) const {
  if (undo_.by_authorship()) {
    ASSIGN_OR_RETURN(const std::string now, Authorship(db_, relation, scope));
    return now == undo_.fingerprint();
  }
  ASSIGN_OR_RETURN(const bool outgrown,
                   LosesValues(InScope(relation, scope, widened()), /*has_present_types=*/true));
  if (outgrown) return false;
  const std::string as_then = AsThen(relation, scope);
  if (undo_.text_fingerprint().empty()) {
    ASSIGN_OR_RETURN(const std::string now, CoarseFingerprintOf(db_, as_then, columns_, "true"));
    return now == undo_.fingerprint();
  }
  ASSIGN_OR_RETURN(const Fingerprint now,
                   FingerprintOf(db_, as_then, columns_, "NOT " + IsErased(undo_, columns_)));
  return now.of_text == undo_.text_fingerprint();
}

absl::Status AsPublished::RequireSame(const std::string& relation, const std::string& scope) const {
  ASSIGN_OR_RETURN(const bool same, IsSame(relation, scope));
  if (same) return absl::OkStatus();
  if (!undo_.by_authorship()) return ChangedFromOutside(target_);
  if (!widened()) return RewrittenSince(target_);
  return Error(v1::ERROR_REASON_ROLLBACK_REFUSED,
               "widening a column has rewritten the rows of {}, and with a rollback_depth of 1 the "
               "gate keeps no hash to show that they are otherwise the same; publish a corrected "
               "batch instead",
               target_.Text());
}

}  // namespace wapgate::postgres
