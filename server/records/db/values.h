// Values on their way to and from PostgreSQL, in its text form.
#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <absl/time/time.h>
#include <google/protobuf/message_lite.h>
#include <google/protobuf/timestamp.pb.h>

#include "common/status.h"

namespace wapgate::records {

using Cell = std::optional<std::string>;  // std::nullopt stands for NULL.

// To the microsecond, as PostgreSQL keeps it.
absl::Time ToTime(const google::protobuf::Timestamp& stamp);

// The cells of a row as PostgreSQL prints it, such as (1,,"a ""b"""). An empty cell is NULL.
std::vector<Cell> RecordCells(std::string_view literal);

// A value to bind. Text must hold no NUL.
struct Param {
  // NOLINTBEGIN(google-explicit-constructor)
  Param(std::nullopt_t) {}
  Param(const char* value) : text(value) {}
  Param(std::string value) : text(std::move(value)) {}
  Param(bool value) : text(value ? "t" : "f") {}
  template <std::integral Integer>
  Param(Integer value) : text(std::to_string(value)) {}
  Param(absl::Duration value);                      // an interval
  Param(const google::protobuf::Timestamp& value);  // a timestamptz
  Param(const std::vector<std::string>& values);    // an array
  Param(const std::vector<Cell>& values);           // an array
  // NOLINTEND(google-explicit-constructor)

  static Param Bytea(const google::protobuf::MessageLite& message);

  // Keeps it out of a statement's text, which pg_stat_activity and the database's log show. This is
  // for whatever quotes rows.
  Param BoundIf(bool condition) && {
    always_bound = condition;
    return std::move(*this);
  }

  Cell text;
  bool always_bound = false;
};

// The readers of a cell take NULL for the type's zero value.
struct Row {
  bool IsNull(size_t column) const { return !cells[column]; }
  std::string Text(size_t column) const { return cells[column].value_or(""); }
  int64_t Int(size_t column) const { return IsNull(column) ? 0 : std::stoll(*cells[column]); }
  bool Bool(size_t column) const { return cells[column] == "t"; }
  google::protobuf::Timestamp Time(size_t column) const;
  std::vector<Cell> Array(size_t column) const;
  std::vector<std::string> Texts(size_t column) const;
  absl::Status Parse(size_t column, google::protobuf::MessageLite& message) const;

  std::vector<Cell> cells;
};

struct Rows {
  auto begin() const { return rows.begin(); }
  auto end() const { return rows.end(); }
  bool empty() const { return rows.empty(); }
  const Row& operator[](size_t index) const { return rows[index]; }

  std::vector<std::string> columns;
  std::vector<Row> rows;
  int64_t affected = 0;
};

}  // namespace wapgate::records
