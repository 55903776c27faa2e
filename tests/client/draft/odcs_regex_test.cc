#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "client/draft/odcs/regex.h"

namespace wapgate::draft::odcs {
namespace {

TEST(OdcsRegex, SpellsOutWhatPostgresReadsOtherwise) {
  const std::pair<const char*, const char*> cases[] = {{R"(^ACC\d{8}$)", "^ACC[0-9]{8}$"},
                                                       {R"(\w+?)", "[0-9A-Z_a-z]+"},
                                                       {"a.b", R"(a[^\n\r\u2028\u2029]b)"},
                                                       {"(a|b){2,}", "(?:a|b){2,}"},
                                                       {R"([^\d-.])", R"([^0-9\-.])"},
                                                       {R"([\D])", R"([\u0001-/:-\U0010ffff])"},
                                                       {R"([\b]\x41B\/\.)", R"(\u0008AB/\.)"},
                                                       {"[à-ü]😀", R"([\u00e0-\u00fc]\U0001f600)"},
                                                       {"[^]", R"([\u0001-\U0010ffff])"},
                                                       {"(?!a)]", R"((?!a)\])"},
                                                       {"", "^"}};
  for (const auto& [pattern, regex] : cases)
    EXPECT_EQ(PostgresRegex(pattern).value_or("refused"), regex) << pattern;
}

TEST(OdcsRegex, RefusesWhatHasNoExactCounterpart) {
  for (const char* pattern :
       {R"((a)\1)", R"(\p{L})", R"(\Aa\Z)", R"(\ud83d)", R"(\x4)", "a\\", "(?i)a", "a{256}",
        "a{,3}", "a{3,2}", "a++", "*a", "^*", "(?=a)+", "(a", "a)", "[a", "[z-a]", "[[:alpha:]]"}) {
    EXPECT_TRUE(absl::IsUnimplemented(PostgresRegex(pattern).status())) << pattern;
  }
}

}  // namespace
}  // namespace wapgate::draft::odcs
