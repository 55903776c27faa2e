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

// The batches up to this one have a schema each. It never changes in a database.
int64_t last_with_own_schema = 0;

std::string SharedSchema() { return OwnSchema() + "_batch_tables"; }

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
std::string TableDefinition(const std::string& name, const Columns& columns) {
  Names definitions;
  for (const Column& column : columns) definitions.push_back(StagedDefinition(column));
  return fmt::format("{} ({}) WITH (autovacuum_enabled = off)", name,
                     checks::Join(definitions, ", "));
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

}  // namespace

const std::string& StagedType(const Column& column) {
  return column.deletes_omit && column.type.has_domain ? column.type.base_sql : column.type.sql;
}

absl::Status PrepareStaging(Pool& pool) {
  return pool.Transact([] { return false; },
                       [](Connection& db) -> absl::Status {
                         ASSIGN_OR_RETURN(
                             const Rows last,
                             db.Query("SELECT max(last_batch) FROM wapgate.own_schemas"));
                         last_with_own_schema = last[0].Int(0);
                         // A gate for lakes needs none. Any other is told what is wrong when it
                         // stages.
                         return db.Run(R"(
        SELECT wapgate.require_schema($1::text::name)
        WHERE to_regnamespace($1) IS NULL AND has_database_privilege(current_database(), 'CREATE'))",
                                       {SharedSchema()});
                       });
}

std::string Staging::schema() const {
  return batch_ > last_with_own_schema ? SharedSchema()
                                       : fmt::format("{}_batch_{}", OwnSchema(), batch_);
}

std::string Staging::prefix() const {
  // Another gate has the same numbers. Its schema's name would make this one too long.
  if (OwnSchema() == kDefaultSchema) return fmt::format("wapgate_b{}_", batch_);
  return fmt::format("wapgate_b{}_{:.8}_", batch_, Digest::Of(OwnSchema()));
}

bool Staging::Has(const TableName& table) const {
  return table.schema == schema() && table.table.starts_with(prefix());
}

std::string Staging::quarantine() const {
  return batch_ >= records::kFirstTrial ? Sql(Name(0, "quarantined"))
                                        : OwnSql("wapgate.quarantined");
}

std::string Staging::Name(int number, std::string_view purpose) const {
  return fmt::format("{}t{}{}{}", prefix(), number, purpose.empty() ? "" : "_", purpose);
}

records::Request Staging::CreationOf(const Names& definitions) const {
  return {"SELECT wapgate.create_private($1, $2, $3)", {schema(), prefix(), definitions}};
}

absl::Status Staging::Create(Connection& db, const Layout& layout) const {
  return db.QueryAll({CreationOf(DefinitionsOf(layout))}).status();
}

absl::Status Staging::CreateLater(Connection& db, const Layout& layout) const {
  const records::Request request = CreationOf(DefinitionsOf(layout));
  return db.RunLater(request.sql, request.params);
}

Names Staging::DefinitionsOf(const Layout& layout) const {
  Names definitions;
  for (const TableLayout& table : layout.tables) {
    Columns columns = DeclaredInput(table);
    if (columns.empty()) {
      columns = table.FeedColumns();
      // A transform would take a missing value for NULL.
      if (table.table->has_changes() && table.table->input().transform().empty())
        columns.push_back(checks::AbsentColumn());
    }
    definitions.push_back(TableDefinition(Sql(Name(table.number)), columns));
  }
  return definitions;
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
  return db.QueryAll({CreationOf({TableDefinition(Sql(name), columns)})}).status();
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
  ASSIGN_OR_RETURN(const Rows rows, db.QueryOften("SELECT * FROM wapgate.unlogged_in($1, $2)",
                                                  {schema(), prefix()}));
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

absl::Status Staging::RequireSchema(Connection& db) const {
  return db.Run("SELECT wapgate.require_schema($1)", {schema()});
}

absl::Status Staging::MakePrivate(Connection& db) const {
  return db.RunOften("SELECT wapgate.make_private($1, $2)", {schema(), prefix()});
}

absl::Status Staging::Analyze(Connection& db, const Names& names) const {
  for (const std::string& name : names)
    RETURN_IF_ERROR(db.Run("SELECT wapgate.analyze_roughly($1, 0.03)", {Sql(name)}));
  return absl::OkStatus();
}

absl::Status Staging::Share(Connection& db, const std::string& role, const Names& names) const {
  return db.Script(OwnSql("SELECT wapgate.admit('{}', {}); GRANT SELECT ON {} TO {}", schema(),
                          QuoteText(role), checks::EachName(names, schema() + ".{0}", ", "),
                          QuoteName(role)));
}

absl::Status Staging::DropAllBut(Connection& db, const Names& keep) const {
  ASSIGN_OR_RETURN(const Rows found, db.Query(R"(
      SELECT string_agg(oid::regclass::text, ', ') FROM wapgate.staged_tables($1, $2)
      WHERE relname <> ALL ($3::name[]))",
                                              {schema(), prefix(), keep}));
  std::string script;
  if (!found[0].IsNull(0)) script += fmt::format("DROP TABLE {} RESTRICT;", found[0].Text(0));
  if (keep.empty() && schema() != SharedSchema())
    script += fmt::format("DROP SCHEMA IF EXISTS {} RESTRICT;", schema());
  if (script.empty()) return absl::OkStatus();
  return db.Script(records::LimitLockWaits(kDropPatience) + script +
                   records::LimitLockWaits(db.lock_wait()));
}

}  // namespace wapgate::postgres
