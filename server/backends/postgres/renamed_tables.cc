#include "server/backends/postgres/renamed_tables.h"

#include <algorithm>
#include <map>

#include "checks/contract/place.h"
#include "checks/contract/settings.h"
#include "checks/orphans.h"
#include "server/records/changes.h"
#include "server/records/contracts.h"
#include "server/records/marks.h"

namespace wapgate::postgres {
namespace {

using Renames = std::map<checks::TableName, checks::TableName>;  // new names by old ones

// The start of a WITH list. `known` has the notes whose OIDs are of this database, and not of one
// that it was dumped from.
constexpr char kTablesAndNotes[] = R"(
    tables AS NOT MATERIALIZED (
      SELECT n.nspname AS schema_name, c.relname AS table_name, c.oid AS relation
      FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace WHERE c.relkind IN ('r', 'p')),
    here AS (SELECT oid || '/' || xmin AS noted_in FROM pg_type WHERE oid = 'wapgate.relations'::regtype),
    known AS NOT MATERIALIZED (SELECT * FROM wapgate.relations JOIN here USING (noted_in)))";

// The targets' schemas, and their names.
std::vector<Param> TargetsAsArrays(const v1::Contract& contract) {
  checks::Names schemas;
  checks::Names names;
  for (const v1::Table& table : contract.tables()) {
    schemas.push_back(checks::TargetOf(table).schema);
    names.push_back(checks::TargetOf(table).table);
  }
  return {schemas, names};
}

// Tables that the contract has by their new names, those that left one of its targets without a
// table, and those that made way for any of these.
absl::StatusOr<Renames> RenamesByOid(Connection& db, const v1::Contract& contract) {
  ASSIGN_OR_RETURN(const Rows rows, db.Query(OwnSql(R"(
      WITH RECURSIVE {},
        wanted AS (SELECT * FROM unnest($1::name[], $2::name[])),
        followed AS (
          SELECT * FROM wapgate.renamed_tables r WHERE (new_schema, new_name) IN (TABLE wanted)
          UNION SELECT * FROM wapgate.renamed_tables r WHERE (schema_name, table_name) IN (TABLE wanted) AND NOT EXISTS (
              SELECT FROM tables t WHERE (t.schema_name, t.table_name) = (r.schema_name, r.table_name))
          UNION SELECT r.* FROM wapgate.renamed_tables r JOIN followed f ON (r.schema_name, r.table_name) = (f.new_schema, f.new_name))
      TABLE followed)",
                                                    OwnSql(kTablesAndNotes)),
                                             TargetsAsArrays(contract)));
  Renames renames;
  for (const Row& row : rows) renames[{row.Text(0), row.Text(1)}] = {row.Text(2), row.Text(3)};
  return renames;
}

// Where OIDs say nothing, as in a restored dump: the contract gives a table a new target, which has
// no records of its own, and the old target is no table any more.
absl::StatusOr<Renames> RenamesByContract(Connection& db, const v1::Contract& before,
                                          const v1::Contract& after) {
  Renames renames;
  if (!before.lake().empty()) return renames;
  for (const v1::Table& old : before.tables()) {
    const v1::Table* table = checks::FindTable(after, old.name());
    if (table == nullptr || checks::TargetOf(*table) == checks::TargetOf(old)) continue;
    const checks::TableName from = checks::TargetOf(old);
    const checks::TableName to = checks::TargetOf(*table);
    ASSIGN_OR_RETURN(const Rows apart, db.Query(fmt::format(R"(
        WITH {} SELECT FROM tables WHERE (schema_name, table_name) = ($1, $2)
        UNION ALL SELECT FROM tables JOIN known USING (schema_name, table_name, relation)
        WHERE (schema_name, table_name) = ($3, $4))",
                                                            OwnSql(kTablesAndNotes)),
                                                {from.schema, from.table, to.schema, to.table}));
    if (apart.empty()) renames[from] = to;
  }
  return renames;
}

