// Turns a contract's check, or one of the gate's own rules for rows, into a probe.
#pragma once

#include "checks/definition.h"

namespace wapgate::checks {

// `history` is called if the check compares with earlier batches; without it there are none. Errors
// are for Locate. The probe does not refer to the arguments.
absl::StatusOr<Probe> Compile(const v1::Check& check, const Subject& subject,
                              const CheckContext& context, const HistoryReader& history = nullptr);

// A rule that blocks. Its definition must be a row check's, and is about `columns`.
Probe CompileRule(const char* name, const Definition& definition, const Names& columns,
                  const Subject& subject);

// The rule that an upsert's key is neither NULL nor repeated.
Probe CompileUpsertKey(const Subject& subject);

// The result with nothing measured, to report on a check that cannot be compiled or run.
v1::CheckResult BlankResult(const v1::Check& check, const v1::Table& table, v1::Stage stage);

// Whether a check means nothing for the subject, because that is empty and may be.
bool IsExemptAsEmpty(const v1::Check& check, const Subject& subject);

}  // namespace wapgate::checks
