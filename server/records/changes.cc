#include "server/records/changes.h"

#include "checks/contract/settings.h"

namespace wapgate::records {
namespace {

constexpr char kHashedLabel[] = "#";  // Others start with a parenthesis.

// Of a change `c` to the table $1: its rows may still be served.
constexpr char kStands[] = R"(
    c.target = $1 AND c.served AND c.place >= (
      SELECT coalesce(max(place), 0) FROM wapgate.changes WHERE target = $1 AND mode = 'replace' AND served))";

// The place in time of the batch $2.
constexpr char kOwnTime[] = R"(
    SELECT CASE WHEN b.as_of_given THEN b.as_of END AS as_of, first.id AS first_attempt
    FROM wapgate.batches b JOIN wapgate.batches first USING (dataset, batch_id)
    WHERE b.id = $2 AND first.attempt = 1)";

// Each takes the table, the changes that are newer, the columns, and what this batch writes. Each
// returns one of those changes that is the last to have written some of that.
constexpr char kLastInPartitions[] = R"(
    SELECT max(place) FROM wapgate.changes, LATERAL ({}) labels (label)
    WHERE target = $1 AND served AND by_columns = $3 AND place >= (SELECT min(p) FROM unnest($2::bigint[]) p)
      AND label IN ({})
    GROUP BY label HAVING max(place) = ANY ($2) ORDER BY 1 DESC LIMIT 1)";
constexpr char kLastInKeys[] = R"(
    SELECT max(place) FROM (
      SELECT place, unnest(hashes) AS hash FROM wapgate.changes JOIN wapgate.written_keys USING (batch, target)
      WHERE target = $1 AND served AND by_columns = $3 AND place >= (SELECT min(p) FROM unnest($2::bigint[]) p)
      UNION ALL SELECT NULL, unnest(hashes) FROM wapgate.written_keys WHERE batch = $4 AND target = $1) keys
    GROUP BY hash HAVING bool_or(place IS NULL) AND max(place) = ANY ($2) ORDER BY 1 DESC LIMIT 1)";

// The labels of the footprint's partitions, as these changes spell them.
absl::StatusOr<checks::Names> LabelsIn(Connection& db, const checks::Names& places,
                                       const Footprint& footprint) {
  if (!footprint.equal_labels) return checks::ToNames(footprint.touched.partitions());
  ASSIGN_OR_RETURN(const Rows rows, db.Query(R"(
      SELECT array_agg(DISTINCT label) FROM wapgate.changes, unnest(partitions) label WHERE place = ANY ($1))",
                                             {places}));
  checks::Names labels = rows[0].Texts(0);
  // A hash could be of any spelling, so it counts as equal.
  checks::Names equal = labels;
  std::erase_if(labels, [](const std::string& label) { return label.starts_with(kHashedLabel); });
  std::erase_if(equal, [](const std::string& label) { return !label.starts_with(kHashedLabel); });
  ASSIGN_OR_RETURN(labels, footprint.equal_labels(labels));
  equal.insert(equal.end(), labels.begin(), labels.end());
  return equal;
}

// Its rows are a change's place, batch id and dataset, whether it went by `as_of`, whether it can
// be compared with this one partition by partition or key by key, and whether it was rolled back.
Overlap OverlapIn(const Row& row) { return {row.Text(1), row.Text(2), row.Bool(3), row.Bool(5)}; }

absl::StatusOr<std::optional<Overlap>> FirstOverlap(
    const Rows& changes, const std::function<absl::StatusOr<Rows>(const checks::Names&)>& compare) {
  checks::Names places;
  for (const Row& change : changes) {
    if (!change.Bool(4)) return OverlapIn(change);
    places.push_back(change.Text(0));
  }
  if (places.empty()) return std::nullopt;
  ASSIGN_OR_RETURN(const Rows found, compare(places));
  for (const Row& change : changes) {
    if (!found.empty() && change.Int(0) == found[0].Int(0)) return OverlapIn(change);
  }
  return std::nullopt;
}

}  // namespace

std::string TargetKey(const std::string& lake, const std::string& target) {
  return lake.empty() ? target : lake + ":" + target;
}

std::string TargetKey(const v1::Contract& contract, const v1::Table& table) {
  return TargetKey(contract.lake(), checks::TargetOf(table).Text());
}

bool NeedsKeys(const v1::Contract& contract, const v1::Table& table) {
  return table.newer_by().empty() || checks::RollbackDepth(contract) > 1;
}

