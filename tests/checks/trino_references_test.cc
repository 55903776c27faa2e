#include "checks/syntax/trino_references.h"

#include <gtest/gtest.h>

namespace wapgate::checks {
namespace {

std::string TrinoTables(const std::string& query) {
  const absl::StatusOr<std::set<Names>> found = TrinoRelationsOf(query);
  if (!found.ok()) return std::string(found.status().message());
  Names names;
  for (const Names& parts : *found) names.push_back(Join(parts, "."));
  return Join(names, " ");
}

TEST(TrinoRelations, AreFoundWhereverTheGrammarHasATable) {
  for (const char* query : {
           "SELECT * FROM a.b, c.d",
           "select * from A . /* x */ \"B\" x (y, z) left join c.d using (y, z)",
           "SELECT * FROM a.b JOIN UNNEST(ARRAY[1,2]) WITH ORDINALITY u (v, n) ON v IN (1,2), c.d",
           "SELECT * FROM ((a.b CROSS JOIN (c.d)))",
           "SELECT * FROM (TABLE a.b) x, LATERAL (SELECT 1, 2 FROM c.d WHERE true) y",
           "TABLE a.b UNION ALL (SELECT x, y FROM c.d ORDER BY x, y)",
           "SELECT (SELECT 1. FROM a.b), 1.5e-3, ARRAY[(SELECT max(x) FROM c.d)]",
           "SELECT extract(day FROM x), trim('a' FROM y), x IS DISTINCT FROM y, 1 FROM a.b t, c.d",
           "SELECT 1 FROM a.b \"where\", (VALUES 1, 2) v, c.d GROUP BY v.x, v.y",
           "SELECT 1 FROM a.b limit, c.d",
           "SELECT 1 FROM a.b FOR VERSION AS OF (SELECT 1 FROM c.d)",
           "SELECT 1 FROM (WITH x AS (TABLE a.b), y AS (TABLE c.d) SELECT 1, 2) z",
           "SELECT 'FROM e.f\\' FROM a.b -- FROM e.f\r, /* /* */ c.d",
           "SELECT 1 WHERE any_match(x, y -> y.z > 1) AND x IN (TABLE a.b) OR EXISTS (TABLE c.d)",
       }) {
    EXPECT_EQ(TrinoTables(query), "a.b c.d") << query;
  }
  EXPECT_EQ(TrinoTables("WITH w AS (TABLE lateral.t) SELECT * FROM w, x.y.z"), "lateral.t w x.y.z");
}

TEST(TrinoRelations, AreNotToldIfMoreMayBeRead) {
  for (const auto& [query, why] : std::vector<std::pair<std::string, std::string>>{
           {"SELECT * FROM TABLE (system.table_changes('a', 'b', 1, 2))", "calls a table function"},
           {"SELECT x.y.\"f\" (1)", "calls a catalog's function"},
           {"SELECT 1.5FROM a.b", "has a number that runs into a word"},
           {"SELECT 1.e5FROM a.b", "has a number that runs into a word"},
           {"SELECT 1 FROM a.b JO\u0131N c.d ON true", "has a character that belongs in quotes"},
           {"SELECT 1 FROM `a`.b", "has a character that belongs in quotes"},
           {"SELECT 1 FROM a.\"\u212a\"", "has no plain name where a table belongs"},
           {"SELECT 1 FROM a.", "has no plain name where a table belongs"},
           {"SELECT 1) x, (a.b", "has brackets that do not match"},
           {"SELECT (1]", "has brackets that do not match"},
           {"SELECT '", "has a literal, a quoted name or a comment with no end"}}) {
    EXPECT_EQ(TrinoTables(query), why) << query;
  }
}

}  // namespace
}  // namespace wapgate::checks
