#include "server/records/marks.h"

#include <algorithm>

#include "checks/contract/settings.h"
#include "server/records/contracts.h"
#include "server/records/events.h"

namespace wapgate::records {
namespace {

using checks::NameSet;

// Of the table $1.$2.
constexpr char kPresentColumns[] = R"(
    SELECT ARRAY(SELECT attname::text COLLATE "default" FROM pg_attribute WHERE attnum > 0 AND NOT attisdropped
                 AND attrelid = (SELECT wapgate.relation_named($1::text::name, $2::text::name)) ORDER BY attnum))";

// The present name of the column that the mark `m` belongs to, or NULL.
constexpr char kMarkedColumn[] = R"(
    SELECT attname::text COLLATE "default" FROM pg_attribute WHERE (attrelid, attnum) = (m.relation, m.column_number)
      AND NOT attisdropped AND attrelid = (SELECT wapgate.relation_named($1::text::name, $2::text::name)))";

// What a table in PostgreSQL was called at earlier applies.
struct EarlierNames {
  checks::Names own;
  checks::Names columns;  // which have gone since a marked one came, and so may be that one
};

absl::StatusOr<EarlierNames> ReadEarlierNames(Connection& db, const checks::TableName& table,
                                              const NameSet& marked) {
  ASSIGN_OR_RETURN(const Rows rows, db.Query(OwnSql(R"(
      SELECT earlier_names, ARRAY(
        SELECT name FROM unnest(column_lists) list, unnest(list::text[]) name WHERE name <> ALL (columns)
          AND EXISTS (SELECT FROM unnest($3::text[]) marked WHERE marked = ANY (columns) AND marked <> ALL (list::text[])))
      FROM wapgate.relations, ({}) present (columns) WHERE (schema_name, table_name) = ($1::text::name, $2::text::name))",
                                                    OwnSql(kPresentColumns)),
                                             {table.schema, table.table, checks::ToNames(marked)}));
  return rows.empty() ? EarlierNames() : EarlierNames{rows[0].Texts(0), rows[0].Texts(1)};
}

const v1::Table* TableAsItWas(const v1::Contract& earlier, const v1::Table& table,
                              const checks::Names& earlier_targets = {}) {
  for (const v1::Table& each : earlier.tables()) {
    if (checks::TargetOf(each) == checks::TargetOf(table)) return &each;
  }
  for (const v1::Table& each : earlier.tables()) {
    if (checks::Contains(earlier_targets, checks::TargetOf(each).Sql())) return &each;
  }
  return checks::FindTable(earlier, table.name());
}

// If only `from` lists some marked column, any that only `to` lists may be that one, renamed.
void MarkPossibleRenames(const v1::Table& from, const v1::Table& to, NameSet& marked) {
  const NameSet here = checks::ColumnsListed(from);
  const NameSet there = checks::ColumnsListed(to);
  if (std::ranges::none_of(here, [&](const std::string& name) {
        return marked.contains(name) && !there.contains(name);
      }))
    return;
  std::ranges::set_difference(there, here, std::inserter(marked, marked.end()));
}

void TakeMarksOff(const v1::Table& table, NameSet& marked) {
  for (const auto* list : {&table.columns(), &table.input().columns()}) {
    for (const v1::Column& column : *list) {
      if (!column.has_sensitive() || column.sensitive()) continue;
      marked.erase(column.name());
      for (const std::string& name : column.from()) marked.erase(name);
    }
  }
  marked.merge(checks::ColumnsMarked(table, true));
}

