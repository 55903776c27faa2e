#include "checks/offender_digest.h"

#include <algorithm>
#include <set>

#include <absl/strings/str_split.h>
#include <fmt/core.h>

#include "common/digest.h"

namespace wapgate::checks {
namespace {

constexpr int64_t kOffendersListed = 1000;
constexpr size_t kMarkBytes = 16;

// A transform may add the time of day to a row, which stays the same offender.
Names TellingColumns(const Probe& probe, const Subject& subject) {
  if (subject.table->input().transform().empty() || subject.stage == v1::STAGE_INPUT ||
      probe.offenders.columns.empty()) {
    return NamesOf(subject.columns);
  }
  std::set<std::string> names(probe.offenders.columns.begin(), probe.offenders.columns.end());
  names.insert(subject.table->key().begin(), subject.table->key().end());
  return ToNames(names);
}

}  // namespace

std::string OffendersQuery(const Probe& probe, const Subject& subject,
                           const v1::CheckResult& result) {
  const Offenders& offenders = probe.offenders;
  if (result.failures() == 0) return "";
  std::string hashes;
  if (!offenders.groups.empty()) {
    hashes = subject.dialect->HashesOf(offenders.groups, {"label", "badness"});
  } else if (!offenders.query.empty()) {
    hashes = subject.dialect->HashesOf(offenders.query, ToNames(result.sample().columns()));
  } else if (!offenders.condition.empty()) {
    const Names columns = TellingColumns(probe, subject);
    hashes = subject.dialect->HashesOf(fmt::format("(SELECT {} FROM {})", NameList(columns),
                                                   probe.rows.Where(offenders.condition)),
                                       columns);
  } else {
    return "";
  }
  if (result.failures() <= kOffendersListed)
    return fmt::format("{} LIMIT {}", hashes, kOffendersListed + 1);
  return fmt::format("SELECT sum(CAST(hash AS decimal(38, 0))) FROM ({}) hashes (hash)", hashes);
}

std::string DigestOfOffenders(Names marks) {
  for (std::string& mark : marks) mark = Digest::Of(mark).substr(0, kMarkBytes);
  std::ranges::sort(marks);
  const std::string listed = Join(marks, " ");
  return std::ssize(marks) <= kOffendersListed ? listed : Digest::Of(listed);
}

bool AreAmong(const std::string& now, const std::string& seen) {
  const Names these = absl::StrSplit(now, ' ');
  const Names those = absl::StrSplit(seen, ' ');
  return std::ranges::includes(those, these);
}

}  // namespace wapgate::checks
