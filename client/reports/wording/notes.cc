#include "client/reports/wording/notes.h"

#include <fmt/core.h>

#include "checks/rules.h"
#include "client/reports/wording/batch_status.h"
#include "client/reports/wording/text.h"
#include "client/reports/wording/words.h"

namespace wapgate::reports {
namespace {

constexpr size_t kNoteWidth = 60;

}  // namespace

std::string NoteOn(const v1::Batch& batch) {
  std::string failed;
  int warnings = 0;
  for (const v1::CheckResult& result : batch.audit().results()) {
    if (result.status() == v1::CHECK_STATUS_WARNED && !checks::AsksForReview(result)) ++warnings;
    if (result.status() == v1::CHECK_STATUS_FAILED || result.status() == v1::CHECK_STATUS_ERRORED) {
      failed += (failed.empty() ? "" : ", ") + Printable(result.name());
    }
  }
  std::string note;
  const auto add = [&](const std::string& text) { note += (note.empty() ? "" : "; ") + text; };
  if (batch.attempt() > 1) add(fmt::format("attempt {}", batch.attempt()));
  if (!batch.publication().override_reason().empty()) add("overridden");
  if (batch.publication().approved()) add("approved");
  if (batch.state() == v1::BATCH_STATE_WAITING) add("needs approval: " + WaitsBecause(batch));
  for (const v1::ChangedCheck& check : batch.audit().changed_checks())
    add(Printable(check.name()) + (check.after().empty() ? " removed" : " changed") +
        " after it failed");
  if (batch.pruned()) add("pruned");
  if (batch.has_publication() && !batch.publication().signalled() &&
      batch.state() != v1::BATCH_STATE_ROLLED_BACK) {
    add("signal held back");
  }
  if (warnings > 0) add(Count(warnings, "warning"));
  if (!failed.empty()) add("failed " + Shorten(failed, kNoteWidth));
  return note;
}

std::string ReasonFor(const v1::FailedRow& row) {
  std::string reason = Printable(row.reason());
  // The reason for a row that could not be parsed opens with its place in the part.
  if (row.line() > 0) reason = fmt::format("part {}, {}", Printable(row.part()), reason);
  return row.quarantined() ? "quarantined: " + reason : reason;
}

}  // namespace wapgate::reports
