// The life cycle on a back end that cannot commit together with the records.

#include "tests/server/gate/fixture.h"

namespace wapgate::gate {
namespace {

class Intents : public LifeCycle {
 protected:
  void SetUp() override { Apply("append", "lake: any\nrollback_depth: 5"); }

  // A batch whose one row is its id.
  void Written(const std::string& id) {
    StageBatch(call_, [header = About<v1::PartHeader>(id)](v1::LoadRequest& message) {
      *message.mutable_header() = header;
      message.set_last(true);
      return true;
    }).value();
    Audit(id).value();
  }

  // Unlike an outage, this error is not retried within the call.
  void LoseTheAnswer() { memory_.unsettled.emplace_back(Error(v1::ERROR_REASON_CANCELLED, "cut")); }
};

TEST_F(Intents, AnUploadIsRefused) {
  EXPECT_THAT(Stage("1", {"x"}), FailsWith(v1::ERROR_REASON_WRONG_PATTERN));
}

TEST_F(Intents, AnUnsettledBatchIsPublishingUntilARepeatSettlesIt) {
  Written("1");
  LoseTheAnswer();
  EXPECT_FALSE(Publish("1").ok());
  EXPECT_EQ(Get("1").state(), v1::BATCH_STATE_PUBLISHING);
  EXPECT_FALSE(Get("1").has_expires_at());
  EXPECT_THAT(Discard("1"), FailsWith(v1::ERROR_REASON_WRONG_STATE));
  EXPECT_EQ(Audit("1").value().batch().audit().number(), 1);
  EXPECT_TRUE(Publish("1").value().batch().publication().signalled());
  EXPECT_TRUE(Publish("1").value().repeated());
  EXPECT_THAT(memory_.served, testing::ElementsAre("1"));
  EXPECT_EQ(publications_, 1);
}

TEST_F(Intents, AnAbandonedIntentLeavesTheBatchAsItWas) {
  Written("a");  // It fails the check of that name.
  memory_.unsettled.emplace_back(
      backends::Abandoned{Error(v1::ERROR_REASON_NOT_FAST_FORWARD, "moved")});
  EXPECT_THAT(Override("a"), FailsWith(v1::ERROR_REASON_NOT_FAST_FORWARD));
  EXPECT_EQ(Get("a").state(), v1::BATCH_STATE_REJECTED);
  EXPECT_TRUE(Get("a").has_expires_at());
  EXPECT_EQ(Override("a").value().batch().publication().override_reason(), "known");
}

TEST_F(Intents, AnotherBatchSettlesTheIntentInItsWayFirst) {
  Written("1");
  Written("2");
  LoseTheAnswer();
  EXPECT_FALSE(Publish("1").ok());
  EXPECT_EQ(Publish("2").value().batch().publication().generation(), 2);
  EXPECT_EQ(Get("1").state(), v1::BATCH_STATE_PUBLISHED);
}

TEST_F(Intents, ARollbackIsRecordedOnlyOnceItIsSettled) {
  Written("1");
  Publish("1").value();
  LoseTheAnswer();
  EXPECT_FALSE(Rollback("1").ok());
  EXPECT_EQ(Get("1").state(), v1::BATCH_STATE_PUBLISHED);
  EXPECT_EQ(Rollback("1").value().batch().publication().rollback_generation(), 2);
  EXPECT_THAT(memory_.served, testing::IsEmpty());
}

}  // namespace
}  // namespace wapgate::gate
