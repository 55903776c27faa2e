// A band follows the calendar and the trend of a batch's size.

#include "checks/anomaly/band.h"

#include <cmath>
#include <functional>
#include <random>

#include <gtest/gtest.h>

#include "checks/anomaly/holidays.h"
#include "checks/anomaly/profile.h"

namespace wapgate::checks::anomaly {
namespace {

constexpr double kMonday = 19730;  // 8 January 2024

class Sizes {
 public:
  // `rows` gives the usual size of a batch so many days after kMonday. Each is within 5% of that.
  Sizes(const std::function<double(double)>& rows, int batches, double gap = 1) {
    std::mt19937 random(1);
    for (int i = 0; i < batches; ++i)
      past_.push_back(At(i * gap, rows(i * gap) * (0.95 + (random() % 100) / 1000.0)));
  }

  bool Allow(double day, double rows, const absl::TimeZone& zone = absl::UTCTimeZone()) const {
    return BandFor(At(day, rows), past_, zone, 1).Excess(rows) <= 0;
  }

 private:
  static Point At(double day, double rows) {
    return {kMonday + day, MakeFigure(v1::STATISTIC_ROWS, rows, rows)};
  }

  Series past_;
};

double QuietWeekends(double day) { return std::fmod(day, 7) < 5 ? 1000 : 200; }

TEST(Band, KnowsWeekdays) {
  const Sizes sizes(QuietWeekends, 28);
  EXPECT_TRUE(sizes.Allow(28, 1000));
  EXPECT_FALSE(sizes.Allow(28, 200));
  EXPECT_TRUE(sizes.Allow(33, 200));
  EXPECT_FALSE(sizes.Allow(33, 1000));
}

TEST(Band, CountsWeekdaysInTheGivenZone) {
  const Sizes sizes(QuietWeekends, 28);
  const double sunday_night = 28 - 1.0 / 24;
  EXPECT_FALSE(sizes.Allow(sunday_night, 1000));
  EXPECT_TRUE(sizes.Allow(sunday_night, 1000, absl::FixedTimeZone(3600)));
}

TEST(Band, CarriesANewLevelToOtherWeekdays) {
  const Sizes sizes([](double day) { return QuietWeekends(day) * (day < 32 ? 1 : 8); }, 33);
  EXPECT_TRUE(sizes.Allow(33, 1600));
  EXPECT_FALSE(sizes.Allow(33, 600));
}

TEST(Band, KnowsTheHoursOfTheDay) {
  const auto busy_by_day = [](double day) { return std::fmod(day + 0.01, 1) < 0.33 ? 100 : 1000; };
  const Sizes sizes(busy_by_day, 72, 1.0 / 24);
  EXPECT_TRUE(sizes.Allow(3.125, 100));
  EXPECT_FALSE(sizes.Allow(3.5, 100));
}

TEST(Band, AllowsAPeakOnlyAtTheEndOfAMonth) {
  const Sizes sizes([](double day) { return day == 23 ? 5000 : 1000; }, 40);
  EXPECT_TRUE(sizes.Allow(52, 5500));  // 29 February
  EXPECT_TRUE(sizes.Allow(52, 1000));
  EXPECT_FALSE(sizes.Allow(40, 5000));
}

TEST(Band, LetsAHolidayBeAsQuietAsAWeekend) {
  const Sizes sizes(QuietWeekends, 80);
  EXPECT_FALSE(sizes.Allow(80, 200));
  EXPECT_TRUE(sizes.Allow(81, 200));  // Good Friday
  EXPECT_TRUE(sizes.Allow(81, 1000));
  EXPECT_FALSE(sizes.Allow(81, 5));
}

TEST(Band, LearnsNoSizeFromAHoliday) {
  const Sizes sizes([](double day) { return day == 81 || day == 84 ? 200 : 1000; }, 90);
  EXPECT_FALSE(sizes.Allow(91, 200));
}

TEST(Holidays, MoveWithTheYear) {
  using Day = absl::CivilDay;
  for (const Day day : {Day(2025, 4, 18), Day(2025, 4, 21), Day(2038, 4, 26), Day(2021, 5, 31),
                        Day(2025, 9, 1), Day(2024, 11, 28), Day(2018, 11, 22)}) {
    EXPECT_TRUE(IsHoliday(day)) << day;
  }
  for (const Day day : {Day(2025, 4, 22), Day(2021, 5, 24), Day(2025, 9, 8), Day(2018, 11, 29)})
    EXPECT_FALSE(IsHoliday(day)) << day;
}

TEST(Band, FollowsGrowth) {
  const auto growing = [](double day) { return 1000 * std::pow(1.08, day); };
  const Sizes sizes(growing, 40);
  EXPECT_TRUE(sizes.Allow(40, growing(40)));
  EXPECT_FALSE(sizes.Allow(40, growing(40) / 2));
}

TEST(Band, IsNotWidenedByOneOutlier) {
  const Sizes sizes([](double day) { return day == 10 ? 20 : 1000; }, 40);
  EXPECT_FALSE(sizes.Allow(40, 400));
}

}  // namespace
}  // namespace wapgate::checks::anomaly
