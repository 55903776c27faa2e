// The publish step, which every pattern shares: the write to the served tables, and its record.
#pragma once

#include "server/backends/postgres/served/swap.h"
#include "server/gate/gate.h"
#include "server/gate/guards.h"
#include "server/records/publications.h"

namespace wapgate::gate {

// For one locked batch and one complete audit of it, within the caller's transaction. Rows that a
// served table refuses are a postgres::Refusal, after which the caller must roll the step back.
class Publisher {
 public:
  Publisher(const Call& call, Connection& db, const v1::Contract& contract,
            const postgres::Layout& layout, const BatchRecord& batch, const records::Audit& audit);

  // Why the contract and the batch's size rule out a swap; empty if they do not.
  std::string WhyNotSwap() const;

  // Refuses to replace what has changed since the batch was created, unless `rebase`.
  absl::Status RequireFastForward(int64_t generation, bool rebase);

  // Takes no lock on the dataset or a served table. SWAP_REFUSED if a swap is not safe.
  absl::Status PrepareSwap();

  // Each needs the dataset locked and RequireFastForward done, and starts the next generation.
  absl::StatusOr<records::Publication> Swap();
  absl::StatusOr<records::Publication> Copy(const std::string& why);

 private:
  absl::Status Record(records::Publication& publication, const std::string& why);

  const Call& call_;
  Connection& db_;
  const v1::Contract& contract_;
  const BatchRecord& batch_;
  const postgres::Staging staging_;
  const bool keep_undo_;
  std::vector<postgres::OutgoingTable> outgoing_;
  std::vector<records::Footprint> footprints_;
  std::optional<postgres::Swap> swap_;
};

// Records a served table's refusal as the batch's next audit, which rejects it.
absl::Status RecordRefusal(const Call& call, Connection& db, const v1::StoredContract& contract,
                           const postgres::Layout& layout, BatchRecord& batch, records::Audit audit,
                           const absl::Status& refusal);

// Makes a served batch PUBLISHED, and brings `batch` up to date.
absl::Status Accept(const Call& call, Connection& db, const v1::Contract& contract,
                    BatchRecord& batch, records::Publication publication);

}  // namespace wapgate::gate
