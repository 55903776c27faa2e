#include "checks/exact_number.h"

#include <random>

#include <gtest/gtest.h>

namespace wapgate::checks {
namespace {

ExactNumber Of(const std::string& text) { return ExactNumber::Parse(text).value(); }

TEST(ExactNumber, IsWrittenWithoutExponentOrNeedlessZeros) {
  EXPECT_EQ(Of("1.50").Text(), "1.5");
  EXPECT_EQ(Of("-0.0").Text(), "0");
  EXPECT_EQ(Of("+12e3").Text(), "12000");
  EXPECT_EQ(Of("-.5E-2").Text(), "-0.005");
  EXPECT_EQ(ExactNumber(INT64_MIN).Text(), "-9223372036854775808");
}

TEST(ExactNumber, RefusesWhatIsNoFiniteNumber) {
  for (const char* text : {"", "-", ".", "NaN", "Infinity", "1,5", "1.2.3", "1e", "1e9999", " 1"}) {
    EXPECT_FALSE(ExactNumber::Parse(text)) << text;
  }
}

TEST(ExactNumber, TellsApartWhatDoublesCannot) {
  EXPECT_LT(Of("10000000000000000"), Of("10000000000000001"));
  EXPECT_EQ(Of("0.1") * ExactNumber(3), Of("0.3"));
}

TEST(ExactNumber, AgreesWithIntegers) {
  std::mt19937 random(1);
  std::uniform_int_distribution<int64_t> any(-2000, 2000);
  const ExactNumber scale = Of("0.001");
  for (int i = 0; i < 5000; ++i) {
    const int64_t a = any(random) * any(random);
    const int64_t b = any(random);
    EXPECT_EQ((ExactNumber(a) * ExactNumber(b)).Text(), std::to_string(a * b));
    EXPECT_EQ(ExactNumber(a) * scale < ExactNumber(b), a < b * 1000) << a << " " << b;
  }
}

TEST(Allowance, IsRowsOrAnExactShare) {
  EXPECT_EQ(Allowance::Parse("")->Of(100), ExactNumber(0));
  EXPECT_EQ(Allowance::Parse("3")->Of(100), ExactNumber(3));
  EXPECT_EQ(Allowance::Parse("7%")->Of(100), ExactNumber(7));
  EXPECT_EQ(Allowance::Parse("0.5 %")->Of(10), Of("0.05"));
  for (const char* text : {"%", "-1", "0.5", "101%", "many"}) {
    EXPECT_FALSE(Allowance::Parse(text)) << text;
  }
}

}  // namespace
}  // namespace wapgate::checks
