#include "client/reports/formats/junit.h"

#include <algorithm>
#include <map>
#include <vector>

#include <absl/time/clock.h>

#include "checks/rules.h"
#include "client/reports/formats/markup.h"
#include "client/reports/terminal/batch_report.h"
#include "client/reports/terminal/check_report.h"
#include "client/reports/terminal/style.h"
#include "client/reports/wording/batch_status.h"
#include "client/reports/wording/removals.h"
#include "client/reports/wording/words.h"

namespace wapgate::reports {
namespace {

enum class Ending { kPassed, kFailure, kError, kSkipped };

struct Case {
  std::string group;  // JUnit's class name.
  std::string name;
  Ending ending = Ending::kPassed;
  std::string kind;
  std::string summary;
  std::string details;
};

struct Suite {
  std::string name;
  absl::Time time = absl::Now();
  double seconds = 0;
  std::vector<std::pair<std::string, std::string>> properties;
  std::vector<Case> cases;
  std::string output;

  int64_t CountOf(Ending ending) const {
    return std::count_if(cases.begin(), cases.end(),
                         [&](const Case& each) { return each.ending == ending; });
  }
};

bool OnlyWarns(const v1::CheckResult& result) {
  return (result.status() == v1::CHECK_STATUS_WARNED && !checks::AsksForReview(result)) ||
         (result.status() == v1::CHECK_STATUS_ERRORED && result.on_fail() == v1::ON_FAIL_WARN);
}

Case CaseOf(const v1::Batch& batch, const v1::CheckResult& result) {
  Case out{.group = batch.dataset() + (result.table().empty() ? "" : "." + result.table()),
           .name = result.name(),
           .kind = result.kind(),
           .summary = Found(result),
           .details = DescribeFindings(result, Style(), "")};
  if (result.status() == v1::CHECK_STATUS_PASSED) return out;
  if (result.status() == v1::CHECK_STATUS_SKIPPED) {
    out.ending = Ending::kSkipped;
    out.details.clear();
    return out;
  }

  const bool errored = result.status() == v1::CHECK_STATUS_ERRORED;
  if (!errored && !result.expected().empty()) out.summary += "; expected " + result.expected();
  const std::string& waiver = batch.publication().override_reason();
  if (OnlyWarns(result)) {
    out.details = fmt::format("WARNING: {}\n{}", result.name(), out.details);
  } else if (checks::AsksForReview(result)) {
    out.ending = Ending::kSkipped;
    out.summary =
        (batch.publication().approved() ? "approved: " : "asks for a review: ") + out.summary;
  } else if (!waiver.empty()) {
    out.ending = Ending::kSkipped;
    out.summary = fmt::format("waived by an override ({}): {}", waiver, out.summary);
  } else {
    out.ending = errored ? Ending::kError : Ending::kFailure;
  }
  return out;
}

// One case for the whole batch, for when it has no checks' results, or none explains its rejection.
Case WholeBatchCase(const v1::Batch& batch) {
  const Ending ending = batch.state() == v1::BATCH_STATE_REJECTED ? Ending::kFailure
                        : batch.has_audit()                       ? Ending::kPassed
                                                                  : Ending::kSkipped;
  return {.group = batch.dataset(),
          .name = "audit",
          .ending = ending,
          .kind = "audit",
          .summary = Verdict(batch)};
}

Markup CaseElement(const Case& test, const std::string& name) {
  Markup body;
  const Markup details = Markup::Lines(test.details);
  if (test.ending == Ending::kFailure || test.ending == Ending::kError) {
    body.Add("      <{0} type=\"{1}\" message=\"{2}\">{3}</{0}>\n",
             test.ending == Ending::kError ? "error" : "failure", test.kind, test.summary, details);
  } else {
    if (test.ending == Ending::kSkipped) {
      body.Add("      <skipped message=\"{}\"/>\n", test.summary);
    }
    if (!details.empty()) body.Add("      <system-out>{}</system-out>\n", details);
  }
  // Checks share their scans, so only the suite has a time.
  return Markup::Of("    <testcase classname=\"{}\" name=\"{}\" time=\"0\">\n{}    </testcase>\n",
                    test.group, name, body);
}

Markup TotalsOf(const std::vector<Suite>& suites) {
  Suite all;
  for (const Suite& suite : suites) {
    all.cases.insert(all.cases.end(), suite.cases.begin(), suite.cases.end());
    all.seconds += suite.seconds;
  }
  return Markup::Of(R"(tests="{}" failures="{}" errors="{}" time="{}")", all.cases.size(),
                    all.CountOf(Ending::kFailure), all.CountOf(Ending::kError),
                    fmt::format("{:.3f}", all.seconds));
}

Markup SuiteElement(const Suite& suite) {
  Markup out = Markup::Of("  <testsuite name=\"{}\" {} skipped=\"{}\" timestamp=\"{}\">\n",
                          suite.name, TotalsOf({suite}), suite.CountOf(Ending::kSkipped),
                          absl::FormatTime("%Y-%m-%dT%H:%M:%S", suite.time, absl::UTCTimeZone()));

  Markup properties;
  for (const auto& [name, value] : suite.properties) {
    properties.Add("      <property name=\"{}\" value=\"{}\"/>\n", name, value);
  }
  if (!properties.empty()) out.Add("    <properties>\n{}    </properties>\n", properties);

  // One of the gate's own rules can fail twice, and CI systems keep one case of each name.
  std::map<std::pair<std::string, std::string>, int> uses;
  for (const Case& test : suite.cases) {
    const int use = ++uses[{test.group, test.name}];
    out += CaseElement(test, use == 1 ? test.name : fmt::format("{} ({})", test.name, use));
  }
  if (!suite.output.empty()) {
    out.Add("    <system-out>{}</system-out>\n", Markup::Lines(suite.output));
  }
  out.Add("  </testsuite>\n");
  return out;
}

std::string Document(const std::vector<Suite>& suites) {
  Markup out = Markup::Verbatim(kJunitOpening);
  out.Add(" {}>\n", TotalsOf(suites));
  for (const Suite& suite : suites) out += SuiteElement(suite);
  out.Add("</testsuites>\n");
  return out.text();
}

Suite SuiteOf(const v1::Batch& batch) {
  Suite suite{.name = batch.dataset()};
  const v1::Audit& audit = batch.audit();
  for (const v1::CheckResult& result : audit.results()) {
    suite.cases.push_back(CaseOf(batch, result));
  }
  const bool untold = batch.state() == v1::BATCH_STATE_REJECTED &&
                      suite.CountOf(Ending::kFailure) + suite.CountOf(Ending::kError) == 0;
  if (suite.cases.empty() || untold) suite.cases.push_back(WholeBatchCase(batch));
  if (audit.passed() && checks::NeedsApproval(audit) && !batch.trial()) {
    const bool declined = batch.state() == v1::BATCH_STATE_DISCARDED;
    suite.cases.push_back({.group = batch.dataset(),
                           .name = "approval",
                           .ending = batch.publication().approved() ? Ending::kPassed
                                     : declined                     ? Ending::kFailure
                                                                    : Ending::kSkipped,
                           .kind = "approval",
                           .summary = declined
                                          ? "discarded, not approved"
                                          : "waiting for approval, since " + WaitsBecause(batch)});
  }
  for (const v1::ChangedCheck& check : audit.changed_checks()) {
    suite.cases.push_back({.group = batch.dataset() + "." + check.table(),
                           .name = check.name() + " (as it was when it failed)",
                           .ending = Ending::kSkipped,
                           .summary = DescribeChange(check)});
  }
  if (batch.batch_id().empty() && !batch.trial()) return suite;

  suite.output = DescribeBatch(batch, {.all_partitions = true}, {.suggest = false});
  suite.properties = {
      {"batch", batch.batch_id()},
      {"attempt", std::to_string(batch.attempt())},
      {"state", EnumWord(v1::BatchState_Name(batch.state()), "BATCH_STATE_")},
      {"as_of", Moment(batch.as_of())},
      {"warnings",
       std::to_string(std::count_if(audit.results().begin(), audit.results().end(), OnlyWarns))}};
  if (batch.has_audit()) {
    suite.time = absl::FromUnixSeconds(audit.audited_at().seconds());
    suite.seconds = audit.duration().seconds() + audit.duration().nanos() / 1e9;
    suite.properties.emplace_back("contract_version", std::to_string(audit.contract_version()));
  }
  for (const Removal& removal : Removals(batch)) {
    suite.properties.emplace_back("rows_removed." + removal.table, std::to_string(removal.rows));
  }
  return suite;
}

}  // namespace

std::string JunitReport(const v1::Batch& batch) { return Document({SuiteOf(batch)}); }

std::string JunitReport(const std::vector<v1::Batch>& batches) {
  std::vector<Suite> suites(batches.size());
  std::ranges::transform(batches, suites.begin(), SuiteOf);
  return Document(suites);
}

std::string JunitFailure(const std::string& dataset, const std::string& cause) {
  const std::string name = dataset.empty() ? "wapgate" : dataset;
  return Document({Suite{.name = name,
                         .cases = {{.group = name,
                                    .name = "command",
                                    .ending = Ending::kError,
                                    .kind = "command",
                                    .summary = cause.substr(0, cause.find('\n')),
                                    .details = cause}}}});
}

}  // namespace wapgate::reports
