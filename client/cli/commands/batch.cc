// The commands that move a batch through its life.
#include <algorithm>

#include <absl/time/clock.h>
#include <fmt/core.h>

#include "client/cli/commands.h"
#include "client/cli/files/arguments.h"
#include "client/cpp/outside_writer.h"
#include "client/reports/terminal/batch_report.h"

namespace wapgate::cli {
namespace {

template <typename Request>
Request RequestFor(const Options& options) {
  Request request;
  request.set_dataset(options.dataset);
  request.set_batch_id(options.batch);
  return request;
}

// `contract` is null if the command has not needed it so far.
absl::StatusOr<Exit> Report(Invocation& call, const client::Outcome& outcome,
                            const v1::Contract* contract = nullptr) {
  call.RecordVerdict(outcome.batch);
  reports::ReportContext context{.repeated = outcome.repeated, .upload = TypedUpload(call.options)};
  if (contract != nullptr) {
    context.contract = *contract;
  } else if (outcome.rejected() && !context.upload && !call.options.json) {
    // Only the suggestions need the contract, so the verdict is printed even if this fails.
    const auto stored = client::FetchContract(call.client(), call.options.dataset);
    call.WarnIfFailed(stored.status());
    context.suggest = stored.ok();
    if (stored.ok()) context.contract = stored->contract();
  }
  return call.Answer(outcome.batch,
                     reports::DescribeBatch(outcome.batch, call.terminal.style(), context),
                     outcome.rejected() ? Exit::kRejected : Exit::kDone);
}

// Gives the delivery an id if it has none, and a progress bar.
void Announce(Invocation& call, client::Delivery& delivery) {
  if (delivery.batch_id.empty()) {
    delivery.batch_id = client::NewBatchId(absl::Now());
    call.terminal.Note(fmt::format("batch {}\n", delivery.batch_id));
  }
  call.options.batch = delivery.batch_id;
  delivery.on_progress = [&call, &delivery](size_t part, client::Position position) {
    call.terminal.Progress(delivery.parts[part].label, position);
  };
  delivery.on_step = [&call](const std::string& step) { call.terminal.Step(step); };
}

absl::StatusOr<client::Outcome> RunStagedSnapshots(client::Client& client,
                                                   const client::Delivery& delivery) {
  ASSIGN_OR_RETURN(client::Outcome opened, client::BeginWriting(client, delivery));
  if (opened.rejected()) return opened;
  return client::FinishWriting(client, delivery, opened.batch);
}

// `stage` with no file. A repeat keeps what has been written to the branch.
absl::StatusOr<Exit> OpenBranch(Invocation& call, client::Delivery& delivery) {
  ASSIGN_OR_RETURN(const v1::StoredContract stored,
                   client::FetchContract(call.client(), delivery.dataset));
  if (stored.contract().lake().empty())
    return absl::InvalidArgumentError("FILE is required, except for a dataset in a lake.");
  Announce(call, delivery);
  ASSIGN_OR_RETURN(const v1::StageBatchResponse opened,
                   call.client().OpenSchema(client::BatchHeaderOf(delivery)));
  return Report(call, {opened.batch(), opened.repeated()}, &stored.contract());
}

}  // namespace

absl::StatusOr<Exit> RunCommand(Invocation& call) {
  if (call.options.each) return RunEachCommand(call);
  ASSIGN_OR_RETURN(client::Delivery delivery, OpenDelivery(call.options));
  ASSIGN_OR_RETURN(const v1::StoredContract stored,
                   client::FetchContract(call.client(), delivery.dataset));
  RETURN_IF_ERROR(AssignTables(stored.contract(), delivery));
  Announce(call, delivery);
  const v1::Pattern pattern = stored.contract().pattern();
  ASSIGN_OR_RETURN(const client::Outcome outcome,
                   delivery.wap_id.empty() ? client::Run(call.client(), delivery, pattern)
                                           : RunStagedSnapshots(call.client(), delivery));
  return Report(call, outcome, &stored.contract());
}

absl::StatusOr<Exit> StageCommand(Invocation& call) {
  ASSIGN_OR_RETURN(client::Delivery delivery, OpenDelivery(call.options));
  if (delivery.parts.empty()) return OpenBranch(call, delivery);
  if (std::any_of(delivery.parts.begin(), delivery.parts.end(),
                  [](const client::Part& part) { return part.table.empty(); })) {
    ASSIGN_OR_RETURN(const v1::StoredContract stored,
                     client::FetchContract(call.client(), delivery.dataset));
    RETURN_IF_ERROR(AssignTables(stored.contract(), delivery));
  }
  Announce(call, delivery);
  ASSIGN_OR_RETURN(client::Outcome outcome, client::Stage(call.client(), delivery));
  if (call.options.json) {
    call.RecordVerdict(outcome.batch);
    // The whole batch, with the parts of other uploads. The exit code stays this upload's.
    ASSIGN_OR_RETURN(const v1::Batch batch,
                     client::FetchBatch(call.client(), delivery.dataset, delivery.batch_id,
                                        outcome.batch.attempt()));
    return call.Answer(batch, "", outcome.rejected() ? Exit::kRejected : Exit::kDone);
  }
  return Report(call, outcome);
}

absl::StatusOr<Exit> AuditCommand(Invocation& call) {
  auto request = RequestFor<v1::AuditRequest>(call.options);
  if (call.options.expect_parts) request.set_expect_parts(*call.options.expect_parts);
  if (call.options.expect_rows) request.set_expect_rows(*call.options.expect_rows);
  call.terminal.Step("Auditing");
  ASSIGN_OR_RETURN(const v1::AuditResponse response, call.client().Audit(request));
  return Report(call, {response.batch(), response.batch().state() == v1::BATCH_STATE_PUBLISHED});
}

absl::StatusOr<Exit> PublishCommand(Invocation& call) {
  auto request = RequestFor<v1::PublishRequest>(call.options);
  request.set_rebase(call.options.rebase);
  request.set_audit_number(call.options.audit_number);
  request.set_attempt(call.options.attempt);
  request.set_override_reason(call.options.override_reason);
  request.set_reset_baseline(call.options.reset_baseline);
  call.terminal.Step("Publishing");
  ASSIGN_OR_RETURN(const client::Outcome outcome, client::Publish(call.client(), request));
  return Report(call, outcome);
}

absl::StatusOr<Exit> RollbackCommand(Invocation& call) {
  call.terminal.Step("Rolling back");
  ASSIGN_OR_RETURN(const v1::RollbackResponse response,
                   call.client().Rollback(RequestFor<v1::RollbackRequest>(call.options)));
  return Report(call, {response.batch(), response.repeated()});
}

absl::StatusOr<Exit> DiscardCommand(Invocation& call) {
  ASSIGN_OR_RETURN(const v1::DiscardResponse response,
                   call.client().Discard(RequestFor<v1::DiscardRequest>(call.options)));
  return Report(call, {response.batch(), response.repeated()});
}

}  // namespace wapgate::cli
