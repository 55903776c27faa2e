// Which checks a rollback can break, on any engine, and the refusals that say so.
#pragma once

#include <absl/status/status.h>

#include "checks/probe.h"

namespace wapgate::backends {

// Whether the check says anything of served rows by themselves.
bool JudgesServedRows(const v1::Check& check);

// A later batch may have used a key that the rollback brings back.
bool RestoredRowsCanClash(const v1::Check& check, const v1::Table& table);

// Whether taking rows out of the served tables can make such a check fail on those that stay.
bool CanBreakByLoss(const checks::Probe& probe);

absl::Status CannotRun(const std::string& dataset, const std::string& table,
                       const std::string& check, const std::string& why);
absl::Status WouldBreakCheck(const std::string& dataset, const v1::CheckResult& after);

}  // namespace wapgate::backends
