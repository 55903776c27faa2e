#include "server/backends/postgres/served/changes.h"

#include <algorithm>

#include <absl/strings/cord.h>

#include "server/backends/postgres/served/table_writer.h"
#include "server/backends/postgres/staging/part_writer.h"
#include "server/records/db/lock_waits.h"

namespace wapgate::postgres {
namespace {

constexpr char kTableUrl[] = "wapgate/refusing-table";

// Parents before their children. In a cycle the order is the contract's, and the keys must defer.
std::vector<TableWriter*> ParentsFirst(std::vector<TableWriter>& writers) {
  std::vector<TableWriter*> waiting;
  waiting.reserve(writers.size());
  for (TableWriter& writer : writers) waiting.push_back(&writer);
  std::vector<TableWriter*> ordered;
  while (!waiting.empty()) {
    auto next = std::find_if(waiting.begin(), waiting.end(), [&](const TableWriter* child) {
      return std::none_of(waiting.begin(), waiting.end(), [&](const TableWriter* parent) {
        return parent != child && parent->IsReferredToBy(child->change().target);
      });
    });
    if (next == waiting.end()) next = waiting.begin();
    ordered.push_back(*next);
    waiting.erase(next);
  }
  return ordered;
}

records::Request AskForTraits(const Touched& touched) {
  return {"SELECT * FROM wapgate.traits_of($1, $2)", {touched.table.Sql(), touched.rows}};
}

Traits ToTraits(const Row& row) {
  Traits traits{row.Bool(0), row.Bool(1), row.Int(2), row.Bool(3), row.Bool(4)};
  for (const Cell& key : row.Array(5)) traits.unique_keys.push_back(Row{{key}}.Texts(0));
  return traits;
}

std::string DmlLocks(std::vector<Touched> tables, OtherWriters writers) {
  std::sort(tables.begin(), tables.end(),
            [](const Touched& a, const Touched& b) { return a.table < b.table; });
  const auto lock = [&](const char* mode) {
    std::string script;
    for (const auto& [table, rows] : tables) {
      script += rows == "true" ? fmt::format("LOCK TABLE {} IN {} MODE;", table.Sql(), mode)
                               : OwnSql("SELECT wapgate.lock_near({}, {}, '{}');",
                                        QuoteText(table.Sql()), QuoteText(rows), mode);
    }
    return script;
  };
  if (writers == OtherWriters::kMayGoOn) return lock("ROW EXCLUSIVE");
  // No writer queues behind the first request, so that one can wait for autovacuum.
  return records::LimitLockWaits(kUntilAutovacuumYields) + lock("SHARE UPDATE EXCLUSIVE") +
         records::LimitLockWaits(records::kMoment) + lock("SHARE ROW EXCLUSIVE");
}

// Whether one INSERT is all that will run. Its end is then as good a time to check as any later.
bool IsLoneInsert(const std::vector<Change>& changes) {
  const Change& first = changes[0];
  return changes.size() == 1 && first.scope.empty() && first.key.empty() &&
         !first.traits.has_triggers && !first.traits.has_rules;
}

}  // namespace

absl::Status Refusal(const std::string& table, const std::string& message) {
  absl::Status status = MakeError(v1::ERROR_REASON_BATCH_REJECTED, message);
  status.SetPayload(kTableUrl, absl::Cord(table));
  return status;
}

absl::Status AsRefusal(const std::string& table, absl::Status status) {
  return IsRefusedData(status) ? Refusal(table, MessageOf(status)) : status;
}

std::string RefusingTable(const absl::Status& status) {
  return std::string(status.GetPayload(kTableUrl).value_or(absl::Cord()));
}

absl::StatusOr<Traits> ReadTraits(Connection& db, const Touched& touched) {
  ASSIGN_OR_RETURN(const std::vector<Rows> answers, db.QueryAll({AskForTraits(touched)}));
  return ToTraits(answers[0][0]);
}

absl::StatusOr<std::vector<Reference>> ReadReferences(Connection& db, const Touched& touched) {
  // pg_constraint has no index to find them by, but a key depends on the columns that it refers to.
  ASSIGN_OR_RETURN(const Rows rows, db.Query(R"(
      SELECT k.conname, (pg_identify_object_as_address('pg_class'::regclass, k.conrelid, 0)).object_names,
             (pg_identify_object_as_address('pg_class'::regclass,
                                            coalesce(pg_partition_root(k.conrelid), k.conrelid), 0)).object_names,
             wapgate.key_match(k.oid, 's', 'r'), wapgate.column_names(k.confrelid, k.confkey),
             k.confupdtype IN ('n', 'd'), to_jsonb(k) ->> 'conperiod' IS NOT DISTINCT FROM 'true'
      FROM pg_constraint k WHERE k.contype = 'f' AND k.conparentid = 0 AND k.oid = ANY (ARRAY(
          SELECT objid FROM pg_depend WHERE classid = 'pg_constraint'::regclass AND deptype = 'n'
            AND refclassid = 'pg_class'::regclass AND refobjsubid > 0 AND refobjid = ANY (ARRAY(
              SELECT wapgate.tree_near($1::regclass, $2) UNION SELECT relid::oid FROM pg_partition_ancestors($1::regclass)))))
        AND to_jsonb(k) ->> 'conenforced' IS DISTINCT FROM 'false'
        AND (SELECT bool_or(wapgate.is_hypertable(inhparent)) FROM pg_inherits WHERE inhrelid = k.conrelid) IS NOT TRUE
      ORDER BY (SELECT indisprimary FROM pg_index WHERE indexrelid = k.conindid) DESC, k.oid)",
                                             {touched.table.Sql(), touched.rows}));
  std::vector<Reference> references;
  for (const Row& row : rows) {
    const Names from = row.Texts(1);
    const Names root = row.Texts(2);
    references.push_back({row.Text(0),
                          {from[0], from[1]},
                          {root[0], root[1]},
                          row.Text(3),
                          row.Texts(4),
                          row.Bool(5),
                          row.Bool(6)});
  }
  return references;
}

