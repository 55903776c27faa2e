#include "client/console/named_batch.h"

#include <algorithm>

#include "checks/rules.h"
#include "client/cpp/flows.h"
#include "client/reports/wording/batch_status.h"
#include "common/actor.h"
#include "common/error.h"

namespace wapgate::console {
namespace {

bool WasStagedBy(const std::string& name, const v1::Batch& attempt) {
  // An audit is what takes in the rows of an outside writer.
  const bool written_outside = !attempt.writer_schema().empty() || !attempt.branch().empty();
  const auto is_them = [&](const std::string& actor) { return MayBeSameActor(actor, name); };
  return is_them(attempt.created_by()) ||
         std::ranges::any_of(attempt.parts(), is_them, &v1::Part::staged_by) ||
         (written_outside && attempt.audit().number() == 1 &&
          is_them(attempt.audit().audited_by()));
}

}  // namespace

absl::StatusOr<NamedBatch> FetchNamedBatch(const Visit& visit) {
  ASSIGN_OR_RETURN(const std::string dataset, visit.request.Required("dataset"));
  ASSIGN_OR_RETURN(const std::string id, visit.request.Required("id"));
  ASSIGN_OR_RETURN(const uint32_t attempt, visit.request.Number("attempt"));
  NamedBatch named;
  ASSIGN_OR_RETURN(named.batch, client::FetchBatch(*visit.gate, dataset, id));
  named.latest_attempt = named.batch.attempt();
  if (attempt != 0 && attempt != named.latest_attempt) {
    ASSIGN_OR_RETURN(named.batch, client::FetchBatch(*visit.gate, dataset, id, attempt));
  }
  const std::string& visitor = visit.caller.name();
  if (visitor.empty() || !reports::IsPending(named.batch) ||
      !checks::NeedsApproval(named.batch.audit()))
    return named;
  named.own_work = WasStagedBy(visitor, named.batch);
  for (uint32_t number = 1; number < named.batch.attempt() && !named.own_work; ++number) {
    ASSIGN_OR_RETURN(const v1::Batch earlier, client::FetchBatch(*visit.gate, dataset, id, number));
    named.own_work = WasStagedBy(visitor, earlier);
  }
  return named;
}

absl::Status RequireAsSeen(const Visit& visit, const NamedBatch& named) {
  if (named.superseded()) {
    return Error(v1::ERROR_REASON_AUDIT_OUTDATED,
                 "you were reading attempt {}, and the batch has been sent again since; read the "
                 "report of attempt {}",
                 named.batch.attempt(), named.latest_attempt);
  }
  ASSIGN_OR_RETURN(const uint32_t seen, visit.request.Number("audit"));
  if (seen == 0 || seen == named.batch.audit().number()) return absl::OkStatus();
  return Error(v1::ERROR_REASON_AUDIT_OUTDATED,
               "you were reading audit {}, and the batch has been audited again since; read the "
               "report of audit {}",
               seen, named.batch.audit().number());
}

absl::Status RequireUnchanged(client::Client& gate, const v1::Batch& batch) {
  ASSIGN_OR_RETURN(const v1::Batch now,
                   client::FetchBatch(gate, batch.dataset(), batch.batch_id()));
  if (now.attempt() == batch.attempt() && now.audit().number() == batch.audit().number() &&
      now.state() == batch.state()) {
    return absl::OkStatus();
  }
  return Error(v1::ERROR_REASON_AUDIT_OUTDATED,
               "the batch changed while its rows were being read; read its report again");
}

}  // namespace wapgate::console
