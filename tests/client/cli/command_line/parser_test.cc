#include "client/cli/command_line/parser.h"

#include <algorithm>

#include <gmock/gmock.h>

#include "client/cli/commands.h"

namespace wapgate::cli {
namespace {

using testing::ElementsAre;
using testing::StartsWith;
using Words = std::vector<std::string>;

absl::StatusOr<Options> ParseCommandLine(const Words& words) {
  CommandLine line;
  DeclareCommands(line);
  RETURN_IF_ERROR(line.Parse(words).status());
  return line.options;
}

std::string HelpFor(const Words& words) {
  CommandLine line;
  DeclareCommands(line);
  EXPECT_EQ(line.Parse(words).value(), nullptr);
  return line.help;
}

TEST(CommandLineTest, GlobalFlagsGoBeforeOrAfterTheCommand) {
  for (const Words& words : {Words{"--json", "--server", "h:1", "run", "d", "a.csv", "-"},
                             Words{"run", "d", "a.csv", "--server", "h:1", "-", "--json"}}) {
    const Options options = ParseCommandLine(words).value();
    EXPECT_EQ(options.command, "run");
    EXPECT_EQ(options.server, "h:1");
    EXPECT_TRUE(options.json);
    EXPECT_THAT(options.files, ElementsAre("a.csv", "-"));
  }
}

TEST(CommandLineTest, ArgumentsMayLookLikeCommandsOrFlags) {
  const Options options = ParseCommandLine({"run", "list", "a.csv", "rows"}).value();
  EXPECT_EQ(options.dataset, "list");
  EXPECT_THAT(options.files, ElementsAre("a.csv", "rows"));
  EXPECT_EQ(ParseCommandLine({"show", "--", "d", "-x"}).value().batch, "-x");
}

TEST(CommandLineTest, ZeroIsAValueAndNumbersAreDecimal) {
  CommandLine line;
  Command& audit = line.Add("audit", "Audits", {});
  audit.Runs([](Invocation&) -> absl::StatusOr<Exit> { return Exit::kDone; });
  std::optional<int64_t> rows, parts, absent;
  audit.Whole("--rows", rows, int64_t{0}, "");
  audit.Whole("--parts", parts, int64_t{0}, "");
  audit.Whole("--absent", absent, int64_t{0}, "");
  ASSERT_TRUE(line.Parse({"audit", "--rows", "0", "--parts", "010"}).ok());
  EXPECT_EQ(rows, 0);
  EXPECT_EQ(parts, 10);
  EXPECT_FALSE(absent);
}

TEST(CommandLineTest, NullValueTakesOneWordEachTime) {
  CommandLine line;
  DeclareInit(line);
  const Command& init =
      *line.Parse({"init", "--null-value", "NA", "--null-value", "-", "a.csv"}).value();
  const Flag& flag = *std::ranges::find(
      init.flags, "--null-value", [](const Flag& each) { return std::string_view(each.name); });
  EXPECT_THAT(*std::get<Words*>(flag.target), ElementsAre("NA", "-"));
  EXPECT_THAT(line.options.files, ElementsAre("a.csv"));
}

TEST(CommandLineTest, WrongUsageIsRefused) {
  for (const Words& words :
       {Words{}, Words{"frob"}, Words{"run", "d"}, Words{"run", "d", "f", "--batch", ""},
        Words{"run", "d", "f", "--format", "xls"}, Words{"rows", "d", "b", "c", "--all"},
        Words{"rows", "d", "b", "--csv", "--json"}, Words{"publish", "d", "b", "--reset-baseline"},
        Words{"list", "--limit", "0"}, Words{"audit", "d", "b", "--expect-parts", "-1"},
        Words{"show", "d", "\xff"}, Words{"import"}}) {
    EXPECT_EQ(ExitOf(ParseCommandLine(words).status()), Exit::kUsage)
        << testing::PrintToString(words);
  }
}

TEST(CommandLineTest, HelpOpensWithExamples) {
  EXPECT_THAT(HelpFor({"--help"}), StartsWith("Examples:"));
  EXPECT_THAT(HelpFor({"wait", "-h"}), StartsWith("Examples:\n  wapgate wait"));
  EXPECT_EQ(HelpFor({"--version"}), "wapgate " WAPGATE_VERSION "\n");
  EXPECT_EQ(ParseCommandLine({"import", "avro", "a"}).value().command, "import avro");
}

}  // namespace
}  // namespace wapgate::cli