absl::Status LockForDml(Connection& db, std::vector<Touched> tables, OtherWriters writers) {
  return db.Script(DmlLocks(std::move(tables), writers));
}

absl::StatusOr<LockedTables> LockAndRead(Connection& db, const v1::Contract& contract,
                                         const std::vector<Touched>& tables, OtherWriters writers) {
  db.Defer(DmlLocks(tables, writers));
  std::vector<records::Request> requests = AskForLayout(contract);
  for (const Touched& table : tables) requests.push_back(AskForTraits(table));
  ASSIGN_OR_RETURN(const std::vector<Rows> answers, db.QueryAll(requests));
  ASSIGN_OR_RETURN(const Layout layout, ToLayout(db, contract, answers));
  LockedTables locked{layout.digest};
  for (size_t i = layout.tables.size(); i < answers.size(); ++i)
    locked.traits.push_back(ToTraits(answers[i][0]));
  return locked;
}

absl::Status ApplyChanges(Connection& db, std::vector<Change>& changes) {
  std::vector<TableWriter> writers;
  writers.reserve(changes.size());
  for (Change& change : changes) {
    std::vector<Reference> references;
    if (changes.size() > 1 || !change.scope.empty() || !change.key.empty()) {
      ASSIGN_OR_RETURN(references, ReadReferences(db, {change.target, change.touched}));
    }
    writers.emplace_back(db, change, std::move(references));
  }
  const std::vector<TableWriter*> parents_first = ParentsFirst(writers);
  const std::vector<TableWriter*> children_first(parents_first.rbegin(), parents_first.rend());
  const auto each = [](const std::vector<TableWriter*>& order,
                       absl::Status (TableWriter::*step)()) {
    for (TableWriter* writer : order) {
      RETURN_IF_ERROR(AsRefusal(writer->change().name, (writer->*step)()));
    }
    return absl::OkStatus();
  };

  // What can go at once goes first, to free its unique values. A row that is referred to goes only
  // after the writes, which may point its children elsewhere.
  const bool lone = IsLoneInsert(changes);
  if (lone) db.Defer("SET CONSTRAINTS ALL IMMEDIATE");
  if (changes.size() > 1) db.Defer("SET CONSTRAINTS ALL DEFERRED");
  RETURN_IF_ERROR(each(children_first, &TableWriter::DeleteUnreferenced));
  RETURN_IF_ERROR(each(parents_first, &TableWriter::Write));
  RETURN_IF_ERROR(each(children_first, &TableWriter::DeleteRest));
  if (!lone)
    RETURN_IF_ERROR(AsRefusal(changes[0].name, db.Script("SET CONSTRAINTS ALL IMMEDIATE")));
  return each(parents_first, &TableWriter::Settle);
}

absl::Status AdvanceSequences(Connection& db, const Columns& columns, const Names& supplied,
                              const std::string& source) {
  for (const Column& column : columns) {
    if (column.sequence.empty() || !column.type.IsInteger() ||
        !checks::Contains(supplied, column.name)) {
      continue;
    }
    RETURN_IF_ERROR(
        db.Run(OwnSql("SELECT wapgate.advance_sequence($1, min({0}), max({0})) FROM {1}",
                      checks::QuoteName(column.name), source),
               {column.sequence}));
  }
  return absl::OkStatus();
}

}  // namespace wapgate::postgres
