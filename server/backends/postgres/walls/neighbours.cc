#include "server/backends/postgres/walls/neighbours.h"

namespace wapgate::postgres {
namespace {

// Nothing if it does not hold. The reason is not for another dataset's caller.
absl::StatusOr<std::optional<backends::Definitions>> ProveNeighbour(
    Connection& db, const v1::StoredContract& stored) {
  const auto proved = ProveInsideWall(db, {stored.contract(), stored.wall(), true});
  if (ReasonOf(proved.status()) == v1::ERROR_REASON_NOT_PERMITTED) return std::nullopt;
  RETURN_IF_ERROR(proved.status());
  return *proved;
}

}  // namespace

absl::StatusOr<bool> NeighbourWalls::Holds(Connection& db, const v1::StoredContract& stored) {
  if (!stored.has_wall() || proved_.contains(&stored)) return true;
  ASSIGN_OR_RETURN(const auto definitions, ProveNeighbour(db, stored));
  if (definitions) proved_[&stored] = *definitions;
  return definitions.has_value();
}

absl::Status NeighbourWalls::RequireUnchanged(Connection& db) const {
  for (const auto& [stored, before] : proved_) {
    ASSIGN_OR_RETURN(const auto after, ProveNeighbour(db, *stored));
    if (after && backends::FirstRedefined(before, *after).empty()) continue;
    return Error(v1::ERROR_REASON_BUSY,
                 "something that '{}' uses was redefined during the call; repeat the call",
                 stored->contract().dataset());
  }
  return absl::OkStatus();
}

}  // namespace wapgate::postgres
