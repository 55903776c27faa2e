#include "client/cli/dbt/command_line.h"

#include <gtest/gtest.h>

namespace wapgate::cli {
namespace {

using DbtWords = std::vector<std::string>;

TEST(DbtLine, OnlyAProgramNamedDbtIsRead) {
  EXPECT_TRUE(ReadDbtLine({"venv/bin/dbt", "build"}));
  EXPECT_FALSE(ReadDbtLine({"./run-dbt", "build"}));
  EXPECT_FALSE(ReadDbtLine({"docker", "run", "dbt", "build"}));
}

TEST(DbtLine, AValueIsNotTheVerb) {
  const DbtLine line = *ReadDbtLine({"dbt", "--log-format", "json", "-t", "run", "-q", "build"});
  EXPECT_EQ(line.verb, "build");
  EXPECT_EQ(line.project, (DbtWords{"--target", "run"}));
}

TEST(DbtLine, EverySpellingOfASelectionIsFound) {
  const DbtLine line = *ReadDbtLine(
      {"dbt", "run", "-s", "a", "b", "-f", "-mc", "--exclude=d", "e", "--vars", "x: 1"});
  EXPECT_EQ(line.selection,
            (DbtWords{"--select", "a", "b", "--select", "c", "--exclude", "d", "e"}));
  EXPECT_EQ(line.project, (DbtWords{"--vars", "x: 1"}));
  EXPECT_TRUE(line.takes_more_nodes);
}

TEST(DbtLine, AnotherSelectWouldChangeASelectorOrAnExclusion) {
  EXPECT_FALSE(ReadDbtLine({"dbt", "run", "--exclude", "a"})->takes_more_nodes);
  EXPECT_FALSE(ReadDbtLine({"dbt", "run", "-s", "a", "--selector", "b"})->takes_more_nodes);
}

}  // namespace
}  // namespace wapgate::cli
