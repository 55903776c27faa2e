#include "checks/kinds/traits.h"

#include <map>

#include "checks/rules.h"

namespace wapgate::checks {

Traits TraitsOf(std::string_view kind) {
  static const std::map<std::string_view, Traits> kTraits = {
#define KIND(key, function, ...) {#key, {__VA_ARGS__}},
#include "checks/kinds/table.inc"
#undef KIND
      {rule::kBadRows, {.discloses = Discloses::kCounts}},
      {rule::kBytes, {.discloses = Discloses::kCounts}},
      {rule::kLoss, {.discloses = Discloses::kCounts}},
      {rule::kOrphans, {.discloses = Discloses::kCounts}},
      {rule::kPartitionLoss, {.discloses = Discloses::kPartitions}},
      {rule::kRepeat, {.discloses = Discloses::kCounts}},
      {rule::kMaxQuarantined, {.discloses = Discloses::kCounts}},
      {rule::kMode, {.discloses = Discloses::kCounts}},
      {rule::kNotEmpty, {.discloses = Discloses::kCounts}},
      {rule::kUpsertKey, {.discloses = Discloses::kCounts}},
  };
  const auto found = kTraits.find(kind);
  return found == kTraits.end() ? Traits() : found->second;
}

}  // namespace wapgate::checks
