#include "client/console/sessions.h"

#include <string>
#include <vector>

#include <gtest/gtest.h>

namespace wapgate::console {
namespace {

constexpr absl::Time kMorning = absl::FromUnixSeconds(1'800'000'000);

TEST(Sessions, LastTwelveHoursOrUntilTheyAreEnded) {
  Sessions sessions;
  const std::string kept = sessions.Begin("analytics", {.token = "a"}, kMorning);
  const std::string ended = sessions.Begin("analytics", {.token = "a"}, kMorning);
  sessions.End(ended);
  EXPECT_EQ(sessions.Find(ended, kMorning), nullptr);
  EXPECT_EQ(sessions.Find("", kMorning), nullptr);
  EXPECT_NE(sessions.Find(kept, kMorning + absl::Hours(12) - absl::Seconds(1)), nullptr);
  EXPECT_EQ(sessions.Find(kept, kMorning + absl::Hours(12)), nullptr);
}

TEST(Sessions, WhoeverFillsThemLosesOnlyTheirOwnOldest) {
  Sessions sessions(4);
  const std::string other = sessions.Begin("analytics", {}, kMorning);
  std::vector<std::string> ids;
  for (int i = 1; i <= 20; ++i) {
    ids.push_back(sessions.Begin("script", {}, kMorning + absl::Seconds(i)));
  }
  const absl::Time later = kMorning + absl::Minutes(1);
  EXPECT_NE(sessions.Find(other, later), nullptr);
  for (size_t i = 0; i < ids.size(); ++i) {
    EXPECT_EQ(sessions.Find(ids[i], later) != nullptr, i >= 17) << i;
  }
}

}  // namespace
}  // namespace wapgate::console
