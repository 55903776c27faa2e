// A back end whose rows are strings in memory, for testing the life cycle by itself.
#pragma once

#include <deque>
#include <map>
#include <set>

#include "checks/compile.h"
#include "checks/contract/settings.h"
#include "checks/rules.h"
#include "server/backends/abilities.h"

namespace wapgate::gate {

// The rows of a dataset with one table, and what a test can make happen to them.
struct Memory {
  using Rows = std::vector<std::string>;

  std::map<int64_t, Rows> staged;   // by batch
  std::map<int64_t, Rows> earlier;  // by batch: what was served before it
  Rows served;
  std::string layout = "first";

  // Each check fails once for each row that has its name, and as many more times as this says.
  std::map<std::string, int> more_failures;
  // The next publications end in these, instead of serving.
  std::deque<backends::PublishOutcome> setbacks;
  // For a contract with a lake: the next tries to settle an intent end in these.
  std::deque<absl::StatusOr<backends::Settlement>> unsettled;
  std::vector<backends::Recheck> rechecks;  // that the life cycle has asked for

  void Serve(int64_t batch) {
    earlier[batch] = served;
    std::ranges::copy(staged.at(batch), std::back_inserter(served));
  }
};

class MemoryWorkspace : public backends::Workspace,
                        public backends::Uploads,
                        public backends::ServedAudits {
 public:
  using Batch = records::BatchRecord;

  MemoryWorkspace(Memory& memory, const v1::StoredContract& contract)
      : memory_(memory), contract_(contract) {}

  const std::string& layout() const override { return memory_.layout; }

  absl::Status Open(const Batch& batch) override {
    memory_.staged[batch.id] = {};
    return absl::OkStatus();
  }

  // Each message is one row. The row "misfit" refuses its part.
  absl::Status Receive(const Batch& batch, v1::DataFormat, const backends::Feed& feed,
                       records::Part& record) override {
    v1::Part& part = *record.mutable_part();
    Memory::Rows rows;
    RETURN_IF_ERROR(feed([&](const v1::LoadRequest& message) {
      rows.push_back(message.data());
      return absl::OkStatus();
    }));
    part.set_state(checks::Contains(rows, "misfit") ? v1::PART_STATE_REFUSED
                                                    : v1::PART_STATE_STAGED);
    if (part.state() == v1::PART_STATE_REFUSED) return absl::OkStatus();
    part.set_rows(std::ssize(rows));
    std::ranges::copy(rows, std::back_inserter(memory_.staged.at(batch.id)));
    return absl::OkStatus();
  }

  absl::StatusOr<records::OtherDatasets> DatasetsRead(const Batch&) override {
    return records::OtherDatasets();
  }

  absl::StatusOr<records::Audit> Audit(const Batch& batch,
                                       const backends::AuditOrder& order) override {
    records::Audit record;
    record.set_complete(true);
    record.set_revision(records::kAuditRevision);
    v1::Audit& audit = *record.mutable_audit();
    audit.set_contract_version(contract_.version());
    audit.set_generation(contract_.generation());
    for (const v1::Check& check : table().checks()) {
      if (order.extent == backends::AuditOrder::Extent::kUntilServed) break;
      v1::CheckResult& result = *audit.add_results();
      result = checks::BlankResult(check, table(), v1::STAGE_OUTPUT);
      result.set_failures(std::ranges::count(memory_.staged.at(batch.id), check.name()) +
                          memory_.more_failures[check.name()]);
      result.set_status(result.failures() == 0 ? v1::CHECK_STATUS_PASSED
                                               : checks::FailingStatus(result));
    }
    checks::Conclude(audit);
    return record;
  }

  absl::StatusOr<records::Audit> AuditServed(const Batch& batch, const records::Audit&) override {
    return Audit(batch, {});
  }

  absl::StatusOr<std::vector<records::Footprint>> FootprintsOf(const Batch&,
                                                               const records::Audit&) override {
    std::vector<records::Footprint> footprints(1);
    footprints[0].touched.set_table(table().name());
    return footprints;
  }

  absl::StatusOr<std::unique_ptr<backends::Publisher>> MakePublisher(
      const Batch& batch, records::Audit&, const backends::PublishOrder& order) override {
    return std::make_unique<Steps>(*this, batch, order.waiver);
  }

 protected:
  const v1::Table& table() const { return contract_.contract().tables(0); }

  virtual backends::PublishOutcome Serve(const Batch& batch,
                                         const records::Publication& publication) {
    memory_.Serve(batch.id);
    if (table().mode() == v1::MODE_REPLACE) memory_.served = memory_.staged.at(batch.id);
    return backends::Served{publication};
  }

  Memory& memory_;

 private:
  struct Steps final : backends::Publisher {
    Steps(MemoryWorkspace& owner, const Batch& batch, checks::Waiver waiver)
        : owner(owner), batch(batch), waiver(std::move(waiver)) {}

    absl::StatusOr<backends::PublishOutcome> Prepare() override { return backends::Proceed{}; }

    absl::StatusOr<backends::PublishOutcome> Confirm(backends::Recheck recheck) override {
      Memory& memory = owner.memory_;
      memory.rechecks.push_back(recheck);
      if (!memory.setbacks.empty()) {
        const backends::PublishOutcome setback = memory.setbacks.front();
        memory.setbacks.pop_front();
        return setback;
      }
      if (recheck == backends::Recheck::kNothing) return backends::Proceed{};
      ASSIGN_OR_RETURN(const records::Audit now, owner.Audit(batch, {}));
      if (checks::FirstBlocker(now.audit(), waiver) != nullptr) return backends::Stale{};
      return backends::Proceed{};
    }

    absl::StatusOr<backends::PublishOutcome> Commit() override {
      records::Publication publication;
      v1::PublishedTable& published = *publication.mutable_publication()->add_tables();
      published.set_table(owner.table().name());
      published.set_target(checks::TargetOf(owner.table()).Text());
      published.set_mode(owner.table().mode());
      return owner.Serve(batch, publication);
    }

    MemoryWorkspace& owner;
    const Batch& batch;
    const checks::Waiver waiver;
  };

  const v1::StoredContract& contract_;
};

class MemoryLakeWorkspace final : public MemoryWorkspace, public backends::Branches {
 public:
  using MemoryWorkspace::MemoryWorkspace;