// In place of any records under the new name.
absl::Status MoveRecordsOfTable(Connection& db, const checks::TableName& from,
                                const checks::TableName& to) {
  RETURN_IF_ERROR(records::MoveChanges(db, records::TargetKey("", from.Text()),
                                       records::TargetKey("", to.Text())));
  RETURN_IF_ERROR(db.Run(R"(
      WITH note AS (DELETE FROM wapgate.relations WHERE (schema_name, table_name) = ($1, $2)),
           feed AS (DELETE FROM wapgate.feeds WHERE target = $3 RETURNING id)
      DELETE FROM wapgate.feed_keys WHERE feed = (TABLE feed))",
                         {to.schema, to.table, to.Sql()}));
  return db.Run(
      R"(
      WITH feed AS (UPDATE wapgate.feeds SET target = $6 WHERE target = $3),
           erased AS (UPDATE wapgate.erased_rows SET target = $8 WHERE target = $7)
      UPDATE wapgate.relations SET schema_name = $4, table_name = $5 WHERE (schema_name, table_name) = ($1, $2))",
      {from.schema, from.table, from.Sql(), to.schema, to.table, to.Sql(), from.Text(), to.Text()});
}

absl::Status FollowRenames(Connection& db, const Renames& renames, v1::Contract& contract) {
  // In two steps, since two tables may swap their names. No schema's name is empty.
  std::vector<std::pair<checks::TableName, checks::TableName>> set_aside;
  for (const auto& [from, to] : renames) {
    RETURN_IF_ERROR(
        db.Run(R"(
        WITH written AS (UPDATE wapgate.changes SET written_as = target WHERE target = $3 AND written_as IS NULL)
        INSERT INTO wapgate.relations AS r (schema_name, table_name, earlier_names) VALUES ($1, $2, ARRAY[$4::text])
        ON CONFLICT (schema_name, table_name) DO UPDATE SET earlier_names = r.earlier_names || $4::text)",
               {from.schema, from.table, records::TargetKey("", from.Text()), from.Sql()}));
    RETURN_IF_ERROR(records::CopyMarks(db, from, to));
    set_aside.emplace_back(checks::TableName{"", std::to_string(set_aside.size())}, to);
    RETURN_IF_ERROR(MoveRecordsOfTable(db, from, set_aside.back().first));
  }
  for (const auto& [aside, to] : set_aside) RETURN_IF_ERROR(MoveRecordsOfTable(db, aside, to));
  for (v1::Table& table : *contract.mutable_tables()) {
    const auto renamed = renames.find(checks::TargetOf(table));
    if (renamed != renames.end()) table.set_target(renamed->second.Sql());
  }
  return absl::OkStatus();
}

}  // namespace

absl::Status NoteRelations(Connection& db, const v1::Contract& contract) {
  return db.RunLater(OwnSql(R"(
      WITH {},
        news AS (
          SELECT * FROM unnest($1::name[], $2::name[]) target (schema_name, table_name)
          JOIN tables t USING (schema_name, table_name) WHERE NOT EXISTS (
            SELECT FROM known k WHERE (k.schema_name, k.table_name, k.relation) = (t.schema_name, t.table_name, t.relation))),
        outdated AS (
          UPDATE wapgate.relations r SET relation = NULL FROM news WHERE r.relation = news.relation
            AND (r.schema_name, r.table_name) NOT IN (SELECT schema_name, table_name FROM news)),
        swapped AS (
          UPDATE wapgate.marks m SET relation = news.relation, column_number = coalesce((
            SELECT attnum FROM pg_attribute WHERE attrelid = news.relation AND NOT attisdropped AND attname = coalesce(
              (SELECT attname FROM pg_attribute WHERE (attrelid, attnum) = (m.relation, m.column_number)), m.column_name::name)), 0)
          FROM news WHERE m.lake = '' AND m.relation <> news.relation AND m.column_number IS NOT NULL
            AND (m.schema_name, m.table_name) = (news.schema_name::text COLLATE "default", news.table_name::text COLLATE "default"))
      INSERT INTO wapgate.relations (schema_name, table_name, relation, noted_in) SELECT * FROM news, here
      ON CONFLICT (schema_name, table_name) DO UPDATE SET relation = excluded.relation, noted_in = excluded.noted_in)",
                            OwnSql(kTablesAndNotes)),
                     TargetsAsArrays(contract));
}

