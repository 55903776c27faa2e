#include "server/backends/postgres/served/targets.h"

#include "checks/contract/place.h"
#include "checks/contract/settings.h"
#include "server/backends/postgres/served/changes.h"
#include "server/backends/postgres/served/lookups.h"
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
  const TableName trial{"wapgate", "trial_" + process[0].Text(0)};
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

std::string Definition(const Column& column) {
  return QuoteName(column.name) + " " + column.type.sql;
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
  ASSIGN_OR_RETURN(const Rows schema,
                   db.Query("SELECT FROM pg_namespace WHERE nspname = $1", {target.schema}));
  if (schema.empty()) {
    RETURN_IF_ERROR(At("target", db.Run("CREATE SCHEMA " + QuoteName(target.schema))));
    actions.push_back("create schema " + target.schema);
  }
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
  RETURN_IF_ERROR(
      At("target",
         db.Run(fmt::format("CREATE TABLE {} ({}){}", target.Sql(), checks::Join(definitions, ", "),
                            table.has_partitions() ? PartitionClause(table.partitions()) : ""))));
  if (!has_key && !key.empty()) {
    effects.advice.push_back(
        fmt::format("{} has no primary key, since PostgreSQL wants {} in it; add that to key, or "
                    "add a unique check",
                    target.Text(), table.partitions().column()));
  }
  return absl::OkStatus();
}

absl::Status AddColumns(Connection& db, const v1::Table& table, const Columns& declared,
                        const Columns& existing, Names& actions) {
  const TableName target = checks::TargetOf(table);
  for (int i = 0; i < table.columns_size(); ++i) {
    const std::string path = Element("columns", i);
    const Column* wanted = checks::FindColumn(declared, table.columns(i).name());
    const Column* found = checks::FindColumn(existing, table.columns(i).name());
    if (found == nullptr) {
      RETURN_IF_ERROR(At(path, RunDdl(db, fmt::format("ALTER TABLE {} ADD {}", target.Sql(),
                                                      Definition(*wanted)))));
      actions.push_back(fmt::format("add column {} to {}", wanted->name, target.Text()));
    } else if (wanted != nullptr && wanted->type.sql != found->type.sql) {
      return Invalid(path + ".type",
                     "column '{}' of {} is {}, not {}; the gate never retypes, so alter the table "
                     "or the contract",
                     found->name, target.Text(), found->type.sql, wanted->type.sql);
    }
  }
  return absl::OkStatus();
}

absl::Status AddIndexes(Connection& db, const v1::Table& table, const Columns& columns,
                        backends::Backend::Apply apply, Names& actions) {
  const TableName target = checks::TargetOf(table);
  for (int i = 0; i < table.indexes_size(); ++i) {
    const std::string path = Element("indexes", i);
    const Names names = ToNames(table.indexes(i).columns());
    if (names.empty()) return Invalid(path, "an index needs a column");
    RETURN_IF_ERROR(RequireColumns(path, names, columns));
    ASSIGN_OR_RETURN(const Rows found, db.Query(fmt::format(R"(
        SELECT FROM pg_index WHERE indrelid = $1::regclass AND indpred IS NULL AND indisvalid
          AND {}(indrelid, indkey::smallint[]) = $2)",
                                                            Routine("column_names")),
                                                {target.Sql(), names}));
    if (!found.empty()) continue;
    actions.push_back(
        fmt::format("create index on {} ({})", target.Text(), checks::Join(names, ", ")));
    if (apply == backends::Backend::Apply::kDryRun) continue;
    RETURN_IF_ERROR(At(
        path, RunDdl(db, fmt::format("CREATE INDEX ON {} ({})", target.Sql(), NameList(names)))));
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
  if (checks::Replaces(table.mode())) {
    RETURN_IF_ERROR(on_target("DELETE", to_publish));
    ASSIGN_OR_RETURN(const std::vector<Reference> references, ReadReferences(db, target));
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
  ASSIGN_OR_RETURN(const Traits traits, ReadTraits(db, target));
  if (traits.row_security && table.mode() != v1::MODE_APPEND) {
    return Invalid("",
                   "row security hides rows of {} from the gate; {} it must own the table or "
                   "bypass row security",
                   target.Text(), to_publish);
  }
  return absl::OkStatus();
}

}  // namespace

