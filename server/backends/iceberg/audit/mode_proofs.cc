#include "server/backends/iceberg/audit/mode_proofs.h"

#include <fmt/core.h>

#include "checks/compile.h"
#include "checks/contract/settings.h"
#include "checks/dialects/trino.h"
#include "checks/newer_by_order.h"
#include "checks/partition_terms.h"
#include "checks/rules.h"
#include "server/backends/iceberg/audit/relations.h"

namespace wapgate::iceberg {
namespace {

using checks::Names;
using checks::Subject;
using checks::ToNames;

checks::Probe UpsertKey(const Subject& subject) {
  const Names key = ToNames(subject.table->key());
  const std::string row = checks::QuoteName(subject.table->name());
  const checks::Columns columns = checks::Pick(subject.columns, key);
  const std::string repeated =
      fmt::format("(SELECT {0} FROM {1} _wapgate_old WHERE {2} GROUP BY {0} HAVING count(*) > 1)",
                  checks::NameList(key), subject.result, Displaced(subject));
  const char* other = R"("other row")";
  std::string offends =
      fmt::format("({} OR EXISTS (SELECT 1 FROM {} WHERE {}))",
                  checks::EachName(key, row + ".{0} IS NULL", " OR "),
                  subject.dialect->InnerRows(repeated, columns, other, subject.table->name()),
                  subject.dialect->SameKey(columns, other, row));
  std::string expected =
      fmt::format("no NULL key, and each key ({}) once on the branch", checks::Join(key, ", "));
  checks::RequireSureOrder(subject, offends, expected);
  return checks::CompileRule(checks::rule::kUpsertKey, {expected, checks::JoinCondition{offends}},
                             key, subject);
}

// Each query gives the rows that break the mode in one way, after the words for that way.
Names Breaches(const Subject& subject, const std::optional<ChangedRows>& changed) {
  const v1::Table& table = *subject.table;
  const Names columns = checks::NamesOf(subject.columns);
  Names queries;
  const auto add = [&](const char* what, const std::string& rows) {
    queries.push_back(fmt::format("SELECT '{}' AS _wapgate_what, * FROM ({})", what, rows));
  };
  if (changed) {
    add("served row is gone or changed",
        Without(fmt::format("SELECT * FROM {} _wapgate_old WHERE NOT ({})", changed->before,
                            Displaced(subject)),
                "SELECT * FROM " + changed->after, columns));
  }
  if (table.mode() == v1::MODE_REPLACE_PARTITIONS) {
    add("old row stays in a replaced partition",
        Without(fmt::format("SELECT * FROM {} _wapgate_old WHERE {}", subject.result,
                            Displaced(subject)),
                "SELECT * FROM " + subject.rows, columns));
  }
  if (!table.newer_by().empty()) {
    add("row overwrites a newer one",
        fmt::format("SELECT * FROM {} _wapgate_new WHERE EXISTS (SELECT 1 FROM {} _wapgate_old "
                    "WHERE {} AND NOT {})",
                    subject.rows, subject.served,
                    subject.dialect->SameKey(checks::Pick(subject.columns, ToNames(table.key())),
                                             "_wapgate_old", "_wapgate_new"),
                    checks::MayOverwrite(table, "_wapgate_new", "_wapgate_old")));
  }
  return queries;
}

const char* Promise(v1::Mode mode) {
  if (mode == v1::MODE_APPEND) return "a writer that removes and changes no served row";
  if (mode == v1::MODE_UPSERT)
    return "a writer that replaces only the rows with its keys, and none that is newer";
  return "a writer that replaces its partitions whole, and touches no other";
}

}  // namespace

std::string Displaced(const Subject& subject) {
  const v1::Table& table = *subject.table;
  if (table.mode() == v1::MODE_APPEND) return "false";
  if (table.mode() == v1::MODE_REPLACE) return "true";
  return fmt::format(
      "EXISTS (SELECT 1 FROM {} _wapgate_new WHERE {})", subject.rows,
      table.mode() == v1::MODE_UPSERT
          ? subject.dialect->SameKey(checks::Pick(subject.columns, ToNames(table.key())),
                                     "_wapgate_old", "_wapgate_new")
          : checks::SamePartition(subject, "_wapgate_old", "_wapgate_new"));
}

std::string PartitionLabel(const v1::Table& table, const checks::Columns& columns) {
  const checks::Dialect& dialect = checks::TrinoDialect();
  const checks::Columns terms = checks::PartitionColumns(table, columns);
  Names values = checks::PartitionValues(table, columns);
  for (size_t i = 0; i < terms.size(); ++i) values[i] = dialect.Comparable(terms[i], values[i]);
  return dialect.Label(values);
}

std::vector<checks::Probe> ModeProofs(const Subject& subject,
                                      const std::optional<ChangedRows>& changed) {
  const v1::Mode mode = subject.table->mode();
  std::vector<checks::Probe> proofs;
  if (mode == v1::MODE_REPLACE) return proofs;
  if (mode == v1::MODE_UPSERT) proofs.push_back(UpsertKey(subject));
  const Names breaches = Breaches(subject, changed);
  if (breaches.empty()) return proofs;
  checks::Probe& probe = proofs.emplace_back(checks::CompileRule(
      checks::rule::kMode,
      {Promise(mode), checks::OffenderQuery{"(" + checks::Join(breaches, " UNION ALL ") + ")"}}, {},
      subject));
  probe.judge = [count = probe.judge, mode](const checks::Reading& reading,
                                            v1::CheckResult& result) {
    const bool holds = count(reading, result);
    result.set_message(fmt::format("the writer did not keep to mode: {}, in {} row{}",
                                   checks::YamlName(mode), result.failures(),
                                   result.failures() == 1 ? "" : "s"));
    return holds;
  };
  return proofs;
}

}  // namespace wapgate::iceberg
