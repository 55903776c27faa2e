#include "server/backends/postgres/served/erased_rows.h"

#include <algorithm>

#include "server/backends/postgres/served/as_published.h"
#include "server/backends/postgres/served/fingerprints.h"
#include "server/backends/postgres/served/undo.h"

namespace wapgate::postgres {
namespace {

// Erasures that the same conditions serve: no batch and no change of columns lies between them.
struct Erasures {
  std::string ids;
  Names columns;
  Names types;
  std::string by;
  int64_t after_place = 0;
  bool before_unknown = false;  // A batch has come since whose undo data is gone.

  std::string Unnest(std::string_view array) const {
    return OwnSql("SELECT unnest({}) FROM wapgate.erased_rows WHERE id IN ({})", array, ids);
  }
};

// A batch that is served, and older than the one at hand.
struct KeptUndo {
  int64_t place = 0;
  Staging staging;
  records::Undo undo;
};

// The same once the column is widened.
std::string ValueHash(const Column& column) {
  return fmt::format(R"(hashtextextended(ROW({}({}))::text COLLATE "C", 0))",
                     column.type.Is(checks::TypeKind::kNumeric) ? "trim_scale" : "",
                     checks::NameList({column.name}, "s"));
}

Names TypesOf(const Columns& columns) {
  Names types;
  for (const Column& column : columns) types.push_back(column.type.sql);
  return types;
}

// A row that a batch has written since, or whose like it has removed, was delivered anew.
std::string AsItWasFound(const Erasures& erasures, const Columns& columns,
                         const std::vector<KeptUndo>& earlier) {
  const std::string hash = RowHash(columns);
  std::string hashes = erasures.Unnest("hashes");
  std::string untouched;
  for (const auto& [place, staging, undo] : earlier) {
    if (place <= erasures.after_place) continue;
    Names tables = RemovedTables(staging, undo);
    if (!undo.added().empty()) tables.push_back(staging.Sql(undo.added()));
    for (const std::string& table : tables)
      hashes += fmt::format(" EXCEPT SELECT {} FROM {} s", hash, table);
    if (!undo.partitions().empty())
      untouched += fmt::format(" AND ({}) IS NOT TRUE", ReplacedScope(staging, undo));
  }
  return fmt::format("({} IN ({}){})", hash, hashes, untouched);
}

// Empty if the column has been dropped. If it has been renamed, any with a new name may be it.
std::string HasTheValue(const Erasures& erasures, const Columns& columns) {
  const bool renamed = checks::FindColumn(columns, erasures.by) == nullptr;
  Names conditions;
  for (const Column& column : columns) {
    if (renamed ? checks::Contains(erasures.columns, column.name) : column.name != erasures.by)
      continue;
    conditions.push_back(
        fmt::format("{} IN ({})", ValueHash(column), erasures.Unnest("value_hashes")));
  }
  return checks::Join(conditions, " OR ");
}

absl::StatusOr<std::vector<KeptUndo>> ReadEarlier(Connection& db, int64_t batch,
                                                  const records::Undo& undo) {
  ASSIGN_OR_RETURN(const Rows rows, db.Query(R"(
      SELECT c.place, c.batch, p.record FROM wapgate.changes own
      JOIN wapgate.changes c ON c.target = own.target AND c.place < own.place AND c.served
      JOIN wapgate.publications p ON p.batch = c.batch AND p.undo_kept
      WHERE own.batch = $1 AND own.target = $2 AND EXISTS (SELECT FROM wapgate.erased_rows WHERE target = $2)
      ORDER BY 1)",
                                             {batch, TableName::Parse(undo.target())->Text()}));
  std::vector<KeptUndo> earlier;
  for (const Row& row : rows) {
    records::Publication publication;
    RETURN_IF_ERROR(row.Parse(2, publication));
    for (const records::Undo& its : publication.undo()) {
      if (its.target() == undo.target()) earlier.push_back({row.Int(0), Staging(row.Int(1)), its});
    }
  }
  return earlier;
}

// Those before the batch, and after the table's last replacement.
absl::StatusOr<std::vector<Erasures>> ReadErasures(Connection& db, int64_t batch,
                                                   const records::Undo& undo,
                                                   const std::vector<KeptUndo>& earlier) {
  Names places;
  for (const KeptUndo& each : earlier) places.push_back(std::to_string(each.place));
  ASSIGN_OR_RETURN(const Rows rows,
                   db.Query(R"(
      WITH own AS (SELECT place FROM wapgate.changes WHERE batch = $1 AND target = $2),
        older AS NOT MATERIALIZED (SELECT * FROM wapgate.changes WHERE target = $2 AND served AND place < (TABLE own))
      SELECT string_agg(id::text, ', '), columns, types, by_column, min(after_place),
             after_place < (SELECT coalesce(max(place), 0) FROM older WHERE place <> ALL ($3::bigint[]))
      FROM wapgate.erased_rows
      WHERE target = $2 AND after_place < (TABLE own)
        AND after_place >= (SELECT coalesce(max(place), 0) FROM older WHERE mode = 'replace')
      GROUP BY 2, 3, 4, 6, width_bucket(after_place, $3::bigint[]))",
                            {batch, TableName::Parse(undo.target())->Text(), places}));
  std::vector<Erasures> all;
  for (const Row& row : rows)
    all.push_back({row.Text(0), row.Texts(1), row.Texts(2), row.Text(3), row.Int(4), row.Bool(5)});
  return all;
}

}  // namespace

