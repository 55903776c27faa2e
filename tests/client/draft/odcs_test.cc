#include <fmt/core.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "checks/contract/validate.h"
#include "checks/contract/yaml.h"
#include "client/draft/odcs/import.h"

namespace wapgate::draft::odcs {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::StartsWith;

constexpr char kOdcsHead[] = "kind: DataContract\napiVersion: v3.1.0\n";

struct Drafted {
  const v1::Table& table() const { return contract.tables(0); }

  v1::Contract contract;
  std::vector<std::string> left_out;
};

// The draft, as the gate reads it. `body` starts on line 3.
Drafted DraftOdcs(const std::string& body) {
  const Import import = ContractFromOdcs(kOdcsHead + body, "shop.odcs.yaml", "").value();
  checks::Lines lines;
  Drafted drafted{checks::ParseContractYaml(import.yaml, lines).value(), import.untranslated};
  EXPECT_EQ(checks::CompleteContract(drafted.contract), absl::OkStatus());
  return drafted;
}

// An object t with one property c, which has these keys.
std::string OneProperty(const std::string& keys) {
  return "schema: [{name: t, properties: [{name: c, " + keys + "}]}]\n";
}

std::string OneRule(const std::string& keys) {
  return OneProperty("logicalType: string, quality: [{" + keys + "}]");
}

std::string OneQuery(const std::string& query) {
  return OneRule("type: sql, mustBe: 0, query: \"" + query + "\"");
}

TEST(Odcs, AColumnThatIsNotKnownToBeOpenIsSensitive) {
  const auto is_sensitive = [](const std::string& keys) {
    return DraftOdcs(OneProperty("logicalType: string, " + keys)).table().columns(0).sensitive();
  };
  EXPECT_TRUE(is_sensitive("classification: restricted"));
  EXPECT_TRUE(is_sensitive("classification: internal, tags: [PII]"));
  EXPECT_FALSE(is_sensitive("classification: Public, tags: [finance]"));
}

TEST(Odcs, ATypeMeansWhatItDoesOnTheServer) {
  const std::tuple<std::string, std::string, std::string> cases[] = {
      {"BigQuery", "TIMESTAMP", "timestamptz"},   {"bigquery", "DATETIME", "timestamp"},
      {"bigquery", "INTEGER", "bigint"},          {"snowflake", "INT", "numeric(38,0)"},
      {"databricks", "TIMESTAMP", "timestamptz"}, {"oracle", "DATE", "timestamp(0)"},
      {"postgres", "TIMESTAMP", "timestamp"}};
  for (const auto& [server, physical, type] : cases) {
    const std::string servers = "servers: [{type: " + server + "}, {type: kafka}]\n";
    EXPECT_EQ(
        DraftOdcs(servers + OneProperty("physicalType: " + physical)).table().columns(0).type(),
        type);
  }
}

TEST(Odcs, AQueryMayNameItsModelAndField) {
  const Drafted drafted = DraftOdcs(OneQuery("SELECT count({field}) FROM {model}"));
  EXPECT_THAT(drafted.left_out, IsEmpty());
  EXPECT_THAT(drafted.table().checks(0).sql().query(), HasSubstr(R"(count("c") FROM "t")"));
}

TEST(Odcs, ChoosesColumnTypes) {
  const std::pair<const char*, const char*> cases[] = {
      {"logicalType: integer", "bigint"},
      {"logicalType: integer, logicalTypeOptions: {format: u64}", "numeric(20,0)"},
      {"logicalType: number, logicalTypeOptions: {format: f32}", "real"},
      {"logicalType: timestamp", "timestamptz"},
      {"logicalType: timestamp, logicalTypeOptions: {timezone: false}", "timestamp"},
      {"logicalType: string, logicalTypeOptions: {format: uuid}", "uuid"},
      {"logicalType: array, items: {logicalType: date}", "date[]"},
      {"logicalType: object, physicalType: struct", "jsonb"},
      {"physicalType: 'NUMBER( 12, 2 )'", "numeric(12,2)"},
      {"physicalType: 'varchar[50]'", "varchar(50)"},
      {"physicalType: 'int4[]'", "integer[]"},
      {"physicalType: char", "char(1)"},
      {"physicalType: bpchar", "text"},
      {"physicalType: 'timestamp(3) with time zone'", "timestamptz(3)"},
      {"physicalType: timestamp, logicalTypeOptions: {timezone: true}", "timestamptz"}};
  for (const auto& [keys, type] : cases) {
    const Drafted drafted = DraftOdcs(OneProperty(keys));
    EXPECT_EQ(drafted.table().columns(0).type(), type) << keys;
    EXPECT_THAT(drafted.left_out, IsEmpty()) << keys;
  }
}

TEST(Odcs, UsesPhysicalNamesAndOrdersTheKey) {
  const Drafted drafted = DraftOdcs(R"(name: My Shop
servers: [{type: postgres, schema: Sales}]
schema:
  - name: table
    physicalName: a.b
    properties:
      - {name: x, logicalType: date, primaryKey: true, primaryKeyPosition: 2}
      - {name: y, physicalName: "y\n# z", logicalType: date, primaryKey: true, primaryKeyPosition: 1}
)");
  EXPECT_EQ(drafted.contract.dataset(), "my_shop");
  EXPECT_EQ(drafted.table().name(), "table_2");
  EXPECT_EQ(drafted.table().target(), R"("Sales"."a.b")");
  EXPECT_THAT(drafted.table().key(), ElementsAre("y\n# z", "x"));
}

TEST(Odcs, ReadsExclusiveBoundsOfBothVersions) {
  for (const char* options : {"minimum: 5, exclusiveMinimum: true", "exclusiveMinimum: 5"}) {
    const Drafted drafted = DraftOdcs(
        OneProperty(fmt::format("logicalType: number, logicalTypeOptions: {{{}}}", options)));
    ASSERT_EQ(drafted.table().checks_size(), 1) << options;
    EXPECT_EQ(drafted.table().checks(0).range().min(), "5");
    EXPECT_TRUE(drafted.table().checks(0).range().exclusive_min());
  }
}

TEST(Odcs, BetweenExcludesItsEnds) {
  const v1::Check check =
      DraftOdcs(OneRule("rule: rowCount, mustBeBetween: [100, 120]")).table().checks(0);
  EXPECT_EQ(check.row_count().min(), "101");
  EXPECT_EQ(check.row_count().max(), "119");
  EXPECT_EQ(check.scope(), v1::SCOPE_RESULT);
}

TEST(Odcs, ExpandsAliasesAndMergeKeys) {
  const Drafted drafted = DraftOdcs(R"(schema:
  - name: t
    properties:
      - &first {name: a, logicalType: date, required: true}
      - {<<: *first, name: b}
---
)");
  EXPECT_EQ(drafted.table().columns(1).type(), "date");
  EXPECT_EQ(drafted.table().checks(1).not_null().column(), "b");
}

TEST(Odcs, ListsWhatItLeavesOut) {
  const std::string day = OneProperty("logicalType: date");
  const std::pair<std::string, const char*> cases[] = {
      {OneProperty("logicalType: string, requird: true"), R"("requird" of t.c)"},
      {OneProperty("physicalType: 'text); DROP TABLE t; --'"), "no known counterpart"},
      {OneProperty("logicalType: integer, physicalType: text"), "not checked as integer"},
      {OneProperty("physicalType: json, unique: true"), "no equality"},
      {OneProperty("physicalType: json, primaryKey: false, properties: [{name: d}]"), "inside"},
      {OneProperty("logicalType: array, items: {logicalType: date, required: true}"), "items"},
      {OneProperty("logicalType: string, logicalTypeOptions: {format: email}"), "email"},
      {OneProperty("logicalType: date, logicalTypeOptions: {minimum: today}"), "today"},
      {OneProperty("logicalType: date, logicalTypeOptions: {minimum: '2024-01-01 12:00'}"),
       "12:00"},
      {OneProperty("physicalType: timestamp, logicalTypeOptions: {maximum: '2024-01-01T00:00Z'}"),
       "cannot be compared"},
      {OneProperty("logicalType: date, relationships: [{to: 'other.yaml#u.d'}]"),
       "another contract"},
      {OneProperty("logicalType: date, relationships: [{to: u.d}]"), "no column"},
      {OneProperty("physicalType: uuid, quality: [{rule: validValues, validValues: [N/A]}]"),
       "N/A"},
      {OneRule("type: text"), "prose"},
      {OneRule("type: custom, engine: soda"), "another engine"},
      {OneRule("rule: nullCheck"), "no such metric"},
      {OneRule("metric: nullValues"), "no operator"},
      {OneRule("metric: nullValues, mustBe: 0, filter: x"), R"(no key "filter")"},
      {OneRule("metric: nullValues, mustBe: 0, unit: bytes"), "bytes"},
      {OneRule("metric: missingValues, mustBe: 0"), "no missingValues"},
      {OneRule("metric: invalidValues, mustBe: 0, arguments: {validValues: [a], pattern: b}"),
       "combine"},
      {OneRule("metric: duplicateValues, mustBeLessThan: 10"), "some duplicates"},
      {OneQuery("SELECT count(*) FROM elsewhere"), "elsewhere"},
      {OneQuery("SELECT count(*) FROM other.t"), "other.t"},
      {OneQuery("SELECT count(*) FROM {object}_old"), "longer name"},
      {OneQuery("SELECT length('{property}')"), "literal"},
      {OneQuery("SELECT 1; SELECT 2"), "one statement"},
      {OneQuery("SELECT 1) + (SELECT 2"), "plain SELECT"},
      {OneQuery("SELECT count(*) FROM {{ served }}"), "plain SELECT"},
      {OneQuery("DELETE FROM t RETURNING 1"), "plain SELECT"},
      {OneQuery("SELECT 1") + "servers: [{type: snowflake}]", "snowflake"},
      {"slaProperties: [{property: latency, value: 1, unit: y, element: c}]\n" + day,
       "fixed length"},
      {"slaProperties: [{property: latency, value: 1, unit: d}]\n" + day, "no element"},
      {"slaProperties: [{property: retention, value: 1, unit: d}]\n" + day, "retention"}};
  for (const auto& [body, reason] : cases) {
    const Drafted drafted = DraftOdcs(body);
    EXPECT_THAT(drafted.left_out, ElementsAre(AllOf(StartsWith("line 3: "), HasSubstr(reason))))
        << body;
    EXPECT_THAT(drafted.table().checks(), IsEmpty()) << body;
  }
}

TEST(Odcs, MakesNoKeyOfThePartThatIsLeft) {
  const Drafted drafted = DraftOdcs(R"(schema:
  - name: t
    properties:
      - {name: a, logicalType: date, primaryKey: true}
      - {name: xmin, logicalType: date, primaryKey: true}
)");
  EXPECT_THAT(drafted.table().key(), IsEmpty());
  EXPECT_THAT(drafted.left_out,
              ElementsAre(HasSubstr("t.xmin and its rules"), HasSubstr("the primary key of t")));
}

TEST(Odcs, NamesTheLineAndCauseOfBadInput) {
  const std::string head = kOdcsHead;
  std::string bomb = "a0: &a0 [x, x]";
  for (int i = 1; i < 40; ++i) bomb += fmt::format(", a{0}: &a{0} [*a{1}, *a{1}]", i, i - 1);
  const std::pair<std::string, const char*> cases[] = {
      {"", "line 1: the contract is not in the Open Data Contract Standard"},
      {",", "line 1: the YAML cannot be read"},
      {"kind: DataContract\napiVersion: v2.2.2", R"(line 2: apiVersion is "v2.2.2")"},
      {head + "schema: []", "line 3: schema has no object with properties"},
      {head + "schema: {name: t}", "line 3: schema must be a list"},
      {head + "schema:\n  - name: t\n  - id: u", "line 5: an item of schema has no name"},
      {head + "kind: x", R"(line 3: the YAML cannot be read: the key "kind" is repeated)"},
      {head + "---\nkind: x", "line 4: the YAML cannot be read: there is more after"},
      {head + "a: &a [*a]", "line 3: the YAML cannot be read: an alias is inside"},
      {head + "a: " + std::string(200, '[') + std::string(200, ']'), "nested too deeply"},
      {head + "a: {" + bomb + "}", "line 3: the YAML cannot be read: it is too large"},
      {head + OneProperty("required: maybe"), "line 3: required must be true or false"},
      {head + OneProperty("logicalType: text"), R"(line 3: logicalType is "text")"},
      {head + OneProperty(R"(physicalName: "a\0")"), "line 3: physicalName has a NUL"},
      {head + OneProperty("logicalType: date}, {name: c"), R"(repeats the name "c")"},
      {head + OneProperty("logicalType: number, logicalTypeOptions: {multipleOf: 0}"), "above 0"},
      {head + OneProperty("relationships: [{from: t.c, to: t.c}]"), "from is not allowed"},
      {head + OneRule("metric: rowCount, mustBeLessThan: 1 OR true"), "must be a decimal number"},
      {head + OneRule("metric: rowCount, mustBeBetween: [2, 1]"), "smaller of two numbers first"},
      {head + OneRule("type: sql, mustBe: 0"), "has no query"}};
  for (const auto& [text, message] : cases) {
    const absl::Status status = ContractFromOdcs(text, "f", "").status();
    EXPECT_TRUE(absl::IsInvalidArgument(status)) << text;
    EXPECT_THAT(std::string(status.message()), HasSubstr(message));
  }
}

}  // namespace
}  // namespace wapgate::draft::odcs
