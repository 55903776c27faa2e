#include "server/backends/postgres/publisher.h"

#include "checks/contract/settings.h"
#include "checks/rules.h"
#include "server/backends/audits.h"
#include "server/backends/default_rules.h"
#include "server/backends/postgres/audit/orphans.h"
#include "server/backends/postgres/audit/recheck.h"
#include "server/backends/postgres/audit/stage_checks.h"
#include "server/backends/postgres/served/changes.h"
#include "server/backends/postgres/served/copy.h"
#include "server/backends/postgres/served/swap.h"
#include "server/records/relations.h"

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

// The chosen strategy turned out not to be safe, or not possible now.
struct RuledOut {
  std::string why;
};

class Publisher {
 public:
  Publisher(const BoundBatch& work, const ContractReads& contract_reads, records::Audit& audit,
            const backends::PublishOrder& order)
      : work_(work),
        reads_(contract_reads),
        audit_(audit),
        order_(order),
        outgoing_(OutgoingTables(work.staging(), work.layout, audit)) {}

  absl::StatusOr<PublishOutcome> Run() {
    if (order_.audit == backends::Visibility::kCommitted) {
      // A new audit finds out what is left.
      ASSIGN_OR_RETURN(const bool emptied,
                       work_.staging().AnyIsEmpty(work_.db, checks::ToNames(audit_.unlogged())));
      if (emptied) return Outdated();
    }
    ASSIGN_OR_RETURN(Attempt attempt, Try(Choose()));
    if (const auto* ruled_out = std::get_if<RuledOut>(&attempt)) {
      const std::string why = "no swap, since " + ruled_out->why;
      if (work_.contract().strategy() == v1::STRATEGY_SWAP) {
        return Error(v1::ERROR_REASON_SWAP_REFUSED,
                     "{}; repeat the call once that has changed, or set strategy: auto", why);
      }
      ASSIGN_OR_RETURN(attempt, Try({v1::STRATEGY_COPY, why}));  // A copy is never ruled out.
    }
    return std::get<PublishOutcome>(std::move(attempt));
  }

 private:
  using Attempt = std::variant<PublishOutcome, RuledOut>;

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

  std::unique_ptr<Strategy> Make(v1::Strategy strategy) const {
    if (strategy == v1::STRATEGY_SWAP) return std::make_unique<Swap>(work_, outgoing_);
    return std::make_unique<Copy>(work_, outgoing_);
  }

  // Leaves no trace, and no lock, unless the rows are served.
  absl::StatusOr<Attempt> Try(const Choice& choice) {
    PublishOutcome outcome;
    const absl::Status status =
        records::Tentatively(work_.db, [&]() -> absl::StatusOr<records::Effects> {
          ASSIGN_OR_RETURN(outcome, Steps(choice));
          return std::holds_alternative<backends::Served>(outcome) ? records::Effects::kKeep
                                                                   : records::Effects::kUndo;
        });
    if (ReasonOf(status) == v1::ERROR_REASON_SWAP_REFUSED) return RuledOut{MessageOf(status)};
    if (!RefusingTable(status).empty()) {
      // A swap meets the refusal as it prepares. A new audit might set those very rows aside.
      ASSIGN_OR_RETURN(const bool holds, HoldAndConfirm());
      if (!holds || MightKeepMoreRows()) return PublishOutcome(Outdated());
      ASSIGN_OR_RETURN(const v1::CheckResult result, Explain(status));
      return PublishOutcome(backends::Refused{result});
    }
    RETURN_IF_ERROR(status);
    return outcome;
  }

  absl::StatusOr<PublishOutcome> Steps(const Choice& choice) {
    const std::unique_ptr<Strategy> strategy = Make(choice.strategy);
    RETURN_IF_ERROR(strategy->Prepare());
    ASSIGN_OR_RETURN(const bool holds, HoldAndConfirm());
    if (!holds) return Outdated();
    records::Publication publication;
    const auto commit = [&]() -> absl::Status {
      ASSIGN_OR_RETURN(publication, strategy->Commit());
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
      if (!checks::Blocks(result) || order_.waiver.Covers(result)) continue;
      if (MightKeepMoreRows()) return Outdated();
      return backends::Refused{result};
    }
    RETURN_IF_ERROR(records::NoteRelations(work_.db, work_.contract()));  // A swap changes them.
    publication.mutable_publication()->set_strategy_reason(choice.reason);
    return backends::Served{std::move(publication)};
  }

  absl::StatusOr<bool> HoldAndConfirm() {
    ASSIGN_OR_RETURN(recheck_, order_.hold());
    if (recheck_ == Recheck::kNothing) return true;
    if (recheck_ == Recheck::kRowsAndVerdicts) {
      ASSIGN_OR_RETURN(const bool same, RowsStillHold(work_, reads_, audit_));
      if (!same) return false;
    }
    return VerdictsStillHold(work_, reads_, order_.waiver, audit_);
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
    return recheck_ == Recheck::kRowsAndVerdicts &&
           std::ranges::any_of(audit_.audit().tables(), lost_rows);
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

  const BoundBatch& work_;
  const ContractReads& reads_;
  records::Audit& audit_;
  const backends::PublishOrder& order_;
  const std::vector<OutgoingTable> outgoing_;
  Recheck recheck_ = Recheck::kNothing;  // what the latest hold asked for
};

}  // namespace

absl::StatusOr<PublishOutcome> Publish(const BoundBatch& work, const ContractReads& contract_reads,
                                       records::Audit& audit, const backends::PublishOrder& order) {
  return Publisher(work, contract_reads, audit, order).Run();
}

}  // namespace wapgate::postgres