// A column's earlier names lose their marks with it. Those that were only guessed go with the last.
absl::Status TakeEarlierNamesOff(Connection& db, const v1::Table& table, NameSet& marked) {
  const NameSet cleared = checks::ColumnsMarked(table, false);
  if (cleared.empty() || marked.empty()) return absl::OkStatus();
  const checks::TableName target = checks::TargetOf(table);
  ASSIGN_OR_RETURN(const Rows gone, db.Query(OwnSql(R"(
      SELECT column_name, ({}), column_number IS NULL FROM wapgate.marks m, ({}) present (columns)
      WHERE (lake, schema_name, table_name) = ('', $1, $2) AND column_name <> ALL (columns))",
                                                    OwnSql(kMarkedColumn), OwnSql(kPresentColumns)),
                                             {target.schema, target.table}));
  NameSet guessed;
  for (const Row& row : gone) {
    if (!row.IsNull(1) && cleared.contains(row.Text(1))) marked.erase(row.Text(0));
    if (row.Bool(2)) guessed.insert(row.Text(0));
  }
  if (!table.has_input() && std::ranges::includes(guessed, marked)) marked.clear();
  marked.merge(checks::ColumnsMarked(table, true));
  return absl::OkStatus();
}

// Notes which columns the table's marks belong to now. One whose name has gone stays with its
// column.
absl::Status LocateMarks(Connection& db, const checks::TableName& table) {
  return db.Run(OwnSql(R"(
      UPDATE wapgate.marks m SET known_columns = ({}), (relation, column_number) = (
        SELECT coalesce(attrelid, m.relation), coalesce(attnum, m.column_number)
        FROM wapgate.relation_named($1::text::name, $2::text::name) named
        LEFT JOIN pg_attribute ON (attrelid, attname) = (named, m.column_name::name) AND attnum > 0)
      WHERE (lake, schema_name, table_name) = ('', $1, $2))",
                       OwnSql(kPresentColumns)),
                {table.schema, table.table});
}

absl::Status WriteMarks(Connection& db, const std::string& lake, const v1::Table& table,
                        const NameSet& marked) {
  const checks::TableName target = checks::TargetOf(table);
  return db.Run(R"(
      WITH gone AS (DELETE FROM wapgate.marks
                    WHERE (lake, schema_name, table_name) = ($1, $2, $3) AND column_name <> ALL ($4))
      INSERT INTO wapgate.marks SELECT $1, $2, $3, unnest($4::text[]) ON CONFLICT DO NOTHING)",
                {lake, target.schema, target.table, checks::ToNames(marked)});
}

Marks ToMarks(const Rows& rows) {
  Marks marks;
  for (const Row& row : rows) marks[{row.Text(0), {row.Text(1), row.Text(2)}}].insert(row.Text(3));
  return marks;
}

// Returns `marked` with the columns' earlier names.
absl::StatusOr<NameSet> MarkEarlierVersions(Connection& db, const v1::StoredContract& stored,
                                            v1::Table table, NameSet marked) {
  ASSIGN_OR_RETURN(const Marks marks, ReadMarks(db));
  EarlierNames names;
  if (stored.contract().lake().empty()) {
    ASSIGN_OR_RETURN(names, ReadEarlierNames(db, checks::TargetOf(table), marked));
  }
  marked.insert(names.columns.begin(), names.columns.end());
  for (uint32_t version = stored.version() - 1; version > 0; --version) {
    ASSIGN_OR_RETURN(const v1::StoredContract earlier,
                     ReadPastContract(db, stored.contract().dataset(), version));
    const v1::Table* was = TableAsItWas(earlier.contract(), table, names.own);
    if (was == nullptr) continue;
    MarkPossibleRenames(table, *was, marked);
    table = *was;
    NameSet both = MarksOf(marks, earlier.contract().lake(), checks::TargetOf(table));
    both.insert(marked.begin(), marked.end());
    RETURN_IF_ERROR(WriteMarks(db, earlier.contract().lake(), table, both));
  }
  return marked;
}

}  // namespace

absl::StatusOr<Marks> ReadMarks(Connection& db) {
  ASSIGN_OR_RETURN(const Rows rows, db.QueryOften("TABLE wapgate.marks", {}));
  return ToMarks(rows);
}

