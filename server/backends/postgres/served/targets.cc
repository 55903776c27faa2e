#include "server/backends/postgres/served/targets.h"

#include "checks/change_feed.h"
#include "checks/contract/place.h"
#include "checks/contract/settings.h"
#include "checks/partition_terms.h"
#include "server/backends/postgres/feeds/memory.h"
#include "server/backends/postgres/served/changes.h"
#include "server/backends/postgres/served/lookup_indexes.h"
#include "server/backends/postgres/served/partitions.h"
#include "server/backends/postgres/served/replica_identity.h"
#include "server/records/db/lock_waits.h"

namespace wapgate::postgres {
namespace {

using checks::At;
using checks::Element;
using checks::Invalid;
using checks::NameList;
using checks::QuoteName;
using checks::ToNames;
using google::protobuf::RepeatedPtrField;

constexpr absl::Duration kDdlPatience = absl::Seconds(2);

// A type's text goes into DDL only after it has parsed as a type and nothing else. Returns the
// declared columns as the catalog would describe them.
absl::StatusOr<Columns> ResolveTypes(Connection& db, const RepeatedPtrField<v1::Column>& declared) {
  Names definitions;
  for (int i = 0; i < declared.size(); ++i) {
    const std::string& type = declared[i].type();
    if (type.empty()) continue;
    RETURN_IF_ERROR(At(Element("columns", i) + ".type", db.Run("SELECT $1::regtype", {type})));
    definitions.push_back(fmt::format("{} {}\n", QuoteName(declared[i].name()), type));
  }
  if (definitions.empty()) return Columns();
  ASSIGN_OR_RETURN(const Rows process, db.Query("SELECT pg_backend_pid()"));
  const TableName trial{OwnSchema(), "trial_" + process[0].Text(0)};
  RETURN_IF_ERROR(At("columns", db.Run(fmt::format("CREATE TABLE {} ({})", trial.Sql(),
                                                   checks::Join(definitions, ", ")))));
  ASSIGN_OR_RETURN(Columns columns, ReadColumns(db, trial));
  RETURN_IF_ERROR(db.Run("DROP TABLE " + trial.Sql()));
  return columns;
}

absl::Status RequireColumns(const std::string& path, const Names& names, const Columns& columns) {
  for (const std::string& name : names) {
    if (checks::FindColumn(columns, name) != nullptr) continue;
    return Invalid(path, "there is no column '{}'; the columns are {}", name,
                   checks::Join(checks::NamesOf(columns), ", "));
  }
  return absl::OkStatus();
}

absl::Status RequireTypes(const RepeatedPtrField<v1::Column>& declared, const Columns& existing) {
  for (int i = 0; i < declared.size(); ++i) {
    if (declared[i].type().empty() && checks::FindColumn(existing, declared[i].name()) == nullptr) {
      return Invalid(Element("columns", i), "column '{}' is new, and needs a type",
                     declared[i].name());
    }
  }
  return absl::OkStatus();
}

// Others queue behind DDL that waits for its lock.
absl::Status RunDdl(Connection& db, const std::string& statement) {
  return records::InShortTries(db, kDdlPatience, [&] { return db.Run(statement); });
}

absl::Status RunAndNote(Connection& db, const std::string& statement,
                        backends::ContractEffects& effects) {
  effects.statements.push_back(statement);
  return RunDdl(db, statement);
}

std::string Definition(const Column& column) {
  return QuoteName(column.name) + " " + column.type.sql;
}

absl::Status CreateSchemaIfMissing(Connection& db, const std::string& schema,
                                   backends::ContractEffects& effects) {
  const auto find = [&] {
    return db.Query("SELECT FROM pg_namespace WHERE nspname = $1", {schema});
  };
  ASSIGN_OR_RETURN(Rows found, find());
  if (!found.empty()) return absl::OkStatus();
  // Another call may be creating it.
  RETURN_IF_ERROR(RunDdl(db, fmt::format("SELECT pg_advisory_xact_lock(hashtextextended({}, 0))",
                                         QuoteText("wapgate schema " + schema))));
  ASSIGN_OR_RETURN(found, find());
  if (!found.empty()) return absl::OkStatus();
  effects.actions.push_back("create schema " + schema);
  return RunAndNote(db, "CREATE SCHEMA " + QuoteName(schema), effects);
}

absl::Status CreateTarget(Connection& db, const v1::Table& table, const Columns& declared,
                          backends::ContractEffects& effects) {
  const TableName target = checks::TargetOf(table);
  Names& actions = effects.actions;
  if (declared.empty()) {
    return Invalid("target", "{} does not exist; list its columns to have it created",
                   target.Text());
  }
  RETURN_IF_ERROR(RequireColumns("key", ToNames(table.key()), declared));
  RETURN_IF_ERROR(At("target", CreateSchemaIfMissing(db, target.schema, effects)));
  Names definitions;
  for (const Column& column : declared) definitions.push_back(Definition(column));
  // PostgreSQL keeps a key unique only within each partition.
  const Names key = ToNames(table.key());
  const bool has_key = !key.empty() && (!table.has_partitions() ||
                                        checks::Contains(key, table.partitions().column()));
  if (has_key) definitions.push_back("PRIMARY KEY (" + NameList(key) + ")");
  if (table.has_partitions())
    RETURN_IF_ERROR(RequireColumns("partitions.column", {table.partitions().column()}, declared));
  actions.push_back("create table " + target.Text());
  RETURN_IF_ERROR(ForgetFeed(db, target));
  RETURN_IF_ERROR(records::ForgetChanges(db, records::TargetKey("", target.Text())));
  RETURN_IF_ERROR(
      At("target",
         RunAndNote(
             db,
             fmt::format("CREATE TABLE {} ({}){}", target.Sql(), checks::Join(definitions, ", "),
                         table.has_partitions() ? PartitionClause(table.partitions()) : ""),
             effects)));
  if (!has_key && !key.empty()) {
    effects.advice.push_back(
        fmt::format("{} has no primary key, since PostgreSQL wants {} in it; add that to key, or "
                    "add a unique check",
                    target.Text(), table.partitions().column()));
  }
  return absl::OkStatus();
}

// The declared columns that the target lacks.
absl::StatusOr<Columns> NewColumns(const v1::Table& table, const Columns& declared,
                                   const Columns& existing) {
  const TableName target = checks::TargetOf(table);
  Columns missing;
  std::string path;
  Names conflicts;
  Names retypes;
  for (int i = 0; i < table.columns_size(); ++i) {
    const Column* wanted = checks::FindColumn(declared, table.columns(i).name());
    const Column* found = checks::FindColumn(existing, table.columns(i).name());
    if (wanted == nullptr) continue;
    if (found == nullptr) {
      missing.push_back(*wanted);
    } else if (wanted->type.sql != found->type.sql) {
      if (path.empty()) path = Element("columns", i) + ".type";
      conflicts.push_back(fmt::format("column '{}' of {} is {}, not {}", found->name, target.Text(),
                                      found->type.sql, wanted->type.sql));
      // Text needs a cast to become anything else. To another text, a cast would cut values short.
      const bool parses = found->type.scalar_category == 'S' && wanted->type.scalar_category != 'S';
      retypes.push_back(fmt::format(
          fmt::runtime(parses ? "ALTER {0} TYPE {1} USING {0}::{1}" : "ALTER {0} TYPE {1}"),
          QuoteName(found->name), wanted->type.sql));
    }
  }
  if (conflicts.empty()) return missing;
  return Invalid(path,
                 "{}; the gate never retypes, so alter the contract, or run ALTER TABLE {} {}",
                 checks::Join(conflicts, "; "), target.Sql(), checks::Join(retypes, ", "));
}

struct InspectedTable {
  Origin origin;
  Columns columns;  // with those of `missing` at their end
  Columns missing;
};

absl::Status RequireFeedFits(const v1::Table& table, const Columns& columns) {
  if (checks::FindColumn(columns, table.changes().column()) != nullptr) {
    return Invalid("changes.column",
                   "'{}' is not stored, but {} has a column of that name; call it otherwise here, "
                   "and give its header in a column's from",
                   table.changes().column(), table.target());
  }
  for (const Column& column : checks::Pick(columns, checks::DeleteColumns(table))) {
    if (column.generated)
      return Invalid("changes", "a delete must give '{}', which is a generated column",
                     column.name);
  }
  return absl::OkStatus();
}

// Creates the target if it is missing, but alters none that exists. Refuses a column that the
// contract names and the table would lack.
absl::StatusOr<InspectedTable> CreateOrInspect(Connection& db, const v1::Table& table,
                                               backends::ContractEffects& effects) {
  const TableName target = checks::TargetOf(table);
  db.Defer(records::LimitLockWaits(kDdlPatience));
  ASSIGN_OR_RETURN(
      const Rows kind,
      db.Query(
          "SELECT relkind IN ('r', 'p') FROM pg_class WHERE oid = wapgate.relation_named($1, $2)",
          {target.schema, target.table}));
  if (!kind.empty() && !kind[0].Bool(0))
    return Invalid("target", "{} is not a table", target.Text());

  // A change feed's own column may be listed, for its place or its other headers.
  const auto with_feeds = [&](Columns columns) {
    if (table.has_changes()) columns.push_back({table.changes().column()});
    return columns;
  };
  ASSIGN_OR_RETURN(Columns columns, ReadColumns(db, target));
  RETURN_IF_ERROR(RequireTypes(table.columns(), with_feeds(columns)));
  ASSIGN_OR_RETURN(Columns declared, ResolveTypes(db, table.columns()));
  std::erase_if(declared,
                [&](const Column& column) { return column.name == table.changes().column(); });
  if (kind.empty()) {
    RETURN_IF_ERROR(CreateTarget(db, table, declared, effects));
    ASSIGN_OR_RETURN(columns, ReadColumns(db, target));
  }
  ASSIGN_OR_RETURN(const Columns missing, NewColumns(table, declared, columns));
  columns.insert(columns.end(), missing.begin(), missing.end());

  RETURN_IF_ERROR(At("input", RequireTypes(table.input().columns(), with_feeds(columns))));
  RETURN_IF_ERROR(At("input", ResolveTypes(db, table.input().columns()).status()));
  RETURN_IF_ERROR(RequireColumns("key", ToNames(table.key()), columns));
  for (const std::string& term : table.partition_by()) {
    if (!checks::PeriodOf(term, columns)) continue;
    return Invalid("partition_by",
                   "{} is for a table in a lake; on PostgreSQL, give the table a column that holds "
                   "the period, and name that",
                   term);
  }
  RETURN_IF_ERROR(RequireColumns("partition_by", ToNames(table.partition_by()), columns));
  if (!table.newer_by().empty())
    RETURN_IF_ERROR(RequireColumns("newer_by", {table.newer_by()}, columns));
  if (table.has_changes()) RETURN_IF_ERROR(RequireFeedFits(table, columns));
  if (table.has_partitions()) {
    RETURN_IF_ERROR(RequireColumns("partitions.column", {table.partitions().column()}, columns));
    RETURN_IF_ERROR(RequirePartitioning(db, table, columns));
  }
  return InspectedTable{kind.empty() ? Origin::kMadeNow : Origin::kFound, columns, missing};
}

absl::Status AddColumns(Connection& db, const v1::Table& table, const Columns& missing,
                        backends::ContractEffects& effects) {
  const TableName target = checks::TargetOf(table);
  for (int i = 0; i < table.columns_size(); ++i) {
    const Column* column = checks::FindColumn(missing, table.columns(i).name());
    if (column == nullptr) continue;
    RETURN_IF_ERROR(
        At(Element("columns", i),
           RunAndNote(db, fmt::format("ALTER TABLE {} ADD {}", target.Sql(), Definition(*column)),
                      effects)));
    effects.actions.push_back(fmt::format("add column {} to {}", column->name, target.Text()));
  }
  return absl::OkStatus();
}

std::vector<records::Target> ClaimsOf(const v1::Contract& contract) {
  std::vector<records::Target> targets;
  for (const v1::Table& table : contract.tables())
    targets.push_back({checks::TargetOf(table).Sql(), checks::TargetOf(table).Text()});
  return targets;
}

absl::Status AddIndexes(Connection& db, const v1::Table& table, const Columns& columns,
                        backends::Backend::Apply apply, backends::ContractEffects& effects) {
  const TableName target = checks::TargetOf(table);
  for (int i = 0; i < table.indexes_size(); ++i) {
    const std::string path = Element("indexes", i);
    const Names names = ToNames(table.indexes(i).columns());
    if (names.empty()) return Invalid(path, "an index needs a column");
    RETURN_IF_ERROR(RequireColumns(path, names, columns));
    ASSIGN_OR_RETURN(const Rows found, db.Query(R"(
        SELECT FROM pg_index WHERE indrelid = $1::regclass AND indpred IS NULL AND indisvalid
          AND wapgate.column_names(indrelid, indkey::smallint[]) = $2)",
                                                {target.Sql(), names}));
    if (!found.empty()) continue;
    effects.actions.push_back(
        fmt::format("create index on {} ({})", target.Text(), checks::Join(names, ", ")));
    effects.statements.push_back(
        fmt::format("CREATE INDEX ON {} ({})", target.Sql(), NameList(names)));
    if (apply == backends::Backend::Apply::kForReal)
      RETURN_IF_ERROR(At(path, RunDdl(db, effects.statements.back())));
  }
  return absl::OkStatus();
}

absl::Status RequireRight(Connection& db, const char* kind, const std::string& object,
                          const char* right, const std::string& purpose) {
  ASSIGN_OR_RETURN(
      const Rows rows,
      db.Query(fmt::format("SELECT has_{}_privilege($1::text, $2::text), current_user", kind),
               {object, right}));
  if (rows[0].Bool(0)) return absl::OkStatus();
  return Invalid("", "the gate's role {} lacks the right {} on {}, which it needs {}",
                 rows[0].Text(1), right, object, purpose);
}

absl::Status RequireRights(Connection& db, const v1::Contract& contract, const v1::Table& table,
                           const Columns& columns) {
  const TableName target = checks::TargetOf(table);
  const auto on_target = [&](const char* right, const std::string& purpose) {
    return RequireRight(db, "table", target.Sql(), right, purpose);
  };
  const std::string to_publish = "to " + checks::YamlName(table.mode());
  RETURN_IF_ERROR(on_target("INSERT", to_publish));
  RETURN_IF_ERROR(on_target("SELECT", to_publish));
  if (table.mode() == v1::MODE_UPSERT) RETURN_IF_ERROR(on_target("UPDATE", to_publish));
  if (checks::Replaces(table.mode()) || table.has_changes()) {
    RETURN_IF_ERROR(on_target("DELETE", to_publish));
    ASSIGN_OR_RETURN(const std::vector<Reference> references, ReadReferences(db, {target}));
    for (const Reference& reference : references) {
      const std::string purpose = fmt::format("to respect the foreign key {}", reference.name);
      RETURN_IF_ERROR(on_target("UPDATE", purpose));
      RETURN_IF_ERROR(RequireRight(db, "table", reference.from.Sql(), "SELECT", purpose));
    }
  } else if (checks::RollbackDepth(contract) > 0) {
    RETURN_IF_ERROR(on_target("DELETE", "to roll back; or set rollback_depth: 0"));
  }
  for (const Column& column : columns) {
    if (column.sequence.empty()) continue;
    for (const char* right : {"USAGE", "UPDATE"}) {
      RETURN_IF_ERROR(
          RequireRight(db, "sequence", column.sequence, right, "to number " + column.name));
    }
  }
  ASSIGN_OR_RETURN(const Traits traits, ReadTraits(db, {target}));
  if (traits.row_security && table.mode() != v1::MODE_APPEND) {
    return Invalid("",
                   "row security hides rows of {} from the gate; {} it must own the table or "
                   "bypass row security",
                   target.Text(), to_publish);
  }
  return absl::OkStatus();
}

absl::Status RefuseCitusTable(Connection& db, const TableName& target) {
  ASSIGN_OR_RETURN(const Rows rows,
                   db.Query("SELECT wapgate.management_of($1::regclass) FROM "
                            "wapgate.manager_of($1::regclass) WHERE extension = 'citus'",
                            {target.Sql()}));
  if (rows.empty()) return absl::OkStatus();
  return Invalid("target",
                 "the gate cannot serve {}, since {}; Citus commits on each node in turn, so a "
                 "reader could see a part of a batch",
                 target.Text(), rows[0].Text(0));
}

}  // namespace

