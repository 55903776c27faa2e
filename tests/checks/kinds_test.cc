// Every kind of check has its traits, and compiles to the SQL in golden/. After a change that is
// meant, run this program with WAPGATE_WRITE_GOLDEN=1 and read the difference.

#include <fstream>
#include <set>
#include <sstream>

#include <gtest/gtest.h>

#include "checks/compile.h"
#include "checks/contract/own_sql.h"
#include "checks/contract/settings.h"
#include "checks/contract/validate.h"
#include "checks/contract/yaml.h"
#include "checks/dialects/postgres.h"
#include "checks/dialects/trino.h"
#include "checks/plan.h"

namespace wapgate::checks {
namespace {

std::string ReadGolden(const std::string& name) {
  std::ostringstream text;
  text << std::ifstream(GOLDEN_DIR "/" + name).rdbuf();
  return text.str();
}

v1::Contract GoldenContract() {
  Lines lines;
  v1::Contract contract = ParseContractYaml(ReadGolden("contract.yaml"), lines).value();
  EXPECT_EQ(CompleteContract(contract), absl::OkStatus());
  return contract;
}

std::set<std::string> KindsOfTheMessage() {
  std::set<std::string> kinds;
  const auto* oneof = v1::Check::descriptor()->FindOneofByName("kind");
  for (int i = 0; i < oneof->field_count(); ++i) kinds.emplace(oneof->field(i)->name());
  return kinds;
}

Column ColumnOf(const std::string& name, const std::string& type, TypeKind kind, char category) {
  return {name,
          {.sql = type,
           .kind = kind,
           .scalar_name = type,
           .scalar_category = category,
           .base_sql = type}};
}

std::string Describe(const Probe& probe) {
  const auto* groups = std::get_if<GroupMeasurement>(&probe.measurement);
  std::string text =
      fmt::format("-- {}: {}\n{};\n", probe.blank.name(), probe.blank.expected(),
                  Join(groups != nullptr ? Names{groups->query} : Plan({&probe}).queries(), ";\n"));
  if (!probe.offenders.condition.empty())
    text += fmt::format("SELECT * FROM {};\n", probe.rows.Where(probe.offenders.condition));
  return text;
}

// `results` is where a writer has put each table as it would be, if one has.
std::string CompileAll(const v1::Contract& contract, const Dialect& dialect,
                       const std::string& results = "") {
  CheckContext context{.as_of = "2026-01-02 03:04:05+00"};
  for (const v1::Table& table : contract.tables()) {
    context.tables[table.name()] = {
        .dialect = &dialect,
        .table = &table,
        .columns = {ColumnOf("id", "bigint", TypeKind::kBigint, 'N'),
                    ColumnOf("status", "varchar", TypeKind::kText, 'S'),
                    ColumnOf("amount", "decimal", TypeKind::kNumeric, 'N'),
                    ColumnOf("weight", "double precision", TypeKind::kDouble, 'N'),
                    ColumnOf("at", "timestamp with time zone", TypeKind::kTimestampTz, 'D')},
        .rows = "staged." + table.name(),
        .served = table.target(),
        .result = results.empty() ? "" : results + table.name()};
  }
  Names descriptions;
  for (const v1::Table& table : contract.tables()) {
    for (const v1::Check& check : table.checks()) {
      const Probe probe = Compile(check, context.tables.at(table.name()), context).value();
      descriptions.push_back(Describe(probe));
      std::set<std::string> compiled;
      std::set<std::string> listed;
      for (const Fragment& fragment : probe.reads.fragments) {
        if (!fragment.text.empty()) compiled.insert(fragment.path);
      }
      for (const CheckSql& own : SqlOfCheck(check)) listed.insert(own.path);
      EXPECT_EQ(listed, compiled) << "SqlOfCheck must list all the SQL of " << check.name();
    }
  }
  return Join(descriptions, "\n");
}

TEST(Kinds, EachHasALineInTheTable) {
  const std::set<std::string> listed = {
#define KIND(key, ...) #key,
#include "checks/kinds/table.inc"
#undef KIND
  };
  EXPECT_EQ(listed, KindsOfTheMessage());
}

TEST(Kinds, EachIsInTheGoldenContract) {
  const v1::Contract contract = GoldenContract();
  std::set<std::string> used;
  for (const v1::Table& table : contract.tables()) {
    for (const v1::Check& check : table.checks()) used.insert(KindOf(check));
  }
  EXPECT_EQ(used, KindsOfTheMessage());
}

void ExpectGolden(const std::string& name, const std::string& sql) {
  if (std::getenv("WAPGATE_WRITE_GOLDEN") != nullptr) {
    std::ofstream(GOLDEN_DIR "/" + name) << sql;
    GTEST_SKIP() << "wrote golden/" << name;
  }
  EXPECT_EQ(sql, ReadGolden(name));
}

TEST(Kinds, CompileToTheGoldenSqlOfPostgres) {
  ExpectGolden("postgres.sql", CompileAll(GoldenContract(), PostgresDialect()));
}

TEST(Kinds, CompileToTheGoldenSqlOfTrino) {
  ExpectGolden("trino.sql", CompileAll(GoldenContract(), TrinoDialect(), "branch."));
}

}  // namespace
}  // namespace wapgate::checks
