#include "tests/server/gate/fixture.h"

namespace wapgate::gate {
namespace {

using backends::Recheck;
using backends::Stale;
using testing::ElementsAre;
using testing::IsEmpty;

v1::PartHeader Retry() {
  v1::PartHeader header;
  header.set_retry(true);
  return header;
}

TEST_F(LifeCycle, RowsAreServedOnlyAfterStageAuditAndPublish) {
  EXPECT_EQ(Stage("1", {"x", "y"}).value().batch().state(), v1::BATCH_STATE_STAGING);
  EXPECT_THAT(Publish("1"), FailsWith(v1::ERROR_REASON_WRONG_STATE));
  EXPECT_EQ(Audit("1").value().batch().state(), v1::BATCH_STATE_PASSED);
  EXPECT_THAT(memory_.served, IsEmpty());
  EXPECT_EQ(Publish("1").value().batch().state(), v1::BATCH_STATE_PUBLISHED);
  EXPECT_THAT(memory_.served, ElementsAre("x", "y"));
  EXPECT_THAT(memory_.rechecks, ElementsAre(Recheck::kRowsAndVerdicts));
}

TEST_F(LifeCycle, AFailedCheckRejectsAndAWarningDoesNot) {
  EXPECT_EQ(Audited("1", {"a"}).state(), v1::BATCH_STATE_REJECTED);
  EXPECT_THAT(Publish("1"), FailsWith(v1::ERROR_REASON_WRONG_STATE));
  Published("2", {"w"});
  EXPECT_THAT(memory_.served, ElementsAre("w"));
}

TEST_F(LifeCycle, ARepeatedCallHasNoSecondEffect) {
  Published("1", {"x", "y"});
  EXPECT_TRUE(Stage("1", {"x", "y"}).value().repeated());
  EXPECT_EQ(Audit("1").value().batch().state(), v1::BATCH_STATE_PUBLISHED);
  EXPECT_TRUE(Publish("1").value().repeated());
  EXPECT_THAT(memory_.served, ElementsAre("x", "y"));
  EXPECT_EQ(audits_, 1);
  EXPECT_EQ(publications_, 1);
}

TEST_F(LifeCycle, APartCannotChangeAndNoneJoinsAfterTheAudit) {
  Stage("1", {"x"}).value();
  EXPECT_THAT(Stage("1", {"y"}), FailsWith(v1::ERROR_REASON_PART_CONFLICT));
  Audit("1").value();
  v1::PartHeader late;
  late.set_part("late");
  EXPECT_THAT(Stage("1", {"y"}, late), FailsWith(v1::ERROR_REASON_WRONG_STATE));
}

TEST_F(LifeCycle, AnAuditWaitsForAnnouncedParts) {
  v1::PartHeader header;
  header.add_expected_parts()->set_part("second");
  Stage("1", {"x"}, header).value();
  EXPECT_THAT(Audit("1"), FailsWith(v1::ERROR_REASON_BATCH_INCOMPLETE));
  header.set_part("second");
  Stage("1", {"y"}, header).value();
  EXPECT_EQ(Audit("1").value().batch().rows(), 2);
}

TEST_F(LifeCycle, ARetryIsANewAttemptThatStartsEmpty) {
  Audited("1", {"a"});
  EXPECT_EQ(Stage("1", {"x"}, Retry()).value().batch().attempt(), 2);
  Audit("1").value();
  Publish("1").value();
  EXPECT_THAT(memory_.served, ElementsAre("x"));
  EXPECT_THAT(Stage("1", {"y"}, Retry()), FailsWith(v1::ERROR_REASON_PART_CONFLICT));
}

TEST_F(LifeCycle, ARefusedPartRejectsAndCannotBeOverridden) {
  EXPECT_EQ(Stage("1", {"misfit"}).value().batch().state(), v1::BATCH_STATE_REJECTED);
  EXPECT_THAT(Override("1"), FailsWith(v1::ERROR_REASON_WRONG_STATE));
}

TEST_F(LifeCycle, AnOverrideIsRecorded) {
  Audited("1", {"a"});
  EXPECT_EQ(Override("1").value().batch().publication().override_reason(), "known");
  EXPECT_THAT(memory_.served, ElementsAre("a"));
}

TEST_F(LifeCycle, AnOverrideWaivesNoCheckThatFailsOnlyLater) {
  Audited("1", {"a"});
  memory_.more_failures["b"] = 1;
  EXPECT_THAT(Override("1"), FailsWith(v1::ERROR_REASON_BATCH_REJECTED));
  EXPECT_THAT(memory_.served, IsEmpty());
}

TEST_F(LifeCycle, AnOverrideWaivesNoWorseFailureUntilItNamesThatAudit) {
  Audited("1", {"a"});
  memory_.more_failures["a"] = 1;
  EXPECT_THAT(Override("1"), FailsWith(v1::ERROR_REASON_BATCH_REJECTED));
  EXPECT_THAT(Override("1"), FailsWith(v1::ERROR_REASON_BATCH_REJECTED));
  v1::PublishRequest request;
  request.set_override_reason("known");
  request.set_audit_number(2);
  EXPECT_TRUE(Publish("1", request).ok());
}

TEST_F(LifeCycle, AStaleAuditIsRepeatedAndCanReject) {
  Audited("1", {"x"});
  memory_.more_failures["a"] = 1;
  EXPECT_THAT(Publish("1"), FailsWith(v1::ERROR_REASON_BATCH_REJECTED));
  EXPECT_EQ(Get("1").state(), v1::BATCH_STATE_REJECTED);
  EXPECT_EQ(Get("1").audit().number(), 2);
}

TEST_F(LifeCycle, AnAuditRepeatedUnderTheLockNeedsNoRecheck) {
  Audited("1", {"x"});
  memory_.setbacks = {Stale{}};
  EXPECT_EQ(Publish("1").value().batch().publication().audit_number(), 2);
  EXPECT_THAT(memory_.rechecks, ElementsAre(Recheck::kRowsAndVerdicts, Recheck::kNothing));
}

TEST_F(LifeCycle, AnAuditThatMustBeCommittedFirstIsRecheckedInTheNextTurn) {
  Audited("1", {"x"});
  memory_.setbacks = {Stale{Stale::Commit::kRequired}};
  Publish("1").value();
  EXPECT_THAT(memory_.rechecks, ElementsAre(Recheck::kRowsAndVerdicts, Recheck::kVerdicts));
}

TEST_F(LifeCycle, APublishThatIsAlwaysOutdatedGivesUp) {
  Audited("1", {"x"});
  memory_.setbacks.assign(100, Stale{Stale::Commit::kRequired});
  EXPECT_THAT(Publish("1"), FailsWith(v1::ERROR_REASON_BUSY));
  EXPECT_EQ(Get("1").state(), v1::BATCH_STATE_PASSED);
}

TEST_F(LifeCycle, AServedTablesRefusalRejects) {
  Audited("1", {"x"});
  memory_.setbacks = {backends::Refused{checks::RefusedByServedTable("t", "no")}};
  EXPECT_THAT(Publish("1"), FailsWith(v1::ERROR_REASON_BATCH_REJECTED));
  EXPECT_THAT(Override("1"), FailsWith(v1::ERROR_REASON_WRONG_STATE));
  EXPECT_EQ(publications_, 0);
}

TEST_F(LifeCycle, AChangedContractOutdatesTheAudit) {
  Audited("1", {"x"});
  Apply("append", "expect_every: 1h");
  EXPECT_THAT(Publish("1"), FailsWith(v1::ERROR_REASON_AUDIT_OUTDATED));
  Audit("1").value();
  EXPECT_TRUE(Publish("1").ok());
}

TEST_F(LifeCycle, ChangedColumnsStopABatch) {
  Audited("1", {"x"});
  memory_.layout = "second";
  EXPECT_THAT(Publish("1"), FailsWith(v1::ERROR_REASON_COLUMNS_CHANGED));
  EXPECT_THAT(Audit("1"), FailsWith(v1::ERROR_REASON_COLUMNS_CHANGED));
}

TEST_F(LifeCycle, AnOlderBatchReplacesANewerOnlyWithRebase) {
  Apply("replace");
  Audited("old", {"x"});
  Published("new", {"y"});
  EXPECT_THAT(Publish("old"), FailsWith(v1::ERROR_REASON_NOT_FAST_FORWARD));
  v1::PublishRequest rebase;
  rebase.set_rebase(true);
  EXPECT_EQ(Publish("old", rebase).value().batch().publication().generation(), 2);
  EXPECT_THAT(memory_.served, ElementsAre("x"));
}

TEST_F(LifeCycle, AppendsArePublishedInAnyOrder) {
  Audited("1", {"x"});
  Published("2", {"y"});
  Publish("1").value();
  EXPECT_THAT(memory_.served, ElementsAre("y", "x"));
}

TEST_F(LifeCycle, RollbacksGoLatestFirstAndEachStartsAGeneration) {
  Apply("replace", "rollback_depth: 2");
  for (const char* id : {"1", "2", "3"}) Published(id, {id});
  EXPECT_THAT(Rollback("2"), FailsWith(v1::ERROR_REASON_ROLLBACK_REFUSED));
  EXPECT_FALSE(Rollback("3").value().repeated());
  EXPECT_TRUE(Rollback("3").value().repeated());
  EXPECT_EQ(Rollback("2").value().batch().state(), v1::BATCH_STATE_ROLLED_BACK);
  EXPECT_THAT(Rollback("1"), FailsWith(v1::ERROR_REASON_ROLLBACK_REFUSED));  // beyond the depth
  EXPECT_THAT(memory_.served, ElementsAre("1"));
  EXPECT_THAT(Publish("2"), FailsWith(v1::ERROR_REASON_WRONG_STATE));
  EXPECT_EQ(Published("4", {"4"}).publication().generation(), 6);
}

TEST_F(LifeCycle, OnlyAnUnpublishedBatchIsDiscarded) {
  Published("1", {"x"});
  Audited("2", {"y"});
  EXPECT_THAT(Discard("1"), FailsWith(v1::ERROR_REASON_WRONG_STATE));
  EXPECT_THAT(Rollback("2"), FailsWith(v1::ERROR_REASON_WRONG_STATE));
  EXPECT_EQ(Discard("2").value().batch().state(), v1::BATCH_STATE_DISCARDED);
  EXPECT_TRUE(Discard("2").value().repeated());
  EXPECT_THAT(Publish("2"), FailsWith(v1::ERROR_REASON_WRONG_STATE));
  EXPECT_THAT(Audit("2"), FailsWith(v1::ERROR_REASON_WRONG_STATE));
}

TEST_F(LifeCycle, OpenBatchesAreLimited) {
  options_.max_open_batches = 1;
  Stage("1", {"x"}).value();
  EXPECT_THAT(Stage("2", {"y"}), FailsWith(v1::ERROR_REASON_LIMIT_EXCEEDED));
  Discard("1").value();
  EXPECT_TRUE(Stage("2", {"y"}).ok());
}

TEST_F(LifeCycle, TapLeavesOnlyTheReportOfARejection) {
  Apply("append", "pattern: tap");
  EXPECT_THAT(Stage("1", {"a"}), FailsWith(v1::ERROR_REASON_WRONG_PATTERN));
  EXPECT_EQ(Load(call_, Part("1", {"a"})).value().batch().state(), v1::BATCH_STATE_REJECTED);
  EXPECT_THAT(memory_.staged, IsEmpty());
  EXPECT_EQ(Load(call_, Part("2", {"x"})).value().batch().state(), v1::BATCH_STATE_PUBLISHED);
  EXPECT_THAT(memory_.served, ElementsAre("x"));
}

TEST_F(LifeCycle, TheSignalPatternServesARejectionAndHoldsItsSignalBack) {
  Apply("append", "pattern: signal");
  const v1::Batch rejected = Load(call_, Part("1", {"a"})).value().batch();
  EXPECT_EQ(rejected.state(), v1::BATCH_STATE_REJECTED);
  EXPECT_FALSE(rejected.publication().signalled());
  EXPECT_TRUE(Override("1").value().batch().publication().signalled());
  EXPECT_THAT(memory_.served, ElementsAre("a"));
}

}  // namespace
}  // namespace wapgate::gate
