#include <gmock/gmock.h>
#include <google/protobuf/unknown_field_set.h>
#include <gtest/gtest.h>

#include "common/address.h"
#include "common/error.h"
#include "server/access/policy.h"
#include "server/access/startup.h"

namespace wapgate::access {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

std::string Hash(char digit) { return "sha256:" + std::string(64, digit); }

TEST(PolicyTest, EveryMethodOfTheServiceHasARole) {
  const auto* service = v1::AuditRequest::descriptor()->file()->FindServiceByName("GateService");
  ASSERT_GT(service->method_count(), 0);
  for (int i = 0; i < service->method_count(); ++i) {
    EXPECT_TRUE(RoleFor(service->method(i)->name())) << service->method(i)->name();
  }
}

TEST(PolicyTest, AMethodWithoutARoleIsClosedToAll) {
  EXPECT_EQ(ReasonOf(PermitMethod(Caller::Unrestricted(), "DropEverything")),
            v1::ERROR_REASON_NOT_PERMITTED);
}

TEST(PolicyTest, PatternsMatchWholeNames) {
  const Caller caller{.datasets = {"orders", "sales_*"}};
  for (const char* name : {"orders", "sales_", "sales_eu"}) EXPECT_TRUE(caller.Covers(name));
  for (const char* name : {"", "orders2", "Orders", "x_sales_eu", "*"}) {
    EXPECT_FALSE(caller.Covers(name)) << name;
  }
  EXPECT_FALSE(caller.Covers(std::string("orders\0x", 8)));
}

TEST(PolicyTest, AResultOfAnUnknownKindIsWithheldFromReaders) {
  v1::Batch batch;
  v1::CheckResult& result = *batch.mutable_audit()->add_results();
  result.set_kind("novel");
  result.set_message("secret");
  result.set_observed("secret");
  Redact({.role = Role::kWriter, .datasets = {"*"}}, batch);
  EXPECT_EQ(result.message(), "secret");
  Redact({.role = Role::kReader, .datasets = {"*"}}, batch);
  EXPECT_THAT(batch.SerializeAsString(), Not(HasSubstr("secret")));
}

TEST(PolicyTest, AReaderGetsNoFieldAndNoMessageThatIsNotListed) {
  v1::GetBatchResponse response;
  v1::Batch& batch = *response.mutable_batch();
  batch.set_rows(7);
  v1::CheckResult& result = *batch.mutable_audit()->add_results();
  result.set_kind("not_null");
  result.set_offenders_digest("secret");
  v1::CheckResult::GetReflection()->MutableUnknownFields(&result)->AddLengthDelimited(999,
                                                                                      "secret");
  batch.mutable_publication()->set_strategy_reason("secret");
  Redact({.role = Role::kReader}, response);
  EXPECT_THAT(response.SerializeAsString(), Not(HasSubstr("secret")));
  EXPECT_EQ(batch.rows(), 7);

  v1::ListFailedRowsResponse rows;
  rows.add_rows()->set_reason("secret");
  Redact({.role = Role::kReader}, rows);
  EXPECT_EQ(rows.ByteSizeLong(), 0);
}

TEST(TokensTest, CommentsBlankLinesAndRepeatedNamesAreRead) {
  const auto callers = ParseTokens("# who\r\n\r\netl writer a,b* " + Hash('A') +
                                   " # old\r\n etl\tadmin * " + Hash('b'));
  ASSERT_TRUE(callers.ok()) << callers.status();
  EXPECT_EQ(callers->at(std::string(64, 'a')).datasets, (std::vector<std::string>{"a", "b*"}));
  EXPECT_EQ(callers->at(std::string(64, 'b')).role, Role::kAdmin);
}

TEST(TokensTest, AFaultGivesItsLineAndNoneOfItsText) {
  for (const std::string& line :
       std::vector<std::string>{"secret", "a secret * " + Hash('1'), "a reader * secret",
                                "a admin * secret:write " + Hash('1'), "a reader * sha256:secret",
                                "a reader secret, " + Hash('1'), "secret reader * " + Hash('0')}) {
    const std::string error =
        MessageOf(ParseTokens("a admin * " + Hash('0') + "\n" + line).status());
    EXPECT_THAT(error, HasSubstr("line 2")) << line;
    EXPECT_THAT(error, Not(HasSubstr("secret")));
  }
}

TEST(StartupTest, OnlyWhatCertainlyStaysOnTheMachineIsLoopback) {
  for (const char* address : {"127.0.0.1:1", "127.9.9.9", "localhost:0", "[::1]:1", "unix:/s"}) {
    EXPECT_TRUE(IsLoopback(address)) << address;
  }
  for (const char* address :
       {"", ":1", "0.0.0.0:1", "[::]:1", "192.0.2.1:1", "127.example:1", "localhost.example:1",
        "localhost:1@example:1", "unix:1", "ipv4:127.0.0.1:1,192.0.2.1:1"}) {
    EXPECT_FALSE(IsLoopback(address)) << address;
  }
}

TEST(StartupTest, BeyondLoopbackNeedsTlsAndTokensOrTheFlag) {
  EXPECT_TRUE(CheckExposure({.listen = "127.0.0.1:1"}).ok());
  EXPECT_FALSE(CheckExposure({.listen = "0.0.0.0:1"}).ok());
  EXPECT_FALSE(CheckExposure({.listen = "0.0.0.0:1", .tls = true}).ok());
  EXPECT_FALSE(CheckExposure({.listen = "0.0.0.0:1", .tokens = true}).ok());
  EXPECT_TRUE(CheckExposure({.listen = "0.0.0.0:1", .tls = true, .tokens = true}).ok());
  EXPECT_TRUE(CheckExposure({.listen = "0.0.0.0:1", .allow_insecure = true}).ok());
}

TEST(StartupTest, AUrlThatWouldSpillItsPasswordIsRefused) {
  for (const char* url : {"", "postgresql://u:p%40ss@h:5432/d", "host=h password='a@b c'",
                          "postgresql://h1:1,h2:2/d?user=a@b", "postgres:///d?host=/run/a@b"}) {
    EXPECT_TRUE(CheckDatabaseUrl(url).ok()) << url;
  }
  for (const char* url : {"postgresql://u:p@ss@h/d", "postgresql://u:pa/ss@h/d",
                          "postgresql://u:12/ss@h/d", "postgresql://u:p%ss@h/d",
                          "postgres:/u:pass@h/d", "postgresql://u:pass/d", "password=pa ss"}) {
    EXPECT_FALSE(CheckDatabaseUrl(url).ok()) << url;
  }
}

}  // namespace
}  // namespace wapgate::access
