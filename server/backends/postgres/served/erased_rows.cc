#include "server/backends/postgres/served/erased_rows.h"

#include <algorithm>
#include <functional>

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
  bool erased_again = false;    // There has been an erasure since the batch at hand.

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
  std::string value = checks::NameList({column.name}, "s");
  if (column.type.Is(checks::TypeKind::kNumeric)) value = "trim_scale(" + value + ")";
  if (column.type.Is(checks::TypeKind::kChar)) value += "::text";
  return fmt::format(R"(hashtextextended(ROW({})::text COLLATE "C", 0))", value);
}

Names TypesOf(const Columns& columns) {
  Names types;
  for (const Column& column : columns) types.push_back(column.type.sql);
  return types;
}

// What the batches between the erasures and the one at hand have written.
struct Deliveries {
  bool all_known = true;
  std::string wrote = "false";  // a condition
};

Deliveries DeliveriesSince(const Erasures& erasures, const std::vector<KeptUndo>& earlier,
                           const records::Undo& own, const Columns& columns) {
  Deliveries since{!erasures.before_unknown};
  for (const auto& [place, staging, undo] : earlier) {
    if (place <= erasures.after_place) continue;
    if (undo.layout() != own.layout()) {
      since.all_known = false;
    } else if (!undo.partitions().empty()) {
      since.wrote += fmt::format(" OR ({}) IS TRUE", ReplacedScope(staging, undo));
    } else if (!undo.added().empty()) {
      since.wrote += fmt::format(" OR {0} IN (SELECT {0} FROM {1} s)", RowHash(columns),
                                 staging.Sql(undo.added()));
    }
  }
  return since;
}

// The column that the erasures went by, or one with a new name in its place, or null.
struct PresentColumn {
  const Column* column = nullptr;
  bool unchanged = false;
};

// An added column comes last. So if the name now stands later, it is another column's.
PresentColumn FindPresent(const Erasures& erasures, const Columns& columns) {
  const auto place = std::ranges::find(erasures.columns, erasures.by) - erasures.columns.begin();
  const Column* named = checks::FindColumn(columns, erasures.by);
  if (named != nullptr && named - columns.data() <= place)
    return {named, named->type.sql == erasures.types[place]};
  if (place < std::ssize(columns) && !checks::Contains(erasures.columns, columns[place].name))
    return {&columns[place]};
  return {};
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
             after_place < (SELECT coalesce(max(place), 0) FROM older WHERE place <> ALL ($3::bigint[])),
             EXISTS (SELECT FROM wapgate.erased_rows WHERE target = $2 AND after_place >= (TABLE own))
      FROM wapgate.erased_rows
      WHERE target = $2 AND hashes IS NOT NULL AND after_place < (TABLE own)
        AND after_place >= (SELECT coalesce(max(place), 0) FROM older WHERE mode = 'replace')
      GROUP BY 2, 3, 4, 6, width_bucket(after_place, $3::bigint[]))",
                            {batch, TableName::Parse(undo.target())->Text(), places}));
  std::vector<Erasures> all;
  for (const Row& row : rows)
    all.push_back({row.Text(0), row.Texts(1), row.Texts(2), row.Text(3), row.Int(4), row.Bool(5),
                   row.Bool(6)});
  return all;
}

}  // namespace

absl::Status NoteServedAsErased(Connection& db, const TableName& target, const Columns& columns,
                                const std::string& by, const std::string& condition) {
  return db.Run(OwnSql(R"(
      INSERT INTO wapgate.erased_rows (target, after_place, columns, types, by_column, hashes, value_hashes)
      SELECT $1, (SELECT coalesce(max(place), 0) FROM wapgate.changes), $2, $3, $4, array_agg({}), array_agg(DISTINCT {})
      FROM {} s WHERE {})",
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
    const Deliveries since = DeliveriesSince(erasures, earlier, undo, columns);
    const Names names = checks::NamesOf(columns);
    const bool has_all =
        std::ranges::all_of(erasures.columns, std::bind_front(checks::Contains, names));
    const Columns same = has_all ? checks::Pick(columns, erasures.columns) : Columns();
    const std::string as_found =
        has_all ? fmt::format("{} IN ({})", RowHash(same), erasures.Unnest("hashes")) : "false";

    // A row that differs may have been edited or converted. If batches that are not known have come
    // since, only a change of columns gives reason to think so.
    const PresentColumn by = FindPresent(erasures, columns);
    std::string has_value = "false";
    if (by.column != nullptr &&
        (since.all_known || !by.unchanged || TypesOf(same) != erasures.types))
      has_value = fmt::format("{} IN ({})", ValueHash(*by.column), erasures.Unnest("value_hashes"));

    const std::string suspect =
        fmt::format("(({} OR {}) AND NOT ({}))", as_found, has_value, since.wrote);
    restorable.push_back("NOT " + suspect);
    in_doubt.push_back(since.all_known ? fmt::format("{} AND NOT {}", suspect, as_found) : suspect);
    // Then any row may be one. Without the limit, that would stop every rollback for good.
    if (!by.unchanged && since.all_known && !erasures.erased_again) in_doubt.emplace_back("true");
  }
  return ErasedRows{checks::Join(restorable, " AND "), checks::Join(in_doubt, " OR ")};
}

}  // namespace wapgate::postgres
