#include "checks/kinds/kinds.h"

#include "checks/groups.h"

namespace wapgate::checks {
namespace {

// Bins from the served rows `old`, as SQL for one value `v`. NULL is a bin of its own.
struct Binning {
  std::string setup;  // one row, `bins`
  std::string bin;
};

// Deciles. A value that is several of them at once is so common that it gets a bin to itself.
const Binning kByDecile = {
    R"(SELECT edges, ARRAY(SELECT e FROM unnest(edges) e GROUP BY e HAVING count(*) > 1) AS common
       FROM (SELECT percentile_disc(ARRAY[0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9])
                    WITHIN GROUP (ORDER BY v) AS edges FROM old) deciles)",
    "ROW(width_bucket(v, coalesce(edges, '{}')), v = ANY (common))::text"};

// The hundred commonest values; all rarer and new ones share a bin.
const Binning kByValue = {
    R"(SELECT ARRAY(SELECT v FROM old WHERE v IS NOT NULL GROUP BY v
                    ORDER BY count(*) DESC, v LIMIT 100) AS common)",
    "CASE WHEN v IS NOT NULL THEN coalesce(array_position(common, v), 0) END"};

}  // namespace

absl::Status Drift(Builder& b) {
  if (b.subject.stage == v1::STAGE_INPUT)
    return Invalid("", "drift compares the output with the served rows");
  ASSIGN_OR_RETURN(const Column* column, b.Use("column", b.check.drift().column()));
  const Bounds bounds{.max = ExactNumber::Parse(b.check.drift().max_psi())};
  if (!bounds.max || bounds.max->IsNegative()) {
    return Invalid("max_psi", "max_psi must be a number, such as 0.2");
  }
  const bool numeric = column->type.IsNumber();
  const Binning& binning = numeric ? kByDecile : kByValue;
  const std::string value = numeric ? b.Ref(*column) + "::" + column->type.scalar_name
                            : column->type.is_array ? b.Ref(*column) + "::text"
                                                    : Comparable(*column, b.Ref(*column));
  const auto values_of = [&](const std::string& relation) {
    return fmt::format("SELECT {} AS g, {} AS v FROM {} AS {} WHERE {}", b.Group(), value, relation,
                       b.row, b.probe.where);
  };
  std::string old = values_of(b.subject.served);
  if (b.subject.already_served) old += " EXCEPT ALL " + values_of(b.subject.rows);
  // An empty bin counts as 0.01%, or its term would be infinite.
  b.probe.query =
      fmt::format(R"(
      WITH fresh AS ({}), old AS NOT MATERIALIZED ({}), bins AS MATERIALIZED ({}),
      counts AS (SELECT g, count(*) FILTER (WHERE is_fresh) AS a, count(*) FILTER (WHERE NOT is_fresh) AS e
                 FROM (SELECT true AS is_fresh, * FROM fresh UNION ALL SELECT false, * FROM old) r, bins
                 GROUP BY g, {}),
      shares AS (SELECT g, a / nullif(sum(a) OVER w, 0) AS a, e / nullif(sum(e) OVER w, 0) AS e
                 FROM counts WINDOW w AS (PARTITION BY g))
      SELECT psi > {}, psi, g::text, psi FROM (
        SELECT g, round(sum((greatest(a, 0.0001) - greatest(e, 0.0001)) * ln(greatest(a, 0.0001) / greatest(e, 0.0001))), 10) AS psi
        FROM shares WHERE a IS NOT NULL AND e IS NOT NULL GROUP BY g) indexes)",
                  values_of(b.relation), old, binning.setup, binning.bin, bounds.max->Text());
  b.groups_itself = true;
  b.probe.reads_served = true;
  b.probe.expected = fmt::format("the stability index of {} against the served rows is {}",
                                 column->name, bounds.Text());
  b.probe.judge = [bounds](const Reading& reading, v1::CheckResult& result) {
    if (reading.rows == 0) {
      result.set_message("there are no rows to measure");
      return false;
    }
    if (reading.values.empty()) {
      result.set_status(v1::CHECK_STATUS_SKIPPED);
      result.set_message("there are no served rows to compare with yet");
      return true;
    }
    const bool holds = bounds.Judge(*reading.values[0], result);
    result.set_message(InGroup(reading.group, "the index is " + result.observed()));
    return holds;
  };
  RankGroups(b.probe);
  return absl::OkStatus();
}

}  // namespace wapgate::checks
