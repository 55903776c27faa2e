#include "client/cpp/flows.h"

#include <algorithm>
#include <utility>

#include <absl/time/clock.h>

#include "common/error.h"

namespace wapgate::client {
namespace {

// A new contract, or another run of the same batch, can outdate an audit before it is published.
constexpr int kMostAudits = 3;

constexpr absl::Duration kLongestPoll = absl::Seconds(50);  // Within proxies' usual idle limit.
constexpr absl::Duration kFirstPause = absl::Milliseconds(100);
constexpr absl::Duration kLongestPause = absl::Seconds(5);

void Announce(const Delivery& delivery, const std::string& step) {
  if (delivery.on_step) delivery.on_step(step);
}

absl::StatusOr<Outcome> AuditOnceAndPublish(Client& client, const Delivery& delivery,
                                            uint32_t attempt) {
  v1::AuditRequest audit;
  audit.set_dataset(delivery.dataset);
  audit.set_batch_id(delivery.batch_id);
  audit.set_attempt(attempt);
  if (!delivery.parts.empty()) audit.set_expect_parts(static_cast<uint32_t>(delivery.parts.size()));
  Announce(delivery, "Auditing");
  ASSIGN_OR_RETURN(v1::AuditResponse audited, client.Audit(audit));
  const v1::BatchState state = audited.batch().state();
  if (state == v1::BATCH_STATE_REJECTED || state == v1::BATCH_STATE_WAITING ||
      state == v1::BATCH_STATE_PUBLISHED) {
    return Outcome{std::move(*audited.mutable_batch()), state == v1::BATCH_STATE_PUBLISHED};
  }

  v1::PublishRequest publish;
  publish.set_dataset(delivery.dataset);
  publish.set_batch_id(delivery.batch_id);
  publish.set_attempt(audited.batch().attempt());
  publish.set_audit_number(audited.batch().audit().number());
  publish.set_rebase(delivery.rebase);
  Announce(delivery, "Publishing");
  return Publish(client, publish);
}

// For Publish and Approve, which answer with an error unless the batch is served.
template <typename Request, typename Response>
absl::StatusOr<Outcome> OutcomeOf(Client& client, const Request& request,
                                  absl::StatusOr<Response> response) {
  if (response.ok()) return Outcome{std::move(*response->mutable_batch()), response->repeated()};
  const bool rejected = ReasonOf(response.status()) == v1::ERROR_REASON_BATCH_REJECTED;
  if (rejected || ReasonOf(response.status()) == v1::ERROR_REASON_APPROVAL_REQUIRED) {
    absl::StatusOr<v1::Batch> batch = FetchBatch(client, request.dataset(), request.batch_id());
    // Someone may have retried or discarded the batch since; then the report is not this one's.
    if (batch.ok() &&
        batch->state() == (rejected ? v1::BATCH_STATE_REJECTED : v1::BATCH_STATE_WAITING))
      return Outcome{*std::move(batch)};
  }
  return response.status();
}

}  // namespace

absl::StatusOr<Outcome> Run(Client& client, Delivery& delivery) {
  ASSIGN_OR_RETURN(const v1::StoredContract stored, FetchContract(client, delivery.dataset));
  return Run(client, delivery, stored.contract().pattern());
}

absl::StatusOr<Outcome> Run(Client& client, Delivery& delivery, v1::Pattern pattern) {
  if (pattern == v1::PATTERN_TAP || pattern == v1::PATTERN_SIGNAL) {
    ASSIGN_OR_RETURN(v1::LoadResponse loaded, client.Load(delivery));
    return Outcome{std::move(*loaded.mutable_batch()), loaded.repeated()};
  }
  ASSIGN_OR_RETURN(Outcome staged, Stage(client, delivery));
  if (staged.rejected()) return staged;
  if (staged.waiting()) {  // A new audit would outdate the one that a reviewer is reading.
    ASSIGN_OR_RETURN(v1::Batch whole, FetchBatch(client, delivery.dataset, delivery.batch_id,
                                                 staged.batch.attempt()));
    if (whole.state() == v1::BATCH_STATE_WAITING &&
        whole.parts_size() == std::ssize(delivery.parts))
      return Outcome{std::move(whole), true};
  }
  return AuditAndPublish(client, delivery, staged.batch.attempt());
}

absl::StatusOr<Outcome> AuditAndPublish(Client& client, const Delivery& delivery,
                                        uint32_t attempt) {
  for (int audits = 1;; ++audits) {
    absl::StatusOr<Outcome> outcome = AuditOnceAndPublish(client, delivery, attempt);
    if (ReasonOf(outcome.status()) != v1::ERROR_REASON_AUDIT_OUTDATED || audits == kMostAudits) {
      return outcome;
    }
  }
}

absl::StatusOr<Outcome> Stage(Client& client, Delivery& delivery) {
  if (delivery.parts.empty()) return absl::InvalidArgumentError("the delivery has no parts");
  Outcome outcome{.repeated = true};
  google::protobuf::RepeatedPtrField<v1::Part> sent;
  for (size_t index = 0; index < delivery.parts.size() && !outcome.rejected(); ++index) {
    ASSIGN_OR_RETURN(v1::StageBatchResponse staged, client.StageBatch(delivery, index));
    sent.MergeFrom(staged.batch().parts());
    outcome.batch = std::move(*staged.mutable_batch());
    outcome.repeated = outcome.repeated && staged.repeated();
  }
  outcome.batch.mutable_parts()->Swap(&sent);
  return outcome;
}

absl::StatusOr<Outcome> Publish(Client& client, const v1::PublishRequest& request) {
  return OutcomeOf(client, request, client.Publish(request));
}

absl::StatusOr<Outcome> Approve(Client& client, const v1::ApproveRequest& request) {
  return OutcomeOf(client, request, client.Approve(request));
}

absl::StatusOr<Outcome> AwaitDecision(Client& client, const v1::Batch& batch,
                                      absl::Duration timeout) {
  const absl::Time deadline = absl::Now() + timeout;
  for (absl::Duration pause = kFirstPause;; pause = std::min(2 * pause, kLongestPause)) {
    absl::SleepFor(std::min(pause, deadline - absl::Now()));
    const bool last = absl::Now() >= deadline;
    absl::StatusOr<v1::Batch> now =
        FetchBatch(client, batch.dataset(), batch.batch_id(), batch.attempt());
    if (absl::IsUnavailable(now.status()) && !last) continue;  // A wait of days outlasts a restart.
    RETURN_IF_ERROR(now.status());
    Outcome outcome{*std::move(now)};
    const v1::BatchState state = outcome.batch.state();
    if (state == v1::BATCH_STATE_PASSED || state == v1::BATCH_STATE_PUBLISHING) {
      v1::PublishRequest publish;
      publish.set_dataset(batch.dataset());
      publish.set_batch_id(batch.batch_id());
      publish.set_attempt(batch.attempt());
      ASSIGN_OR_RETURN(outcome, Publish(client, publish));
      outcome.repeated = false;
    }
    if (!outcome.waiting() || last) return outcome;
  }
}

absl::StatusOr<v1::StoredContract> FetchContract(Client& client, const std::string& dataset) {
  v1::GetContractRequest request;
  request.set_dataset(dataset);
  ASSIGN_OR_RETURN(v1::GetContractResponse response, client.GetContract(request));
  return std::move(*response.mutable_stored());
}

absl::StatusOr<v1::Batch> FetchBatch(Client& client, const std::string& dataset,
                                     const std::string& batch_id, uint32_t attempt) {
  v1::GetBatchRequest request;
  request.set_dataset(dataset);
  request.set_batch_id(batch_id);
  request.set_attempt(attempt);
  ASSIGN_OR_RETURN(v1::GetBatchResponse response, client.GetBatch(request));
  return std::move(*response.mutable_batch());
}

absl::StatusOr<v1::WaitForSignalResponse> Wait(Client& client, const std::string& dataset,
                                               std::optional<int64_t> after_generation,
                                               absl::Duration timeout) {
  const absl::Time deadline = absl::Now() + timeout;
  v1::WaitForSignalRequest request;
  request.set_dataset(dataset);
  if (after_generation) request.set_after_generation(*after_generation);
  while (true) {
    // Without a cursor, the first call only fetches one: a long call that broke off and was
    // repeated would miss a signal in between.
    const absl::Duration wanted =
        request.has_after_generation() ? deadline - absl::Now() : absl::ZeroDuration();
    const timespec poll = absl::ToTimespec(std::clamp(wanted, absl::Milliseconds(1), kLongestPoll));
    request.mutable_timeout()->set_seconds(poll.tv_sec);
    request.mutable_timeout()->set_nanos(static_cast<int32_t>(poll.tv_nsec));
    ASSIGN_OR_RETURN(v1::WaitForSignalResponse response, client.WaitForSignal(request));
    if (response.has_signal() || absl::Now() >= deadline) return response;
    request.set_after_generation(response.cursor());
  }
}

}  // namespace wapgate::client
