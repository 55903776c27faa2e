#include "client/draft/constraint_checks.h"

#include <set>

#include <fmt/core.h>

#include "checks/rules.h"
#include "checks/sql.h"
#include "client/draft/yaml.h"

namespace wapgate::draft {
namespace {

// The keys of one item of `checks`, each as "key: value".
using CheckKeys = std::vector<std::string>;

// `unique` takes only columns.
std::string RepeatedExpressionsQuery(const v1::UniqueFacts& unique) {
  checks::Names parts;
  checks::Names places;
  checks::Names conditions;
  if (!unique.where().empty()) conditions.push_back("(" + unique.where() + ")");
  for (const std::string& expression : unique.expressions()) {
    parts.push_back(fmt::format("{} AS key_{}", expression, parts.size() + 1));
    places.push_back(std::to_string(parts.size()));
  }
  if (!unique.nulls_equal()) {
    conditions.push_back(fmt::format("num_nulls({}) = 0",
                                     checks::Join(checks::ToNames(unique.expressions()), ", ")));
  }
  return fmt::format(
      "SELECT {}, count(*) FROM {{{{ table }}}} t{}{} GROUP BY {} HAVING count(*) > 1",
      checks::Join(parts, ", "), conditions.empty() ? "" : " WHERE ",
      checks::Join(conditions, " AND "), checks::Join(places, ", "));
}

CheckKeys UniqueIndexKeys(const v1::ConstraintFacts& constraint, bool sees_served_rows) {
  const v1::UniqueFacts& unique = constraint.unique();
  CheckKeys keys;
  if (unique.expressions().empty()) {
    keys.push_back(fmt::format("unique: {{columns: {}{}}}",
                               List(checks::ToNames(constraint.columns())),
                               unique.nulls_equal() ? ", nulls_equal: true" : ""));
    if (!unique.where().empty()) keys.push_back("where: " + Scalar(unique.where()));
  } else {
    keys.push_back(fmt::format("sql: {{query: {}}}", Scalar(RepeatedExpressionsQuery(unique))));
    if (sees_served_rows) keys.push_back("scope: result  # reads the whole table for each batch");
  }
  if (!sees_served_rows) keys.push_back("scope: batch  # row security hides the served rows");
  return keys;
}

std::string ConditionKey(const std::string& sql) {
  return fmt::format("expression: {{sql: {}}}", Scalar(sql));
}

}  // namespace

std::string ConstraintChecks(const v1::TableFacts& facts, const std::string& table) {
  std::string yaml;
  for (const v1::ColumnFacts& column : facts.columns()) {
    if (column.not_null())
      yaml += CheckLine(fmt::format("not_null: {{column: {}}}", Scalar(column.name())));
  }
  // An index may have the name of a constraint, and either that of one of the gate's rules.
  std::set<std::string> taken(std::begin(checks::rule::kAll), std::end(checks::rule::kAll));
  for (const v1::ConstraintFacts& constraint : facts.constraints()) {
    const auto add = [&](const std::string& stem, CheckKeys keys) {
      keys.insert(keys.begin(), "name: " + Scalar(ClaimName(stem, taken)));
      if (!constraint.doubt().empty()) keys.push_back("on_fail: warn  # " + constraint.doubt());
      yaml += CheckLine(checks::Join(keys, "\n        "));
    };
    const checks::Names columns = checks::ToNames(constraint.columns());
    if (constraint.has_unique()) {
      add(constraint.name(), UniqueIndexKeys(constraint, !facts.row_security()));
    } else if (constraint.has_check_sql()) {
      add(constraint.name(), {ConditionKey(constraint.check_sql())});
    } else if (constraint.has_foreign_key()) {
      const v1::ForeignKeyFacts& key = constraint.foreign_key();
      // By the contract's name for the table, a parent may be in the same batch.
      add(constraint.name(),
          {fmt::format("relationships: {{columns: {}, to: {}, to_columns: {}}}", List(columns),
                       Scalar(key.to() == facts.target() ? table : key.to()),
                       List(checks::ToNames(key.to_columns())))});
      if (key.match_full() && columns.size() > 1) {
        add(constraint.name() + "_match_full",
            {ConditionKey(fmt::format("num_nulls({}) IN (0, {})", checks::NameList(columns),
                                      columns.size()))});
      }
    }
  }
  return yaml;
}

}  // namespace wapgate::draft
