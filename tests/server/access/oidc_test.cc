#include <array>
#include <filesystem>
#include <fstream>

#include <absl/strings/escaping.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include "common/actor.h"
#include "common/error.h"
#include "server/access/oidc/claims.h"
#include "server/access/oidc/discovery.h"
#include "server/access/oidc/issuers_file.h"
#include "server/access/oidc/jwt.h"
#include "tests/server/access/signer.h"

namespace wapgate::access {
namespace {

using nlohmann::json;
using testing::ElementsAre;
using testing::HasSubstr;
using Verdict = KeySet::Verdict;

constexpr char kCompany[] = R"(issuers:
  - name: company
    url: https://login.example.com
    audience: [wapgate, console]
    rules:
      - {groups: staff, role: reader, datasets: "*"}
      - {groups: [sales, owners], role: admin, datasets: ["sales_*"], schemas: [sales, "ref:read"]}
      - {groups: audit, role: reviewer, datasets: [pay]}
      - {claims: {email: boss@example.com}, role: admin, datasets: "*"}
      - {claims: {/a.b/ns: x, robot: true}, role: writer, datasets: [pay]}
)";

absl::StatusOr<std::vector<Issuer>> IssuersIn(const std::string& text) {
  const std::string path = fmt::format("{}issuers-{}.yaml", testing::TempDir(), getpid());
  std::ofstream(path) << text;
  auto issuers = ReadIssuers(path);
  std::filesystem::remove(path);
  return issuers;
}

Issuer Company() { return IssuersIn(kCompany).value().at(0); }

json ClaimsWith(const char* patch = "{}") {
  json claims = json::parse(R"({"sub": "1", "aud": "wapgate", "exp": 2000, "groups": ["staff"],
                                "email": "ann@example.com", "email_verified": true})");
  claims.merge_patch(json::parse(patch));
  return claims;
}

std::string Unsigned(const std::string& header, const std::string& claims = R"({"sub":"1"})") {
  return absl::WebSafeBase64Escape(header) + "." + absl::WebSafeBase64Escape(claims) + ".c2ln";
}

Verdict Judge(const std::string& token, const json& key) {
  return KeySet::Parse(KeysOf({key})).value().Verify(Jwt::Parse(token).value());
}

