#include "checks/kinds/kinds.h"

namespace wapgate::checks {

absl::StatusOr<Definition> Drift(Builder& b) {
  if (b.subject.stage == v1::STAGE_INPUT)
    return Invalid("", "drift compares the output with the served rows");
  ASSIGN_OR_RETURN(const Column* column, b.Use("column", b.check.drift().column()));
  const Bounds bounds{.max = ExactNumber::Parse(b.check.drift().max_psi())};
  if (!bounds.max || bounds.max->IsNegative()) {
    return Invalid("max_psi", "max_psi must be a number, such as 0.2");
  }
  const Binning binning = b.dialect.BinsFor(*column, b.Ref(*column));
  const auto values_of = [&](const std::string& relation) {
    return fmt::format("SELECT {} AS g, {} AS v FROM {}", b.Group(), binning.value,
                       b.RowsOf(relation));
  };
  std::string old = values_of(b.subject.served);
  if (b.subject.already_served) old += " EXCEPT ALL " + values_of(b.subject.rows);
  // An empty bin counts as 0.01%, or its term would be infinite.
  const std::string query =
      fmt::format(R"(
      WITH fresh AS ({}), {}, {},
      counts AS (SELECT g, count(*) FILTER (WHERE is_fresh) AS a, count(*) FILTER (WHERE NOT is_fresh) AS e
                 FROM (SELECT true AS is_fresh, * FROM fresh UNION ALL SELECT false, * FROM old) r, bins
                 GROUP BY g, {}),
      shares AS (SELECT g, {} AS a, {} AS e
                 FROM counts WINDOW w AS (PARTITION BY g))
      SELECT psi > {} AS fails, psi AS badness, {} AS label, psi FROM (
        SELECT g, round(sum((greatest(a, 0.0001) - greatest(e, 0.0001)) * ln(greatest(a, 0.0001) / greatest(e, 0.0001))), 10) AS psi
        FROM shares WHERE a IS NOT NULL AND e IS NOT NULL GROUP BY g) indexes)",
                  values_of(b.relation), b.dialect.NamedQuery("old", old, Evaluate::kInPlace),
                  b.dialect.NamedQuery("bins", binning.setup, Evaluate::kOnce), binning.bin,
                  b.dialect.Quotient("a", "nullif(sum(a) OVER w, 0)"),
                  b.dialect.Quotient("e", "nullif(sum(e) OVER w, 0)"), bounds.max->Text(),
                  b.dialect.AsText("g"));
  b.reads.served = true;
  const auto judge = [bounds](const Reading& reading, v1::CheckResult& result) {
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
  return Definition{fmt::format("the stability index of {} against the served rows is {}",
                                column->name, bounds.Text()),
                    RankedMeasure{query, judge}};
}

}  // namespace wapgate::checks
