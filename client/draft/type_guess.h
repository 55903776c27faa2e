// Finds the type that holds all of a column's values, with the gate's own parsers as the judge.
#pragma once

#include <memory>
#include <set>
#include <string>
#include <vector>

#include "ingest/values/value_encoder.h"
#include "wapgate/v1/gate.pb.h"

namespace wapgate::draft {

// One way to read a column: a type, under the user's format or under one with more keys set.
struct Reading {
  checks::ColumnType type;
  std::string keys;  // the keys that it adds to the user's format, in YAML
  std::unique_ptr<ingest::ValueEncoder> encoder;
};

// In order of preference. `format` must be valid.
std::vector<Reading> ReadingsOf(const v1::Format& format);

struct Guess {
  checks::ColumnType type;
  std::string doubt;  // why it is text, and what would settle it; may be empty
};

class TypeGuess {
 public:
  // `readings` must outlive it. In JSON, a string is never taken for a number, or for NULL.
  TypeGuess(const std::vector<Reading>& readings, v1::DataFormat data_format,
            const ingest::NumberMarks& marks);

  // `value` is not NULL.
  void Add(const ingest::Field& value);

  Guess Result() const;
  // Whether a value has so many digits that a spreadsheet would cut it.
  bool has_long_code() const { return has_long_code_; }

 private:
  bool Admits(const Reading& reading, const ingest::Field& value);
  void NoteDigits(std::string_view text);

  std::vector<const Reading*> alive_;
  bool is_json_;
  bool marks_settled_;
  ingest::Buffer scratch_;
  std::string example_;
  std::set<std::string> null_words_;
  bool has_code_ = false;  // digits that would not come back the same, as in 007
  bool has_cut_id_ = false;
  bool has_long_code_ = false;
  bool has_point_ = false;
  bool has_clear_point_ = false;  // a point that cannot be a thousands mark
  bool has_exponent_ = false;
  bool has_true_ = false;
  bool has_false_ = false;
  bool has_boolean_word_ = false;
  bool all_lsns_ = true;
  bool has_sure_lsn_ = false;
  size_t longest_ = 0;
};

}  // namespace wapgate::draft
