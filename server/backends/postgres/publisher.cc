#include "server/backends/postgres/publisher.h"

#include "checks/contract/settings.h"
#include "checks/rules.h"
#include "server/backends/audits.h"
#include "server/backends/default_rules.h"
#include "server/backends/postgres/audit/orphans.h"
#include "server/backends/postgres/audit/recheck.h"
#include "server/backends/postgres/audit/stage_checks.h"
#include "server/backends/postgres/renamed_tables.h"
#include "server/backends/postgres/served/changes.h"
#include "server/backends/postgres/served/copy.h"
#include "server/backends/postgres/served/swap.h"

namespace wapgate::postgres {
namespace {

using backends::PublishOutcome;
using backends::Recheck;
using backends::Stale;

// Below this, DML is about as fast as a swap, and needs no exclusive lock.
constexpr int64_t kLargeBatchRows = 50'000;

// A strategy, and the reason for it that the publication will give.
struct Choice {
  v1::Strategy strategy;
  std::string reason;
};

class PostgresPublisher final : public backends::Publisher {
 public:
  PostgresPublisher(const BoundBatch& work, const ContractReads& reads, records::Audit& audit,
                    backends::PublishOrder order)
      : work_(work),
        reads_(reads),
        audit_(audit),
        order_(std::move(order)),
        outgoing_(OutgoingTables(work.staging(), work.layout, audit)),
        choice_(Choose()) {}

  absl::StatusOr<PublishOutcome> Prepare() override {
    if (!refusal_.ok()) return backends::Proceed{};
    if (strategy_ == nullptr && order_.audit == backends::Visibility::kCommitted) {
      // A new audit finds out what is left.
      ASSIGN_OR_RETURN(const bool emptied,
                       work_.staging().AnyIsEmpty(work_.db, checks::ToNames(audit_.unlogged())));
      if (emptied) return Outdated();
    }
    strategy_ = Make(choice_.strategy);
    const absl::Status prepared = strategy_->Prepare();
    if (!prepared.ok()) return Recover(prepared);
    return backends::Proceed{};
  }

  absl::StatusOr<PublishOutcome> Confirm(Recheck recheck) override {
    recheck_ = recheck;
    key_checks_ = recheck != Recheck::kNothing && refusal_.ok() && OnlyInserts()
                      ? KeyChecks::kOnceLocked
                      : KeyChecks::kNow;
    bool holds = true;
    if (recheck > Recheck::kVerdicts) {
      const Unrepeatable unrepeatable =
          recheck == Recheck::kRowsAndVerdicts ? Unrepeatable::kRunAgain : Unrepeatable::kKeepRows;
      ASSIGN_OR_RETURN(holds, RowsStillHold(work_, reads_, audit_, unrepeatable));
    }
    if (holds && recheck != Recheck::kNothing) {
      ASSIGN_OR_RETURN(holds, VerdictsStillHold(work_, reads_, order_.waiver, key_checks_, audit_));
    }
    if (!holds) return Outdated();
    return backends::Proceed{};
  }

  absl::StatusOr<PublishOutcome> Commit() override {
    if (refusal_.ok()) {
      const absl::StatusOr<PublishOutcome> outcome = ServeAndJudge();
      if (key_is_taken_) return Outdated();
      return outcome.ok() ? outcome : Recover(outcome.status());
    }
    if (MightKeepMoreRows()) return Outdated();
    ASSIGN_OR_RETURN(const v1::CheckResult result, Explain(refusal_));
    return backends::Refused{result};
  }

 private:
  Choice Choose() const {
    Choice choice = ChooseByContract();
    if (order_.audit == backends::Visibility::kCommitted) return choice;
    // Readers with an older snapshot would not see rows that this transaction has staged.
    if (checks::IsLoaded(work_.contract())) {
      return {v1::STRATEGY_COPY, "the pattern is " + checks::YamlName(work_.contract().pattern())};
    }
    if (choice.strategy == v1::STRATEGY_COPY) return choice;
    return {v1::STRATEGY_COPY, "it had to be audited again under the lock"};
  }