absl::StatusOr<v1::Contract> FollowRenamedTables(Connection& db, v1::Contract before,
                                                 const v1::Contract& after) {
  ASSIGN_OR_RETURN(const Renames proven, RenamesByOid(db, after));
  RETURN_IF_ERROR(FollowRenames(db, proven, before));
  ASSIGN_OR_RETURN(const Renames declared, RenamesByContract(db, before, after));
  RETURN_IF_ERROR(FollowRenames(db, declared, before));
  return before;
}

absl::Status RequireChildrenFollow(Connection& db, const v1::Contract& contract) {
  // A view under the earlier name goes on protecting the table.
  ASSIGN_OR_RETURN(const Rows gone, db.Query(R"(
      SELECT earlier, place - 1 FROM unnest($1::name[], $2::name[]) WITH ORDINALITY target (schema_name, table_name, place)
      JOIN wapgate.relations USING (schema_name, table_name), unnest(earlier_names) earlier, parse_ident(earlier) part
      WHERE NOT EXISTS (SELECT FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
                        WHERE (n.nspname, c.relname) = (part[1]::name, part[2]::name)))",
                                             TargetsAsArrays(contract)));
  if (gone.empty()) return absl::OkStatus();
  ASSIGN_OR_RETURN(const std::vector<v1::StoredContract> all,
                   records::ListContracts(db, "", INT32_MAX));
  for (const v1::StoredContract& other : all) {
    if (!other.contract().lake().empty()) continue;
    for (const checks::Protection& protection : checks::ProtectionsIn(other.contract())) {
      for (const Row& name : gone) {
        if (name.Text(0) != protection.parent.Sql()) continue;
        const int place = static_cast<int>(name.Int(1));
        return checks::Invalid(
            checks::Element("tables", place) + ".target",
            "dataset '{}' has a relationships check to {}, which is now {}; change its `to`, and "
            "apply that contract first or together with this one",
            other.contract().dataset(), protection.parent.Text(),
            checks::TargetOf(contract.tables(place)).Text());
      }
    }
  }
  return absl::OkStatus();
}

absl::Status RequireSameTable(Connection& db, int64_t batch, const v1::Contract& current,
                              const std::string& target) {
  ASSIGN_OR_RETURN(const checks::TableName name, checks::TableName::Parse(target));
  const std::string key = records::TargetKey("", name.Text());
  ASSIGN_OR_RETURN(const Rows rows, db.Query(OwnSql(R"(
      WITH {}
      SELECT (SELECT target FROM wapgate.changes WHERE batch = $1 AND coalesce(written_as, target) = $2),
             t.relation IS NOT NULL, coalesce(t.relation <> k.relation, false)
      FROM (SELECT $3::name, $4::name) target (schema_name, table_name)
      LEFT JOIN tables t USING (schema_name, table_name) LEFT JOIN known k USING (schema_name, table_name))",
                                                    OwnSql(kTablesAndNotes)),
                                             {batch, key, name.schema, name.table}));
  const Row& found = rows[0];
  // One that took the place of a gated table is the served one, and its rows must prove the rest.
  const bool gated = std::ranges::any_of(
      current.tables(), [&](const v1::Table& table) { return checks::TargetOf(table) == name; });
  std::string since;
  if (!found.IsNull(0) && found.Text(0) != key) {
    since = "renamed to " + found.Text(0);
  } else if (!found.Bool(1)) {
    since = "renamed or dropped";
  } else if (found.IsNull(0) || (found.Bool(2) && !gated)) {
    since = "replaced by another table";
  }
  if (since.empty()) return absl::OkStatus();
  return Error(v1::ERROR_REASON_ROLLBACK_REFUSED,
               "{} has been {} since; publish a corrected batch instead", name.Text(), since);
}

}  // namespace wapgate::postgres
