// Takes the values of sensitive columns out of what the gate shows and stores. A report is cut down
// to what a reader may see (disclosure.h), and gets back only what is proved to be free of them.
// None of these changes anything unless `secrecy.on`.
#pragma once

#include "checks/contract/secrecy.h"
#include "wapgate/v1/gate.pb.h"

namespace wapgate::access {

// Leaves what an override needs to know a failure again, as digests.
void MaskResults(const checks::Secrecy& secrecy, v1::Audit& audit);

void Mask(const checks::Secrecy& secrecy, v1::Batch& batch);
void Mask(const checks::Secrecy& secrecy, v1::Signal& signal);
void Mask(const checks::Secrecy& secrecy, v1::DiffResponse& diff);
// `batch` has the parts that the rows came from.
void Mask(const checks::Secrecy& secrecy, const v1::Batch& batch, v1::ListFailedRowsResponse& page);

}  // namespace wapgate::access