  Choice ChooseByContract() const {
    const v1::Strategy asked = work_.contract().strategy();
    if (asked == v1::STRATEGY_COPY) return {asked, "the contract asks for copy"};
    int64_t rows = 0;
    for (const OutgoingTable& each : outgoing_) {
      const v1::Table& table = *each.table->table;
      if (!each.table->CanBeSwapped()) {
        return {v1::STRATEGY_COPY,
                fmt::format("the mode of {} is {}", table.name(), checks::YamlName(table.mode()))};
      }
      rows += each.rows->output_rows();
    }
    if (asked == v1::STRATEGY_SWAP) return {asked, "the contract asks for swap"};
    if (rows >= kLargeBatchRows)
      return {v1::STRATEGY_SWAP, "the batch is large, and the catalog proves a swap safe"};
    return {v1::STRATEGY_COPY,
            fmt::format("the batch is small: a swap pays from {} rows", kLargeBatchRows)};
  }

  std::unique_ptr<Strategy> Make(v1::Strategy strategy) {
    if (strategy == v1::STRATEGY_SWAP) return std::make_unique<Swap>(work_, outgoing_);
    // An append makes no table but those that Copy knows of. The audit of a load has not looked.
    std::optional<Names> unlogged;
    if (OnlyInserts() && !checks::IsLoaded(work_.contract()))
      unlogged = checks::ToNames(audit_.unlogged());
    return std::make_unique<Copy>(work_, outgoing_, std::move(unlogged),
                                  std::bind_front(&PostgresPublisher::ConfirmKeys, this));
  }

  bool OnlyInserts() const {
    return choice_.strategy == v1::STRATEGY_COPY &&
           std::ranges::all_of(outgoing_, [](const OutgoingTable& each) {
             return each.table->table->mode() == v1::MODE_APPEND;
           });
  }

  // Only under the tables' locks is it sure which indexes there are.
  absl::Status ConfirmKeys(const std::vector<Traits>& traits) {
    if (key_checks_ == KeyChecks::kNow) return absl::OkStatus();
    std::map<std::string, std::vector<Names>> unique_keys;
    for (size_t i = 0; i < outgoing_.size(); ++i)
      unique_keys[outgoing_[i].table->table->name()] = traits[i].unique_keys;
    ASSIGN_OR_RETURN(const bool holds, KeysStillHold(work_, unique_keys, order_.waiver, audit_));
    key_is_taken_ = !holds;
    return holds ? absl::OkStatus() : absl::AbortedError("a key has been taken since the audit");
  }

  // There are two failures of a strategy after which the next round of steps goes another way.
  absl::StatusOr<PublishOutcome> Recover(const absl::Status& failure) {
    if (!RefusingTable(failure).empty()) {
      // A new audit might set those very rows aside, so the audit is confirmed before they are
      // refused. A swap meets the refusal before that, as it prepares.
      refusal_ = failure;
      return backends::StartOver{};
    }
    if (ReasonOf(failure) != v1::ERROR_REASON_SWAP_REFUSED || choice_.strategy != v1::STRATEGY_SWAP)
      return failure;
    const std::string why = "no swap, since " + MessageOf(failure);
    if (work_.contract().strategy() == v1::STRATEGY_SWAP) {
      return Error(v1::ERROR_REASON_SWAP_REFUSED,
                   "{}; repeat the call once that has changed, or set strategy: auto", why);
    }
    choice_ = {v1::STRATEGY_COPY, why};
    return backends::StartOver{};
  }

  absl::StatusOr<PublishOutcome> ServeAndJudge() {
    records::Publication publication;
    const auto commit = [&]() -> absl::Status {
      ASSIGN_OR_RETURN(publication, strategy_->Commit());
      return absl::OkStatus();
    };
    checks::Results found;
    ASSIGN_OR_RETURN(
        const checks::Finding orphans,
        JudgeIndirectSiblingsAfter([&] { return JudgeAround(commit, publication, found); }, work_,
                                   reads_, order_.waiver, audit_));
    if (recheck_ != Recheck::kNothing && !RemovesAsAudited(publication.publication(), found))
      return Outdated();
    if (orphans) found.push_back(*orphans);
    for (const v1::CheckResult& result : found) {
      if (!checks::HoldsBack(result) || order_.waiver.Covers(result)) continue;
      if (MightKeepMoreRows()) return Outdated();
      return backends::Refused{result};
    }
    RETURN_IF_ERROR(
        NoteRelations(work_.db, work_.contract()));  // A swap or a restore changes them.
    publication.mutable_publication()->set_strategy_reason(choice_.reason);
    publication.set_nothing_to_sweep(KeepsOnlyUndoData(publication));
    return backends::Served{std::move(publication)};
  }

