// For a large batch, the keys of a small parent are read once and spelt out. Its `relationships`
// then joins the shared scan, and Publish need not repeat it while the keys are the same.
#pragma once

#include "server/backends/postgres/audit/probe_runner.h"
#include "server/backends/postgres/audit/subjects.h"

namespace wapgate::postgres {

// Fills `dataset.context.listed`, and notes in `audit` what it holds.
absl::Status ListSmallParents(ProbeRunner& runner, AuditedDataset& dataset, records::Audit& audit);

// Fills it with those parents that have the keys by which `audit` judged.
absl::Status ListUnchangedParents(ProbeRunner& runner, AuditedDataset& dataset,
                                  const records::Audit& audit);

}  // namespace wapgate::postgres
