#include "client/reports/wording/text.h"

#include <gmock/gmock.h>

#include "client/reports/terminal/style.h"
#include "client/reports/wording/words.h"

namespace wapgate::reports {
namespace {

TEST(TextTest, NothingThatControlsATerminalIsPrinted) {
  EXPECT_EQ(Printable("é\x1b[2J\n\xff\xc2\x9b\xed\xa0\x80"),
            "é\\x1b[2J\\n\\xff\\u009b\\xed\\xa0\\x80");
}

TEST(TextTest, WordsAreQuotedForAShell) {
  EXPECT_EQ(ShellQuote("2026-03-10T06:15"), "2026-03-10T06:15");
  EXPECT_EQ(ShellQuote("it's $x"), R"('it'\''s $x')");
  EXPECT_EQ(ShellQuote("a'\\\n"), R"($'a\'\\\n')");
  EXPECT_EQ(Style{.connection = "--server h:1"}.Command("show", {"d", "-b"}),
            "wapgate show --server h:1 -- d -b");
}

TEST(TextTest, TablesAlignByWhatIsSeen) {
  const std::string red = Style{.colour = true}.Paint(Colour::kRed, "é");
  EXPECT_EQ(AlignTable({{"東京", "1"}, {red, "2"}, {"x"}}), "東京  1\n" + red + "     2\nx\n");
  EXPECT_EQ(Shorten("東京都港区", 8), "東京...");
  EXPECT_EQ(Number(-1234567), "-1,234,567");
  EXPECT_EQ(ByteSize(999'999), "1.0 MB");
}

}  // namespace
}  // namespace wapgate::reports