absl::Status ClaimTargets(Connection& db, const v1::Contract& contract) {
  RETURN_IF_ERROR(records::ClaimTargets(db, contract.dataset(), ClaimsOf(contract)));
  for (int i = 0; i < contract.tables_size(); ++i) {
    const checks::TableName target = checks::TargetOf(contract.tables(i));
    ASSIGN_OR_RETURN(const Rows kin, db.Query(R"(
        SELECT k.relid, t.dataset
        FROM wapgate.relation_named($1, $2) own,
             LATERAL (SELECT relid FROM pg_partition_tree(own) UNION SELECT relid FROM pg_partition_ancestors(own)) k,
             pg_identify_object_as_address('pg_class'::regclass, k.relid, 0) a, wapgate.targets t
        WHERE k.relid <> own AND t.target = format('"%s"."%s"', replace(a.object_names[1], '"', '""'),
                                                   replace(a.object_names[2], '"', '""')))",
                                              {target.schema, target.table}));
    if (!kin.empty()) {
      return checks::Invalid(checks::Element("tables", i) + ".target",
                             "{} shares its rows with {}, which belongs to dataset '{}'; gate a "
                             "partitioned table or its partitions, not both",
                             target.Text(), kin[0].Text(0), kin[0].Text(1));
    }
  }
  return absl::OkStatus();
}