absl::Status NoteServedAsErased(Connection& db, const TableName& target, const Columns& columns,
                                const std::string& by, const std::string& condition) {
  return db.Run(OwnSql(R"(
      INSERT INTO wapgate.erased_rows (target, after_place, columns, types, by_column, hashes, value_hashes)
      SELECT $1, (SELECT coalesce(max(place), 0) FROM wapgate.changes), $2, $3, $4, array_agg({}), array_agg(DISTINCT {})
      FROM {} s WHERE {} HAVING count(*) > 0)",
                       RowHash(columns), ValueHash(*checks::FindColumn(columns, by)), target.Sql(),
                       condition),
                {target.Text(), checks::NamesOf(columns), TypesOf(columns), by});
}

absl::StatusOr<ErasedRows> FindErased(Connection& db, int64_t batch, const records::Undo& undo,
                                      const Columns& columns) {
  ASSIGN_OR_RETURN(const std::vector<KeptUndo> earlier, ReadEarlier(db, batch, undo));
  ASSIGN_OR_RETURN(const std::vector<Erasures> all, ReadErasures(db, batch, undo, earlier));
  Names restorable;
  Names in_doubt;
  for (const Erasures& erasures : all) {
    std::string found = "false";
    if (std::ranges::all_of(erasures.columns, [&](const std::string& name) {
          return checks::FindColumn(columns, name) != nullptr;
        })) {
      const Columns same = checks::Pick(columns, erasures.columns);
      found = AsItWasFound(erasures, same, earlier);
      restorable.push_back("NOT " + found);
      if (erasures.before_unknown) in_doubt.push_back(found);
      if (TypesOf(same) == erasures.types) continue;
    }
    // The columns have changed, so a row's hash may have too.
    if (const std::string has_value = HasTheValue(erasures, columns); !has_value.empty()) {
      restorable.push_back(fmt::format("NOT ({})", has_value));
      in_doubt.push_back(fmt::format("({}) AND NOT {}", has_value, found));
    } else if (!erasures.before_unknown &&
               (earlier.empty() || earlier.back().place <= erasures.after_place)) {
      in_doubt.emplace_back("true");  // Later on, that would stop every rollback for good.
    }
  }
  return ErasedRows{checks::Join(restorable, " AND "), checks::Join(in_doubt, " OR ")};
}

}  // namespace wapgate::postgres
