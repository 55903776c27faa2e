// Runs a PartReader against a sink that records everything. Shared by the tests and the fuzzers.
#pragma once

#include <string>
#include <vector>

#include "ingest/part_reader.h"

namespace wapgate::ingest {

inline checks::ColumnType TypeOf(checks::TypeKind kind, int32_t typmod = -1) {
  return {.sql = "type", .kind = kind, .scalar_typmod = typmod, .enum_labels = {"low", " odd "}};
}

inline checks::ColumnType OtherType(const std::string& name, char category, int32_t typmod = -1) {
  return {.sql = name, .scalar_name = name, .scalar_category = category, .scalar_typmod = typmod};
}

inline checks::ColumnType ArrayOf(checks::ColumnType type) {
  type.is_array = true;
  return type;
}

inline checks::ColumnType DomainOf(checks::ColumnType type) {
  type.has_domain = true;
  return type;
}

inline constexpr int32_t NumericTypmod(int precision, int scale) {
  return (precision << 16 | (scale & 0x7FF)) + 4;
}

struct Outcome {
  std::string error;  // empty if the part was read
  std::string copy;   // the data for COPY
  std::vector<CopyShape> shapes;
  std::vector<BadRow> bad_rows;
  int vettings = 0;
  v1::Part part;
};

// The database here refuses a NULL, and any value with "13" in it.
inline Sink RecordInto(Outcome* outcome) {
  Sink sink;
  sink.write_rows = [outcome](const CopyShape& shape, std::string_view rows) {
    if (outcome->shapes.empty() || outcome->shapes.back() != shape)
      outcome->shapes.push_back(shape);
    outcome->copy += rows;
    return absl::OkStatus();
  };
  sink.set_aside = [outcome](BadRow row) {
    outcome->bad_rows.push_back(std::move(row));
    return absl::OkStatus();
  };
  sink.vet_values = [outcome](const checks::Column&, const std::vector<Cell>& values) {
    ++outcome->vettings;
    std::vector<RefusedValue> refused;
    for (size_t i = 0; i < values.size(); ++i) {
      if (!values[i] || values[i]->find("13") != std::string::npos)
        refused.push_back({i, "unlucky"});
    }
    return refused;
  };
  return sink;
}

// Opens a part, lets `feed` send it, and finishes it.
template <typename Feed>
Outcome ReadWith(const PartSpec& spec, Feed feed) {
  Outcome outcome;
  const absl::Status status = [&]() -> absl::Status {
    ASSIGN_OR_RETURN(const auto reader, OpenPart(spec, RecordInto(&outcome)));
    RETURN_IF_ERROR(feed(*reader));
    ASSIGN_OR_RETURN(outcome.part, reader->Finish());
    return absl::OkStatus();
  }();
  outcome.error = std::string(status.message());
  return outcome;
}

inline Outcome Read(const PartSpec& spec, std::string_view data, size_t piece = 1 << 20) {
  return ReadWith(spec, [&](PartReader& reader) {
    for (size_t start = 0; start < data.size(); start += piece) {
      RETURN_IF_ERROR(reader.Feed(data.substr(start, piece)));
    }
    return absl::OkStatus();
  });
}

}  // namespace wapgate::ingest
