#include "server/backends/iceberg/outside/watch.h"

#include <algorithm>

#include <absl/strings/numbers.h>

#include "checks/contract/settings.h"
#include "server/backends/iceberg/lineage.h"
#include "server/backends/iceberg/outside/row_changes.h"
#include "server/backends/iceberg/outside/still_served.h"
#include "server/records/events.h"

namespace wapgate::iceberg {
namespace {

using Look = backends::OutsideWrites::Look;

// One table: its record, and how it is now.
struct Sighting {
  std::string uuid;
  int64_t version = 0;
  // In pairs: where the gate knew `main` to be, and where it found it next.
  std::vector<int64_t> trail;
  Table table;  // with no uuid and no snapshot, if there is none
  std::vector<v1::OutsideWrite> writes;

  bool is_replaced() const { return !uuid.empty() && uuid != table.uuid; }
  bool is_news() const { return uuid != table.uuid || trail.size() > 2 || trail[0] != trail[1]; }
};

absl::Status WatchFrom(LakeCall& call, const Table& table, int64_t snapshot) {
  // Without the WHERE it would wait for an intent that is being settled.
  return call.db.Run(R"(
      INSERT INTO wapgate.watched_tables (target, uuid, trail) SELECT $1, $2, ARRAY[$3::bigint]
      WHERE NOT EXISTS (SELECT FROM wapgate.watched_tables WHERE target = $1) ON CONFLICT DO NOTHING)",
                     {call.KeyOf(table.name), table.uuid, snapshot});
}

// Nothing for a table of an earlier release, whose record it starts at the last publication.
absl::StatusOr<std::optional<Sighting>> Sight(LakeCall& call, const TableName& name) {
  ASSIGN_OR_RETURN(const records::Rows rows,
                   call.db.QueryOften(
                       "SELECT uuid, version, trail FROM wapgate.watched_tables WHERE target = $1",
                       {call.KeyOf(name)}));
  ASSIGN_OR_RETURN(std::optional<Table> found, call.catalog.Find(name));
  Sighting sighting;
  sighting.table = std::move(found).value_or(Table{.name = name});
  const int64_t main = sighting.table.At(kMain);
  if (rows.empty()) {
    int64_t left_at = 0;
    if (!absl::SimpleAtoi(sighting.table.Property(kSnapshotProperty), &left_at)) left_at = main;
    RETURN_IF_ERROR(WatchFrom(call, sighting.table, left_at));
    return std::nullopt;
  }
  sighting.uuid = rows[0].Text(0);
  sighting.version = rows[0].Int(1);
  for (const std::string& id : rows[0].Texts(2)) sighting.trail.push_back(std::stoll(id));
  sighting.trail.push_back(main);
  return sighting;
}

bool OnlyClaimsToCompact(const Sighting& sighting) {
  for (size_t i = 0; i < sighting.trail.size(); i += 2) {
    if (!ClaimsToCompact(sighting.table, sighting.trail[i], sighting.trail[i + 1])) return false;
  }
  return !sighting.is_replaced();
}

absl::Status FindWrites(const Trino& trino, Sighting& sighting) {
  if (sighting.is_replaced()) {
    v1::OutsideWrite& write = sighting.writes.emplace_back();
    write.set_target(sighting.table.name.Text());
    write.set_snapshot_id(sighting.trail.back());
    write.set_description(sighting.table.uuid.empty() ? "the table was dropped or renamed"
                                                      : "another table has taken its name");
    return absl::OkStatus();
  }
  for (size_t i = 0; i < sighting.trail.size(); i += 2) {
    ASSIGN_OR_RETURN(
        const std::optional<v1::OutsideWrite> write,
        FindRowChange(trino, sighting.table, sighting.trail[i], sighting.trail[i + 1]));
    if (write) sighting.writes.push_back(*write);
  }
  return absl::OkStatus();
}

absl::Status RecordSighting(LakeCall& call, const std::string& dataset, const Sighting& sighting) {
  const Table& table = sighting.table;
  ASSIGN_OR_RETURN(
      const records::Rows first,
      call.db.Query(R"(
      UPDATE wapgate.watched_tables SET uuid = $3, trail = ARRAY[$4::bigint], version = version + 1
      WHERE target = $1 AND version = $2 RETURNING 1)",
                    {call.KeyOf(table.name), sighting.version, table.uuid, sighting.trail.back()}));
  if (first.empty() || sighting.writes.empty()) return absl::OkStatus();
  for (size_t i = 0; i < sighting.trail.size(); i += 2)
    RETURN_IF_ERROR(FollowRollback(call, table, sighting.trail[i], sighting.trail[i + 1]));
  for (const v1::OutsideWrite& write : sighting.writes) {
    if (!write.only_adds()) RETURN_IF_ERROR(DoubtPublications(call, table.name));
    v1::Event event;
    event.set_dataset(dataset);
    event.set_kind(v1::EVENT_KIND_OUTSIDE_WRITE);
    event.set_summary(fmt::format("{}: {}", write.target(), write.description()));
    *event.mutable_outside_write() = write;
    RETURN_IF_ERROR(records::RecordEvent(call.db, records::kNoBatch, event));
  }
  return absl::OkStatus();
}

}  // namespace

