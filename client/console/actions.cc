#include "client/console/actions.h"

#include <absl/time/clock.h>

#include "checks/contract/settings.h"
#include "client/console/diff_page.h"
#include "client/console/links.h"
#include "client/reports/html/page_parts.h"
#include "client/reports/terminal/next_steps.h"
#include "client/reports/wording/batch_status.h"
#include "common/duration.h"
#include "common/error.h"

namespace wapgate::console {
namespace {

constexpr Action kActions[] = {
    {Verb::kApprove, "/approve", "Approve", "a reviewer or an admin", "primary"},
    {Verb::kOverride, "/override", "Publish with an override", "a reviewer or an admin", "danger"},
    {Verb::kPublish, "/publish", "Publish", "a writer or an admin", "primary"},
    {Verb::kAudit, "/audit", "Audit again", "a writer or an admin", "primary"},
    {Verb::kDiscard, "/discard", "Discard", "a reviewer, a writer or an admin", "danger"},
    {Verb::kRollback, "/rollback", "Roll back", "an admin", "danger"},
};

bool IsAllowed(const Visit& visit, Verb verb) {
  switch (verb) {
    case Verb::kApprove:
    case Verb::kOverride:
      return visit.HasRole({"reviewer", "admin"});
    case Verb::kPublish:
    case Verb::kAudit:
      return visit.HasRole({"writer", "admin"});
    case Verb::kDiscard:
      return visit.HasRole({"reviewer", "writer", "admin"});
    case Verb::kRollback:
      return visit.HasRole({"admin"});
  }
  return false;
}

// A staging batch is not audited from here: that would seal it while parts may be on their way.
bool IsAuditedAndOpen(const v1::Batch& batch, const v1::StoredContract& current) {
  return reports::IsPending(batch) && batch.has_audit() && !current.dropped() &&
         reports::IsKeptWhole(batch, current.contract());
}

// Why the gate would not publish on this audit. Empty if it would, going by the console's clock.
std::string WhyOutdated(const v1::Batch& batch, const v1::StoredContract& current) {
  if (!IsAuditedAndOpen(batch, current)) return "";
  const v1::Audit& audit = batch.audit();
  if (audit.contract_version() != current.version()) {
    return fmt::format("it went by version {} of the contract, which is now at version {}",
                       audit.contract_version(), current.version());
  }
  if (batch.state() == v1::BATCH_STATE_WAITING) return "";  // An approval renews it.
  const absl::Duration ttl = checks::AuditTtl(current.contract());
  const absl::Time audited = absl::FromUnixSeconds(audit.audited_at().seconds()) +
                             absl::Nanoseconds(audit.audited_at().nanos());
  if (absl::Now() - audited <= ttl) return "";
  return "it is older than the contract's audit_ttl of " + wapgate::FormatDuration(ttl);
}

std::string OutdatedAudit(const Visit& visit, const std::string& why) {
  return fmt::format("the audit is outdated: {}. The batch cannot be published until {} it again",
                     why,
                     IsAllowed(visit, Verb::kAudit) ? "you audit" : "a writer or an admin audits");
}

std::string WhyNoOverride(const v1::Batch& batch, const v1::StoredContract& current) {
  if (!IsAuditedAndOpen(batch, current)) return "the gate does not hold all its rows";
  for (const v1::AuditedTable& table : batch.audit().tables()) {
    if (!table.refusing_index().empty())
      return fmt::format(
          "it would put the same key twice in table {}, whose unique index {} refuses that",
          table.table(), table.refusing_index());
  }
  return "it failed one of the rules that cannot be waived";
}

// Whether the batch's state allows it, whoever asks.
bool Applies(Verb verb, const v1::Batch& batch, const v1::StoredContract& current) {
  switch (verb) {
    case Verb::kApprove:
      return batch.state() == v1::BATCH_STATE_WAITING;
    case Verb::kOverride:
      return IsAuditedAndOpen(batch, current) &&
             reports::CanBeOverridden(batch, current.contract());
    case Verb::kPublish:
      return batch.state() == v1::BATCH_STATE_PASSED;
    case Verb::kAudit:
      return IsAuditedAndOpen(batch, current);
    case Verb::kDiscard:
      return reports::IsPending(batch) && !batch.has_publication();
    case Verb::kRollback:
      return reports::IsServed(batch) && batch.publication().undo_kept() &&
             batch.state() != v1::BATCH_STATE_PUBLISHING;
  }
  return false;
}

// A dry run takes a rollback's locks, so a page asks for one only after the dataset has moved on.
absl::Status ForeseeRollback(const Visit& visit, const v1::Batch& batch,
                             const v1::StoredContract& current) {
  if (batch.publication().generation() == current.generation()) return absl::OkStatus();
  return FetchDiff(*visit.gate, batch, DiffOf::kRollback).status();
}

}  // namespace

bool Publishes(Verb verb) {
  return verb == Verb::kApprove || verb == Verb::kOverride || verb == Verb::kPublish;
}

bool ForetellsRefusal(Verb verb, const absl::Status& diff) {
  const v1::ErrorReason reason = ReasonOf(diff);
  if (verb == Verb::kRollback) return reason == v1::ERROR_REASON_ROLLBACK_REFUSED;
  return Publishes(verb) &&
         (reason == v1::ERROR_REASON_NOT_FAST_FORWARD ||
          reason == v1::ERROR_REASON_COLUMNS_CHANGED || reason == v1::ERROR_REASON_AUDIT_OUTDATED);
}

const Action* ActionAt(std::string_view path) {
  for (const Action& action : kActions) {
    if (action.path == path) return &action;
  }
  return nullptr;
}

std::string ActionLink(const Action& action, const v1::Batch& batch) {
  const bool names_audit = Publishes(action.verb);
  return AttemptLink(action.path, batch,
                     {{"audit", names_audit ? std::to_string(batch.audit().number()) : ""}});
}

absl::Status RequireOffered(const Visit& visit, const Action& action, const NamedBatch& named,
                            const v1::StoredContract& current) {
  const v1::Batch& batch = named.batch;
  if (!IsAllowed(visit, action.verb)) {
    return Error(v1::ERROR_REASON_NOT_PERMITTED, "\"{}\" is for {}, and your token is a {}'s",
                 action.label, action.who, visit.caller.role());
  }
  if (!Applies(action.verb, batch, current)) {
    if (action.verb == Verb::kOverride && batch.state() == v1::BATCH_STATE_REJECTED)
      return Error(v1::ERROR_REASON_WRONG_STATE, "no override can publish this batch: {}",
                   WhyNoOverride(batch, current));
    return Error(v1::ERROR_REASON_WRONG_STATE, "\"{}\" does not apply to this batch, which is {}",
                 action.label, reports::StateWords(batch.state()));
  }
  if (named.own_work && Publishes(action.verb))
    return Error(v1::ERROR_REASON_NOT_PERMITTED,
                 "you staged this batch, so someone else must approve it");
  const std::string why = WhyOutdated(batch, current);
  if (why.empty() || !Publishes(action.verb)) return absl::OkStatus();
  return MakeError(v1::ERROR_REASON_AUDIT_OUTDATED, OutdatedAudit(visit, why));
}

Markup Offers(const Visit& visit, const NamedBatch& named, const v1::StoredContract& current,
              const absl::Status& diff) {
  const v1::Batch& batch = named.batch;
  Markup out;
  const std::string outdated = WhyOutdated(batch, current);
  if (!outdated.empty()) {
    out += Notice("warned", Markup::Lines(Sentence(OutdatedAudit(visit, outdated))));
  } else if (batch.state() == v1::BATCH_STATE_REJECTED &&
             !Applies(Verb::kOverride, batch, current)) {
    out += Notice("skipped", Markup::Of("No override can publish this batch: {}.",
                                        WhyNoOverride(batch, current)));
  }
  Markup buttons;
  for (const Action& action : kActions) {
    const absl::Status offered = RequireOffered(visit, action, named, current);
    const absl::Status foreseen = offered.ok() && action.verb == Verb::kRollback
                                      ? ForeseeRollback(visit, batch, current)
                                      : diff;
    if (offered.ok() && ForetellsRefusal(action.verb, foreseen)) {
      out += Notice("skipped",
                    Markup::Lines(Sentence(
                        (Publishes(action.verb) ? "it cannot be published as it is: " : "") +
                        MessageOf(foreseen))));
    } else if (offered.ok()) {
      buttons.Add(R"(<a class="button{}" href="{}">{}…</a>)",
                  action.verb == Verb::kPublish || action.verb == Verb::kApprove ? " primary" : "",
                  ActionLink(action, batch), action.label);
    } else if (Publishes(action.verb) && Applies(action.verb, batch, current) && outdated.empty()) {
      buttons.Add(R"(<span class="dim">{}</span>)", Sentence(MessageOf(offered)));
    }
  }
  if (reports::IsServed(batch) && !batch.publication().undo_kept()) {
    buttons.Add(
        R"(<span class="dim">Its undo data is no longer kept, so it has no diff and cannot be rolled back.</span>)");
  }
  if (!buttons.empty()) out.Add(R"(<p class="buttons">{}</p>)", buttons);
  return out.empty() ? out : Markup::Of("<div id=\"actions\">{}</div>\n", out);
}

}  // namespace wapgate::console
