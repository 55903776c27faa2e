#include "checks/plan.h"

#include <gtest/gtest.h>

#include "checks/compile.h"
#include "checks/contract/own_sql.h"
#include "checks/contract/validate.h"
#include "checks/contract/yaml.h"
#include "checks/dialects/postgres.h"

namespace wapgate::checks {
namespace {

class PlanTest : public testing::Test {
 protected:
  // Plans checks on a table of the columns `id` and `at`.
  Plan PlanFor(const Names& checks) {
    Lines lines;
    contract_ =
        ParseContractYaml("{dataset: d, tables: [{name: t, target: s.t, mode: replace, checks: [" +
                              Join(checks, ",") + "]}]}",
                          lines)
            .value();
    EXPECT_TRUE(CompleteContract(contract_).ok());
    const Subject subject{
        .dialect = &PostgresDialect(),
        .table = &contract_.tables(0),
        .columns = {{"id", {.kind = TypeKind::kBigint}}, {"at", {.kind = TypeKind::kDate}}},
        .rows = "staged",
        .served = "served"};
    for (const v1::Check& check : contract_.tables(0).checks()) {
      probes_.push_back(Compile(check, subject, {}).value());
    }
    std::vector<const Probe*> pointers;
    for (const Probe& probe : probes_) pointers.push_back(&probe);
    return Plan(pointers);
  }

  v1::Contract contract_;
  std::vector<Probe> probes_;
};

TEST_F(PlanTest, AllThatCanShareAScanShareOne) {
  const Plan plan =
      PlanFor({"{not_null: {column: id}}", "{range: {column: id, min: 0}, where: id > 5}",
               "{accepted_values: {column: id, values: [1]}}", "{expression: {sql: id < 9}}",
               "{freshness: {column: at, max_age: 1h}}", "{volume: {min_ratio: 0.5}}",
               "{null_rate: {column: id, max: 0}}", "{row_count: {min: 1}}",
               "{aggregate: {function: sum, column: id, max: 1}}"});
  EXPECT_EQ(plan.queries().size(), 1);
}

TEST_F(PlanTest, AJoinHasAQueryOfItsOwn) {
  const Plan plan = PlanFor({"{not_null: {column: id}}", "{unique: {columns: [id]}}"});
  EXPECT_EQ(plan.queries().size(), 2);
  EXPECT_EQ(plan.QueriesOf(0), std::vector<size_t>{0});
  EXPECT_EQ(plan.QueriesOf(1), (std::vector<size_t>{0, 1}));
}

TEST_F(PlanTest, AScanStaysWithinTheLimitOfASelectList) {
  Names checks;
  for (int i = 0; i < 1700; ++i)
    checks.push_back(fmt::format("{{range: {{column: id, min: {}}}}}", i));
  EXPECT_EQ(PlanFor(checks).queries().size(), 3);
}

TEST_F(PlanTest, EachCheckReadsBackItsOwnColumns) {
  const Plan plan =
      PlanFor({"{not_null: {column: id}, tolerate: 1}", "{null_rate: {column: at, max: 0.2}}"});
  const std::vector<std::vector<Answer>> answers = {{{"10", "1", "7"}}};
  const v1::CheckResult tolerated = Judge(probes_[0], plan.Read(0, answers));
  EXPECT_EQ(tolerated.status(), v1::CHECK_STATUS_PASSED);
  EXPECT_EQ(tolerated.failures(), 1);
  const v1::CheckResult rate = Judge(probes_[1], plan.Read(1, answers));
  EXPECT_EQ(rate.status(), v1::CHECK_STATUS_FAILED);
  EXPECT_EQ(rate.observed(), "0.3");
}

TEST(Sql, NamesAndValuesStayText) {
  EXPECT_EQ(QuoteName(R"(a"b)"), R"("a""b")");
  EXPECT_EQ(PostgresDialect().Text(R"(it's \)"), R"(E'it''s \\')");
  EXPECT_EQ(TableName::Parse(R"("a.b".C)")->Sql(), R"("a.b"."C")");
}

TEST(Sql, APlaceholderInALiteralOrCommentStays) {
  const auto lookup = [](const std::string& name) { return "<" + name + ">"; };
  EXPECT_EQ(Substitute(PostgresDialect(), "{{ a }} '{{1},{2}}' {{b}} -- {{ c }}", lookup).value(),
            "<a> '{{1},{2}}' <b>");
  EXPECT_EQ(Substitute(PostgresDialect(), R"($$it's {{a}}$$ E'\'' /* /* ' */ {{b}} */ {{ c }}; ;)",
                       lookup)
                .value(),
            R"($$it's {{a}}$$ E'\'' /* /* ' */ {{b}} */ <c>)");
}

TEST(Sql, NumbersOfLaterVersionsAreLeftAsTheyAre) {
  const auto lookup = [](const std::string& name) { return "<" + name + ">"; };
  EXPECT_EQ(Substitute(PostgresDialect(), "'é' 1_000.5_5 0xFF {{ 1st }}", lookup).value(),
            "'é' 1_000.5_5 0xFF <1st>");
  EXPECT_FALSE(Substitute(PostgresDialect(), "'open", lookup).ok());
}

}  // namespace
}  // namespace wapgate::checks
