#include "checks/syntax/trino_text.h"

#include <gtest/gtest.h>

#include "checks/contract/own_sql.h"
#include "checks/dialects/trino.h"

namespace wapgate::checks {
namespace {

TEST(TrinoText, ABackslashEscapesNothingAndCommentsDoNotNest) {
  const auto lookup = [](const std::string& name) { return "<" + name + ">"; };
  EXPECT_EQ(
      Substitute(TrinoDialect(), R"('\' {{ a }} 'it''s {{ b }}' /* /* */ {{ c }}; -- end)", lookup)
          .value(),
      R"('\' <a> 'it''s {{ b }}' /* /* */ <c>)");
  EXPECT_FALSE(TokenizeTrino("'open''").ok());
  EXPECT_FALSE(TokenizeTrino("/*/").ok());
}

TEST(TrinoText, OnlyAConditionWithNoQueryClockOrChanceReadsItsRowAlone) {
  const auto alone = [](const char* sql) { return ReadsOnlyItsRow(TokenizeTrino(sql).value()); };
  EXPECT_TRUE(alone("abs(t.fare) < 9 AND note <> 'select' -- now()"));
  for (const char* sql : {"id IN (SeLeCt 1)", "id IN (TABLE a.b)", "at < \"NOW\"()",
                          "day < current_date", "lake.tools./**/is_new(id)", "rand() < 1"}) {
    EXPECT_FALSE(alone(sql)) << sql;
  }
}

TEST(TrinoText, ARegexIsTranslatedOutsideItsBracketsAndEscapes) {
  EXPECT_EQ(TrinoRegex(R"(^a\$[$]\y$)"), R"((?s)^a\$[$]\b\z)");
  EXPECT_EQ(TrinoRegex(R"([^]a[&&[:digit:]]$)"), R"((?s)[^\]a\[\&\&[:digit:]]\z)");
  EXPECT_EQ(TrinoRegex(R"(\\w[\w-])"), R"((?s)\\w[[\p{L}\p{Nd}_]-])");
}

}  // namespace
}  // namespace wapgate::checks
