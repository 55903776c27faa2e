#include "client/reports/html/page.h"

#include "client/reports/html/check_sections.h"
#include "client/reports/html/history.h"
#include "client/reports/html/page_parts.h"
#include "client/reports/terminal/style.h"

namespace wapgate::reports {

std::string BatchPage(const v1::Batch& batch, const std::vector<v1::Batch>& earlier,
                      const ReportContext& context) {
  if (batch.batch_id().empty()) {
    return Document(batch.dataset(), Header("skipped", "Empty", batch.dataset(),
                                            Markup::Lines(Capitalised(Verdict(batch)) + ".")));
  }
  const Style style{.verbose = true};
  Markup body = BatchHeader(batch);
  body.Add("<main>\n{}{}{}</main>\n",
           CheckSections(batch, History(earlier, &batch), {}, !context.suggest),
           FactsSection(batch),
           context.suggest
               ? LabelledSection("next", "Next", StepRows(NextSteps(batch, style, context), style))
               : Markup());
  return Document(BatchTitle(batch), body);
}

std::string FailurePage(const std::string& dataset, const std::string& cause) {
  return Document("No report", Header("errored", "No report", dataset, Markup::Lines(cause)));
}

}  // namespace wapgate::reports
