// What a person sees when something went wrong.
#pragma once

#include <string>

#include "client/console/layout.h"
#include "common/status.h"

namespace wapgate::console {

int HttpStatusOf(const absl::Status& status);

Page FailurePage(int http_status, const std::string& cause);

// A section's content, or else why there is none, so that the rest of its page can be read. The
// operator's log gets the failures that are no fault of the visitor's.
Markup OrWhyNot(const Visit& visit, const absl::StatusOr<Markup>& content);

void LogIfFault(const Visit& visit, const absl::Status& status);

// The status for the log. Its message could quote a row, unless it is about reaching the gate.
std::string ForLog(const absl::Status& status);

}  // namespace wapgate::console
