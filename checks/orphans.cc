#include "checks/orphans.h"

#include <algorithm>

#include <fmt/core.h>

#include "checks/compile.h"
#include "checks/contract/settings.h"
#include "checks/exact_number.h"
#include "checks/kinds/builder.h"
#include "checks/nested_columns.h"
#include "checks/rules.h"

namespace wapgate::checks {
namespace {

bool AreAllInKey(const Names& columns, const v1::Table& table) {
  return std::ranges::all_of(
      columns, [&](const std::string& name) { return Contains(ToNames(table.key()), name); });
}

// The parent's values under the names k0, k1 and so on, which no user's name can get in the way of.
struct Link {
  const Dialect& dialect;
  Columns columns;  // of the child

  std::string Values(const Names& names, const std::string& from) const {
    Names values;
    for (const std::string& name : names)
      values.push_back(fmt::format("{} AS k{}", QuoteName(name), values.size()));
    return fmt::format("(SELECT {} FROM {})", Join(values, ", "), from);
  }

  // Whether `relation`, which Values made, has the values of the row `outer`.
  std::string Has(const std::string& relation, const char* outer) const {
    Names matches;
    for (const Column& column : columns) {
      const auto side = [&](const char* row) {
        return dialect.Comparable(column, fmt::format("{}.k{}", row, matches.size()));
      };
      matches.push_back(side("other") + " = " + side(outer));
    }
    return fmt::format("EXISTS (SELECT 1 FROM {} other WHERE {})", relation,
                       Join(matches, " AND "));
  }
};

// The reading has the parents that go, and with `tolerate` all orphans and all children afterwards.
JudgeFunction JudgeOrphans(const Allowance& allowance, const std::string& children) {
  return [allowance, children](const Reading& reading, v1::CheckResult& result) {
    const int64_t parents = std::stoll(*reading.values[0]);
    result.set_failures(parents);
    result.set_observed(std::to_string(parents));
    result.set_message(fmt::format("{} would lose {} parent{}; remove those rows first", children,
                                   parents, parents == 1 ? "" : "s"));
    return parents == 0 ||
           (reading.values.size() > 1 && ExactNumber(std::stoll(*reading.values[1])) <=
                                             allowance.Of(std::stoll(*reading.values[2])));
  };
}

}  // namespace

std::vector<Protection> ProtectionsIn(const v1::Contract& contract) {
  std::vector<Protection> protections;
  for (const v1::Table& table : contract.tables()) {
    for (const v1::Check& check : table.checks()) {
      if (!check.has_relationships() || check.on_fail() == v1::ON_FAIL_WARN) continue;
      const v1::Relationships& link = check.relationships();
      const v1::Table* sibling = FindTable(contract, link.to());
      const absl::StatusOr<TableName> parent =
          sibling == nullptr ? TableName::Parse(link.to()) : TargetOf(*sibling);
      if (!parent.ok()) continue;
      protections.push_back(
          {&contract, &table, &check, *parent,
           ToNames(link.to_columns().empty() ? link.columns() : link.to_columns())});
    }
  }
  return protections;
}

bool CanRemove(const Subject& subject, const Names& columns) {
  if (!subject.delivered() || subject.table->mode() == v1::MODE_APPEND) return false;
  return subject.table->mode() != v1::MODE_UPSERT || !subject.deletes.empty() ||
         !AreAllInKey(columns, *subject.table);
}

bool JudgesItself(const Protection& protection, const Subject& child, const Subject& parent) {
  const bool by_deletes = parent.table->has_changes();
  if (by_deletes && AreAllInKey(protection.parent_columns, *parent.table)) return true;
  return !child.delivered() || child.replaces_all() ||
         protection.check->scope() == v1::SCOPE_RESULT;
}

ParentChange ParentChange::Of(const Subject& parent, const Names& columns) {
  const v1::Table& table = *parent.table;
  ParentChange change{parent.ServedNear(ToNames(table.partition_by())),
                      parent.ResultParts(columns)};
  if (table.mode() != v1::MODE_UPSERT) return change;
  Names queries;
  const auto served_where = [&](const std::string& condition) {
    queries.push_back(fmt::format("SELECT * FROM {} s WHERE {}", parent.served, condition));
  };
  if (!parent.deletes.empty()) served_where(parent.Deleted());
  if (!AreAllInKey(columns, table)) {
    served_where(
        fmt::format("EXISTS (SELECT 1 FROM {} b WHERE {})", parent.rows,
                    parent.dialect->SameKey(Pick(parent.columns, ToNames(table.key())), "s", "b")));
  }
  change.leaving = "(" + Join(queries, " UNION ALL ") + ")";
  return change;
}

Probe CompileOrphans(const Protection& protection, const Subject& child, const ParentChange& change,
                     const Subject& subject, const std::string& as_of, int number) {
  const v1::Check& check = *protection.check;
  const Names own = ToNames(check.relationships().columns());
  const Names& theirs = protection.parent_columns;
  const CheckContext context{.as_of = as_of};
  const HistoryReader no_history;
  const std::optional<Subject> wide = WithNestedColumns(check, child);
  const Builder builder(check, wide ? *wide : child, context, no_history);

  Link link{*subject.dialect};
  for (const std::string& name : own) {
    const Column* column = FindColumn(builder.subject.columns, name);
    link.columns.push_back(column == nullptr ? Column() : *column);  // The query then says so.
  }
  const std::string children = link.Values(own, builder.rows.Where(builder.rows.where));
  const auto is_gone = [&](const char* row) {
    Names absences;
    for (const std::string& part : change.staying)
      absences.push_back("NOT " + link.Has(link.Values(theirs, part + " p"), row));
    return Join(absences, " AND ");
  };
  Names shown;
  Names known;
  for (const std::string& name : theirs) {
    known.push_back(fmt::format("k{} IS NOT NULL", shown.size()));
    shown.push_back(fmt::format("k{} AS {}", shown.size(), QuoteName(name)));
  }
  const std::string gone = fmt::format(
      "(SELECT DISTINCT {} FROM {} parent WHERE {} AND {})", Join(shown, ", "),
      link.Values(theirs, change.leaving + " p"), is_gone("parent"), link.Has(children, "parent"));
  const std::string tolerated = check.tolerate().empty()
                                    ? ""
                                    : fmt::format(
                                          ", (SELECT count(*) FROM {0} child WHERE {1} AND {2}), "
                                          "(SELECT count(*) FROM {0} child)",
                                          children, Join(known, " AND "), is_gone("child"));

  const std::string whose =
      fmt::format("{} of '{}'", protection.child->name(), protection.contract->dataset());
  Probe probe = CompileRule(
      rule::kOrphans,
      {fmt::format("no parent is removed that check {} of {} needs", check.name(), whose),
       Measure{
           .query = fmt::format("SELECT (SELECT count(*) FROM {} gone){}", gone, tolerated),
           .judge = JudgeOrphans(*Allowance::Parse(check.tolerate()), "served rows in " + whose)}},
      {}, subject);
  const std::string name =
      number == 0 ? rule::kOrphans : fmt::format("{}_{}", rule::kOrphans, number + 1);
  probe.blank.set_name(RuleName(name.c_str(), *subject.table));
  probe.rows.count = 0;  // It needs no scan of the batch.
  probe.offenders.query = gone;
  probe.reads = builder.reads;
  return probe;
}

void HideErrorOfChild(v1::CheckResult& result) {
  if (result.kind() != rule::kOrphans) return;
  if (result.status() == v1::CHECK_STATUS_ERRORED) {
    result.set_message("the check that protects this table cannot be run; mend or remove it first");
  } else if (result.sample().columns_size() == 1 && result.sample().columns(0) == "error") {
    result.clear_sample();
  }
}

}  // namespace wapgate::checks
