// What the gate and its reports need to know of each kind of check, without compiling one.
#pragma once

#include <string_view>

namespace wapgate::checks {

// What `observed` is. A kind that observes offenders is a row check; any other is a measure.
enum class Observes { kOffenders, kNumber, kRows, kShare, kSeconds };

// What a result tells of the data, to a caller who may not see its values.
enum class Discloses {
  kValues,
  kPartitions,  // Its numbers are counts, but its message may quote values, such as a partition's.
  kCounts,
};

// What a measure makes of a delivery that has no rows, where the contract allows that.
enum class WhenEmpty {
  kNeedsRows,  // It means nothing without rows, as an average does.
  kCounts,     // It says nothing of the delivery, but still judges `scope: result`.
  kJudges,     // It is as well defined as ever.
};

enum class Judges {
  kAnyRows,          // a batch, or served rows by themselves
  kBatch,            // only a batch, which it compares with something
  kBatchInAnyScope,  // the same, and `scope` only says what the batch's rows are compared with
  kByOwnQuery,       // whatever the contract's own query reads
};

// The defaults are those of a row check that is treated with the most caution.
struct Traits {
  Observes observes = Observes::kOffenders;
  Discloses discloses = Discloses::kValues;
  WhenEmpty when_empty = WhenEmpty::kNeedsRows;
  Judges judges = Judges::kAnyRows;

  bool is_measure() const { return observes != Observes::kOffenders; }
};

// By CheckResult.kind, so also for the gate's own rules. The defaults for an unknown kind.
Traits TraitsOf(std::string_view kind);

}  // namespace wapgate::checks