absl::Status StoreKeys(Connection& db, int64_t batch, const std::string& target,
                       const std::string& arrays, const std::vector<Param>& params) {
  std::vector<Param> all = {batch, target};
  all.insert(all.end(), params.begin(), params.end());
  return db.Run(OwnSql(R"(
      WITH earlier AS (DELETE FROM wapgate.written_keys WHERE batch = $1 AND target = $2)
      INSERT INTO wapgate.written_keys (batch, target, size, hashes)
      SELECT $1, $2, cardinality(hashes), hashes FROM ({}) keys (hashes))",
                       arrays),
                all);
}

absl::Status SweepKeys(Connection& db, const BatchRecord& batch) {
  // An earlier sweep of a batch that can still be published must not race with that.
  if (batch.rows_kept) return absl::OkStatus();
  if (!batch.served())
    return db.RunLater("DELETE FROM wapgate.written_keys WHERE batch = $1", {batch.id});
  // Only once the keys have doubled, so that the work for each key stays the same.
  ASSIGN_OR_RETURN(const Rows due, db.QueryOften(R"(
      SELECT target FROM wapgate.written_keys
      WHERE target = ANY (ARRAY(SELECT target FROM wapgate.written_keys WHERE batch = $1)) GROUP BY target
      HAVING sum(size) FILTER (WHERE NOT compacted AND batch NOT IN (SELECT batch FROM wapgate.publications WHERE undo_kept))
             > greatest(sum(size) FILTER (WHERE compacted), 1000)
         AND pg_try_advisory_xact_lock(hashtextextended('wapgate keys ' || target, 0)))",
                                                 {batch.id}));
  for (const Row& table : due) {
    RETURN_IF_ERROR(db.Run(R"(
        WITH final AS (
          DELETE FROM wapgate.written_keys k USING wapgate.changes c JOIN wapgate.publications p USING (batch)
          WHERE k.target = $1 AND (c.batch, c.target) = (k.batch, k.target) AND c.served AND NOT p.undo_kept
          RETURNING c.place, c.by_columns, k.hashes),
        latest AS (SELECT max(place) AS place, hash FROM final, unnest(hashes) hash GROUP BY by_columns, hash)
        INSERT INTO wapgate.written_keys SELECT batch, target, true, count(*), array_agg(hash)
        FROM (SELECT *, row_number() OVER (PARTITION BY place) / $2 AS share FROM latest) l
        JOIN wapgate.changes USING (place) GROUP BY batch, target, share)",
                           {table.Text(0), kKeysInArray}));
  }
  return absl::OkStatus();
}

absl::Status RecordChange(Connection& db, const BatchRecord& batch, const std::string& lake,
                          const v1::PublishedTable& table, const Touched& touched) {
  return db.RunLater(OwnSql(R"(
      INSERT INTO wapgate.changes (target, batch, served, mode, by_columns, partitions, digests, as_of, first_attempt)
      SELECT $1, $2, true, $3, $4, $5, $6, own.* FROM ({}) own)",
                            OwnSql(kOwnTime)),
                     {TargetKey(lake, table.target()), batch.id, checks::YamlName(table.mode()),
                      checks::ToNames(touched.partition_by()),
                      checks::ToNames(touched.partitions()), checks::ToNames(touched.digests())});
}

absl::Status ForgetChanges(Connection& db, const std::string& target) {
  return db.Run(R"(
      WITH keys AS (DELETE FROM wapgate.written_keys WHERE target = $1)
      DELETE FROM wapgate.changes WHERE target = $1)",
                {target});
}

std::string HashesOfLabels(const std::string& array) {
  return fmt::format(R"(
      SELECT CASE WHEN starts_with(label, '{0}') THEN label ELSE '{0}' || hashtextextended(label, 0) END
      FROM unnest({1}) label)",
                     kHashedLabel, array);
}

absl::Status HashPartitions(Connection& db, const std::string& dataset) {
  return db.Run(OwnSql(R"(
      UPDATE wapgate.changes SET partitions = ARRAY({0})
      WHERE batch IN (SELECT id FROM wapgate.batches WHERE dataset = $1) AND partitions <> ARRAY({0}))",
                       HashesOfLabels("partitions")),
                {dataset});
}

absl::Status MoveChanges(Connection& db, const std::string& from, const std::string& to) {
  RETURN_IF_ERROR(ForgetChanges(db, to));
  return db.Run(R"(
      WITH keys AS (UPDATE wapgate.written_keys SET target = $2 WHERE target = $1)
      UPDATE wapgate.changes SET target = $2 WHERE target = $1)",
                {from, to});
}

