#include "server/backends/iceberg/served/settle.h"

#include <random>

#include "server/backends/iceberg/lineage.h"
#include "server/backends/iceberg/served/refs.h"

namespace wapgate::iceberg {
namespace {

constexpr char kPlanProperty[] = "wapgate.plan";
constexpr int kMaxRounds = 10;

using OwnRefs = google::protobuf::RepeatedPtrField<OwnRef>;

// One move, and its table as it was last read.
struct Standing {
  const Move* move;
  std::optional<Table> table;
};

class Settler {
 public:
  Settler(Catalog& catalog, const Plan& plan) : catalog_(catalog), plan_(plan) {}

  // Each round reads all tables, and makes one commit. It goes forward while every move can still
  // be made. Once a fence is gone that never holds again, so it cannot turn round a second time.
  absl::StatusOr<backends::Settlement> Run() {
    absl::Status committed;
    for (int round = 0; round < kMaxRounds; ++round) {
      RETURN_IF_ERROR(Read());
      if (pending_.empty()) return backends::Applied{};
      for (const Standing& each : pending_) why_not_.Update(Obstacle(each));
      if (why_not_.ok()) {
        committed = catalog_.Commit(Forward());
        if (ReasonOf(committed) == v1::ERROR_REASON_LAKE_REFUSED)
          why_not_ = std::exchange(committed, absl::OkStatus());
      } else {
        ASSIGN_OR_RETURN(const std::optional<Change> step, NextStepBack());
        // A plan that a commit to `main` has overtaken is made anew.
        const bool overtaken = ReasonOf(why_not_) == v1::ERROR_REASON_NOT_FAST_FORWARD;
        if (!step) return backends::Abandoned{overtaken ? absl::OkStatus() : why_not_};
        committed = catalog_.Commit({*step});
      }
      if (!absl::IsAborted(committed)) RETURN_IF_ERROR(committed);
      // Taking back is a commit for each table, which is progress.
      if (!why_not_.ok() && committed.ok() && steps_back_++ < 2 * plan_.moves_size()) --round;
    }
    RETURN_IF_ERROR(committed);
    return Error(v1::ERROR_REASON_BUSY,
                 "the catalog accepts the commit, but has not made it yet; repeat the call");
  }

 private:
  absl::Status Read() {
    applied_.clear();
    pending_.clear();
    for (const Move& move : plan_.moves()) {
      ASSIGN_OR_RETURN(std::optional<Table> table, catalog_.Find(NameIn(move.target())));
      if (table && table->uuid != move.uuid()) table.reset();
      const bool applied = table && table->Property(kPlanProperty) == plan_.fence() &&
                           (move.from() == move.to() || table->At(kMain) != move.from());
      (applied ? applied_ : pending_).push_back({&move, std::move(table)});
    }
    return absl::OkStatus();
  }

  absl::Status Obstacle(const Standing& each) const {
    const std::string name = NameIn(each.move->target()).Text();
    if (!each.table || each.table->schema_id != each.move->schema_id()) {
      return Error(plan_.is_rollback() ? v1::ERROR_REASON_ROLLBACK_REFUSED
                                       : v1::ERROR_REASON_COLUMNS_CHANGED,
                   "{} has just been dropped, replaced or altered, so nothing was changed", name);
    }
    RETURN_IF_ERROR(RequireUnmoved(*each.table, each.move->from()));
    if (each.table->At(plan_.fence()) == each.move->to()) return absl::OkStatus();
    return Error(v1::ERROR_REASON_BUSY,
                 "an earlier try on {} was called off, and nothing was changed; repeat the call",
                 name);
  }

  // Moves `main`, and puts the refs `set` in the place of `gone`.
  static Change Shift(const Table& table, int64_t from, int64_t to, const OwnRefs& gone,
                      const OwnRefs& set, const std::string& words) {
    Change change(table);
    for (const OwnRef& ref : gone) {
      if (table.refs.contains(ref.name())) change.remove_refs.push_back(ref.name());
    }
    for (const OwnRef& ref : set) {
      if (!table.snapshots.contains(ref.snapshot())) continue;
      change.set_refs[ref.name()] =
          ref.is_branch() ? LastingBranch(ref.snapshot()) : LastingTag(ref.snapshot());
    }
    if (from == to) return change;
    change.required_refs[kMain] = from;
    change.set_refs[kMain] = {to, true, table.refs.at(kMain).retention};
    change.set_refs[kLatestTag] = LastingTag(to);
    change.properties = {{kSnapshotProperty, std::to_string(to)}, {kChangeProperty, words}};
    return change;
  }

  std::vector<Change> Forward() const {
    std::vector<Change> changes;
    for (const auto& [move, table] : pending_) {
      Change& change = changes.emplace_back(
          Shift(*table, move->from(), move->to(), move->before(), move->after(), plan_.change()));
      change.required_schema = move->schema_id();
      change.required_refs = {{kMain, move->from()}, {plan_.fence(), move->to()}};
      change.remove_refs.push_back(plan_.fence());
      change.properties[kPlanProperty] = plan_.fence();
    }
    return changes;
  }

  // First the fences go, since a commit may still be on its way. Nothing once all is taken back.
  absl::StatusOr<std::optional<Change>> NextStepBack() const {
    for (const auto& [move, table] : pending_) {
      if (!table || !table->refs.contains(plan_.fence())) continue;
      Change change(*table);
      change.remove_refs = {plan_.fence()};
      return change;
    }
    if (applied_.empty()) return std::nullopt;
    const auto& [move, table] = applied_[0];
    if (move->from() != move->to() && table->At(kMain) != move->to()) {
      return Error(v1::ERROR_REASON_LAKE_REFUSED,
                   "the catalog applied half of a commit, which can be neither finished nor "
                   "undone: {}. Set main of "
                   "{} back to snapshot {}, and repeat the call",
                   WhoMoved(*table, move->to()).words, table->name.Text(), move->to());
    }
    Change change = Shift(*table, move->to(), move->from(), move->after(), move->before(),
                          plan_.change() + " in part, and that was undone");
    change.properties[kPlanProperty] = plan_.fence() + "_undone";
    return change;
  }

  Catalog& catalog_;
  const Plan& plan_;
  std::vector<Standing> applied_;
  std::vector<Standing> pending_;
  absl::Status why_not_;
  int steps_back_ = 0;
};

}  // namespace

Plan NewPlan(const LakeCall& call, const BatchRecord& batch, const char* what_happens) {
  std::random_device random;
  Plan plan;
  plan.set_lake(call.lake);
  plan.set_fence(fmt::format("{}_plan_{:08x}{:08x}", batch.batch.branch(), random(), random()));
  plan.set_change(fmt::format("{} was {}", batch.Label(), what_happens));
  return plan;
}

absl::StatusOr<Move*> AddMove(Catalog& catalog, Table& table, int64_t from, int64_t to,
                              Plan& plan) {
  Move& move = *plan.add_moves();
  move.mutable_target()->set_namespace_(table.name.schema);
  move.mutable_target()->set_table(table.name.table);
  move.set_uuid(table.uuid);
  move.set_schema_id(table.schema_id);
  move.set_from(from);
  move.set_to(to);
  RETURN_IF_ERROR(SetTag(catalog, table, plan.fence(), to));
  return &move;
}

absl::StatusOr<backends::Settlement> Settle(Catalog& catalog, const Plan& plan) {
  return Settler(catalog, plan).Run();
}

}  // namespace wapgate::iceberg
