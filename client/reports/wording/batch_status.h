// What can be read off a batch, for reports and advice.
#pragma once

#include <cstdint>
#include <string>

#include "wapgate/v1/batch.pb.h"

namespace wapgate::reports {

int64_t CountResults(const v1::Batch& batch, v1::CheckStatus status);
int64_t CountParts(const v1::Batch& batch, v1::PartState state);
int64_t QuarantinedRows(const v1::Batch& batch);

// Under the signal pattern, a rejected batch is served all the same.
bool IsServed(const v1::Batch& batch);

// Whether the batch is staging, passed, waiting or rejected: not yet published, and not given up.
bool IsPending(const v1::Batch& batch);

// Why it needs approval, such as "the contract requires it". Empty if it needs none.
std::string WaitsBecause(const v1::Batch& batch);

// A result's status in lower case, or "review" if it asks for one.
std::string StatusWord(const v1::CheckResult& result);

// Whether an outside writer can still change what the next audit sees.
bool HasOpenSchema(const v1::Batch& batch);

}  // namespace wapgate::reports
