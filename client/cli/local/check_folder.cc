#include "client/cli/local/check_folder.h"

#include <algorithm>
#include <deque>

#include "checks/contract/settings.h"
#include "checks/contract/validate.h"
#include "client/cli/files/arguments.h"
#include "client/cli/local/lake_contracts.h"
#include "client/cli/local/local_gate.h"
#include "client/cli/local/samples.h"
#include "client/reports/formats/junit.h"
#include "client/reports/terminal/batch_report.h"
#include "client/reports/terminal/check_report.h"
#include "client/reports/wording/text.h"
#include "client/reports/wording/words.h"

namespace wapgate::cli {
namespace {

// One file, and what has been found out about it.
struct Examined {
  ContractFile file;
  absl::Status fault;   // It names the file.
  std::string untried;  // Why little more than its YAML could be validated.
  Unjudged unjudged;
  std::optional<v1::Batch> trial;  // of its sample

  const v1::Contract& contract() const { return file.contract; }
  bool in_lake() const { return !contract().lake().empty(); }

  // Without a trial, the result `contract` stands for the file.
  v1::Batch Report() const {
    v1::Batch batch = trial.value_or(v1::Batch());
    if (!trial) {
      batch.set_dataset(contract().dataset().empty() ? LabelOf(file.path) : contract().dataset());
      v1::CheckResult& result = *batch.mutable_audit()->add_results();
      result.set_name("contract");
      result.set_kind("contract");
      result.set_stage(v1::STAGE_OUTPUT);
      result.set_on_fail(v1::ON_FAIL_BLOCK);
      if (!fault.ok()) {
        batch.set_state(v1::BATCH_STATE_REJECTED);
        result.set_status(v1::CHECK_STATUS_ERRORED);
        result.set_message(MessageOf(fault));
      } else if (!untried.empty()) {
        result.set_status(v1::CHECK_STATUS_SKIPPED);
        result.set_message(LabelOf(file.path) + ": " + untried);
      } else {
        batch.set_state(v1::BATCH_STATE_PASSED);
        batch.mutable_audit()->set_passed(true);
        result.set_status(v1::CHECK_STATUS_PASSED);
        result.set_message(LabelOf(file.path));
      }
    }
    unjudged.AddTo(batch);
    return batch;
  }

  std::string Describe(const reports::Style& style) const {
    if (trial) return reports::DescribeBatch(Report(), style) + "\n";
    const v1::CheckResult own = Report().audit().results(0);
    v1::Batch skipped;
    unjudged.AddTo(skipped);
    return fmt::format("{}  {}\n{}",
                       !fault.ok()       ? style.Paint(reports::Colour::kRed, "INVALID")
                       : untried.empty() ? style.Paint(reports::Colour::kGreen, "VALID")
                                         : style.Paint(reports::Colour::kYellow, "SKIPPED"),
                       reports::PrintableLines(own.message(), "  "),
                       reports::DescribeChecks(skipped.audit(), style));
  }
};

class FolderCheck {
 public:
  explicit FolderCheck(Invocation& call) : call_(call) {}

  absl::StatusOr<Exit> Run(const std::string& path, const std::string& setup) {
    if (!call_.options.upload.as_of.empty())
      RETURN_IF_ERROR(ParseAsOf(call_.options.upload.as_of).status());
    RETURN_IF_ERROR(ReadAll(path));
    std::vector<const v1::Contract*> contracts;
    std::vector<ContractFile*> in_postgres;
    for (Examined& each : all_) {
      contracts.push_back(&each.contract());
      if (each.fault.ok() && each.in_lake()) lakes_.Add(each.contract());
      if (each.fault.ok() && !each.in_lake()) in_postgres.push_back(&each.file);
    }
    std::vector<std::string> strays;
    ASSIGN_OR_RETURN(samples_, AssignSamples(call_.options.files, contracts, strays));
    // A stray may be for a file that could not be read, whose fault says more.
    if (!strays.empty() &&
        std::ranges::all_of(all_, [](const Examined& each) { return each.fault.ok(); })) {
      return absl::InvalidArgumentError(fmt::format(
          "which dataset is {} a sample of? Name it after the dataset, or write DATASET=FILE",
          LabelOf(strays[0])));
    }
    for (const std::string& stray : strays)
      call_.terminal.Note(
          fmt::format("{} is not tried: no valid contract has its name\n", LabelOf(stray)));
    if (!in_postgres.empty()) {
      ASSIGN_OR_RETURN(gate_, LocalGate::Start(call_, setup));
      RETURN_IF_ERROR(gate_->Prepare(in_postgres));
    }
    for (Examined& each : all_) {
      if (each.fault.ok()) RETURN_IF_ERROR(Note(each, Validate(each)));
    }
    const std::vector<Examined*> order = ParentsFirst();
    for (Examined* each : order)
      RETURN_IF_ERROR(Note(*each, TrySample(*each, each != order.back())));
    return Report();
  }

 private:
  absl::Status ReadAll(const std::string& folder) {
    ASSIGN_OR_RETURN(const std::vector<std::string> paths, ContractsIn(folder));
    std::map<std::string, std::string> names;  // The file that has each, or renames it.
    for (const std::string& path : paths) {
      Examined& each = all_.emplace_back(Examined{{.path = path}});
      each.fault = each.file.Read();
      if (each.fault.ok())
        each.fault = each.file.Blame(checks::CompleteContract(each.file.contract));
      for (const auto& [key, name] : {std::pair{"dataset", each.contract().dataset()},
                                      std::pair{"renamed_from", each.contract().renamed_from()}}) {
        if (!each.fault.ok() || name.empty() || names.emplace(name, path).second) continue;
        each.fault = each.file.Blame(
            checks::Invalid(key, "{} names the dataset '{}' too", LabelOf(names.at(name)), name));
      }
    }
    return absl::OkStatus();
  }

