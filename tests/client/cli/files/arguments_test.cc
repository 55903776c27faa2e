#include "client/cli/files/arguments.h"

#include <filesystem>
#include <fstream>

#include <gmock/gmock.h>

#include "client/cli/output/advice.h"
#include "client/cli/output/failure.h"
#include "client/reports/terminal/style.h"
#include "common/error.h"

namespace wapgate::cli {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;
using Words = std::vector<std::string>;

TEST(AsOfTest, ZonelessTimesAreUtc) {
  const absl::Time midnight = absl::FromUnixSeconds(1773100800);
  for (const char* text : {"2026-03-10", "2026-03-10T00:00", "2026-03-10 00:00:00 UTC",
                           "2026-03-10T00:00:00.000Z", "2026-03-10T01:00:00+01:00"}) {
    EXPECT_EQ(ParseAsOf(text).value_or(absl::InfinitePast()), midnight) << text;
  }
  for (const char* text : {"today", "infinite-future", "26-03-10", "2026-02-30", "10/03/2026"}) {
    EXPECT_FALSE(ParseAsOf(text).ok()) << text;
  }
}

// Runs in an empty folder of its own.
class FilesTest : public testing::Test {
 protected:
  void SetUp() override {
    ASSERT_NE(mkdtemp(folder_.data()), nullptr);
    std::filesystem::current_path(folder_);
    for (const char* name : {"Orders.csv", "users.2026.tsv", "day=1.csv"}) std::ofstream{name};
    contract_.add_tables()->set_name("orders");
    contract_.add_tables()->set_name("users");
  }
  void TearDown() override {
    std::filesystem::current_path(home_);
    std::filesystem::remove_all(folder_);
  }

  const std::filesystem::path home_ = std::filesystem::current_path();
  std::string folder_ = testing::TempDir() + "wapgate-arguments-XXXXXX";
  v1::Contract contract_;
};

TEST_F(FilesTest, PrefixIsATableUnlessItIsPartOfAFileName) {
  EXPECT_EQ(ParseFileArgument("day=2.csv").table, "day");
  EXPECT_EQ(ParseFileArgument("day=1.csv").path, "day=1.csv");
  EXPECT_EQ(ParseFileArgument("in/day=2.csv").table, "");
  EXPECT_EQ(ParseFileArgument("users=day=1.csv").path, "day=1.csv");
}

TEST_F(FilesTest, FilesGoToTheTablesThatTheyAreNamedAfter) {
  client::Delivery delivery =
      OpenDelivery({.files = {"./Orders.csv", "users.2026.tsv", "users=Orders.csv"},
                    .upload = {.part = "w"}})
          .value();
  ASSERT_TRUE(AssignTables(contract_, delivery).ok());
  Words found;
  for (const client::Part& part : delivery.parts) found.push_back(part.table + " " + part.name);
  EXPECT_THAT(found, ElementsAre("orders w-1", "users w-2", "users w-3"));
}

TEST_F(FilesTest, FileThatFitsNoTableIsRefusedWithTheChoices) {
  for (const char* file : {"day=1.csv", "user=Orders.csv"}) {
    client::Delivery delivery = OpenDelivery({.files = {file}}).value();
    EXPECT_THAT(MessageOf(AssignTables(contract_, delivery)), HasSubstr("orders, users"));
  }
}

TEST_F(FilesTest, EveryFileMustOpen) {
  EXPECT_EQ(ExitOf(OpenDelivery({.files = {"Orders.csv", "none.csv"}}).status()), Exit::kUsage);
  EXPECT_EQ(ExitOf(OpenDelivery({.files = {"-", "users=-"}}).status()), Exit::kUsage);
}

TEST(FailureTest, ReasonsMapToExitCodes) {
  const auto exit = [](v1::ErrorReason reason) { return ExitOf(MakeError(reason, "")); };
  EXPECT_EQ(exit(v1::ERROR_REASON_BATCH_REJECTED), Exit::kRejected);
  EXPECT_EQ(exit(v1::ERROR_REASON_INVALID_CONTRACT), Exit::kUsage);
  EXPECT_EQ(exit(v1::ERROR_REASON_BATCH_NOT_FOUND), Exit::kRefused);
  EXPECT_EQ(exit(v1::ERROR_REASON_WRONG_STATE), Exit::kRefused);
  EXPECT_EQ(exit(v1::ERROR_REASON_OVERLOADED), Exit::kTemporary);
  EXPECT_EQ(exit(v1::ERROR_REASON_INTERNAL), Exit::kInternal);
}

TEST(FailureTest, LostServerComesWithTheBatchIdToRepeat) {
  const std::string text =
      Advice(absl::UnavailableError("no answer"), {.command = "run", .batch = "a b"}, std::nullopt,
             reports::Style());
  EXPECT_THAT(text, HasSubstr("`wapgate-server`"));
  EXPECT_THAT(text, HasSubstr("--batch 'a b'"));
}

}  // namespace
}  // namespace wapgate::cli
