#include "client/reports/terminal/next_steps.h"

#include <algorithm>

#include <fmt/core.h>

#include "checks/contract/settings.h"
#include "checks/rules.h"
#include "client/reports/html/measure.h"
#include "client/reports/wording/batch_status.h"
#include "client/reports/wording/text.h"

namespace wapgate::reports {
namespace {

constexpr size_t kMostPartsSuggested = 3;

std::string OnBatch(std::string_view verb, const v1::Batch& batch, const Style& style,
                    std::string_view flags = "") {
  return style.Command(verb, {batch.dataset(), batch.batch_id()}, flags);
}

// A measure's sample holds groups, which `rows` does not list.
bool HasOffendingRows(const v1::Batch& batch) {
  const auto& results = batch.audit().results();
  return QuarantinedRows(batch) > 0 ||
         std::any_of(results.begin(), results.end(), [](const v1::CheckResult& result) {
           return result.status() != v1::CHECK_STATUS_PASSED && result.sample().rows_size() > 0 &&
                  !JudgesGroups(result);
         });
}

template <typename Predicate>
bool EveryBlocker(const v1::Batch& batch, Predicate holds) {
  const auto& results = batch.audit().results();
  return std::all_of(results.begin(), results.end(), [&](const v1::CheckResult& result) {
    return !checks::Blocks(result) || holds(result);
  });
}

bool IsRefusalByTable(const v1::CheckResult& result) {
  return result.kind() == checks::rule::kConstraints;
}

// The flags that say which audit an approval is about, if there has been more than one.
std::string NameAudit(const v1::Batch& batch) {
  if (batch.attempt() == 1 && batch.audit().number() == 1) return "";
  return fmt::format("--attempt {} --audit {}", batch.attempt(), batch.audit().number());
}

Steps WhileStaging(const v1::Batch& batch, const Style& style) {
  Steps steps;
  for (const v1::Part& part : batch.parts()) {
    if (part.state() != v1::PART_STATE_OPEN || steps.size() == kMostPartsSuggested) continue;
    steps.push_back({fmt::format("unless part {} is on its way", Printable(part.name())),
                     PartUpload(batch, part.table(), part.name()).Text(style)});
  }
  steps.push_back(
      {steps.empty() ? "check it" : "when all parts are whole", OnBatch("audit", batch, style)});
  return steps;
}

// Under TAP and the signal pattern, a batch that is not served leaves only its report.
bool AreRowsKept(const v1::Batch& batch, const v1::Contract& contract) {
  return !checks::IsLoaded(contract) || IsServed(batch);
}

Steps AfterRejection(const v1::Batch& batch, const Style& style, const ReportContext& context) {
  const bool whole = IsKeptWhole(batch, context.contract);
  const bool only_table_refuses =
      batch.audit().failed_stage() == v1::STAGE_PUBLISH && EveryBlocker(batch, IsRefusalByTable);

  Steps steps;
  if (AreRowsKept(batch, context.contract) && HasOffendingRows(batch)) {
    steps.push_back({"see the rows", OnBatch("rows", batch, style)});
  }
  std::string resend = "once corrected";
  if (only_table_refuses && whole) {
    steps.push_back({"once the served table is mended", OnBatch("audit", batch, style)});
    steps.push_back({"then", OnBatch("publish", batch, style)});
    resend = "or with corrected data";
  } else if (only_table_refuses) {
    resend = "once the served table or the data is mended";
  } else if (HasOpenSchema(batch)) {
    steps.push_back({"once corrected in its schema", OnBatch("audit", batch, style)});
    resend = "or to write it afresh";
  } else if (IsServed(batch)) {
    resend = "take it out";
  }
  for (Step& step : StartOver(resend, batch, style, context)) steps.push_back(std::move(step));
  if (CanBeOverridden(batch, context.contract)) {
    steps.push_back({"if a false alarm", OnBatch("publish", batch, style, "--override REASON")});
  }
  return steps;
}

}  // namespace

bool IsKeptWhole(const v1::Batch& batch, const v1::Contract& contract) {
  return AreRowsKept(batch, contract) && CountParts(batch, v1::PART_STATE_REFUSED) == 0;
}

bool CanBeOverridden(const v1::Batch& batch, const v1::Contract& contract) {
  return batch.state() == v1::BATCH_STATE_REJECTED && IsKeptWhole(batch, contract) &&
         EveryBlocker(batch, checks::CanBeWaived) &&
         std::ranges::all_of(batch.audit().tables(), [](const v1::AuditedTable& table) {
           return table.refusing_index().empty();
         });
}

Steps NextSteps(const v1::Batch& batch, const Style& style, const ReportContext& context) {
  Steps steps;
  if (batch.trial()) return steps;
  switch (batch.state()) {
    case v1::BATCH_STATE_STAGING:
      return WhileStaging(batch, style);
    case v1::BATCH_STATE_REJECTED:
      return AfterRejection(batch, style, context);
    case v1::BATCH_STATE_PASSED:
      if (HasOffendingRows(batch)) steps.push_back({"see the rows", OnBatch("rows", batch, style)});
      steps.push_back({"publish it", OnBatch("publish", batch, style)});
      return steps;
    case v1::BATCH_STATE_WAITING:
      if (HasOffendingRows(batch)) steps.push_back({"see the rows", OnBatch("rows", batch, style)});
      steps.push_back({"see what it changes", OnBatch("diff", batch, style)});
      steps.push_back(
          {"a reviewer publishes it", OnBatch("approve", batch, style, NameAudit(batch))});
      steps.push_back({"or declines it", OnBatch("discard", batch, style)});
      return steps;
    case v1::BATCH_STATE_PUBLISHING:
      return {{"to learn the outcome", OnBatch("publish", batch, style)}};
    case v1::BATCH_STATE_PUBLISHED:
      if (QuarantinedRows(batch) > 0) {
        steps.push_back({"see the quarantined rows", OnBatch("rows", batch, style)});
      }
      if (!batch.publication().signalled()) {
        steps.push_back({"find what holds the signal",
                         style.Command("list", {batch.dataset()}, "--state rejected")});
      }
      return steps;
    default:
      return steps;
  }
}

Steps StartOver(const std::string& purpose, const v1::Batch& batch, const Style& style,
                const ReportContext& context) {
  const UploadLine upload = context.upload.value_or(WholeUpload(batch, context.contract));
  const std::string retry = upload.Retried().Text(style);
  // A new attempt starts empty, and this upload is one of several.
  const std::string others = upload.part.empty() ? "" : ", before the other parts are sent again";
  if (IsServed(batch)) {
    return {{purpose, OnBatch("rollback", batch, style)}, {"then, once corrected", retry}};
  }
  if (batch.state() == v1::BATCH_STATE_STAGING || batch.state() == v1::BATCH_STATE_PASSED ||
      batch.state() == v1::BATCH_STATE_WAITING) {
    return {{purpose, OnBatch("discard", batch, style)}, {"then" + others, retry}};
  }
  return {{purpose + others, retry}};
}

std::vector<TableRow> StepRows(const Steps& steps, const Style& style) {
  std::vector<TableRow> rows;
  for (const Step& step : steps) {
    rows.push_back({style.Paint(Colour::kDim, step.purpose), step.command});
  }
  return rows;
}

std::string DescribeSteps(const Steps& steps, const Style& style) {
  return steps.empty() ? "" : "Next:\n" + AlignTable(StepRows(steps, style), "  ");
}

}  // namespace wapgate::reports