absl::StatusOr<Marks> ReadMarks(Connection& db, const v1::Contract& contract) {
  checks::Names schemas;
  checks::Names names;
  const auto add = [&](const checks::TableName& table) {
    schemas.push_back(table.schema);
    names.push_back(table.table);
  };
  for (const v1::Table& table : contract.tables()) {
    add(checks::TargetOf(table));
    for (const auto* list : {&table.checks(), &table.input().checks()}) {
      for (const v1::Check& check : *list) {
        if (const auto parent = checks::TableName::Parse(check.relationships().to()); parent.ok())
          add(*parent);
      }
    }
  }
  ASSIGN_OR_RETURN(const Rows rows, db.QueryOften(R"(
      SELECT t.*, m.column_name FROM (
        SELECT $1::text, * FROM unnest($2::text[], $3::text[])
        UNION ALL (SELECT lake, schema_name, table_name FROM wapgate.marks WHERE lake = $1 ORDER BY 1, 2, 3 LIMIT 1)
        UNION ALL (SELECT lake, schema_name, table_name FROM wapgate.marks LIMIT 1)) t (lake, schema_name, table_name),
      LATERAL (SELECT t.schema_name, t.table_name
               UNION ALL SELECT r.schema_name::text COLLATE "default", r.table_name::text COLLATE "default" FROM wapgate.renamed_tables r
               WHERE t.lake = '' AND (r.new_schema, r.new_name) = (t.schema_name::name, t.table_name::name) OFFSET 0) noted,
      LATERAL (SELECT column_name FROM wapgate.marks
               WHERE (lake, schema_name, table_name) = (t.lake, noted.schema_name, noted.table_name) OFFSET 0) m)",
                                                  {contract.lake(), schemas, names}));
  return ToMarks(rows);
}

NameSet MarksOf(const Marks& marks, const std::string& lake, const checks::TableName& table) {
  const auto found = marks.find({lake, table});
  return found == marks.end() ? NameSet() : found->second;
}

// A column that is added comes last. So if a marked name now stands later, it is another column's.
absl::StatusOr<NameSet> ReadNewNamesOfMarks(Connection& db, const checks::TableName& table) {
  ASSIGN_OR_RETURN(const Rows rows,
                   db.QueryOften(OwnSql(R"(
      SELECT name FROM wapgate.marks m, ({}) present (columns), unnest(columns) name
      WHERE lake = '' AND (schema_name, table_name) IN (
          SELECT $1, $2 UNION ALL SELECT r.schema_name::text COLLATE "default", r.table_name::text COLLATE "default"
          FROM wapgate.renamed_tables r WHERE (r.new_schema, r.new_name) = ($1::text::name, $2::text::name))
        AND name <> column_name AND (name = ({}) OR name <> ALL (known_columns)
          AND coalesce(array_position(columns, column_name), 9999) > array_position(known_columns, column_name)))",
                                        OwnSql(kPresentColumns), OwnSql(kMarkedColumn)),
                                 {table.schema, table.table}));
  NameSet names;
  for (const Row& row : rows) names.insert(row.Text(0));
  return names;
}

absl::Status NoteColumns(Connection& db, const v1::Contract& contract) {
  for (const v1::Table& table : contract.tables()) {
    const checks::TableName target = checks::TargetOf(table);
    RETURN_IF_ERROR(db.Run(OwnSql(R"(
        UPDATE wapgate.relations SET column_lists = column_lists || columns::text FROM ({}) present (columns)
        WHERE (schema_name, table_name) = ($1::text::name, $2::text::name) AND columns::text <> ALL (column_lists))",
                                  OwnSql(kPresentColumns)),
                           {target.schema, target.table}));
  }
  return absl::OkStatus();
}

absl::Status CopyMarks(Connection& db, const checks::TableName& from, const checks::TableName& to) {
  return db.Run(R"(
      INSERT INTO wapgate.marks SELECT lake, $3, $4, column_name, known_columns, relation, column_number FROM wapgate.marks
      WHERE (lake, schema_name, table_name) = ('', $1, $2) ON CONFLICT DO NOTHING)",
                {from.schema, from.table, to.schema, to.table});
}

