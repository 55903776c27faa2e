#include "server/records/db/values.h"

#include <absl/strings/escaping.h>

#include "common/error.h"

namespace wapgate::records {
namespace {

constexpr char kTimeFormat[] = "%E4Y-%m-%d %H:%M:%E*S%Ez";

}  // namespace

absl::Time ToTime(const google::protobuf::Timestamp& stamp) {
  return absl::FromUnixSeconds(stamp.seconds()) + absl::Microseconds(stamp.nanos() / 1000);
}

// In hours too: before version 15, each field of an interval must fit 32 bits.
Param::Param(absl::Duration value)
    : text(fmt::format("{} hours {:.6f} seconds", absl::ToInt64Hours(value),
                       absl::ToDoubleSeconds(value % absl::Hours(1)))) {}

Param::Param(const google::protobuf::Timestamp& value)
    : text(absl::FormatTime(kTimeFormat, ToTime(value), absl::UTCTimeZone())) {}

Param::Param(const std::vector<std::string>& values)
    : Param(std::vector<Cell>(values.begin(), values.end())) {}

Param::Param(const std::vector<Cell>& values) : text("{") {
  std::string& out = *text;
  for (const Cell& value : values) {
    if (out.size() > 1) out += ',';
    if (!value) {
      out += "NULL";
      continue;
    }
    out += '"';
    for (const char c : *value) {
      if (c == '"' || c == '\\') out += '\\';
      out += c;
    }
    out += '"';
  }
  out += '}';
}

Param Param::Bytea(const google::protobuf::MessageLite& message) {
  return "\\x" + absl::BytesToHexString(message.SerializeAsString());
}

google::protobuf::Timestamp Row::Time(size_t column) const {
  absl::Time time = absl::UnixEpoch();
  absl::ParseTime(kTimeFormat, Text(column), &time, nullptr);
  google::protobuf::Timestamp stamp;
  const timespec parts = absl::ToTimespec(time);
  stamp.set_seconds(parts.tv_sec);
  stamp.set_nanos(static_cast<int32_t>(parts.tv_nsec));
  return stamp;
}

std::vector<Cell> Row::Array(size_t column) const {
  std::vector<Cell> values;
  const std::string literal = Text(column);
  for (size_t at = 1; at + 1 < literal.size(); ++at) {
    std::string value;
    if (literal[at] != '"') {
      const size_t end = literal.find_first_of(",}", at);
      value = literal.substr(at, end - at);
      values.push_back(value == "NULL" ? Cell() : value);
      at = end;
      continue;
    }
    while (literal[++at] != '"') value += literal[at] == '\\' ? literal[++at] : literal[at];
    values.emplace_back(std::move(value));
    ++at;
  }
  return values;
}

std::vector<std::string> Row::Texts(size_t column) const {
  std::vector<std::string> texts;
  for (const Cell& value : Array(column)) texts.push_back(value.value_or(""));
  return texts;
}

absl::Status Row::Parse(size_t column, google::protobuf::MessageLite& message) const {
  if (IsNull(column) || message.ParseFromString(absl::HexStringToBytes(Text(column).substr(2)))) {
    return absl::OkStatus();
  }
  return Error(v1::ERROR_REASON_INTERNAL, "a stored {} is damaged",
               std::string(message.GetTypeName()));
}

std::vector<Cell> RecordCells(std::string_view literal) {
  std::vector<Cell> cells(1);
  bool quoted = false;
  for (size_t at = 1; at + 1 < literal.size(); ++at) {
    const char c = literal[at];
    if (c == ',' && !quoted) {
      cells.emplace_back();
      continue;
    }
    std::string& text = cells.back() ? *cells.back() : cells.back().emplace();
    if (quoted && (c == '\\' || (c == '"' && literal[at + 1] == '"'))) {
      text += literal[++at];
    } else if (c == '"') {
      quoted = !quoted;
    } else {
      text += c;
    }
  }
  return cells;
}

}  // namespace wapgate::records
