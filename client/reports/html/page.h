// A batch's report as one HTML page, which loads nothing and runs no script.
#pragma once

#include <string>
#include <vector>

#include "client/reports/terminal/batch_report.h"
#include "wapgate/v1/batch.pb.h"

namespace wapgate::reports {

// How every page of ours starts.
inline constexpr char kPageOpening[] =
    "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
    "<meta name=\"generator\" content=\"wapgate\">\n";

// `earlier` is oldest first. For a dataset with no batch yet, `batch` has an empty id.
std::string BatchPage(const v1::Batch& batch, const std::vector<v1::Batch>& earlier,
                      const ReportContext& context);

// For a command that has no report to give. `dataset` may be empty.
std::string FailurePage(const std::string& dataset, const std::string& cause);

}  // namespace wapgate::reports
