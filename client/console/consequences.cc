#include "client/console/consequences.h"

#include "checks/contract/settings.h"
#include "checks/rules.h"
#include "client/reports/terminal/check_report.h"
#include "client/reports/wording/batch_status.h"
#include "client/reports/wording/removals.h"
#include "client/reports/wording/words.h"

namespace wapgate::console {
namespace {

using reports::Count;
using Points = std::vector<std::string>;

Markup Headed(const std::string& heading, const Points& points) {
  Markup items;
  for (const std::string& point : points) items.Add("<li>{}</li>\n", Sentence(point));
  return items.empty() ? items : Markup::Of("<h2>{}</h2><ul>{}</ul>\n", heading, items);
}

std::string HowServed(const v1::Table& table) {
  switch (table.mode()) {
    case v1::MODE_REPLACE:
      return "in place of all that it holds";
    case v1::MODE_REPLACE_PARTITIONS:
      return "in place of the partitions that they belong to";
    case v1::MODE_UPSERT:
      if (table.newer_by().empty()) return "in place of any served row with the same key";
      return fmt::format(
          "each in place of the served row with its key, unless that has a greater {} and so stays",
          table.newer_by());
    default:
      return "beside those that it holds";
  }
}

// The results that a decision is about. Empty if there are none.
Markup Decided(const v1::Batch& batch, const char* heading,
               bool (*is_about)(const v1::CheckResult&)) {
  const reports::Qualifiers with = reports::QualifiersOf(batch.audit());
  Markup items;
  for (const v1::CheckResult& result : batch.audit().results()) {
    if (!is_about(result)) continue;
    items.Add("<li><b>{}</b> <span class=\"dim\">{}</span> {}</li>\n", result.name(),
              reports::PlaceOf(result, with), reports::Found(result));
  }
  return items.empty() ? items
                       : Markup::Of("<h2>{}, of audit {}</h2><ul>{}</ul>\n", heading,
                                    batch.audit().number(), items);
}

std::string Deletes(const v1::AuditedTable& audited, const v1::Table& table) {
  std::string text =
      fmt::format("the batch deletes {} from {}", Count(audited.deletes(), "key"), table.target());
  if (audited.has_rows_removed())
    text += ", which removes " + Count(audited.rows_removed(), "served row");
  if (audited.deletes_outdated() > 0) {
    text += fmt::format(". It holds back {} whose served row is newer",
                        Count(audited.deletes_outdated(), "delete"));
  }
  return text;
}

Markup OfPublishing(const v1::Batch& batch, const v1::Contract& contract, bool rebases) {
  if (reports::IsServed(batch)) {
    return Headed("What will be served",
                  {"its rows are served already, and stay",
                   "the signal that was held back goes to consumers, unless another rejected "
                   "batch holds it"});
  }
  const bool stopped_early = batch.audit().failed_stage() == v1::STAGE_INPUT;
  Points served;
  Points removed;
  v1::Batch untold = batch;  // Without the removals that a feed's deletes have told of.
  for (v1::AuditedTable& audited : *untold.mutable_audit()->mutable_tables()) {
    if (audited.deletes() > 0) audited.clear_rows_removed();
  }
  for (const v1::AuditedTable& audited : batch.audit().tables()) {
    const v1::Table* table = checks::FindTable(contract, audited.table());
    if (table == nullptr) continue;
    const std::string rows =
        stopped_early ? "whatever becomes of " + Count(audited.rows_in(), "delivered row") + ","
                      : Count(audited.rows(), "row");
    served.push_back(fmt::format("{} in {}, {}", rows, table->target(), HowServed(*table)));
    if (audited.rows_quarantined() > 0) {
      served.back() += ", but not the " + Count(audited.rows_quarantined(), "quarantined row");
    }
    if (!checks::Replaces(table->mode()) && !table->has_changes()) continue;
    if (audited.deletes() > 0) removed.push_back(Deletes(audited, *table));
    if (rebases || !audited.has_rows_removed()) {
      removed.push_back(fmt::format(
          "the rows of {} that it replaces or deletes, {}", table->target(),
          rebases ? "those of newer batches included" : "which the audit did not count"));
    }
  }
  if (stopped_early) {
    served.push_back(
        "the audit stopped at the input. The gate runs the remaining checks first, and publishes "
        "only if they pass");
  } else if (!batch.audit().passed()) {
    served.push_back("any row that offends a waived check is treated like the others");
  }
  for (std::string& line : reports::DescribeRemovals(untold, {.all_partitions = true}))
    removed.push_back(std::move(line));
  if (removed.empty()) removed.push_back("no served row");
  if (checks::RollbackDepth(contract) == 0)
    served.push_back("this cannot be rolled back, since the contract's rollback_depth is 0");
  Markup out = Headed("What will be served", served);
  out += Headed(rebases ? "What a rebase will remove" : "What will be removed, as of the audit",
                removed);
  if (!stopped_early) {
    out.Add("<p class=\"dim\">{}, you will be asked again.</p>\n",
            checks::NeedsApproval(batch.audit())
                ? "You approve the diff below, and no other. If it changes"
                : "If these counts have changed since the audit");
  }
  return out;
}

Markup OfRollingBack(const v1::Batch& batch) {
  Points removed;
  Points restored;
  for (const v1::PublishedTable& table : batch.publication().tables()) {
    removed.push_back(fmt::format(
        "the {} that this batch added to {}",
        Count(table.rows() - table.rows_outdated() - table.rows_updated() - table.rows_unchanged(),
              "row"),
        table.target()));
    if (table.rows_updated() > 0) {
      restored.push_back(fmt::format("the earlier values of the {} that it updated in {}",
                                     Count(table.rows_updated(), "row"), table.target()));
    }
    if (table.rows_removed() > 0 || (!table.has_rows_removed() && checks::Replaces(table.mode()))) {
      restored.push_back(fmt::format(
          "the {} that it removed from {}",
          table.has_rows_removed() ? Count(table.rows_removed(), "row") : "rows", table.target()));
    }
  }
  Markup out = Headed("What will be removed", removed);
  out += Headed("What will be served again", restored);
  return out;
}

}  // namespace

Markup Consequences(Verb verb, const v1::Batch& batch, const v1::Contract& contract, bool rebases) {
  switch (verb) {
    case Verb::kApprove:
    case Verb::kOverride:
    case Verb::kPublish:
      return Markup::Of("{}{}{}", Decided(batch, "What you waive", checks::Blocks),
                        Decided(batch, "What you accept", checks::AsksForReview),
                        OfPublishing(batch, contract, rebases));
    case Verb::kAudit:
      return Headed("What will happen",
                    {"the gate runs the current contract's checks, and records a new verdict",
                     "nothing is published, and nothing is removed"});
    case Verb::kDiscard:
      return Headed(
          "What will be removed",
          {fmt::format("the batch's {}, for good: it would have to be sent again",
                       batch.rows() > 0 ? Count(batch.rows(), "staged row") : "staged rows"),
           "no served row. The batch's report stays on record"});
    case Verb::kRollback:
      return OfRollingBack(batch);
  }
  return {};
}

}  // namespace wapgate::console