absl::Status ClaimTargets(Connection& db, const v1::Contract& contract) {
  std::vector<records::Target> targets;
  for (const v1::Table& table : contract.tables())
    targets.push_back({checks::TargetOf(table).Sql(), checks::TargetOf(table).Text()});
  RETURN_IF_ERROR(records::ClaimTargets(db, contract.dataset(), targets));
  for (int i = 0; i < contract.tables_size(); ++i) {
    const checks::TableName target = checks::TargetOf(contract.tables(i));
    ASSIGN_OR_RETURN(const Rows kin, db.Query(fmt::format(R"(
        SELECT k.relid, t.dataset
        FROM {}($1, $2) own,
             LATERAL (SELECT relid FROM pg_partition_tree(own) UNION SELECT relid FROM pg_partition_ancestors(own)) k,
             pg_identify_object_as_address('pg_class'::regclass, k.relid, 0) a, wapgate.targets t
        WHERE k.relid <> own AND t.target = format('"%s"."%s"', replace(a.object_names[1], '"', '""'),
                                                   replace(a.object_names[2], '"', '""')))",
                                                          Routine("relation_named")),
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
  Names& actions = effects.actions;
  db.Defer(records::LimitLockWaits(kDdlPatience));
  ASSIGN_OR_RETURN(const Rows kind,
                   db.Query("SELECT relkind IN ('r', 'p') FROM pg_class WHERE oid = " +
                                Routine("relation_named") + "($1, $2)",
                            {target.schema, target.table}));
  if (!kind.empty() && !kind[0].Bool(0))
    return Invalid("target", "{} is not a table", target.Text());

  ASSIGN_OR_RETURN(Columns columns, ReadColumns(db, target));
  RETURN_IF_ERROR(RequireTypes(table.columns(), columns));
  ASSIGN_OR_RETURN(const Columns declared, ResolveTypes(db, table.columns()));
  RETURN_IF_ERROR(kind.empty() ? CreateTarget(db, table, declared, effects)
                               : AddColumns(db, table, declared, columns, actions));
  ASSIGN_OR_RETURN(columns, ReadColumns(db, target));

  RETURN_IF_ERROR(At("input", RequireTypes(table.input().columns(), columns)));
  RETURN_IF_ERROR(At("input", ResolveTypes(db, table.input().columns()).status()));
  RETURN_IF_ERROR(RequireColumns("key", ToNames(table.key()), columns));
  RETURN_IF_ERROR(RequireColumns("partition_by", ToNames(table.partition_by()), columns));
  if (!table.newer_by().empty())
    RETURN_IF_ERROR(RequireColumns("newer_by", {table.newer_by()}, columns));
  if (table.has_partitions()) {
    RETURN_IF_ERROR(RequireColumns("partitions.column", {table.partitions().column()}, columns));
    RETURN_IF_ERROR(RequirePartitioning(db, table, columns));
  }
  if (contract.strategy() == v1::STRATEGY_SWAP &&
      !TableLayout{&table, 0, target, columns}.CanBeSwapped()) {
    return Invalid("mode",
                   "strategy: swap is for mode: replace, or for whole partitions, and {} has none; "
                   "use strategy: auto",
                   target.Text());
  }
  RETURN_IF_ERROR(At("target", RequireRights(db, contract, table, columns)));
  RETURN_IF_ERROR(AddIndexes(db, table, columns, apply, actions));
  const Origin origin = kind.empty() ? Origin::kMadeNow : Origin::kFound;
  RETURN_IF_ERROR(SettleReplicaIdentity(db, target, columns, origin, effects.advice));
  return IndexLookups(db, contract, table, columns, origin, effects);
}

}  // namespace wapgate::postgres
