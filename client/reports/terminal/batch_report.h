// A batch, for people.
#pragma once

#include <string>
#include <vector>

#include "client/reports/terminal/next_steps.h"
#include "client/reports/terminal/style.h"
#include "client/reports/wording/text.h"
#include "wapgate/v1/batch.pb.h"

namespace wapgate::reports {

// The verdict on the first line; then the checks, the rows and the next commands to type.
std::string DescribeBatch(const v1::Batch& batch, const Style& style,
                          const ReportContext& context = {});

// The pieces of DescribeBatch, for the other forms of report. All are safe to print.
std::string Subject(const v1::Batch& batch);  // "orders, batch 2026-03-10 (attempt 2)"
std::string Verdict(const v1::Batch& batch);  // "2 checks failed. Nothing was published"
// Each row has a label and a text. The label is empty if the row above has the same one.
std::vector<TableRow> Facts(const v1::Batch& batch, const Style& style);

// "orders.id failed in audit 1 of attempt 1, and was removed in contract version 2: ..."
std::string DescribeChange(const v1::ChangedCheck& check);

// "PUBLISHED", in its colour.
std::string StateLabel(v1::BatchState state, const Style& style);

// Why a batch was rejected, in a few words, such as "2 checks failed".
std::string RejectionSummary(const v1::Batch& batch);

}  // namespace wapgate::reports
