#include "server/gate/trial_log.h"

#include "common/utf8.h"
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

}  // namespace

absl::Status LogTrial(const Call& call, const v1::Trial& trial,
                      const absl::StatusOr<v1::CheckContractResponse>& outcome) {
  const absl::StatusOr<SentContract> sent = SentContract::From(trial);
  if (!sent.ok()) return absl::OkStatus();  // Nothing has been read for it.
  checks::Names targets;
  for (const v1::Table& table : sent->contract.tables()) targets.push_back(table.target());
  v1::Event event;
  event.set_kind(v1::EVENT_KIND_TRIED);
  event.set_dataset(sent->contract.dataset());
  event.set_actor(call.actor);
  event.set_summary(fmt::format("tried a contract for {} on {}: {}",
                                Truncate(checks::Join(targets, ", "), kMaxTrialWordsBytes),
                                trial.has_batch_id() ? "a batch"
                                : trial.served()     ? "the served rows"
                                                     : "sent rows",
                                TrialOutcome(outcome)));
  return call.pool.Transact(
      [] { return false; },
      [&](records::Connection& db) { return records::RecordTrial(db, event); });
}

}  // namespace wapgate::gate
