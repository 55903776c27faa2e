// Encodes rows of fields and hands them to the sink. The readers of all input forms share it.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "ingest/part_reader.h"
#include "ingest/rows/folder_columns.h"
#include "ingest/values/value_encoder.h"

namespace wapgate::ingest {

using Fields = std::vector<Field>;  // one for each of PartSpec::columns

// Keeps the rows' order. Holds rows back until they fill a run, or until the database has vetted
// those of their values that only it can judge.
class RowWriter {
 public:
  RowWriter(PartSpec spec, Spelling spelling, Sink sink, FolderColumns folders = {});

  const PartSpec& spec() const { return spec_; }

  // The columns that later rows supply: sorted, and not empty.
  void SetColumns(const std::vector<int>& columns) { SetColumns(columns, columns); }
  // The same, where the rows name only some of those, and the others are NULL.
  void SetColumns(const std::vector<int>& columns, const std::vector<int>& named);
  // Whether rows may leave out different columns. See DeleteMark::absent.
  bool takes_partial_rows() const { return spec_.deletes && spec_.deletes->absent; }

  absl::Status Write(int64_t line, const Fields& supplied);
  bool IsDelete(const Fields& fields) const;

  // Sets a row aside, or else refuses the part. `column` is what `problem` is about, or -1.
  absl::Status Reject(int64_t line, int column, const std::string& problem, const Fields& fields,
                      const std::vector<std::string_view>& surplus = {});

  void CountEmptyRow() { ++empty_rows_; }
  void NoteExtraColumn(const std::string& name);
  void NoteSkipped(std::vector<v1::SkippedLine> lines) { skipped_ = std::move(lines); }
  // From now on errors give a row's number too, since many may share a line.
  void NumberRecords() { numbers_records_ = true; }
  int64_t rows() const { return rows_; }

  // `named` are those that the part named. In a change feed, only a part of deletes may lack any.
  absl::StatusOr<v1::Part> Finish(const std::vector<int>& named);

 private:
  // Rows of one shape, from `start` in the buffer up to the next run.
  struct Run {
    CopyShape shape;
    size_t start = 0;
  };
  // A row in the buffer with values to vet.
  struct HeldRow {
    int64_t line = 0;
    size_t start = 0;
    size_t end = 0;
    int64_t record = 0;
    std::vector<Cell> cells;  // only under quarantine, and if the row is short enough for it
    std::string refusal;
  };
  // One column's values to vet, and for each the index of its HeldRow.
  struct Questions {
    std::vector<Cell> values;
    std::vector<size_t> rows;
  };

  void StartRun(std::vector<int> columns);
  absl::Status WriteChange(int64_t line, const Fields& fields);
  // The cells in the sorted columns `unread` are NULL, and no domain's rules apply to them.
  absl::Status WriteRow(int64_t line, const Fields& fields, const std::vector<int>& unread = {});
  absl::Status RequireWholeRows(const std::vector<int>& columns) const;

  // On an error, `column` is the one at fault.
  absl::Status EncodeBinary(const Fields& fields, int* column);
  absl::Status EncodeText(const Fields& fields, int* column);
  absl::Status Encode(const checks::ColumnType& type, const Field& field, CopyForm form,
                      Buffer* out);

  std::string Where(int64_t line, int64_t record, int column) const;
  absl::Status SetAside(BadRow row);
  absl::Status Vet();
  absl::Status Flush();
  // After a long row, so that what one needed is not added to what the next does.
  absl::Status FlushAndFree();
  absl::Status Send(const CopyShape& shape, size_t start, size_t end);

  const PartSpec spec_;
  const Sink sink_;
  const Spelling spelling_;
  std::optional<ValueEncoder> encoder_;  // always set; made anew to free its scratch memory
  FolderColumns folders_;

  Buffer buffer_;
  Buffer value_;
  std::vector<Run> runs_;  // the last is the current one
  std::vector<HeldRow> held_;
  std::vector<Questions> questions_;              // by column
  std::vector<std::pair<int, Cell>> row_values_;  // the current row's, by column
  size_t held_bytes_ = 0;                         // memory held outside `buffer_`

  int64_t rows_ = 0;
  int64_t bad_rows_ = 0;
  int64_t empty_rows_ = 0;
  std::vector<int> named_;  // by the current rows
  bool has_partial_rows_ = false;
  bool has_deletes_ = false;
  int64_t first_write_ = 0;  // in a change feed: the line of the first row that is no delete
  std::set<std::string> known_extra_;
  std::vector<std::string> extra_;
  std::vector<v1::SkippedLine> skipped_;
  bool numbers_records_ = false;
};

}  // namespace wapgate::ingest
