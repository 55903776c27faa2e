#include "client/console/named_batch.h"

#include "client/cpp/flows.h"
#include "common/error.h"

namespace wapgate::console {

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
