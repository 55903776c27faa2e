#include "checks/probe.h"

namespace wapgate::checks {
namespace {

v1::CheckResult Unmeasured(v1::CheckResult result, v1::CheckStatus status, const std::string& why) {
  result.set_status(status);
  result.set_message(why);
  return result;
}

}  // namespace

void Probe::AssumeDistinct() {
  const std::string offends = std::exchange(if_distinct, std::nullopt)->offends;
  offenders.condition = offends.empty() ? "false" : offends;
  measurement = WholeMeasurement{
      .query = offends.empty() ? "" : "SELECT count(*) FROM " + rows.Where(offends)};
}

v1::CheckResult Judge(const Probe& probe, const Reading& reading) {
  v1::CheckResult result = Unmeasured(probe.blank, v1::CHECK_STATUS_PASSED, "");
  result.set_rows_checked(reading.rows);
  if (!probe.judge(reading, result)) result.set_status(FailingStatus(result));
  return result;
}

v1::CheckResult Errored(const v1::CheckResult& blank, const std::string& error) {
  return Unmeasured(blank, v1::CHECK_STATUS_ERRORED, error);
}

v1::CheckResult Skipped(const v1::CheckResult& blank, const std::string& why) {
  return Unmeasured(blank, v1::CHECK_STATUS_SKIPPED, why);
}

v1::CheckStatus FailingStatus(const v1::CheckResult& result) {
  const bool passes =
      result.on_fail() == v1::ON_FAIL_WARN || result.on_fail() == v1::ON_FAIL_REVIEW;
  return passes ? v1::CHECK_STATUS_WARNED : v1::CHECK_STATUS_FAILED;
}

}  // namespace wapgate::checks