TEST(Jwt, OnlyAsymmetricBearerTokensOfSoundFormAreParsed) {
  EXPECT_TRUE(Jwt::Parse(Unsigned(R"({"alg":"RS256","typ":"application/AT+JWT"})")).ok());
  const std::string sound = R"({"alg":"RS256"})";
  const std::pair<std::string, const char*> cases[] = {
      {Unsigned(R"({"alg":"none"})"), "algorithm"},
      {Unsigned(R"({"alg":"HS256"})"), "algorithm"},
      {Unsigned(R"({"alg":"rs256"})"), "algorithm"},
      {Unsigned(R"({"alg":7})"), "algorithm"},
      {Unsigned(R"({"alg":"RS256","crit":["b64"]})"), "crit"},
      {Unsigned(R"({"alg":"RS256","typ":"logout+jwt"})"), "neither"},
      {Unsigned(sound, R"({"events":{}})"), "neither"},
      {Unsigned(sound, R"({"cnf":{}})"), "bound to a key"},
      {Unsigned(sound, "[]"), "not a signed JWT"},
      {Unsigned(std::string(10'000, '[')), "not a signed JWT"},
      {Unsigned(sound) + "=", "not a signed JWT"},
      {"e30.e30.", "not a signed JWT"},
      {Unsigned(sound, std::string(13'000, ' ') + "{}"), "16 KB"}};
  for (const auto& [token, why] : cases) {
    const absl::Status status = Jwt::Parse(token).status();
    EXPECT_EQ(ReasonOf(status), v1::ERROR_REASON_UNAUTHENTICATED) << why;
    EXPECT_THAT(MessageOf(status), HasSubstr(why));
  }
}

TEST(KeySet, ATokenMustBeSignedByAKeyThatIsMeantForItsAlgorithm) {
  const Signer rsa = Signer::Rsa("k");
  const Signer ec = Signer::Ec("k");
  const std::string token = rsa.Sign(ClaimsWith());
  const std::string pss = rsa.Sign(ClaimsWith(), {{"alg", "PS256"}});
  EXPECT_EQ(Judge(token, rsa.PublicKey()), Verdict::kSigned);
  EXPECT_EQ(Judge(pss, rsa.PublicKey()), Verdict::kSigned);
  EXPECT_EQ(Judge(ec.Sign(ClaimsWith()), ec.PublicKey()), Verdict::kSigned);
  EXPECT_EQ(Judge(ec.Sign(ClaimsWith(), {{"kid", nullptr}}), ec.PublicKey()), Verdict::kSigned);

  const std::string other = rsa.Sign(ClaimsWith(R"({"groups": ["sales"]})"));
  const std::string spliced = other.substr(0, other.rfind('.')) + token.substr(token.rfind('.'));
  EXPECT_EQ(Judge(spliced, rsa.PublicKey()), Verdict::kForged);
  EXPECT_EQ(Judge(pss, rsa.PublicKey({{"alg", "RS256"}})), Verdict::kForged);
  EXPECT_EQ(Judge(token, ec.PublicKey()), Verdict::kForged);
  EXPECT_EQ(Judge(ec.Sign(ClaimsWith(), {{"alg", "ES384"}}), ec.PublicKey()), Verdict::kForged);
  EXPECT_EQ(Judge(ec.Sign(ClaimsWith()), Signer::Ec("k").PublicKey()), Verdict::kForged);

  EXPECT_EQ(Judge(token, rsa.PublicKey({{"kid", "other"}})), Verdict::kUnknownKey);
  EXPECT_EQ(Judge(token, rsa.PublicKey({{"use", "enc"}})), Verdict::kUnknownKey);
  EXPECT_EQ(Judge(token, rsa.PublicKey({{"key_ops", {"encrypt"}}})), Verdict::kUnknownKey);
  EXPECT_EQ(Judge(token, rsa.PublicKey({{"key_ops", {"verify"}}})), Verdict::kSigned);
}

TEST(KeySet, KeysThatCannotBeUsedDoNotSpoilTheRest) {
  const Signer ec = Signer::Ec("k");
  const std::string keys = KeysOf({7, json{{"kty", "oct"}, {"k", "c2VjcmV0"}}, json{{"kty", "RSA"}},
                                   ec.PublicKey({{"x", "AAAA"}}), ec.PublicKey({{"crv", "P-1"}}),
                                   Signer::Rsa("weak", 1024).PublicKey(), ec.PublicKey()});
  EXPECT_EQ(KeySet::Parse(keys).value().size(), 1U);
  for (const char* text : {"", "<html>", "[]", R"({"keys": {}})"})
    EXPECT_FALSE(KeySet::Parse(text).ok()) << text;
}

TEST(Claims, TheAudienceAndTheTimesAreCheckedWithThirtySecondsOfLeeway) {
  const Issuer issuer = Company();
  const auto at_1000 = [&](const char* patch) {
    return CheckValidity(issuer, ClaimsWith(patch), absl::FromUnixSeconds(1000));
  };
  for (const char* patch : {"{}", R"({"exp": 970.5})", R"({"nbf": 1030, "iat": 1030})",
                            R"({"aud": ["other", "console"]})"}) {
    EXPECT_TRUE(at_1000(patch).ok()) << patch;
  }
  for (const char* patch :
       {R"({"exp": 970})", R"({"exp": null})", R"({"exp": "2000"})", R"({"nbf": 1031})",
        R"({"nbf": "0"})", R"({"iat": 1031})", R"({"aud": null})", R"({"aud": []})",
        R"({"aud": "wapgate2"})", R"({"aud": [["wapgate"]]})"}) {
    EXPECT_EQ(ReasonOf(at_1000(patch)), v1::ERROR_REASON_UNAUTHENTICATED) << patch;
  }
}

TEST(Claims, ARuleNeedsAllOfItsConditionsAndAnAddressMustBeVerified) {
  Issuer issuer = Company();
  const auto role = [&](const char* patch) -> std::string {
    const auto grants = GrantsOf(issuer, ClaimsWith(patch));
    return grants.ok() ? RoleName(grants->front().role) : ReasonName(grants.status());
  };
  EXPECT_EQ(role(R"({"groups": "owners"})"), "admin");
  EXPECT_EQ(role(R"({"groups": ["Sales", "sales2"]})"), "NOT_PERMITTED");
  EXPECT_EQ(role(R"({"a.b": {"ns": "x"}, "robot": true})"), "writer");
  EXPECT_EQ(role(R"({"a.b": {"ns": "x"}})"), "reader");
  EXPECT_EQ(role(R"({"a.b": ["x"], "robot": true})"), "reader");
  EXPECT_EQ(role(R"({"email": "boss@example.com"})"), "admin");
  for (const char* patch : {R"({"email_verified": false})", R"({"email_verified": null})",
                            R"({"sub": null})", R"({"email": 7})", R"({"email": "a\nb"})"}) {
    EXPECT_EQ(role(patch), "UNAUTHENTICATED") << patch;
  }
  issuer.name_claim = "sub";
  EXPECT_EQ(role(R"({"email": "boss@example.com", "email_verified": "false"})"), "reader");
}

TEST(Grants, NoCallGetsOneRulesRoleOnAnothersDatasets) {
  const Grants grants =
      GrantsOf(Company(), ClaimsWith(R"({"groups": ["staff", "sales", "audit"]})")).value();
  const auto role = [&](const char* method, auto request, const char* dataset) -> std::string {
    request.set_dataset(dataset);
    const auto chosen = ChooseGrant(GrantsFor(grants, method).value(), request);
    return chosen.ok() ? RoleName(chosen->role) : "refused";
  };
  EXPECT_EQ(role("Rollback", v1::RollbackRequest(), "sales_eu"), "admin");
  EXPECT_EQ(role("Rollback", v1::RollbackRequest(), "pay"), "refused");
  EXPECT_EQ(role("Publish", v1::PublishRequest(), "pay"), "refused");
  EXPECT_EQ(role("Discard", v1::DiscardRequest(), "pay"), "reviewer");
  EXPECT_EQ(role("Discard", v1::DiscardRequest(), "stock"), "refused");
  EXPECT_EQ(role("GetBatch", v1::GetBatchRequest(), "stock"), "reader");
  EXPECT_EQ(role("ListBatches", v1::ListBatchesRequest(), "sales_eu"), "admin");
  EXPECT_EQ(role("ListBatches", v1::ListBatchesRequest(), ""), "reader");
  EXPECT_THAT(Describe(grants).schemas(), ElementsAre("sales", "ref:read"));
  EXPECT_EQ(Describe(grants).other_grants_size(), 2);
}

TEST(Actors, OnePersonIsKnownUnderANewNameAndNobodyPassesForAnother) {
  const std::string ann = ActorOf("ann@example.com", "company", "1");
  EXPECT_EQ(ann, "ann@example.com (company 6b86b273)");
  EXPECT_TRUE(MayBeSameActor(ann, ActorOf("renamed@example.com", "company", "1")));
  EXPECT_TRUE(MayBeSameActor(ann, ActorOf("1", "company", "1")));
  EXPECT_TRUE(MayBeSameActor(ann, ActorOf("ann@example.com", "company", "pairwise")));
  EXPECT_FALSE(MayBeSameActor(ann, ActorOf("bob@example.com", "company", "2")));
  EXPECT_FALSE(MayBeSameActor(ann, ActorOf("ann@example.com", "partner", "1")));
  EXPECT_FALSE(MayBeSameActor(ann, ActorOf(ann, "partner", ann)));
  EXPECT_FALSE(MayBeSameActor(ann, "ann@example.com"));
}

TEST(Discovery, TheDocumentMustBeTheIssuersOwnAndLeadToHttps) {
  const auto keys_url = [](const char* issuer, const char* url) {
    return KeysUrlIn(json{{"issuer", issuer}, {"jwks_uri", url}}.dump(), Company()).value_or("");
  };
  EXPECT_EQ(keys_url("https://login.example.com", "https://k.example/"), "https://k.example/");
  EXPECT_EQ(keys_url("https://login.example.com/", "https://k.example/"), "");
  for (const char* url : {"http://k.example/", "http://127.0.0.1/", "file:///keys", ""})
    EXPECT_EQ(keys_url("https://login.example.com", url), "") << url;
  EXPECT_TRUE(IsProtectedUrl("http://[::1]:80/"));
}

TEST(IssuersFile, AMistakeIsRefusedWithItsLine) {
  const std::array<const char*, 3> cases[] = {
      {"https://login", "http://login", "line 3: url must be an https URL"},
      {"https://login", "https://me@login", "line 3: url must be an https URL"},
      {".com\n", ".com?a\n", "line 2: an issuer needs a url"},
      {"company", "a (b", "line 2: an issuer needs a name"},
      {"audience: [wapgate, console]", "", "line 2: an issuer needs an audience"},
      {"audience:", "audiences:", "line 4: an issuer has no such key"},
      {"groups: staff,", "", "line 6: a rule needs groups or claims"},
      {"groups: staff,", "claims: {},", "line 6: a rule needs groups or claims"},
      {"groups: staff,", "groups: [],", "line 6: groups is an empty list"},
      {"role: reader", "role: root", "line 6: a rule needs a role"},
      {"[pay]", "'pay,stock'", "line 8: a rule needs datasets"},
      {"[pay]", "[pay], schemas: hr", "line 8: only an admin's rule takes schemas"},
      {"/a.b/ns", "/a~b", "line 10: in the path of a claim"}};
  for (const auto& [sound, mistake, message] : cases) {
    std::string text = kCompany;
    text.replace(text.find(sound), std::string_view(sound).size(), mistake);
    EXPECT_THAT(MessageOf(IssuersIn(text).status()), HasSubstr(message));
  }
  const std::string twice = kCompany + std::string(kCompany).substr(sizeof "issuers:");
  EXPECT_THAT(MessageOf(IssuersIn(twice).status()), HasSubstr("line 11: an earlier issuer"));
  EXPECT_THAT(MessageOf(IssuersIn("issuers: []").status()), HasSubstr("names no issuer"));
}

}  // namespace
}  // namespace wapgate::access