  bool KeepsOnlyUndoData(const records::Publication& publication) const {
    return work_.batch.batch.writer_schema().empty() &&
           publication.undo_size() == work_.contract().tables_size() &&
           std::ranges::equal(audit_.tables(), publication.undo(), {},
                              &records::AuditedRows::delivered, &records::Undo::added);
  }

  // Finds the orphans that only `commit` can show. The strategy counts the removed rows under its
  // lock, so the losses are judged afterwards too.
  absl::Status JudgeAround(const std::function<absl::Status()>& commit,
                           const records::Publication& publication, checks::Results& found) const {
    checks::CheckContext context{.as_of = *Param(work_.batch.batch.as_of()).text};
    for (const TableLayout& table : work_.layout.tables)
      context.tables[table.table->name()] = {.table = table.table};
    for (const OutgoingTable& each : outgoing_)
      context.tables[each.table->table->name()] = each.subject;
    ASSIGN_OR_RETURN(found, OrphanRule(work_, context).JudgeAround(commit));
    ProbeRunner runner(work_.db, work_.settings.check_timeout);
    const backends::DefaultRules rules(work_.db, work_.contract(), runner.Asker());
    for (const v1::PublishedTable& table : publication.publication().tables()) {
      ASSIGN_OR_RETURN(const checks::Results losses,
                       rules.JudgePublished(context.tables.at(table.table()), table));
      found.insert(found.end(), losses.begin(), losses.end());
    }
    return absl::OkStatus();
  }

  bool RemovesAsAudited(const v1::Publication& publication, const checks::Results& found) const {
    const v1::Audit& audit = audit_.audit();
    for (int i = 0; i < publication.tables_size(); ++i) {
      if (!Allows(order_.removals, audit.tables(i).rows_removed(),
                  publication.tables(i).rows_removed()))
        return false;
    }
    return std::ranges::none_of(found, [&](const v1::CheckResult& result) {
      return result.kind() != checks::rule::kOrphans &&
             backends::IsNews(result, audit, order_.waiver);
    });
  }

  // A row that an earlier audit set aside may be sound by now, and be the parent that is missing.
  bool MightKeepMoreRows() const {
    const auto lost_rows = [](const v1::AuditedTable& each) { return each.rows_quarantined() > 0; };
    return recheck_ > Recheck::kVerdicts && std::ranges::any_of(audit_.audit().tables(), lost_rows);
  }

  // A swap can only serve rows that are committed.
  Stale Outdated() const {
    if (work_.contract().strategy() == v1::STRATEGY_SWAP) return {Stale::Commit::kRequired};
    return {ChooseByContract().strategy == v1::STRATEGY_SWAP ? Stale::Commit::kPreferred
                                                             : Stale::Commit::kNeedless};
  }

  // PostgreSQL names one row. If the cause is one that an audit can see, this counts them all.
  absl::StatusOr<v1::CheckResult> Explain(const absl::Status& refusal) const {
    ASSIGN_OR_RETURN(const AuditedDataset dataset, AuditedDataset::After(work_, audit_));
    ProbeRunner runner(work_.db, work_.settings.check_timeout);
    ASSIGN_OR_RETURN(checks::Results foreseen,
                     StageChecks(work_, runner, dataset).JudgeConstraints());
    for (v1::CheckResult& counted : foreseen) {
      if (counted.table() != RefusingTable(refusal) || !checks::Blocks(counted)) continue;
      counted.set_message(MessageOf(refusal) + "; " + counted.message());
      return counted;
    }
    return checks::RefusedByServedTable(RefusingTable(refusal), MessageOf(refusal));
  }

  const BoundBatch work_;
  const ContractReads& reads_;
  records::Audit& audit_;
  const backends::PublishOrder order_;
  const std::vector<OutgoingTable> outgoing_;
  Choice choice_;
  std::unique_ptr<Strategy> strategy_;
  Recheck recheck_ = Recheck::kNothing;
  KeyChecks key_checks_ = KeyChecks::kNow;
  bool key_is_taken_ = false;
  absl::Status refusal_;  // by a served table, in an earlier round of steps
};

}  // namespace

std::unique_ptr<backends::Publisher> MakePublisher(const BoundBatch& work,
                                                   const ContractReads& reads,
                                                   records::Audit& audit,
                                                   const backends::PublishOrder& order) {
  return std::make_unique<PostgresPublisher>(work, reads, audit, order);
}

}  // namespace wapgate::postgres