absl::StatusOr<checks::Names> StoreMarks(Connection& db, const v1::StoredContract& stored) {
  const v1::Contract& contract = stored.contract();
  ASSIGN_OR_RETURN(Marks marks, ReadMarks(db, contract));
  v1::StoredContract before;
  if (!marks.empty() && stored.version() > 1) {
    ASSIGN_OR_RETURN(before, ReadPastContract(db, contract.dataset(), stored.version() - 1));
    ASSIGN_OR_RETURN(Marks earlier, ReadMarks(db, before.contract()));
    marks.merge(earlier);
  }
  checks::Names advice;
  for (const v1::Table& table : contract.tables()) {
    const checks::TableName target = checks::TargetOf(table);
    const NameSet held = MarksOf(marks, contract.lake(), target);
    NameSet marked = held;
    NameSet listed = checks::ColumnsListed(table);
    if (const v1::Table* was = TableAsItWas(before.contract(), table)) {
      listed.merge(checks::ColumnsListed(*was));
      marked.merge(MarksOf(marks, before.contract().lake(), checks::TargetOf(*was)));
      MarkPossibleRenames(*was, table, marked);
    }
    if (!held.empty() && contract.lake().empty()) {
      ASSIGN_OR_RETURN(const NameSet renamed, ReadNewNamesOfMarks(db, target));
      marked.insert(renamed.begin(), renamed.end());
      listed.insert(renamed.begin(), renamed.end());
    }
    checks::AddMarks(table, marked);
    TakeMarksOff(table, marked);
    if (contract.lake().empty()) RETURN_IF_ERROR(TakeEarlierNamesOff(db, table, marked));
    if (!std::ranges::includes(held, marked)) {
      ASSIGN_OR_RETURN(marked, MarkEarlierVersions(db, stored, table, marked));
      TakeMarksOff(table, marked);
    }
    if (marked != held) RETURN_IF_ERROR(WriteMarks(db, contract.lake(), table, marked));
    if (!marked.empty() && contract.lake().empty()) RETURN_IF_ERROR(LocateMarks(db, target));

    const NameSet said = checks::ColumnsMarked(table, true);
    for (const std::string& name : listed) {
      if (!marked.contains(name) || said.contains(name)) continue;
      advice.push_back(fmt::format(
          "{}.{} is masked, since it was sensitive or may be a sensitive column with a new name; "
          "give it sensitive: true, or sensitive: false",
          table.name(), name));
    }
  }
  return advice;
}

absl::Status RecordReveal(Connection& db, const v1::Event& event, bool goes_on) {
  ASSIGN_OR_RETURN(const Rows logged, db.Query(R"(
      SELECT FROM wapgate.event_log WHERE $5 AND batch = 0 AND dataset = $1 AND kind = 'revealed'
        AND (batch_id, actor, summary) = ($2, $3, $4) AND happened_at > now() - interval '10 minutes')",
                                               {event.dataset(), event.batch_id(), event.actor(),
                                                event.summary(), goes_on}));
  return logged.empty() ? RecordPastEvent(db, kNoBatch, event) : absl::OkStatus();
}

absl::Status ForgetSignalledPartitions(Connection& db, const std::string& dataset,
                                       const v1::Table& table, int64_t generation) {
  return db.Run(R"(
      UPDATE wapgate.signal_log SET tables = (
        SELECT jsonb_agg(CASE WHEN entry ->> 'table' = $2 OR entry ->> 'target' = $3
                              THEN entry - 'partition_by' - 'partitions' ELSE entry END ORDER BY place)
        FROM jsonb_array_elements(tables) WITH ORDINALITY listed (entry, place))
      WHERE dataset = $1 AND generation >= $4 AND tables @> '[{"partitions": []}]')",
                {dataset, table.name(), checks::TargetOf(table).Text(), generation});
}

}  // namespace wapgate::records
