#include "server/gate/trial_log.h"

#include "checks/contract/settings.h"
#include "common/utf8.h"
#include "server/backends/walls.h"
#include "server/gate/guards.h"
#include "server/gate/sent_contract.h"
#include "server/records/events.h"

namespace wapgate::gate {
namespace {

constexpr size_t kMaxTrialWordsBytes = 500;

// Only the wall's and the token's refusals are sure to quote no data.
std::string TrialOutcome(const absl::StatusOr<v1::CheckContractResponse>& outcome) {
  if (outcome.ok()) return outcome->batch().audit().passed() ? "passed" : "rejected";
  if (ReasonOf(outcome.status()) == v1::ERROR_REASON_NOT_PERMITTED)
    return "refused: " + Truncate(MessageOf(outcome.status()), kMaxTrialWordsBytes);
  return "ended in the error " + ReasonName(outcome.status());
}

std::string TablesOfTrial(const Call& call, records::Connection& db, const v1::Contract& contract) {
  checks::Names targets;
  for (const v1::Table& table : contract.tables()) targets.push_back(table.target());
  std::string words = Truncate(checks::Join(targets, ", "), kMaxTrialWordsBytes);
  const auto* walls = backends::Find<const backends::Walls>(call.registry.For(contract));
  if (walls == nullptr) return words;
  const auto named = walls->TablesNamed(call.In(db), contract);
  if (!named.ok()) return words + " (what else it reads is not known)";
  std::set<std::string> others;
  for (const checks::TableName& name : *named) others.insert(name.Text());
  for (const v1::Table& table : contract.tables()) others.erase(checks::TargetOf(table).Text());
  if (others.empty()) return words;
  return fmt::format("{} that reads {}", words,
                     Truncate(checks::Join(checks::ToNames(others), ", "), kMaxTrialWordsBytes));
}

// As far as a contract that may be invalid names one.
std::string DatasetOfTrial(const v1::Trial& trial) {
  checks::Lines lines;
  const absl::StatusOr<v1::Contract> contract =
      trial.has_yaml() ? checks::ParseContractYaml(trial.yaml(), lines) : trial.contract();
  return contract.ok() && RequireName("dataset", contract->dataset()).ok() ? contract->dataset()
                                                                           : "";
}

}  // namespace

absl::Status LogTrial(const Call& call, const v1::Trial& trial,
                      const absl::StatusOr<v1::CheckContractResponse>& outcome) {
  const absl::StatusOr<SentContract> sent = SentContract::From(trial);
  v1::Event event;
  event.set_kind(v1::EVENT_KIND_TRIED);
  event.set_dataset(sent.ok() ? sent->contract.dataset() : DatasetOfTrial(trial));
  event.set_actor(call.actor);
  const char* rows = trial.has_batch_id() ? "a batch"
                     : trial.served()     ? "the served rows"
                                          : "sent rows";
  return call.pool.Transact(
      [] { return false; },
      [&](records::Connection& db) {
        const std::string what = sent.ok()
                                     ? "a contract for " + TablesOfTrial(call, db, sent->contract)
                                     : "an invalid contract";
        event.set_summary(fmt::format("tried {} on {}: {}", what, rows, TrialOutcome(outcome)));
        return records::RecordTrial(db, event);
      });
}

}  // namespace wapgate::gate