  // The branch gets one row: the batch's id.
  absl::Status OpenBranch(const Batch& batch) override {
    memory_.staged[batch.id] = {batch.batch.batch_id()};
    return absl::OkStatus();
  }

  absl::StatusOr<std::vector<v1::Part>> SealBranch(const Batch&) override {
    std::vector<v1::Part> parts(1);
    parts[0].set_table(table().name());
    parts[0].set_state(v1::PART_STATE_STAGED);
    return parts;
  }

 private:
  backends::PublishOutcome Serve(const Batch&, const records::Publication& publication) override {
    return backends::Intended{publication, "publish"};
  }
};

class MemoryBackend : public backends::Backend {
 public:
  using Session = backends::Session;

  explicit MemoryBackend(Memory& memory) : memory_(memory) {}

  backends::BackendTraits traits() const override { return {.name = "memory", .takes_rows = true}; }
  bool Hosts(const v1::Contract& contract) const override { return contract.lake().empty(); }

  absl::StatusOr<backends::ContractEffects> ApplyContract(const Session&, const v1::Contract&,
                                                          Apply) const override {
    return backends::ContractEffects();
  }

  absl::StatusOr<std::unique_ptr<backends::Workspace>> Bind(
      const Session&, const v1::StoredContract& contract) const override {
    return std::make_unique<MemoryWorkspace>(memory_, contract);
  }

  absl::StatusOr<backends::RowListing> ListRows(const Session&, const v1::Contract&,
                                                const records::BatchRecord&,
                                                const v1::ListFailedRowsRequest&,
                                                backends::RowCursor) const override {
    return absl::UnimplementedError("rows in memory are not listed");
  }

  absl::StatusOr<std::optional<std::string>> Undo(
      const Session&, const records::BatchRecord& batch) const override {
    memory_.served = memory_.earlier.at(batch.id);
    return std::nullopt;
  }

  absl::Status Drop(const Session&, const records::BatchRecord& batch,
                    backends::Visibility) const override {
    memory_.staged.erase(batch.id);
    return absl::OkStatus();
  }

 protected:
  Memory& memory_;
};

class MemoryLake final : public MemoryBackend, public backends::TwoPhaseCommits {
 public:
  using MemoryBackend::MemoryBackend;

  backends::BackendTraits traits() const override { return {.name = "memory lake"}; }
  bool Hosts(const v1::Contract& contract) const override { return !contract.lake().empty(); }

  absl::StatusOr<std::unique_ptr<backends::Workspace>> Bind(
      const Session&, const v1::StoredContract& contract) const override {
    return std::make_unique<MemoryLakeWorkspace>(memory_, contract);
  }

  absl::StatusOr<std::optional<std::string>> Undo(const Session&,
                                                  const records::BatchRecord&) const override {
    return "roll back";
  }

  absl::StatusOr<backends::Settlement> Settle(const Session&, const records::BatchRecord& batch,
                                              const std::string& plan) const override {
    if (!memory_.unsettled.empty()) {
      absl::StatusOr<backends::Settlement> outcome = memory_.unsettled.front();
      memory_.unsettled.pop_front();
      return outcome;
    }
    if (plan == "publish") {
      memory_.Serve(batch.id);
    } else {
      memory_.served = memory_.earlier.at(batch.id);
    }
    return backends::Applied{};
  }
};

}  // namespace wapgate::gate
