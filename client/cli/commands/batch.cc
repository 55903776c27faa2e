// The commands that move a batch through its life.
#include <algorithm>

#include <absl/time/clock.h>
#include <fmt/core.h>

#include "client/cli/commands.h"
#include "client/cli/commands/decision.h"
#include "client/cli/commands/run_each.h"
#include "client/cli/files/arguments.h"
#include "client/cpp/outside_writer.h"
#include "client/reports/terminal/batch_report.h"

namespace wapgate::cli {
namespace {

struct RunFlags {
  bool each = false;
  DecisionFlags decision;
};

struct AuditFlags {
  std::optional<uint32_t> expect_parts;
  std::optional<int64_t> expect_rows;
};

struct PublishFlags {
  bool rebase = false;
  uint32_t audit_number = 0;
  uint32_t attempt = 0;
  std::string override_reason;
  bool reset_baseline = false;
  std::string diff_digest;
  DecisionFlags decision;
};

struct ApproveFlags {
  bool rebase = false;
  uint32_t audit_number = 0;
  uint32_t attempt = 0;
  std::string diff_digest;
  std::string comment;
};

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

// The same for a command that set out to publish the batch.
absl::StatusOr<Exit> ReportDecision(Invocation& call, const client::Outcome& sent,
                                    absl::Duration patience,
                                    const v1::Contract* contract = nullptr) {
  ASSIGN_OR_RETURN(const client::Outcome outcome, AwaitDecision(call, sent, patience));
  RETURN_IF_ERROR(Report(call, outcome, contract).status());
  return ExitAfterPublishing(outcome.batch);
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

absl::StatusOr<Exit> RunCommand(Invocation& call, const RunFlags& flags) {
  ASSIGN_OR_RETURN(const absl::Duration patience, PatienceOf(flags.decision));
  if (flags.each) return RunEach(call, patience);
  ASSIGN_OR_RETURN(client::Delivery delivery, OpenDelivery(call.options));
  ASSIGN_OR_RETURN(const v1::StoredContract stored,
                   client::FetchContract(call.client(), delivery.dataset));
  RETURN_IF_ERROR(AssignTables(stored.contract(), delivery));
  Announce(call, delivery);
  const v1::Pattern pattern = stored.contract().pattern();
  ASSIGN_OR_RETURN(const client::Outcome outcome,
                   delivery.wap_id.empty() ? client::Run(call.client(), delivery, pattern)
                                           : RunStagedSnapshots(call.client(), delivery));
  return ReportDecision(call, outcome, patience, &stored.contract());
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

absl::StatusOr<Exit> AuditCommand(Invocation& call, const AuditFlags& flags) {
  auto request = RequestFor<v1::AuditRequest>(call.options);
  if (flags.expect_parts) request.set_expect_parts(*flags.expect_parts);
  if (flags.expect_rows) request.set_expect_rows(*flags.expect_rows);
  call.terminal.Step("Auditing");
  ASSIGN_OR_RETURN(const v1::AuditResponse response, call.client().Audit(request));
  return Report(call, {response.batch(), response.batch().state() == v1::BATCH_STATE_PUBLISHED});
}

absl::StatusOr<Exit> PublishCommand(Invocation& call, const PublishFlags& flags) {
  ASSIGN_OR_RETURN(const absl::Duration patience, PatienceOf(flags.decision));
  auto request = RequestFor<v1::PublishRequest>(call.options);
  request.set_rebase(flags.rebase);
  request.set_audit_number(flags.audit_number);
  request.set_attempt(flags.attempt);
  request.set_override_reason(flags.override_reason);
  request.set_reset_baseline(flags.reset_baseline);
  request.set_diff_digest(flags.diff_digest);
  if (!flags.override_reason.empty())
    call.options.waiver = " " + reports::FlagWith("--override", flags.override_reason);
  if (flags.reset_baseline) call.options.waiver += " --reset-baseline";
  call.terminal.Step("Publishing");
  ASSIGN_OR_RETURN(const client::Outcome outcome, client::Publish(call.client(), request));
  return ReportDecision(call, outcome, patience);
}

absl::StatusOr<Exit> ApproveCommand(Invocation& call, const ApproveFlags& flags) {
  auto request = RequestFor<v1::ApproveRequest>(call.options);
  request.set_rebase(flags.rebase);
  request.set_audit_number(flags.audit_number);
  request.set_attempt(flags.attempt);
  request.set_diff_digest(flags.diff_digest);
  request.set_comment(flags.comment);
  call.terminal.Step("Publishing");
  ASSIGN_OR_RETURN(const client::Outcome outcome, client::Approve(call.client(), request));
  return Report(call, outcome);
}

absl::StatusOr<Exit> DiscardCommand(Invocation& call) {
  ASSIGN_OR_RETURN(const v1::DiscardResponse response,
                   call.client().Discard(RequestFor<v1::DiscardRequest>(call.options)));
  return Report(call, {response.batch(), response.repeated()});
}

void DeclareUpload(Command& command) {
  UploadFlags& upload = command.options.upload;
  command.Dataset().Required();
  command.Files();
  command
      .Text("--wap-id", "ID", upload.wap_id,
            "In a lake, in place of files: what Spark staged with spark.wap.id")
      .Excludes("FILE");
  command.NewBatch();
  command.Format(upload.format);
}

}  // namespace

void DeclareUploads(CommandLine& line) {
  Command& run = line.Add(
      "run", "Stage files, audit them, and publish them if they pass",
      {"wapgate run orders orders.csv --batch 2026-03-10",
       "wapgate run shop orders=o.csv.gz customers=c.jsonl", "wapgate run orders inbox/ --each",
       "wapgate run orders orders.csv --junit checks.xml", "export-orders | wapgate run orders -"});
  RunFlags& flags = run.Runs(RunCommand);
  DeclareUpload(run);
  run.Rebase(line.options.upload.rebase);
  DeclareDecision(run, flags.decision);
  run.Junit();
  run.Switch("--each", flags.each,
             "Make a batch of each file, with its name's id and date; skip published ones")
      .Excludes("--batch")
      .Excludes("--wap-id")
      .Excludes("--junit");
  run.misuse = [&options = line.options] {
    return options.files.empty() && options.upload.wap_id.empty() ? "FILE is required" : "";
  };

  Command& stage = line.Add(
      "stage",
      "Upload files into a batch, where no reader sees them\n"
      "For a dataset in a lake, give no file: this opens the batch's branch, and prints it.",
      {"wapgate stage orders orders.csv --batch 2026-03-10",
       "wapgate stage orders east.csv --batch 2026-03-10 --part east"});
  stage.Runs(StageCommand);
  DeclareUpload(stage);
  stage.Text("--part", "NAME", line.options.upload.part,
             "Names this upload, when several add to one batch");
  stage.Junit();
}

void DeclareBatchCommands(CommandLine& line) {
  Command& audit = line.Add("audit", "Seal a batch and run its checks",
                            {"wapgate audit orders 2026-03-10 --expect-parts 4"});
  AuditFlags& expected = audit.Runs(AuditCommand);
  audit.DatasetAndBatch();
  audit.Whole("--expect-parts", expected.expect_parts, uint32_t{0},
              "Refuse unless it has this many parts");
  audit.Whole("--expect-rows", expected.expect_rows, int64_t{0},
              "Refuse unless it has this many rows");
  audit.Junit();

  Command& publish =
      line.Add("publish", "Make a batch that passed visible, all at once",
               {"wapgate publish orders 2026-03-10",
                "wapgate publish orders 2026-11-27 --override 'Black Friday volume'"});
  PublishFlags& flags = publish.Runs(PublishCommand);
  publish.DatasetAndBatch();
  publish.Rebase(flags.rebase);
  publish.Whole("--audit", flags.audit_number, uint32_t{1},
                "Refuse unless this is the latest audit");
  publish.Whole("--attempt", flags.attempt, uint32_t{1},
                "Refuse unless this is the latest attempt");
  publish.Text("--override", "REASON", flags.override_reason,
               "Waive the failed checks, for this recorded reason");
  publish.Switch("--reset-baseline", flags.reset_baseline, "Start the volume history at this batch")
      .Needs("--override");
  publish
      .Text("--diff", "DIGEST", flags.diff_digest,
            "If it needs approval: the diff that you have seen")
      .Needs("--override");
  DeclareDecision(publish, flags.decision);
  publish.Junit();

  Command& approve = line.Add(
      "approve",
      "Publish a batch that waits for approval\n"
      "It takes a reviewer or an admin who did not stage the batch. To decline it, discard it.",
      {"wapgate approve salaries 2026-03-10",
       "wapgate approve salaries 2026-03-10 --comment 'The yearly raise'"});
  ApproveFlags& seen = approve.Runs(ApproveCommand);
  approve.DatasetAndBatch();
  approve.Text("--comment", "TEXT", seen.comment, "For the log");
  approve.Text("--diff", "DIGEST", seen.diff_digest, "Refuse unless this is the batch's diff");
  approve.Whole("--audit", seen.audit_number, uint32_t{1},
                "Refuse unless this is the latest audit");
  approve.Whole("--attempt", seen.attempt, uint32_t{1}, "Refuse unless this is the latest attempt");
  approve.Rebase(seen.rebase);
  approve.Junit();

  DeclareRollback(line);

  Command& discard = line.Add("discard", "Drop an unpublished batch's rows",
                              {"wapgate discard orders 2026-03-10"});
  discard.Runs(DiscardCommand);
  discard.DatasetAndBatch();
}

}  // namespace wapgate::cli