absl::StatusOr<std::optional<Overlap>> FindNewer(Connection& db, const BatchRecord& batch,
                                                 const std::string& target, v1::Mode mode,
                                                 const Footprint& footprint) {
  const checks::Names by = checks::ToNames(footprint.touched.partition_by());
  ASSIGN_OR_RETURN(const Rows newer, db.QueryOften(OwnSql(R"(
      SELECT c.place, b.batch_id, b.dataset, c.as_of <> own.as_of, c.mode = $3 AND c.by_columns = $4 AND $4 <> '{{}}', false
      FROM ({}) own, LATERAL (
        SELECT * FROM wapgate.changes c WHERE {} AND (c.as_of > own.as_of OR c.first_attempt > own.first_attempt)
          AND NOT coalesce(c.as_of < own.as_of, false) OFFSET 0) c
      JOIN wapgate.batches b ON b.id = c.batch ORDER BY c.place DESC)",
                                                          OwnSql(kOwnTime), OwnSql(kStands)),
                                                   {target, batch.id, checks::YamlName(mode), by}));
  return FirstOverlap(newer, [&](const checks::Names& places) -> absl::StatusOr<Rows> {
    if (mode == v1::MODE_UPSERT) return db.Query(kLastInKeys, {target, places, by, batch.id});
    ASSIGN_OR_RETURN(const checks::Names labels, LabelsIn(db, places, footprint));
    return db.Query(
        OwnSql(kLastInPartitions, HashesOfLabels("partitions"), HashesOfLabels("$4::text[]")),
        {target, places, by, labels});
  });
}

absl::StatusOr<std::optional<Overlap>> FindChangeSince(Connection& db, const BatchRecord& batch,
                                                       const std::string& target,
                                                       const Footprint& footprint) {
  ASSIGN_OR_RETURN(const Rows since, db.Query(R"(
      SELECT c.place, b.batch_id, b.dataset, false, c.mode = 'replace_partitions' AND c.by_columns = $4 AND $4 <> '{}',
             NOT c.served
      FROM wapgate.changes c JOIN wapgate.publications p USING (batch) JOIN wapgate.batches b ON b.id = batch
      WHERE c.target = $1 AND p.dataset = $2 AND greatest(p.generation, p.rollback_generation) > $3
        AND (c.served OR p.generation <= $3) ORDER BY c.place DESC)",
                                              {target, batch.batch.dataset(), batch.base_generation,
                                               checks::ToNames(footprint.touched.partition_by())}));
  return FirstOverlap(since, [&](const checks::Names& places) -> absl::StatusOr<Rows> {
    ASSIGN_OR_RETURN(const checks::Names labels, LabelsIn(db, places, footprint));
    return db.Query(OwnSql(R"(
        SELECT place FROM wapgate.changes WHERE place = ANY ($1) AND EXISTS ({} INTERSECT {}) ORDER BY 1 DESC LIMIT 1)",
                           HashesOfLabels("partitions"), HashesOfLabels("$2::text[]")),
                    {places, labels});
  });
}

std::string DigestOf(const Part& part) {
  return part.part().rows() == 0 ? "" : part.digest().substr(0, 32);
}

checks::Names DigestsOfParts(const std::vector<Part>& parts, const std::string& table) {
  checks::Names digests;
  for (const Part& part : parts) {
    if (part.part().table() == table && !DigestOf(part).empty()) digests.push_back(DigestOf(part));
  }
  return digests;
}

absl::StatusOr<std::map<std::string, std::string>> FindDelivered(Connection& db,
                                                                 const std::string& target,
                                                                 const checks::Names& digests) {
  ASSIGN_OR_RETURN(const Rows rows, db.QueryOften(OwnSql(R"(
      SELECT DISTINCT ON (digest) digest, (SELECT batch_id FROM wapgate.batches WHERE id = c.batch)
      FROM (SELECT * FROM wapgate.changes WHERE digests && $2 AND digests <> '{{}}' OFFSET 0) c, unnest(digests) digest
      WHERE {} AND digest = ANY ($2) ORDER BY digest, c.place)",
                                                         OwnSql(kStands)),
                                                  {target, digests}));
  std::map<std::string, std::string> batches;
  for (const Row& row : rows) batches[row.Text(0)] = row.Text(1);
  return batches;
}

}  // namespace wapgate::records
