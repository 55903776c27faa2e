#include "server/access/oidc/key_cache.h"

#include <future>
#include <vector>

#include <absl/time/clock.h>
#include <gtest/gtest.h>

#include "common/error.h"
#include "tests/server/access/signer.h"

namespace wapgate::access {
namespace {

class KeyCacheTest : public testing::Test {
 protected:
  enum class Provider { kOldKey, kNewKey, kDown, kHanging };

  KeyCache Cache(const KeyTimes& times) {
    return {"company", times,
            [this](const std::function<bool()>& cancelled) -> absl::StatusOr<KeySet> {
              ++fetches_;
              while (provider_ == Provider::kHanging && !cancelled())
                absl::SleepFor(absl::Milliseconds(1));
              if (provider_ == Provider::kDown) return absl::UnavailableError("down");
              return KeySet::Parse(
                  KeysOf({(provider_ == Provider::kOldKey ? old_ : new_).PublicKey()}));
            }};
  }

  static std::string Outcome(KeyCache& cache, const Signer& signer) {
    const absl::Status status = cache.Verify(Jwt::Parse(signer.Sign({{"sub", "1"}})).value());
    return status.ok() ? "OK" : ReasonName(status);
  }

  static bool Eventually(const std::function<bool()>& condition) {
    const absl::Time end = absl::Now() + absl::Seconds(30);
    while (!condition() && absl::Now() < end) absl::SleepFor(absl::Milliseconds(1));
    return absl::Now() < end;
  }

  const KeyTimes on_demand_{
      .refresh = absl::Hours(1), .gap = absl::ZeroDuration(), .patience = absl::Minutes(1)};
  const Signer old_ = Signer::Ec("old");
  const Signer new_ = Signer::Ec("new");
  std::atomic<Provider> provider_ = Provider::kOldKey;
  std::atomic<int> fetches_ = 0;
};

TEST_F(KeyCacheTest, AnUnknownKeyIsFetchedAndAFailureToFetchIsNoVerdict) {
  KeyCache cache = Cache(on_demand_);
  EXPECT_EQ(Outcome(cache, old_), "OK");
  provider_ = Provider::kDown;
  EXPECT_EQ(Outcome(cache, new_), "ISSUER_UNAVAILABLE");
  EXPECT_EQ(Outcome(cache, old_), "OK");
  provider_ = Provider::kNewKey;
  EXPECT_EQ(Outcome(cache, new_), "OK");
  EXPECT_EQ(Outcome(cache, old_), "UNAUTHENTICATED");
}

TEST_F(KeyCacheTest, ARemovedKeyStopsWorkingAndSoDoAllAfterALongOutage) {
  KeyTimes times = on_demand_;
  times.refresh = absl::Milliseconds(5);
  times.outage = absl::Milliseconds(50);
  KeyCache cache = Cache(times);
  EXPECT_EQ(Outcome(cache, old_), "OK");
  provider_ = Provider::kNewKey;
  EXPECT_TRUE(Eventually([&] { return Outcome(cache, old_) == "UNAUTHENTICATED"; }));
  provider_ = Provider::kDown;
  EXPECT_TRUE(Eventually([&] { return Outcome(cache, new_) == "ISSUER_UNAVAILABLE"; }));
}

TEST_F(KeyCacheTest, UnknownKeysCauseNoFetchWithinTheGap) {
  KeyCache cache =
      Cache({.refresh = absl::Hours(1), .gap = absl::Hours(1), .patience = absl::Milliseconds(2)});
  EXPECT_TRUE(Eventually([&] { return Outcome(cache, old_) == "OK"; }));
  for (int i = 0; i < 20; ++i) EXPECT_EQ(Outcome(cache, new_), "ISSUER_UNAVAILABLE");
  EXPECT_EQ(fetches_, 1);
}

TEST_F(KeyCacheTest, AProviderThatHangsHoldsOnlyAFewCallsAndNoneWithAKnownKey) {
  KeyCache cache = Cache(on_demand_);
  EXPECT_EQ(Outcome(cache, old_), "OK");
  provider_ = Provider::kHanging;
  std::atomic<int> turned_away = 0;
  std::vector<std::future<void>> calls(KeyCache::kMaxWaiting + 3);
  for (std::future<void>& call : calls) {
    call = std::async(std::launch::async, [&] {
      if (Outcome(cache, new_) != "OK") ++turned_away;
    });
  }
  EXPECT_TRUE(Eventually([&] { return turned_away == 3; }));
  EXPECT_EQ(Outcome(cache, old_), "OK");
  provider_ = Provider::kNewKey;
  calls.clear();
  EXPECT_EQ(turned_away, 3);
}

}  // namespace
}  // namespace wapgate::access