absl::Status ForgetUnclaimedTables(LakeCall& call, const v1::Contract& contract) {
  Names keys;
  for (const v1::Table& table : contract.tables())
    keys.push_back(call.KeyOf(checks::TargetOf(table)));
  return call.db.Run(R"(
      DELETE FROM wapgate.watched_tables w WHERE target = ANY ($1)
        AND NOT EXISTS (SELECT FROM wapgate.targets t WHERE t.target = w.target))",
                     {keys});
}

absl::Status StartWatching(LakeCall& call, const v1::Contract& contract) {
  ASSIGN_OR_RETURN(const Tables tables, call.Load(contract));
  for (const auto& [name, table] : tables) RETURN_IF_ERROR(WatchFrom(call, table, table.At(kMain)));
  return absl::OkStatus();
}

absl::Status NoteSettled(LakeCall& call, const Plan& plan, const backends::Settlement& settlement) {
  const bool applied = std::holds_alternative<backends::Applied>(settlement);
  for (const Move& move : plan.moves()) {
    RETURN_IF_ERROR(call.db.RunOften(
        R"(
        INSERT INTO wapgate.watched_tables AS w (target, uuid, trail) VALUES ($1, $2, ARRAY[$4::bigint])
        ON CONFLICT (target) DO UPDATE SET version = w.version + 1, trail = CASE
          WHEN $3::bigint = $4 THEN w.trail
          WHEN w.trail[cardinality(w.trail)] = $3 THEN w.trail[:cardinality(w.trail) - 1] || $4::bigint
          ELSE w.trail || ARRAY[$3, $4] END)",
        {call.KeyOf(NameIn(move.target())), move.uuid(), move.from(),
         applied ? move.to() : move.from()}));
  }
  return absl::OkStatus();
}

absl::Status LogOutsideWrites(LakeCall& call, const v1::Contract& contract, Look look) {
  std::vector<Sighting> news;
  for (const v1::Table& declared : contract.tables()) {
    ASSIGN_OR_RETURN(std::optional<Sighting> sighting, Sight(call, checks::TargetOf(declared)));
    if (!sighting) {
      ASSIGN_OR_RETURN(sighting, Sight(call, checks::TargetOf(declared)));
    }
    if (sighting && sighting->is_news() &&
        (look == Look::kThorough || !OnlyClaimsToCompact(*sighting)))
      news.push_back(*std::move(sighting));
  }
  if (news.empty()) return absl::OkStatus();
  ASSIGN_OR_RETURN(
      const records::Rows intents,
      call.db.Query("SELECT FROM wapgate.intents WHERE dataset = $1", {contract.dataset()}));
  if (!intents.empty()) return absl::OkStatus();
  for (Sighting& sighting : news) RETURN_IF_ERROR(FindWrites(call.trino, sighting));
  for (const Sighting& sighting : news)
    RETURN_IF_ERROR(RecordSighting(call, contract.dataset(), sighting));
  return absl::OkStatus();
}

}  // namespace wapgate::iceberg
