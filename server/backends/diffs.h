// Diffs: what a back end provides for one, and the queries that are the same for all.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "checks/diff.h"
#include "server/backends/backend.h"

namespace wapgate::backends {

struct ComparedTable {
  std::string table;
  std::string target;
  checks::Comparison comparison;
  int64_t also_unchanged = 0;  // rows that neither side of the comparison has
};

// Rows of two columns: a place in a list, from 1, and text.
struct ListPage {
  records::Rows rows;
  int64_t stored_at = 0;  // as in RowCursor
};

// Well within gRPC's default limit on a message.
inline constexpr size_t kDiffPageBytes = 2 << 20;

// The text of a list's last row ends in a space.
inline bool EndsList(const records::Row& row) { return row.cells[1]->ends_with(' '); }

// A batch's tables, and the engine that can read them.
class DiffSource {
 public:
  virtual ~DiffSource() = default;

  // Runs a query that starts with SELECT.
  virtual absl::StatusOr<records::Rows> Query(const std::string& sql) = 0;
  // The first rows after `at` of `list`, which is a query with the columns place and cells. It may
  // give fewer than `limit`, but not none. By default it runs the query for each page.
  virtual absl::StatusOr<ListPage> Page(const std::string& list, RowCursor at, int limit);
  // Called once rows have been read anew. Refuses unless they were those that the batch is about.
  virtual absl::Status Verify() { return absl::OkStatus(); }

  std::vector<ComparedTable> tables;
  std::string version;  // changes with the rows, where the dataset's generation may not
};

// For a Backend that can tell what a batch changes.
struct Diffs {
  static constexpr std::string_view kWhat = "diffs";
  virtual ~Diffs() = default;

  // What publishing the rows of a complete audit would change or, for a served batch whose undo
  // data is kept, what it did change. `contract` is the audit's. The source refers to the
  // arguments.
  virtual absl::StatusOr<std::unique_ptr<DiffSource>> OpenDiff(
      const Session& session, const v1::StoredContract& contract, const BatchRecord& batch,
      const records::Audit& audit) const = 0;

  // Fails as Backend::Undo would, and keeps no reader waiting. The caller undoes the transaction's
  // work, and nothing else may be left behind.
  virtual absl::Status RehearseUndo(const Session& session, const BatchRecord& batch) const = 0;
};

// The table's names and columns, without counts or rows.
v1::TableDiff OutlineOf(const ComparedTable& table);

// Adds each table with its counts to `response`, and sets its digest.
absl::Status SummarizeDiff(DiffSource& source, v1::DiffResponse& response);

// Adds a few rows of each kind, with long values cut.
absl::Status AddExamples(DiffSource& source, const ComparedTable& table, v1::TableDiff& diff);

// Adds the rows that follow `at`, and moves that on. Returns whether any are left. `mark` is the
// same for all pages of the same rows.
absl::StatusOr<bool> AddPage(DiffSource& source, const ComparedTable& table,
                             const std::string& mark, int limit, RowCursor& at,
                             v1::TableDiff& diff);

}  // namespace wapgate::backends
