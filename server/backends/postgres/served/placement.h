// The places that a swap gives a table's rows: the served table's, or those of whole partitions.
#pragma once

#include "server/backends/postgres/bound_batch.h"
#include "server/backends/postgres/served/partitions.h"

namespace wapgate::postgres {

// SWAP_REFUSED, with a reason that follows "no swap, since".
absl::Status SwapRefused(const std::string& why);

struct Place {
  Partition partition;  // For a table without partitions: all of it.
  // Names in the staging schema: of the table that takes the place, and for the one that leaves it.
  std::string staged;
  std::string retired;
};

// One outgoing table's places. It refers to `work`.
class Placement {
 public:
  // Only reads. Refuses unless the batch takes the place of all that each of them holds.
  static absl::StatusOr<Placement> Find(const BoundBatch& work, const OutgoingTable& outgoing);

  const OutgoingTable& outgoing() const { return outgoing_; }
  const std::vector<Place>& places() const { return places_; }
  // Whether the staged tables were committed before this transaction.
  bool as_delivered() const { return as_delivered_; }

  // Sees to it that each place's staged table holds its rows, frozen.
  absl::Status Fill();

  // With other writers kept out: refuses as Find does, and says what the swap will have done.
  absl::StatusOr<v1::PublishedTable> Confirm() const;

  // How to undo the swap. `db` must see the staged tables.
  absl::StatusOr<records::Undo> PlanUndo(Connection& db) const;

 private:
  Placement(const BoundBatch& work, OutgoingTable outgoing)
      : work_(&work), outgoing_(std::move(outgoing)) {}

  // Refuses if a place holds a served row that the batch does not replace.
  absl::Status RequireAllLeave() const;
  // Refuses if the batch replaces a served row that is in none of the places.
  absl::Status RequireNoneElsewhere() const;

  const BoundBatch* work_;
  OutgoingTable outgoing_;
  records::Undo undo_;  // as far as it is known before the rows are in place
  std::vector<Place> places_;
  bool as_delivered_ = false;
};

}  // namespace wapgate::postgres
