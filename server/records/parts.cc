#include "server/records/parts.h"
#include "server/records/db/lock_waits.h"

namespace wapgate::records {
namespace {

constexpr char kOnePart[] =
    "SELECT record FROM wapgate.parts WHERE batch = $1 AND table_name = $2 AND name = $3";

}  // namespace

absl::StatusOr<std::optional<Part>> ReadPart(Connection& db, int64_t batch, const v1::Part& part) {
  ASSIGN_OR_RETURN(const Rows rows, db.QueryOften(kOnePart, {batch, part.table(), part.name()}));
  std::optional<Part> found;
  if (!rows.empty()) RETURN_IF_ERROR(rows[0].Parse(0, found.emplace()));
  return found;
}

absl::StatusOr<Part> LockPart(Connection& db, int64_t batch, const v1::Part& part) {
  db.Defer(LimitLockWaits(absl::Seconds(5)));
  const absl::StatusOr<Rows> rows =
      db.QueryOften(OwnSql(kOnePart) + " FOR UPDATE", {batch, part.table(), part.name()});
  if (absl::IsAborted(rows.status())) {
    return Error(
        v1::ERROR_REASON_BUSY,
        "another upload of part '{}' of {} is in flight; repeat the call when it has ended",
        part.name(), part.table());
  }
  RETURN_IF_ERROR(rows.status());
  db.Defer(LimitLockWaits(db.lock_wait()));
  Part found;
  RETURN_IF_ERROR(rows->rows.at(0).Parse(0, found));
  return found;
}

absl::StatusOr<int64_t> CountParts(Connection& db, int64_t batch) {
  ASSIGN_OR_RETURN(const Rows rows,
                   db.QueryOften("SELECT count(*) FROM wapgate.parts WHERE batch = $1", {batch}));
  return rows[0].Int(0);
}

absl::StatusOr<bool> IsOnlyPartOfTable(Connection& db, int64_t batch, const v1::Part& part) {
  ASSIGN_OR_RETURN(
      const Rows others,
      db.QueryOften(
          "SELECT FROM wapgate.parts WHERE batch = $1 AND table_name = $2 AND name <> $3 LIMIT 1",
          {batch, part.table(), part.name()}));
  return others.empty();
}

absl::Status AnnounceParts(Connection& db, int64_t batch, const std::vector<Part>& parts) {
  std::vector<Cell> tables;
  std::vector<Cell> names;
  std::vector<Cell> stored;
  for (const Part& part : parts) {
    tables.emplace_back(part.part().table());
    names.emplace_back(part.part().name());
    stored.push_back(Param::Bytea(part).text);
  }
  return db.RunOften(
      R"(INSERT INTO wapgate.parts SELECT $1, * FROM unnest($2::text[], $3::text[], $4::bytea[])
                   ON CONFLICT DO NOTHING)",
      {batch, tables, names, stored});
}

absl::Status StorePart(Connection& db, int64_t batch, const Part& part) {
  const v1::Part& told = part.part();
  const bool quotes_rows =
      !told.refusal().empty() || !told.skipped_lines().empty() || !told.extra_columns().empty();
  return db.RunLater(R"(INSERT INTO wapgate.parts VALUES ($1, $2, $3, $4)
                   ON CONFLICT (batch, table_name, name) DO UPDATE SET record = $4)",
                     {batch, told.table(), told.name(), Param::Bytea(part).BoundIf(quotes_rows)});
}

}  // namespace wapgate::records
