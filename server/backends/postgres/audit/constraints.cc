#include "server/backends/postgres/audit/constraints.h"

#include <algorithm>

#include "checks/compile.h"
#include "checks/contract/settings.h"
#include "checks/number_words.h"
#include "checks/rules.h"
#include "server/backends/postgres/bounds.h"

namespace wapgate::postgres {
namespace {

using checks::EachName;
using checks::QuoteName;
using checks::Subject;
using checks::ToNames;

// A row of wapgate.constraints_of.
struct Constraint {
  explicit Constraint(const Row& row)
      : kind(row.Text(0)[0]),
        name(row.Text(1)),
        columns(row.Texts(2)),
        partition(row.Text(3)),
        condition(row.Text(4)),
        matches_full(row.Bool(5)),
        parent(row.Texts(6)),
        parent_is_partitioned(row.Bool(7)),
        parent_kin(row.Texts(8)),
        parent_columns(row.Texts(9)) {}

  char kind;
  std::string name;
  Names columns;
  std::string partition;  // the condition for the rows that it applies to; empty for all
  std::string condition;
  bool matches_full;
  Names parent;
  bool parent_is_partitioned;
  Names parent_kin;  // the tables that share rows with the parent
  Names parent_columns;

  std::string Words() const {
    if (kind == 'n') return fmt::format("the not-null constraint on column \"{}\"", name);
    if (kind == 'p') return "the partition constraint of " + name;
    return fmt::format("{} constraint \"{}\"", kind == 'c' ? "check" : "foreign key", name);
  }
};

// The relations that hold the parent's rows once the batch is published. None if the batch changes
// only some of them, by way of a partition or a partitioned table.
Names ParentRows(const Constraint& key, const checks::CheckContext& context) {
  const TableName parent{key.parent[0], key.parent[1]};
  for (const auto& [name, subject] : context.tables) {
    if (!subject.delivered()) continue;
    if (checks::TargetOf(*subject.table) == parent) return subject.ResultParts(key.parent_columns);
    if (checks::Contains(key.parent_kin, checks::TargetOf(*subject.table).Text())) return {};
  }
  return {(key.parent_is_partitioned ? "" : "ONLY ") + parent.Sql()};
}

checks::Probe CompileConstraint(const Constraint& constraint, const Subject& subject,
                                const Names& parent_rows) {
  const std::string row = QuoteName(subject.table->name());
  std::string offends;
  if (constraint.kind == 'n') {
    offends = subject.dialect->IsNull(checks::NameList(constraint.columns, row));
  } else if (constraint.kind == 'f') {
    offends = "(" +
              EachName(constraint.columns, row + ".{0} IS DISTINCT FROM NULL",
                       constraint.matches_full ? " OR " : " AND ") +
              ")";
    for (const std::string& relation : parent_rows) {
      offends += fmt::format(R"( AND NOT EXISTS (SELECT FROM {} "parent row" WHERE {}))", relation,
                             constraint.condition);
    }
  } else {
    offends = fmt::format("({}) IS FALSE", constraint.condition);
  }
  if (!constraint.partition.empty()) offends = constraint.partition + " AND " + offends;
  const bool outdates = !subject.table->newer_by().empty();  // An outdated row is never written.
  if (outdates) {
    offends += fmt::format(" AND {}.ctid IN (SELECT {} FROM {} i)", row, checks::kRowId,
                           subject.Incoming());
  }
  checks::Definition rule{"no violation of " + constraint.Words(), checks::RowCondition{offends}};
  if (outdates || constraint.kind == 'f') rule.test = checks::JoinCondition{offends};
  checks::Probe probe =
      checks::CompileRule(checks::rule::kConstraints, rule, constraint.columns, subject);
  probe.judge = [count = probe.judge, words = constraint.Words()](const checks::Reading& reading,
                                                                  v1::CheckResult& result) {
    const bool holds = count(reading, result);
    result.set_message(fmt::format("{} violate{} {}",
                                   checks::RowsAmong(result.failures(), reading.rows),
                                   result.failures() == 1 ? "s" : "", words));
    return holds;
  };
  return probe;
}

// The rule upsert_key reports those rows.
bool IsUpsertKey(const Constraint& constraint, const v1::Table& table) {
  return constraint.kind == 'n' && table.mode() == v1::MODE_UPSERT &&
         checks::Contains(ToNames(table.key()), constraint.name);
}

// Under `newer_by` each constraint costs a join, so one scan first rules out most NOT NULLs.
absl::Status DropUnviolatedNotNulls(Connection& db, const Subject& subject,
                                    std::vector<Constraint>& constraints) {
  Names tests;
  for (const Constraint& constraint : constraints) {
    if (constraint.kind != 'n') continue;
    tests.push_back(fmt::format("CASE WHEN count({}) = count(*) THEN {} END",
                                checks::NameList(constraint.columns), QuoteText(constraint.name)));
  }
  if (tests.empty()) return absl::OkStatus();
  ASSIGN_OR_RETURN(const Rows rows,
                   db.Query(fmt::format("SELECT array_remove(ARRAY[{}], NULL) FROM {}",
                                        checks::Join(tests, ", "), subject.rows)));
  const Names whole = rows[0].Texts(0);
  std::erase_if(constraints, [&](const Constraint& constraint) {
    return constraint.kind == 'n' && checks::Contains(whole, constraint.name);
  });
  return absl::OkStatus();
}

// A row may violate several constraints.
absl::StatusOr<int64_t> CountRefused(ProbeRunner& runner,
                                     const std::vector<checks::Probe>& probes) {
  Names hits;
  for (const checks::Probe& probe : probes) {
    hits.push_back(
        fmt::format("SELECT ctid FROM {} WHERE {}", probe.rows.from, probe.offenders.condition));
  }
  ASSIGN_OR_RETURN(const Rows counted, runner.Read(fmt::format("SELECT count(*) FROM ({}) hits",
                                                               checks::Join(hits, " UNION "))));
  return counted[0].Int(0);
}

absl::StatusOr<checks::Finding> Fold(ProbeRunner& runner, const std::vector<checks::Probe>& probes,
                                     const std::vector<v1::CheckResult>& results) {
  checks::Finding folded;
  std::vector<checks::Probe> violated;
  Names violations;
  Names errors;
  for (size_t i = 0; i < results.size(); ++i) {
    const v1::CheckResult& result = results[i];
    if (result.status() == v1::CHECK_STATUS_ERRORED) {
      errors.push_back(
          fmt::format("cannot tell whether there is {}: {}", result.expected(), result.message()));
    } else if (result.status() == v1::CHECK_STATUS_FAILED) {
      if (!folded) folded = result;
      violated.push_back(probes[i]);
      violations.push_back(result.message());
    }
  }
  if (!folded && errors.empty()) return folded;
  violations.insert(violations.end(), errors.begin(), errors.end());
  v1::CheckResult rule =
      checks::RefusedByServedTable(results[0].table(), checks::Join(violations, "; "));
  if (!folded) {
    // The table itself decides, at Publish.
    rule.set_status(v1::CHECK_STATUS_ERRORED);
    rule.set_on_fail(v1::ON_FAIL_WARN);
    return rule;
  }
  int64_t failures = folded->failures();
  if (violated.size() > 1) {
    ASSIGN_OR_RETURN(failures, CountRefused(runner, violated));
  }
  rule.set_failures(failures);
  rule.set_observed(std::to_string(failures));
  rule.set_rows_checked(folded->rows_checked());
  *rule.mutable_sample() = folded->sample();
  for (const checks::Probe& probe : violated)
    rule.mutable_columns()->MergeFrom(probe.blank.columns());
  return rule;
}

}  // namespace

absl::StatusOr<ConstraintProbes> CompileConstraints(Connection& db,
                                                    const checks::CheckContext& context) {
  std::map<std::string, std::vector<Constraint>> found;
  bool triggers = false;  // Any of the batch's could add a parent.
  for (const auto& [name, subject] : context.tables) {
    if (!subject.delivered() || subject.already_served) continue;
    ASSIGN_OR_RETURN(
        const Rows rows,
        db.QueryOften("SELECT * FROM wapgate.constraints_of($1, $2, $3, $4)",
                      {checks::TargetOf(*subject.table).Sql(), QuoteName(name),
                       subject.table->mode() == v1::MODE_APPEND, TouchedPartitions(subject)}));
    for (const Row& row : rows) {
      const Constraint constraint(row);
      triggers |= constraint.kind == 't';
      if (constraint.kind != 't' && !IsUpsertKey(constraint, *subject.table))
        found[name].push_back(constraint);
    }
    if (!subject.table->newer_by().empty())
      RETURN_IF_ERROR(DropUnviolatedNotNulls(db, subject, found[name]));
  }
  ConstraintProbes probes;
  for (const auto& [name, constraints] : found) {
    for (const Constraint& constraint : constraints) {
      const bool is_key = constraint.kind == 'f';
      const Names parent = is_key ? ParentRows(constraint, context) : Names();
      if (is_key && (triggers || parent.empty())) continue;
      probes[name].push_back(CompileConstraint(constraint, context.tables.at(name), parent));
    }
  }
  return probes;
}

absl::StatusOr<std::string> FindRefusingIndex(Connection& db, ProbeRunner& runner,
                                              const Subject& subject,
                                              const checks::CheckContext& context) {
  // A trigger or a rule could change the rows, or drop the duplicates.
  ASSIGN_OR_RETURN(const Rows indexes, db.Query(R"(
      SELECT c.relname, ARRAY(SELECT attname FROM pg_attribute
                              WHERE attrelid = indrelid AND attnum = ANY (indkey[0:indnkeyatts - 1]))
      FROM pg_index JOIN pg_class c ON c.oid = indexrelid
      WHERE indrelid = to_regclass($1) AND indisunique AND indisvalid AND NOT indisexclusion
        AND indpred IS NULL AND indexprs IS NULL
        AND NOT EXISTS (SELECT FROM pg_trigger WHERE NOT tgisinternal AND (tgrelid = indrelid
                          OR tgrelid IN (SELECT relid FROM pg_partition_tree(indrelid))))
        AND NOT EXISTS (SELECT FROM pg_rewrite WHERE ev_class = indrelid)
        AND NOT EXISTS (SELECT FROM pg_inherits JOIN pg_class p ON p.oid = inhparent
                        WHERE inhparent = indrelid AND p.relkind = 'r')
      ORDER BY indisprimary DESC, 1)",
                                                {checks::TargetOf(*subject.table).Sql()}));
  for (const Row& index : indexes) {
    const Names key = index.Texts(1);
    const auto is_supplied = [&](const std::string& name) {
      return checks::Contains(subject.supplied, name);
    };
    const auto is_upserted = [&](const std::string& name) { return checks::Contains(key, name); };
    if (!std::ranges::all_of(key, is_supplied) ||
        (subject.table->mode() == v1::MODE_UPSERT &&
         std::ranges::all_of(subject.table->key(), is_upserted))) {
      continue;
    }
    v1::Check check;
    check.set_name(index.Text(0));
    check.mutable_unique()->mutable_columns()->Add(key.begin(), key.end());
    ASSIGN_OR_RETURN(checks::Probe probe, checks::Compile(check, subject, context));
    ASSIGN_OR_RETURN(const checks::Results results, runner.Run({{std::move(probe), &subject}}));
    if (results.at(0).status() == v1::CHECK_STATUS_FAILED) return check.name();
  }
  return "";
}

absl::Status FoldConstraints(ProbeRunner& runner, const ConstraintProbes& probes,
                             std::vector<v1::CheckResult>& results) {
  std::map<std::string, std::vector<v1::CheckResult>> by_table;
  std::erase_if(results, [&](const v1::CheckResult& result) {
    if (result.kind() != checks::rule::kConstraints) return false;
    by_table[result.table()].push_back(result);
    return true;
  });
  for (const auto& [table, own] : by_table) {
    ASSIGN_OR_RETURN(const checks::Finding folded, Fold(runner, probes.at(table), own));
    if (folded) results.push_back(*folded);
  }
  return absl::OkStatus();
}

}  // namespace wapgate::postgres
