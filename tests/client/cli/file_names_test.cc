#include "client/cli/file_names.h"

#include <gmock/gmock.h>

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

}  // namespace
}  // namespace wapgate::cli
