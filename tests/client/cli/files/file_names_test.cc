#include "client/cli/files/file_names.h"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include <gmock/gmock.h>

#include "client/cli/files/name_dates.h"

namespace wapgate::cli {
namespace {

TEST(FileNames, GiveABatchsId) {
  EXPECT_EQ(BatchIdOf("in.d/Orders 1.5.CSV.gz"), "Orders 1.5");
  EXPECT_EQ(BatchIdOf("part-0.snappy.parquet"), "part-0.snappy");
  EXPECT_EQ(BatchIdOf(".csv"), ".csv");
}

TEST(FileNames, GiveTheirLastWholeDate) {
  const std::pair<const char*, const char*> cases[] = {{"2026-03-10", "2026-03-10"},
                                                       {"v2_2026_03_10_final", "2026-03-10"},
                                                       {"x20260310T0615", "2026-03-10"},
                                                       {"20260310061500", "2026-03-10"},
                                                       {"2026.03.01-2026.03.31", "2026-03-31"},
                                                       {"2026-02-30", ""},
                                                       {"12345678", ""},
                                                       {"120260310", ""},
                                                       {"2026-03-101", ""},
                                                       {"10-03-2026", ""},
                                                       {"2026-03", ""}};
  for (const auto& [name, day] : cases) {
    const std::optional<absl::Time> date = DateIn(name);
    EXPECT_EQ(date ? absl::FormatTime("%F", *date, absl::UTCTimeZone()) : "", day) << name;
  }
}

TEST(FileNames, GiveTheTimeThatFollowsTheDate) {
  const std::pair<const char*, const char*> cases[] = {
      {"20260310061530", "06:15:30"},      {"x202603100615", "06:15:00"},
      {"20260310T0615Z", "06:15:00"},      {"2026-03-10T06:15:30", "06:15:30"},
      {"2026-03-10_06-15-30", "06:15:30"}, {"20260310_061530_v2", "06:15:30"},
      {"2026-03-10 06.15", "06:15:00"},    {"2026-03-10_0012", "00:00:00"},
      {"2026-03-10_2", "00:00:00"},        {"2026-03-10_996000", "00:00:00"},
      {"2026-03-10_1234567", "00:00:00"}};
  for (const auto& [name, time] : cases) {
    EXPECT_EQ(absl::FormatTime("%F %T", *DateIn(name), absl::UTCTimeZone()),
              std::string("2026-03-10 ") + time)
        << name;
  }
}

TEST(FileNames, SortWithNumbersAsNumbers) {
  const std::vector<std::string> sorted = {"a",
                                           "a-1",
                                           "a02",
                                           "a2",
                                           "a9.9",
                                           "a9.10",
                                           "a10",
                                           "a10b",
                                           "a011",
                                           "a99999999999999999999",
                                           "a100000000000000000000",
                                           "a_1",
                                           "b"};
  std::vector<std::string> names(sorted.rbegin(), sorted.rend());
  std::ranges::sort(names, NameOrder());
  EXPECT_EQ(names, sorted);
}

}  // namespace
}  // namespace wapgate::cli