  static absl::Status Note(Examined& each, const absl::Status& status) {
    if (status.ok() || EndsTheRun(status)) return status;
    each.trial.reset();
    each.fault =
        absl::IsInvalidArgument(status)
            ? each.file.Blame(status)
            : absl::Status(status.code(), LabelOf(each.file.path) + ": " + MessageOf(status));
    return absl::OkStatus();
  }

  absl::Status Validate(Examined& each) {
    if (each.in_lake()) {
      ASSIGN_OR_RETURN(each.unjudged, lakes_.Validate(each.contract()));
      SkipSample(each, "--local has no lake to audit rows in");
    } else if (each.untried = gate_->UnknownTarget(each.contract()); each.untried.empty()) {
      ASSIGN_OR_RETURN(each.unjudged, gate_->Validate(each.file));
    } else {
      SkipSample(each, "its table is not known");
    }
    return absl::OkStatus();
  }

  void SkipSample(Examined& each, const std::string& why) {
    if (samples_.erase(each.contract().dataset()) > 0)
      each.unjudged.Add("sample", "sample", "", why);
  }

  // Those that have a sample, each after those whose tables it reads, unless they form a circle.
  std::vector<Examined*> ParentsFirst() {
    std::vector<Examined*> sampled;
    std::map<checks::TableName, Examined*> owners;
    for (Examined& each : all_) {
      if (!each.fault.ok() || !samples_.contains(each.contract().dataset())) continue;
      sampled.push_back(&each);
      for (const v1::Table& table : each.contract().tables())
        owners[checks::TargetOf(table)] = &each;
    }
    std::vector<Examined*> order;
    std::set<Examined*> seen;
    const std::function<void(Examined*)> visit = [&](Examined* each) {
      if (!seen.insert(each).second) return;
      for (const checks::TableName& name : gate_->ReadBy(each->contract()).tables) {
        if (owners.contains(name)) visit(owners.at(name));
      }
      order.push_back(each);
    };
    // One that may read any table waits for as many as it can.
    std::stable_partition(sampled.begin(), sampled.end(),
                          [&](Examined* each) { return !gate_->ReadBy(each->contract()).and_any; });
    std::ranges::for_each(sampled, visit);
    return order;
  }

  absl::StatusOr<client::Delivery> OpenSample(const Examined& each) const {
    Options options = call_.options;
    options.dataset = each.contract().dataset();
    options.files = samples_.at(options.dataset);
    ASSIGN_OR_RETURN(client::Delivery delivery, OpenDelivery(options));
    RETURN_IF_ERROR(AssignTables(each.contract(), delivery));
    return delivery;
  }

  absl::Status TrySample(Examined& each, bool others_follow) {
    call_.terminal.Step("Auditing the sample of " + each.contract().dataset());
    ASSIGN_OR_RETURN(client::Delivery delivery, OpenSample(each));
    ASSIGN_OR_RETURN(const Judgeable part, gate_->ReadyForRows(each.file, delivery));
    if (!part.obstacle.empty()) {
      SkipSample(each, part.obstacle);
      return absl::OkStatus();
    }
    v1::Trial trial;
    *trial.mutable_contract() = part.contract;
    ASSIGN_OR_RETURN(const v1::CheckContractResponse response,
                     call_.client().CheckContract(trial, delivery));
    each.trial = response.batch();
    part.unjudged.AddTo(*each.trial);
    if (!others_follow) return absl::OkStatus();
    ASSIGN_OR_RETURN(delivery, OpenSample(each));
    return gate_->Serve(part.contract, delivery);
  }

  absl::StatusOr<Exit> Report() {
    std::vector<v1::Batch> batches;
    Exit exit = Exit::kDone;
    int64_t invalid = 0;
    int64_t tried = 0;
    int64_t rejected = 0;
    int64_t skipped = 0;
    for (const Examined& each : all_) {
      const v1::Batch& batch = batches.emplace_back(each.Report());
      invalid += !each.fault.ok();
      tried += each.trial.has_value();
      rejected += each.trial && !batch.audit().passed();
      skipped += std::ranges::count(batch.audit().results(), v1::CHECK_STATUS_SKIPPED,
                                    &v1::CheckResult::status);
      exit = std::max({exit, ExitOf(each.fault), rejected > 0 ? Exit::kRejected : Exit::kDone});
      RETURN_IF_ERROR(call_.Answer(batch, each.Describe(call_.terminal.style())).status());
    }
    if (call_.junit.owed()) call_.WarnIfFailed(call_.junit.Write(reports::JunitReport(batches)));
    if (call_.options.json) return exit;
    RETURN_IF_ERROR(call_.terminal.Print(fmt::format(
        "{}, {} invalid.{}{}\n", reports::Count(std::ssize(all_), "contract"), invalid,
        tried == 0 ? ""
                   : fmt::format(" {}, {} rejected.", reports::Count(tried, "sample"), rejected),
        skipped == 0 ? "" : fmt::format(" Not judged: {} marked SKIPPED.", skipped))));
    return exit;
  }

  Invocation& call_;
  std::deque<Examined> all_;
  Samples samples_;
  LakeContracts lakes_;
  std::unique_ptr<LocalGate> gate_;  // null if all are for lakes
};

}  // namespace

absl::StatusOr<Exit> CheckFolder(Invocation& call, const std::string& path,
                                 const std::string& setup) {
  return FolderCheck(call).Run(path, setup);
}

}  // namespace wapgate::cli
