#include "client/cpp/delivery.h"

#include <gtest/gtest.h>

#include "client/cpp/retry.h"
#include "client/cpp/security.h"
#include "common/error.h"

namespace wapgate::client {
namespace {

TEST(DeliveryTest, OnlyTheFirstPartRetriesAndPartsAreNamedByPosition) {
  Delivery delivery{.dataset = "orders", .batch_id = "b", .retry = true};
  delivery.parts.push_back({.data = FromText(""), .name = "east"});
  delivery.parts.push_back({.data = FromText("", v1::DATA_FORMAT_TSV)});
  EXPECT_TRUE(HeaderOf(delivery, 0).retry());
  EXPECT_EQ(HeaderOf(delivery, 0).part(), "east");
  EXPECT_FALSE(HeaderOf(delivery, 0).has_as_of());
  EXPECT_FALSE(HeaderOf(delivery, 1).retry());
  EXPECT_EQ(HeaderOf(delivery, 1).part(), "2");
  EXPECT_EQ(HeaderOf(delivery, 1).format(), v1::DATA_FORMAT_TSV);
}

TEST(DeliveryTest, TheFirstStagedPartAnnouncesTheOthers) {
  Delivery delivery;
  delivery.parts.push_back({.data = FromText("")});
  EXPECT_EQ(StageHeaderOf(delivery, 0).expected_parts_size(), 0);
  delivery.parts.push_back({.data = FromText(""), .table = "items"});
  delivery.parts.push_back({.data = FromText(""), .name = "east"});
  const v1::PartHeader first = StageHeaderOf(delivery, 0);
  ASSERT_EQ(first.expected_parts_size(), 2);
  EXPECT_EQ(first.expected_parts(0).table(), "items");
  EXPECT_EQ(first.expected_parts(0).part(), "2");
  EXPECT_EQ(first.expected_parts(1).part(), "east");
  EXPECT_EQ(StageHeaderOf(delivery, 1).expected_parts_size(), 0);
  EXPECT_EQ(HeaderOf(delivery, 0).expected_parts_size(), 0);
}

TEST(DeliveryTest, BatchIdsSortByTimeAndDiffer) {
  const absl::Time time = absl::FromUnixMillis(1773123300042);
  EXPECT_EQ(NewBatchId(time).substr(0, 21), "20260310T061500.042Z-");
  EXPECT_LT(NewBatchId(time), NewBatchId(time + absl::Milliseconds(1)));
  EXPECT_NE(NewBatchId(time), NewBatchId(time));
}

TEST(RetryTest, PausesGrowAndEnd) {
  const absl::Status busy = MakeError(v1::ERROR_REASON_BUSY, "");
  EXPECT_EQ(PauseBeforeRetry({}, busy, {.count = 1}), absl::Milliseconds(50));
  EXPECT_EQ(PauseBeforeRetry({}, busy, {.count = 3}), absl::Milliseconds(200));
  EXPECT_EQ(PauseBeforeRetry({}, busy, {.count = 7}), absl::Seconds(2));
  EXPECT_FALSE(PauseBeforeRetry({}, busy, {.count = 8}));
}

TEST(RetryTest, OnlyTemporaryFailuresAreRepeated) {
  EXPECT_TRUE(PauseBeforeRetry({}, MakeError(v1::ERROR_REASON_OVERLOADED, ""), {}));
  for (const absl::Status& status : {absl::OkStatus(), MakeError(v1::ERROR_REASON_WRONG_STATE, ""),
                                     absl::DataLossError(""), absl::DeadlineExceededError("")}) {
    EXPECT_FALSE(PauseBeforeRetry({}, status, {})) << status;
  }
}

TEST(RetryTest, AbsentServerIsGivenUpSoonerThanOneThatRestarts) {
  const absl::Status refused = absl::UnavailableError("Connection refused");
  EXPECT_FALSE(PauseBeforeRetry({}, refused, {2, absl::Seconds(2), /*ever_answered=*/false}));
  EXPECT_TRUE(PauseBeforeRetry({}, refused, {2, absl::Seconds(2), /*ever_answered=*/true}));
}

TEST(SecurityTest, ATokenLeavesTheMachineInClearOnlyOnRequest) {
  const std::string remote = "gate.example:50051";
  EXPECT_TRUE(CheckSecurity({}, remote).ok());
  EXPECT_TRUE(CheckSecurity({.token = "t"}, "localhost:50051").ok());
  EXPECT_FALSE(CheckSecurity({.token = "t"}, remote).ok());
  EXPECT_TRUE(CheckSecurity({.token = "t", .tls = true}, remote).ok());
  EXPECT_TRUE(CheckSecurity({.token = "t", .allow_insecure = true}, remote).ok());
  EXPECT_FALSE(CheckSecurity({.token = "two\nlines", .tls = true}, remote).ok());
}

}  // namespace
}  // namespace wapgate::client
