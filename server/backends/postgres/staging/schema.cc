#include "server/backends/postgres/staging/schema.h"

#include "checks/change_feed.h"
#include "common/digest.h"
#include "server/records/batches.h"
#include "server/records/db/lock_waits.h"

namespace wapgate::postgres {
namespace {

using checks::QuoteName;

// Whoever reads a staged table for longer keeps it until the next sweep.
constexpr absl::Duration kDropPatience = absl::Milliseconds(50);

// Defaults apply here, so that the values that are audited are the values that are served.
std::string StagedDefinition(const Column& column) {
  std::string sql = fmt::format("{} {}\n", QuoteName(column.name), StagedType(column));
  if (!column.collation.empty()) sql += " COLLATE " + column.collation;
  if (column.generated)
    return sql + fmt::format(" GENERATED ALWAYS AS ({}) STORED", column.expression);
  // By name, so that a staged table never keeps the sequence's owner from being dropped.
  if (!column.sequence.empty()) {
    return sql + fmt::format(" DEFAULT nextval({}::text::regclass)", QuoteText(column.sequence));
  }
  return column.has_default ? sql + fmt::format(" DEFAULT ({})", column.expression) : sql;
}

// Autovacuum would only get in the way of a table that is written once.
std::string CreateSql(const std::string& name, const Columns& columns) {
  Names definitions;
  for (const Column& column : columns) definitions.push_back(StagedDefinition(column));
  return OwnSql("SELECT wapgate.create_staged({});",
                QuoteText(fmt::format("{} ({}) WITH (autovacuum_enabled = off)", name,
                                      checks::Join(definitions, ", "))));
}

// An input column with no type has that of the table's column of the same name.
Columns DeclaredInput(const TableLayout& table) {
  const Columns known = table.FeedColumns();
  Columns columns;
  for (const v1::Column& declared : table.table->input().columns()) {
    const Column* own = checks::FindColumn(known, declared.name());
    columns.push_back(
        {declared.name(),
         {declared.type().empty() && own != nullptr ? own->type.sql : declared.type()}});
  }
  return columns;
}

std::string MakePrivateSql(const std::string& schema) {
  return OwnSql("SELECT wapgate.make_private('{}');", schema);
}

}  // namespace

const std::string& StagedType(const Column& column) {
  return column.deletes_omit && column.type.has_domain ? column.type.base_sql : column.type.sql;
}

std::string Staging::quarantine() const {
  return (batch_ >= records::kFirstTrial ? schema() : OwnSchema()) + ".quarantined";
}

std::string Staging::Name(int number, std::string_view purpose) const {
  // Another gate has the same numbers. Its schema's name would make this one too long.
  const std::string gate =
      OwnSchema() == kDefaultSchema ? "" : fmt::format("_{:.8}", Digest::Of(OwnSchema()));
  return fmt::format("wapgate_b{}{}_t{}{}{}", batch_, gate, number, purpose.empty() ? "" : "_",
                     purpose);
}

absl::Status Staging::Create(Connection& db, const Layout& layout) const {
  std::string script = fmt::format("CREATE SCHEMA {};", schema());
  for (const TableLayout& table : layout.tables) {
    Columns columns = DeclaredInput(table);
    if (columns.empty()) {
      columns = table.FeedColumns();
      // A transform would take a missing value for NULL.
      if (table.table->has_changes() && table.table->input().transform().empty())
        columns.push_back(checks::AbsentColumn());
    }
    script += CreateSql(Sql(Name(table.number)), columns);
  }
  return db.Script(script + MakePrivateSql(schema()));
}

absl::StatusOr<Columns> Staging::DeliveredColumns(Connection& db, const TableLayout& table) const {
  const bool is_declared = !table.table->input().columns().empty();
  if (!is_declared && !table.table->has_changes()) return table.columns;
  ASSIGN_OR_RETURN(Columns columns, ReadColumns(db, {schema(), Name(table.number)}));
  if (!is_declared) {
    Columns feed = table.FeedColumns();
    if (checks::FindColumn(columns, checks::kAbsent) != nullptr)
      feed.push_back(checks::AbsentColumn());
    return feed;
  }
  RETURN_IF_ERROR(FollowTypesOf(db, columns));
  AdoptDeclared(table.table->input().columns(), columns);
  return columns;
}

absl::Status Staging::CreateTable(Connection& db, const std::string& name,
                                  const Columns& columns) const {
  return db.Script(CreateSql(Sql(name), columns) + MakePrivateSql(schema()));
}

absl::StatusOr<int64_t> CreateStaged(Connection& db, const std::string& definition) {
  ASSIGN_OR_RETURN(const Rows made, db.Query("SELECT wapgate.create_staged($1)", {definition}));
  return made[0].Int(0);
}

absl::StatusOr<int64_t> Staging::CreateAs(Connection& db, const std::string& name,
                                          const std::string& query) const {
  ASSIGN_OR_RETURN(const int64_t rows, CreateStaged(db, Sql(name) + " AS " + query));
  RETURN_IF_ERROR(MakePrivate(db));
  return rows;
}

absl::StatusOr<Staging::UnloggedTables> Staging::Unlogged(Connection& db) const {
  ASSIGN_OR_RETURN(const Rows rows,
                   db.QueryOften("SELECT * FROM wapgate.unlogged_in($1)", {schema()}));
  UnloggedTables tables;
  for (const Row& row : rows) {
    tables.all.push_back(row.Text(0));
    if (row.Bool(1)) tables.filled.push_back(row.Text(0));
  }
  return tables;
}

absl::StatusOr<bool> Staging::AnyIsEmpty(Connection& db, const Names& names) const {
  if (names.empty()) return false;
  ASSIGN_OR_RETURN(
      const Rows rows,
      db.Query("SELECT " +
               checks::EachName(names, "NOT EXISTS (TABLE " + schema() + ".{0})", " OR ")));
  return rows[0].Bool(0);
}

absl::Status Staging::MakePrivate(Connection& db) const {
  return db.Script(MakePrivateSql(schema()));
}

absl::Status Staging::Analyze(Connection& db, const Names& names) const {
  for (const std::string& name : names)
    RETURN_IF_ERROR(db.Run("SELECT wapgate.analyze_roughly($1, 0.03)", {Sql(name)}));
  return absl::OkStatus();
}

absl::Status Staging::Share(Connection& db, const std::string& role, const Names& names) const {
  return db.Script(fmt::format("GRANT USAGE ON SCHEMA {0} TO {1}; GRANT SELECT ON {2} TO {1}",
                               schema(), QuoteName(role),
                               checks::EachName(names, schema() + ".{0}", ", ")));
}

absl::Status Staging::DropAllBut(Connection& db, const Names& keep) const {
  ASSIGN_OR_RETURN(const Rows found, db.Query(R"(
      SELECT string_agg(oid::regclass::text, ', ') FROM wapgate.relations_in($1)
      WHERE relkind = 'r' AND relname ~ '^wapgate_b[0-9]' AND relname <> ALL ($2::name[]))",
                                              {schema(), keep}));
  std::string script;
  if (!found[0].IsNull(0)) script += fmt::format("DROP TABLE {} RESTRICT;", found[0].Text(0));
  if (keep.empty()) script += fmt::format("DROP SCHEMA IF EXISTS {} RESTRICT;", schema());
  if (script.empty()) return absl::OkStatus();
  return db.Script(records::LimitLockWaits(kDropPatience) + script +
                   records::LimitLockWaits(db.lock_wait()));
}

}  // namespace wapgate::postgres
