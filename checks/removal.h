// The served rows that a batch removes, and the rules that stop a large loss.
#pragma once

#include "checks/probe.h"
#include "checks/rules.h"
#include "checks/subject.h"

namespace wapgate::checks {

// Whether the subject can remove any: its mode replaces rows, or it has deletes.
bool RemovesRows(const Subject& subject);

// Counts them, for such a subject. ReadRemoval takes its answer.
std::string RemovalQuery(const Subject& subject);

// Sets `rows_removed` and `partitions`.
void ReadRemoval(const std::vector<Answer>& answer, v1::AuditedTable& counts);
void CopyRemoval(const v1::AuditedTable& from, v1::PublishedTable& to);

// A probe that fills in `counts`, and fails only by an error. For a mode that removes nothing, this
// says so in `counts` at once, and there is no probe.
std::optional<Probe> CompileRemoval(const Subject& subject, v1::AuditedTable& counts);

// The keys by which the contract has said itself how much the table may lose, as YAML: "{}" if
// none.
std::string LossLimits(const v1::Table& table);

// Whether the table is held to the rules below, and could break them by losing this many rows.
bool CouldBeLargeLoss(const v1::Table& table, int64_t lost);

// `left` need only be exact if it is less than `lost`.
Finding JudgeLoss(const v1::Table& table, int64_t lost, int64_t left);

// Blocks for a large loss, and warns of a small partition that loses more than half.
Finding JudgePartitionLoss(
    const v1::Table& table,
    const google::protobuf::RepeatedPtrField<v1::ReplacedPartition>& partitions);

}  // namespace wapgate::checks
