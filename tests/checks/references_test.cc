#include "checks/syntax/references.h"

#include <gmock/gmock.h>

namespace wapgate::checks {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using Kind = Reference::Kind;

std::vector<std::string> NamesOfKind(Kind kind, const std::string& statement) {
  const std::set<Reference> references = ReferencesOf(statement).value();
  std::vector<std::string> names;
  for (const Reference& reference : references) {
    if (reference.kind == kind) names.push_back(reference.schema + "." + reference.name);
  }
  return names;
}

TEST(References, AreFoundAtAnyDepth) {
  const std::string query =
      R"(SELECT f(t.a)::s.d, (t).b FROM "S".t WHERE a OPERATOR(s.##) ANY (SELECT 1 UNION TABLE u))";
  EXPECT_THAT(NamesOfKind(Kind::kRelation, query), ElementsAre(".u", "S.t"));
  EXPECT_THAT(NamesOfKind(Kind::kFunction, query), ElementsAre(".f"));
  EXPECT_THAT(NamesOfKind(Kind::kMember, query), ElementsAre(".b"));
  EXPECT_THAT(NamesOfKind(Kind::kField, query), ElementsAre(".a"));
  EXPECT_THAT(NamesOfKind(Kind::kOperator, query), ElementsAre("s.##"));
  EXPECT_THAT(NamesOfKind(Kind::kType, query), ElementsAre("s.d"));
}

TEST(References, ACommonTableHidesATableOnlyWithinItsScope) {
  const auto tables = [](const char* query) { return NamesOfKind(Kind::kRelation, query); };
  EXPECT_THAT(tables("WITH a AS (SELECT), b AS (TABLE a) TABLE b"), IsEmpty());
  EXPECT_THAT(tables("WITH RECURSIVE a AS (SELECT UNION TABLE a) TABLE a"), IsEmpty());
  EXPECT_THAT(tables("WITH a AS (TABLE a) TABLE a"), ElementsAre(".a"));
  EXPECT_THAT(tables("WITH a AS (TABLE b), b AS (SELECT) TABLE a"), ElementsAre(".b"));
  EXPECT_THAT(tables("SELECT FROM (WITH a AS (SELECT) TABLE a) x, a"), ElementsAre(".a"));
}

TEST(References, WhatIsNotUnderstoodCanReadAnything) {
  for (const char* statement : {"SELECT 1_000", "SELECT FROM (SELECT) WHERE", "DELETE FROM t",
                                "SELECT FROM t TABLESAMPLE system (1)", "SELECT INTO t",
                                "WITH d AS (DELETE FROM t RETURNING *) TABLE d"}) {
    EXPECT_FALSE(ReferencesOf(statement)) << statement;
  }
}

}  // namespace
}  // namespace wapgate::checks
