// The commands that take a batch on from where it is.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/reports/terminal/style.h"
#include "client/reports/terminal/upload_line.h"
#include "client/reports/wording/text.h"
#include "wapgate/v1/batch.pb.h"
#include "wapgate/v1/contract.pb.h"

namespace wapgate::reports {

// What a report needs to know in addition to the batch.
struct ReportContext {
  bool repeated = false;             // The command changed nothing.
  bool suggest = true;               // False for an earlier attempt, on which no command acts.
  v1::Contract contract;             // Needed for a rejected batch, and otherwise perhaps empty.
  std::optional<UploadLine> upload;  // The command itself, if it sent the data.
};

struct Step {
  std::string purpose;  // Starts with "then" if the step goes on from the one above it.
  std::string command;
};
using Steps = std::vector<Step>;

// Whether the gate still holds all the rows of a batch that it has audited and not published.
bool IsKeptWhole(const v1::Batch& batch, const v1::Contract& contract);

// Whether the batch is rejected, and an override could publish it.
bool CanBeOverridden(const v1::Batch& batch, const v1::Contract& contract);

// Only commands that the batch's state and the contract's pattern allow.
Steps NextSteps(const v1::Batch& batch, const Style& style, const ReportContext& context);

// Opens a new attempt of an unpublished batch, after rolling it back or discarding it if need be.
Steps StartOver(const std::string& purpose, const v1::Batch& batch, const Style& style,
                const ReportContext& context);

// Rows of a purpose and a command.
std::vector<TableRow> StepRows(const Steps& steps, const Style& style);

// The same as lines under a heading. Empty for no steps.
std::string DescribeSteps(const Steps& steps, const Style& style);

}  // namespace wapgate::reports
