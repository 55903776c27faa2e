// The served rows that a batch removes, and the rule that warns when a partition loses most of its.
#pragma once

#include "checks/probe.h"
#include "checks/subject.h"

namespace wapgate::checks {

// Whether the subject can remove any: its mode replaces rows, or it has deletes.
bool RemovesRows(const Subject& subject);

// Counts them, for such a subject. ReadRemoval takes its answer.
std::string RemovalQuery(const Subject& subject);

// Sets `rows_removed` and `partitions`.
void ReadRemoval(const std::vector<Answer>& answer, v1::AuditedTable& counts);
void CopyRemoval(const v1::AuditedTable& from, v1::PublishedTable& to);

// Whether a partition has come to lose more than half of its rows since the audit.
bool HalvesAnother(const v1::AuditedTable& audited, const v1::PublishedTable& published);

// The rule, which fills in `counts` as it judges. For a mode that removes nothing, this says so in
// `counts` at once, and there is no probe.
std::optional<Probe> CompileRemoval(const Subject& subject, v1::AuditedTable& counts);

}  // namespace wapgate::checks
