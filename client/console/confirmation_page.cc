// Asks a person to confirm an action, and then asks the gate to take it.
#include <algorithm>

#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>

#include "checks/rules.h"
#include "client/console/actions.h"
#include "client/console/consequences.h"
#include "client/console/diff_page.h"
#include "client/console/failures.h"
#include "client/console/links.h"
#include "client/console/named_batch.h"
#include "client/cpp/flows.h"
#include "client/reports/html/page_parts.h"
#include "client/reports/terminal/batch_report.h"
#include "client/reports/wording/batch_status.h"
#include "common/address.h"
#include "common/error.h"

namespace wapgate::console {
namespace {

std::string ReasonGiven(const Request& request) {
  return absl::StrReplaceAll(absl::StripAsciiWhitespace(request.Form("reason")), {{"\r\n", "\n"}});
}

Markup Checkbox(const Request& request, const char* name, const char* label) {
  return Markup::Of("<label><input type=\"checkbox\" name=\"{}\"{}> {}</label>\n", name,
                    request.Form(name).empty() ? "" : " checked", label);
}

bool OffersRebase(const Request& request, const absl::Status& refusal) {
  return ReasonOf(refusal) == v1::ERROR_REASON_NOT_FAST_FORWARD || !request.Form("rebase").empty();
}

// Changes if the form's names come to mean another batch, as after a rename, or if a discard would
// take more than it said.
std::string MarkOf(Verb verb, const v1::Batch& batch) {
  const std::string created =
      fmt::format("{}.{}", batch.created_at().seconds(), batch.created_at().nanos());
  if (verb != Verb::kDiscard) return created;
  return fmt::format("{}-{}-{}", created, batch.audit().number(), batch.rows());
}

// They hold what the person had entered, if the form comes back with a `refusal`.
Markup Inputs(const Visit& visit, Verb verb, const v1::Batch& batch, const absl::Status& refusal) {
  const Request& request = visit.request;
  Markup out;
  if (verb == Verb::kApprove) out += ReasonBox(ReasonGiven(request), Reason::kOptional);
  if (verb == Verb::kOverride) {
    out += ReasonBox(ReasonGiven(request), Reason::kRequired);
    const auto is_volume = [](const v1::CheckResult& result) {
      return result.kind() == "volume" && checks::Blocks(result);
    };
    if (visit.HasRole({"admin"}) && std::ranges::any_of(batch.audit().results(), is_volume)) {
      out += Checkbox(request, "reset_baseline",
                      "This volume is the new normal: start its history at this batch");
    }
  }
  if (OffersRebase(request, refusal)) {
    const bool news = ReasonOf(refusal) == v1::ERROR_REASON_NOT_FAST_FORWARD;
    out += Checkbox(
        news ? Request() : request, "rebase",
        "Rebase: also replace newer data, which has a later as_of or else was created later");
  }
  return out;
}

// A page that offers nothing but the way to the batch as it is now.
Response DeadEnd(const Visit& visit, const v1::Batch& batch, const std::string& title, int status,
                 const Markup& why) {
  return Render(
      {.title = title,
       .trail = TrailTo(batch),
       .body = Markup::Of(
           "<div class=\"card confirm\"><h1>{}</h1>\n{}<p>{}</p></div>\n", title, why,
           Anchor(BatchLink(batch.dataset(), batch.batch_id()), "See the batch as it is now")),
       .status = status},
      &visit);
}

struct ShownDiff {
  Markup markup;
  std::string digest;
};

// Fails if the action is sure to be refused, or would approve a diff that cannot be shown.
absl::StatusOr<ShownDiff> DiffToConfirm(const Visit& visit, Verb verb, const v1::Batch& batch) {
  if (verb != Verb::kRollback && (!Publishes(verb) || reports::IsServed(batch))) return ShownDiff();
  const DiffOf of = verb == Verb::kRollback ? DiffOf::kRollback : DiffOf::kBatch;
  const absl::StatusOr<v1::DiffResponse> diff = FetchDiff(*visit.patient, batch, of);
  if (diff.ok())
    return ShownDiff{Section("diff", "What will change", DiffSummary(visit, batch, of, *diff)),
                     diff->digest()};
  if (ForetellsRefusal(verb, diff.status()) ||
      (Publishes(verb) && !batch.audit().diff_digest().empty())) {
    LogIfFault(visit, diff.status());
    return diff.status();
  }
  return ShownDiff{Section("diff", "What will change", OrWhyNot(visit, diff.status()))};
}

// Which audit a form may be about.
enum class AuditShown { kOfLink, kLatest };

// `refusal` is why the form was not taken, if it has been sent.
absl::StatusOr<Response> Confirm(const Visit& visit, const Action& action,
                                 const absl::Status& refusal,
                                 AuditShown shown = AuditShown::kOfLink) {
  ASSIGN_OR_RETURN(const NamedBatch named, FetchNamedBatch(visit));
  const v1::Batch& batch = named.batch;
  ASSIGN_OR_RETURN(const v1::StoredContract current,
                   client::FetchContract(*visit.gate, batch.dataset()));
  const std::string title = fmt::format("{}: {}", action.label, reports::Subject(batch));

  absl::Status possible = shown == AuditShown::kLatest && !named.superseded()
                              ? absl::OkStatus()
                              : RequireAsSeen(visit, named);
  possible.Update(RequireOffered(visit, action, named, current));
  ShownDiff diff;
  if (possible.ok()) {
    absl::StatusOr<ShownDiff> found = DiffToConfirm(visit, action.verb, batch);
    possible = found.status();
    if (found.ok()) diff = *std::move(found);
  }
  if (!possible.ok()) {
    // The gate's words come first, unless these say the same and who can mend it.
    Markup why;
    if (!refusal.ok() && ReasonOf(refusal) != ReasonOf(possible)) why = Alert(PlainWords(refusal));
    why += Alert(PlainWords(possible));
    if (const std::string reason = ReasonGiven(visit.request); !reason.empty())
      why.Add("<p class=\"verdict\"><span class=\"dim\">You had written:</span> {}</p>\n",
              Markup::Lines(reason));
    return DeadEnd(visit, batch, title, HttpStatusOf(refusal.ok() ? possible : refusal), why);
  }
  const Markup form = Markup::Of(
      "<form class=\"card confirm\" method=\"post\" action=\"{}\"><h1>{}</h1>\n{}{}{}{}"
      "<p class=\"buttons\"><button class=\"{}\">{}</button> {}</p></form>\n",
      fmt::format("{}&seen={}&generation={}&diff={}", ActionLink(action, batch),
                  MarkOf(action.verb, batch), current.generation(), PercentEncode(diff.digest)),
      title, refusal.ok() ? Markup() : Alert(PlainWords(refusal)),
      Consequences(action.verb, batch, current.contract(), OffersRebase(visit.request, refusal)),
      diff.markup, Inputs(visit, action.verb, batch, refusal), action.button, action.label,
      Anchor(AttemptLink("/batch", batch), "Cancel"));
  return Render({.title = title,
                 .trail = TrailTo(batch),
                 .body = form,
                 .status = refusal.ok() ? 200 : HttpStatusOf(refusal)},
                &visit);
}

// The gate reads 0 as "whichever is the latest", which is not what anyone has confirmed.
absl::StatusOr<uint32_t> SeenNumber(const Request& request, const std::string& name) {
  ASSIGN_OR_RETURN(const uint32_t number, request.Number(name));
  if (number > 0) return number;
  return absl::InvalidArgumentError(
      fmt::format("the form does not name the {} that you saw", name));
}

template <typename Message>
absl::StatusOr<Message> AboutAttempt(const Request& request) {
  Message message;
  ASSIGN_OR_RETURN(*message.mutable_dataset(), request.Required("dataset"));
  ASSIGN_OR_RETURN(*message.mutable_batch_id(), request.Required("id"));
  ASSIGN_OR_RETURN(const uint32_t attempt, SeenNumber(request, "attempt"));
  message.set_attempt(attempt);
  return message;
}

template <typename Answer>
absl::StatusOr<client::Outcome> OutcomeOf(const absl::StatusOr<Answer>& answer) {
  RETURN_IF_ERROR(answer.status());
  return client::Outcome{answer->batch(), answer->repeated()};
}

// A request that covers the attempt, the audit and the diff of the form.
template <typename Message>
absl::StatusOr<Message> AboutWhatWasShown(const Request& request, client::Client& gate) {
  ASSIGN_OR_RETURN(auto message, AboutAttempt<Message>(request));
  ASSIGN_OR_RETURN(const uint32_t audit, SeenNumber(request, "audit"));
  message.set_audit_number(audit);
  message.set_diff_digest(request.Query("diff"));
  if (!request.Form("rebase").empty()) {
    // Without it, the gate names what has been published since the form was shown.
    ASSIGN_OR_RETURN(const v1::StoredContract now, client::FetchContract(gate, message.dataset()));
    message.set_rebase(request.Query("generation") == std::to_string(now.generation()));
  }
  return message;
}

absl::StatusOr<client::Outcome> AskToApprove(const Request& request, client::Client& gate) {
  ASSIGN_OR_RETURN(auto approve, AboutWhatWasShown<v1::ApproveRequest>(request, gate));
  approve.set_comment(ReasonGiven(request));
  return OutcomeOf(gate.Approve(approve));
}

absl::StatusOr<client::Outcome> AskToPublish(const Request& request, Verb verb,
                                             client::Client& gate) {
  ASSIGN_OR_RETURN(auto publish, AboutWhatWasShown<v1::PublishRequest>(request, gate));
  publish.set_as_audited(true);
  if (verb == Verb::kOverride) {
    publish.set_override_reason(ReasonGiven(request));
    publish.set_reset_baseline(!request.Form("reset_baseline").empty());
    if (publish.override_reason().empty()) {
      return absl::InvalidArgumentError("an override needs a reason");
    }
  }
  return OutcomeOf(gate.Publish(publish));
}

// The call names no attempt, and would seal a new one that is still staging.
absl::StatusOr<client::Outcome> AskToAudit(const Visit& visit, const Action& action,
                                           const NamedBatch& named, client::Client& gate) {
  RETURN_IF_ERROR(SeenNumber(visit.request, "attempt").status());
  RETURN_IF_ERROR(RequireAsSeen(visit, named));
  ASSIGN_OR_RETURN(const v1::StoredContract current,
                   client::FetchContract(gate, named.batch.dataset()));
  RETURN_IF_ERROR(RequireOffered(visit, action, named, current));
  v1::AuditRequest request;
  request.set_dataset(named.batch.dataset());
  request.set_batch_id(named.batch.batch_id());
  ASSIGN_OR_RETURN(const v1::AuditResponse audited, gate.Audit(request));
  return client::Outcome{audited.batch()};
}

// What the gate does not check by itself.
absl::Status RequireAsConfirmed(const Request& request, Verb verb, const v1::Batch& batch) {
  const std::string seen = request.Query("seen");
  if (!seen.empty() && seen != MarkOf(verb, batch)) {
    return Error(v1::ERROR_REASON_AUDIT_OUTDATED,
                 "nothing was done, since the batch is no longer as that form described it");
  }
  if (Publishes(verb) && reports::IsPending(batch) && !batch.audit().diff_digest().empty() &&
      request.Query("diff").empty())
    return absl::InvalidArgumentError("the form does not name the diff that you saw");
  if (verb != Verb::kOverride || !reports::IsPending(batch) || !batch.audit().passed())
    return absl::OkStatus();
  return Error(v1::ERROR_REASON_WRONG_STATE, "the batch has passed, and needs no override");
}

absl::StatusOr<client::Outcome> AskGate(const Visit& visit, const Action& action,
                                        const NamedBatch& named, client::Client& gate) {
  RETURN_IF_ERROR(RequireAsConfirmed(visit.request, action.verb, named.batch));
  if (action.verb == Verb::kAudit) return AskToAudit(visit, action, named, gate);
  if (action.verb == Verb::kDiscard) {
    ASSIGN_OR_RETURN(const auto discard, AboutAttempt<v1::DiscardRequest>(visit.request));
    return OutcomeOf(gate.Discard(discard));
  }
  if (action.verb == Verb::kRollback) {
    ASSIGN_OR_RETURN(const auto rollback, AboutAttempt<v1::RollbackRequest>(visit.request));
    return OutcomeOf(gate.Rollback(rollback));
  }
  if (action.verb == Verb::kApprove) return AskToApprove(visit.request, gate);
  return AskToPublish(visit.request, action.verb, gate);
}

// Whether the record is as this form would have left it, as after a double click.
bool IsOwnDoing(const Visit& visit, Verb verb, const v1::Batch& batch) {
  const v1::Publication& publication = batch.publication();
  if (verb == Verb::kDiscard) return batch.discarded_by() == visit.caller.name();
  if (verb == Verb::kRollback) return publication.rolled_back_by() == visit.caller.name();
  return publication.published_by() == visit.caller.name() &&
         (verb == Verb::kApprove ? publication.approval_comment()
                                 : publication.override_reason()) == ReasonGiven(visit.request);
}

}  // namespace

absl::StatusOr<Response> ConfirmationPage(const Visit& visit, const Action& action) {
  return Confirm(visit, action, absl::OkStatus());
}

absl::StatusOr<Response> TakeAction(Visit& visit, const Action& action, client::Client& gate) {
  ASSIGN_OR_RETURN(const NamedBatch named, FetchNamedBatch(visit));
  const absl::StatusOr<client::Outcome> outcome = AskGate(visit, action, named, gate);
  if (HttpStatusOf(outcome.status()) == 503) return outcome.status();
  visit.Renew();
  if (!outcome.ok()) {
    LogIfFault(visit, outcome.status());
    // The gate has audited again during this call, and counts other rows than the form did.
    const bool recounted = ReasonOf(outcome.status()) == v1::ERROR_REASON_AUDIT_OUTDATED &&
                           RequireAsSeen(visit, named).ok();
    return Confirm(visit, action, outcome.status(),
                   recounted ? AuditShown::kLatest : AuditShown::kOfLink);
  }
  const v1::Batch& batch = outcome->batch;
  if (!outcome->repeated || IsOwnDoing(visit, action.verb, batch))
    return SeeOther(AttemptLink("/batch", batch));
  return DeadEnd(visit, batch, "Already " + reports::StateWords(batch.state()), 200,
                 Notice("skipped", Markup::Of("This changed nothing: it had been done already. The "
                                              "batch's log says by whom, and why.")));
}

}  // namespace wapgate::console
