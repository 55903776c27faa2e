// Reads a bounded sample of a batch's rows, or of each served day. The rows are measured in the
// server, so that every engine gives the same figures.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "checks/anomaly/profile.pb.h"
#include "checks/kinds/builder.h"

namespace wapgate::checks::anomaly {

struct Field {
  std::string name;
  Shape shape = SHAPE_OPAQUE;
};
using Fields = std::vector<Field>;

// The subject's columns, less those that the database fills.
Fields FieldsOf(const Subject& subject);

// A value that is not NULL. It refers to its Answer.
struct Datum {
  size_t row = 0;
  std::string_view text;  // its start
  // A number's value, the length of text, or a time as days since 1970. Not always finite.
  double number = 0;
  uint64_t hash = 0;
  bool placeholder = false;  // a date that stands for none, such as 1970-01-01 or 9999-12-31
};

// The hash of a short value of a text column.
uint64_t HashOfAscii(const std::string& text);

// Refers to its Answers.
struct Sample {
  int64_t rows = 0;  // how many it was drawn from
  std::vector<const Answer*> answers;

  // In an order that the values alone decide.
  std::vector<Datum> Values(const Fields& fields, size_t field) const;
  std::vector<uint64_t> RowHashes() const;
  // As a report shows it.
  v1::Value Shown(const Fields& fields, size_t field, size_t row) const;
};

std::string BatchQuery(const Builder& b, const Fields& fields);
// A sample of each of the last served days up to `as_of`. It can follow BatchQuery in a UNION ALL.
std::string ServedDaysQuery(const Builder& b, const Fields& fields, const Column& date);

struct Samples {
  Sample batch;
  std::map<double, Sample> served;  // by the day, counted from 1970
};
Samples SamplesIn(const Reading& reading);

}  // namespace wapgate::checks::anomaly