absl::Status PrepareTarget(Connection& db, const v1::Contract& contract, const v1::Table& table,
                           backends::Backend::Apply apply, backends::ContractEffects& effects) {
  const TableName target = checks::TargetOf(table);
  ASSIGN_OR_RETURN(const InspectedTable inspected, CreateOrInspect(db, table, effects));
  RETURN_IF_ERROR(RefuseCitusTable(db, target));
  RETURN_IF_ERROR(AddColumns(db, table, inspected.missing, effects));
  const Columns& columns = inspected.columns;
  if (contract.strategy() == v1::STRATEGY_SWAP &&
      !TableLayout{&table, 0, target, columns}.CanBeSwapped()) {
    return Invalid("mode",
                   "strategy: swap is for mode: replace, or for whole partitions, and {} has none; "
                   "use strategy: auto",
                   target.Text());
  }
  RETURN_IF_ERROR(At("target", RequireRights(db, contract, table, columns)));
  RETURN_IF_ERROR(AddIndexes(db, table, columns, apply, effects));
  if (table.has_changes() && !table.newer_by().empty()) RETURN_IF_ERROR(FollowFeed(db, target));
  RETURN_IF_ERROR(SettleReplicaIdentity(db, target, columns, inspected.origin, effects));
  return IndexLookups(db, contract, table, columns, inspected.origin, effects);
}

absl::StatusOr<std::map<std::string, Columns>> PrepareForTrial(Connection& db,
                                                               const v1::Contract& contract) {
  RETURN_IF_ERROR(records::RequireUnclaimed(db, contract, ClaimsOf(contract)));
  std::map<std::string, Columns> missing;
  backends::ContractEffects unused;
  for (int i = 0; i < contract.tables_size(); ++i) {
    const absl::StatusOr<InspectedTable> inspected =
        CreateOrInspect(db, contract.tables(i), unused);
    RETURN_IF_ERROR(At(Element("tables", i), inspected.status()));
    missing[contract.tables(i).name()] = inspected->missing;
  }
  db.Defer(records::LimitLockWaits(db.lock_wait()));
  return missing;
}

}  // namespace wapgate::postgres
