#include "client/cli/local/judgeable.h"

#include <algorithm>

#include "checks/compile.h"
#include "checks/contract/own_sql.h"
#include "checks/contract/settings.h"
#include "checks/dialects/postgres.h"
#include "checks/rules.h"
#include "checks/syntax/references.h"

namespace wapgate::cli {
namespace {

// Finds what the parts of one contract read beside the batch.
struct ReadsFinder {
  const v1::Contract& contract;
  const std::set<std::string>& delivered;
  const LocalTables& tables;

  void AddQuery(const std::string& query, TablesRead& read) const {
    using Kind = checks::Reference::Kind;
    constexpr char kBatch[] = "_wapgate_rows";
    if (query.empty()) return;
    const auto lookup = [&](const std::string& name) -> absl::StatusOr<std::string> {
      const v1::Table* sibling = checks::FindTable(contract, name);
      return sibling == nullptr || delivered.contains(name) ? kBatch
                                                            : checks::TargetOf(*sibling).Sql();
    };
    // If it is no SQL at all, the server says why.
    const auto references = checks::ReferencesOf(
        checks::Substitute(checks::PostgresDialect(), query, lookup).value_or(query));
    read.and_any |= !references;
    if (!references) return;
    for (const auto& [kind, schema, name] : *references) {
      read.and_any |= (kind == Kind::kFunction || kind == Kind::kMember || kind == Kind::kField) &&
                      tables.reading_functions.contains(name);
      if (kind != Kind::kRelation || name == kBatch) continue;
      if (!schema.empty()) {
        read.tables.insert({schema, name});
      } else if (!tables.relations.contains({"pg_catalog", name})) {
        read.tables.insert({"public", name});
      }
    }
  }

  void AddParent(const std::string& to, TablesRead& read) const {
    absl::StatusOr<checks::TableName> parent = checks::TableName::ParseFlat(to);
    if (const v1::Table* sibling = checks::FindTable(contract, to))
      parent = checks::TargetOf(*sibling);
    const auto is_in_batch = [&](const v1::Table& table) {
      return delivered.contains(table.name()) && checks::TargetOf(table) == *parent;
    };
    if (parent.ok() && std::ranges::none_of(contract.tables(), is_in_batch))
      read.tables.insert(*parent);
  }

  TablesRead BySql(const v1::Check& check) const {
    TablesRead read;
    for (const checks::CheckSql& own : checks::SqlOfCheck(check))
      AddQuery(own.is_condition ? "SELECT WHERE " + own.text : own.text, read);
    return read;
  }
};

// Returns why it cannot be judged, if so, and then makes it harmless.
std::string Disarm(const ReadsFinder& finder, const Lack& lack, const v1::Table& table,
                   v1::Check& check) {
  TablesRead parent;
  if (check.has_relationships()) finder.AddParent(check.relationships().to(), parent);
  std::string by_parent = lack(parent);
  std::string by_sql = lack(finder.BySql(check));
  if (by_sql.empty()) {
    if (!by_parent.empty()) ReferToItself(table, *check.mutable_relationships());
    return by_parent;
  }
  const std::string name = check.name();
  check.Clear();
  check.set_name(name);
  check.mutable_expression()->set_sql("true");
  return by_sql;
}

}  // namespace

void Unjudged::Add(const v1::Check& check, const v1::Table& table, v1::Stage stage,
                   const std::string& why) {
  results_.push_back(checks::Skipped(checks::BlankResult(check, table, stage), why));
}

void Unjudged::Add(const std::string& name, const std::string& kind, const std::string& table,
                   const std::string& why) {
  v1::CheckResult blank;
  blank.set_name(name);
  blank.set_kind(kind);
  blank.set_table(table);
  blank.set_stage(v1::STAGE_OUTPUT);
  blank.set_on_fail(v1::ON_FAIL_BLOCK);
  results_.push_back(checks::Skipped(blank, why));
}

void Unjudged::AddTo(v1::Batch& batch) const {
  for (const v1::CheckResult& skipped : results_) {
    auto& results = *batch.mutable_audit()->mutable_results();
    const auto same =
        std::find_if(results.begin(), results.end(), [&](const v1::CheckResult& result) {
          return result.table() == skipped.table() && result.name() == skipped.name() &&
                 !checks::Blocks(result);
        });
    (same == results.end() ? *results.Add() : *same) = skipped;
  }
}

void ReferToItself(const v1::Table& table, v1::Relationships& link) {
  link.set_to(table.name());
  // A list of another length stays, to be refused.
  if (link.to_columns_size() == link.columns_size()) link.clear_to_columns();
}

Judgeable JudgeablePart(const v1::Contract& contract, const std::set<std::string>& delivered,
                        const LocalTables& tables, const Lack& lack) {
  const ReadsFinder finder{contract, delivered, tables};
  Judgeable part{contract};
  for (v1::Table& table : *part.contract.mutable_tables()) {
    const auto sift = [&](v1::Check& check, v1::Stage stage) {
      const v1::Check original = check;
      const std::string why = Disarm(finder, lack, table, check);
      if (!why.empty()) part.unjudged.Add(original, table, stage, why);
    };
    for (v1::Check& check : *table.mutable_checks()) sift(check, v1::STAGE_OUTPUT);
    if (!table.has_input() || !delivered.contains(table.name())) continue;
    TablesRead read;
    finder.AddQuery(table.input().transform(), read);
    const std::string why = lack(read);
    if (why.empty()) {
      for (v1::Check& check : *table.mutable_input()->mutable_checks())
        sift(check, v1::STAGE_INPUT);
      continue;
    }
    part.obstacle = fmt::format("the transform of {} cannot run, since {}", table.name(), why);
    part.unjudged.Add("input", checks::rule::kTransform, table.name(), part.obstacle);
    table.clear_input();
    table.mutable_format()->clear_header_line();  // Without one, a feed lists its input's columns.
  }
  return part;
}

}  // namespace wapgate::cli
