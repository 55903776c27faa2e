// What one pass over a column shows, in memory that does not grow with the file.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "client/draft/type_guess.h"

namespace wapgate::draft {

class ColumnProfile {
 public:
  enum class Uniqueness {
    kNo,
    kLikely,  // as far as it was tracked
    kProven,
  };

  // `spelling` must outlive it. `header` is what the file calls the column.
  ColumnProfile(std::string header, TypeGuess guess, const ingest::Spelling& spelling);

  // Stops tracking whether the values are unique, which takes up to 1 MB.
  void RuleOutAsKey() { may_be_key_ = false; }

  // For a file that has types of its own. `sql` is PostgreSQL's name.
  void Declare(const std::string& sql);
  void Rename(std::string name) { name_ = std::move(name); }

  // Adds a value that is not NULL.
  void Add(const ingest::Field& value);
  // Adds a cell that is a value if the column turns out to be text, and NULL under any other type.
  void AddNullUnlessText(std::string_view text);
  // Notes a double that is not a whole number.
  void NoteFraction() { has_fraction_ = true; }

  const std::string& name() const { return name_; }
  const std::string& header() const { return header_; }
  bool is_declared() const { return declared_.has_value(); }
  bool is_blank() const { return blank_; }
  // Whether a value has spaces around it.
  bool is_padded() const { return padded_; }
  // Whether its values have over five words each, on average.
  bool is_prose() const { return values_ > 0 && spaces_ >= 5 * values_; }
  bool has_fraction() const { return has_fraction_; }
  bool has_long_code() const { return guess_.has_long_code(); }
  Guess Type() const;
  // At least what all its values take in PostgreSQL's pages.
  int64_t StoredBytes() const;
  // Values that are not NULL in a column of Type().
  int64_t CountValues() const;
  Uniqueness Unique();
  // Of a column that is unique: whether it has integers, each above the last.
  bool is_ascending() const { return ascending_; }
  // All of the values, if they are few and short.
  const std::optional<std::set<std::string, std::less<>>>& few_values() const {
    return few_values_;
  }
  // Of a column of dates or timestamps, in seconds since 1970: the newest that is not in the
  // future.
  std::optional<int64_t> newest() const { return newest_; }
  bool has_future() const { return has_future_; }

 private:
  void TrackFewValues(std::string_view text);
  void TrackKey(std::string_view text);
  void DropKeyIfRepeated();
  void TrackMoment(std::string_view text);

  std::string header_;
  std::string name_;
  TypeGuess guess_;
  std::optional<checks::ColumnType> declared_;
  const ingest::Spelling* spelling_;
  int64_t now_;
  int64_t values_ = 0;
  int64_t blanks_ = 0;  // of `values_`: text, but NULL in a column of any other type
  bool blank_ = true;   // No cell has had more than spaces.
  bool padded_ = false;
  int64_t spaces_ = 0;  // within values
  bool has_fraction_ = false;
  int64_t bytes_as_text_ = 0;
  int64_t bytes_as_numeric_ = 0;
  std::optional<std::set<std::string, std::less<>>> few_values_{std::in_place};

  bool may_be_key_ = true;
  std::vector<size_t> hashes_;
  bool ascending_ = true;  // integers, each above the last: unique at any length
  int64_t last_integer_ = INT64_MIN;

  bool may_be_moment_ = true;
  bool has_future_ = false;
  bool has_offset_ = false;
  bool lacks_offset_ = false;
  std::optional<int64_t> newest_;
};

}  // namespace wapgate::draft
