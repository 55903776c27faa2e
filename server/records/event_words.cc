#include "server/records/event_words.h"

#include <fmt/core.h>

#include "checks/contract/difference.h"
#include "checks/contract/settings.h"
#include "checks/rules.h"

namespace wapgate::records {
namespace {

v1::Event EventOf(const v1::Batch& batch, v1::EventKind kind, const std::string& actor) {
  v1::Event event;
  event.set_dataset(batch.dataset());
  event.set_kind(kind);
  event.set_actor(actor);
  event.set_batch_id(batch.batch_id());
  event.set_attempt(batch.attempt());
  return event;
}

void RestOn(const v1::Audit& audit, v1::Event& event) {
  event.set_audit_number(audit.number());
  event.set_contract_version(audit.contract_version());
  *event.mutable_changed_checks() = audit.changed_checks();
  for (const v1::CheckResult& result : audit.results()) {
    if (!checks::HoldsBack(result)) continue;
    v1::CheckName& check =
        checks::Blocks(result) ? *event.add_failed_checks() : *event.add_review_checks();
    check.set_table(result.table());
    check.set_name(result.name());
  }
}

std::string FailedChecks(const v1::Event& event) {
  return checks::Join(FullNames(event.failed_checks()), ", ");
}

std::string ReviewedChecks(const v1::Event& event) {
  return checks::Join(FullNames(event.review_checks()), ", ");
}

std::string WhyItWaits(const v1::Audit& audit, const v1::Event& event) {
  if (event.kind() != v1::EVENT_KIND_WAITING) return "";
  if (!event.review_checks().empty()) return ", asks for a review of " + ReviewedChecks(event);
  return audit.approval_cause() == v1::APPROVAL_CAUSE_CONTRACT
             ? ", which requires approval"
             : "; it still needs the approval that an earlier version asked for";
}

std::string AfterChanges(const v1::Event& event) {
  std::string text;
  for (const v1::ChangedCheck& check : event.changed_checks()) {
    text += fmt::format("; {}.{} was {} after the batch had failed it", check.table(), check.name(),
                        check.after().empty() ? "removed" : "changed");
  }
  return text;
}

std::string DifferenceInWords(const v1::Difference& difference) {
  const std::string what = fmt::format("{} {} {}", checks::YamlName(difference.kind()),
                                       difference.subject(), checks::FullName(difference));
  if (difference.kind() != v1::DIFFERENCE_KIND_CHANGED)
    return fmt::format("{}: {}{}", what, difference.before(), difference.after());
  return fmt::format("{}: from {} to {}", what, difference.before(), difference.after());
}

}  // namespace

v1::Event ContractEvent(const v1::StoredContract& stored, const v1::StoredContract& before) {
  v1::Event event;
  event.set_kind(stored.dropped() ? v1::EVENT_KIND_DROPPED : v1::EVENT_KIND_APPLIED);
  *event.mutable_happened_at() = stored.applied_at();
  event.set_actor(stored.applied_by());
  event.set_contract_version(stored.version());
  std::string summary = stored.dropped() ? "the dataset has ended"
                                         : fmt::format("contract version {}", stored.version());
  if (before.version() != 0) {
    for (v1::Difference& difference : checks::Differences(before.contract(), stored.contract())) {
      summary += "\n" + DifferenceInWords(difference);
      *event.add_differences() = std::move(difference);
    }
  }
  event.set_summary(summary);
  return event;
}

v1::Event OpenedEvent(const v1::Batch& batch) {
  v1::Event event = EventOf(batch, v1::EVENT_KIND_OPENED, batch.created_by());
  *event.mutable_happened_at() = batch.created_at();
  event.set_summary(fmt::format("attempt {}", batch.attempt()));
  return event;
}

v1::Event AuditEvent(const v1::Batch& batch, const v1::Audit& audit, bool served) {
  const v1::EventKind kind = !audit.passed()                ? v1::EVENT_KIND_REJECTED
                             : checks::NeedsApproval(audit) ? v1::EVENT_KIND_WAITING
                                                            : v1::EVENT_KIND_PASSED;
  v1::Event event = EventOf(batch, kind, audit.audited_by());
  *event.mutable_happened_at() = audit.audited_at();
  RestOn(audit, event);
  event.set_served(served && !audit.passed());
  event.set_summary(fmt::format(
      "audit {}, by contract version {}{}{}{}", audit.number(), audit.contract_version(),
      audit.passed() ? WhyItWaits(audit, event) : ", failed " + FailedChecks(event),
      event.served() ? "; its rows are served, with no signal" : "", AfterChanges(event)));
  return event;
}

std::vector<v1::Event> PublicationEvents(const v1::Batch& batch, const v1::Audit& audit,
                                         const v1::Publication& publication, bool signal_held) {
  v1::Event published = EventOf(batch, v1::EVENT_KIND_PUBLISHED, publication.published_by());
  RestOn(audit, published);
  published.set_generation(publication.generation());
  published.set_signal_held(signal_held);
  const std::string& reason = publication.override_reason();
  published.set_override_reason(reason);
  published.set_summary(
      fmt::format("generation {}, on audit {}{}{}{}", publication.generation(), audit.number(),
                  reason.empty() ? "" : ", by override",
                  signal_held ? "; an earlier rejected batch holds its signal back" : "",
                  AfterChanges(published)));
  std::vector<v1::Event> events;
  if (publication.approved()) {
    v1::Event& approved = events.emplace_back(published);
    approved.set_kind(v1::EVENT_KIND_APPROVED);
    const std::string& comment = publication.approval_comment();
    approved.set_summary(fmt::format("audit {}{}{}{}", audit.number(),
                                     approved.review_checks().empty()
                                         ? ""
                                         : ", with the failures of " + ReviewedChecks(approved),
                                     approved.actor().empty() ? ", on a server without tokens" : "",
                                     comment.empty() ? "" : ": " + comment));
  }
  if (!reason.empty()) {
    v1::Event& overridden = events.emplace_back(published);
    overridden.set_kind(v1::EVENT_KIND_OVERRIDDEN);
    overridden.set_summary(fmt::format(
        "waived {} in audit {}{}: {}", audit.passed() ? "no check" : FailedChecks(overridden),
        audit.number(), publication.reset_baseline() ? ", and reset the baseline" : "", reason));
  }
  events.push_back(std::move(published));
  return events;
}

v1::Event RollbackEvent(const v1::Batch& batch, int64_t generation, const std::string& actor) {
  v1::Event event = EventOf(batch, v1::EVENT_KIND_ROLLED_BACK, actor);
  event.set_generation(generation);
  event.set_summary(fmt::format("generation {}", generation));
  return event;
}

v1::Event DiscardEvent(const v1::Batch& batch, DiscardCause cause, const std::string& actor) {
  v1::Event event = EventOf(batch, v1::EVENT_KIND_DISCARDED, actor);
  event.set_summary(cause == DiscardCause::kCall        ? "its rows are dropped"
                    : cause == DiscardCause::kRetention ? "keep_unpublished has ended"
                                                        : "at this time or later");
  return event;
}

}  // namespace wapgate::records
