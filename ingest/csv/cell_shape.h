// What a cell of delimited text looks like, whatever its column's type and the contract's format.
// It is evidence about a file's layout, and never decides a value.
#pragma once

#include <array>
#include <string_view>

namespace wapgate::ingest {

struct CellShape {
  enum Kind : unsigned { kEmpty = 1, kNumber = 2, kDate = 4, kDateTime = 8, kWords = 16 };
  static constexpr unsigned kMoments = kDate | kDateTime;

  struct Amount {
    double value = 0;
    double unit = 1;  // of its last digit
  };

  Kind kind = kEmpty;             // also for a word such as NA
  std::array<Amount, 2> amounts;  // of a number: with a decimal point, and with a decimal comma
};

CellShape ShapeOf(std::string_view cell);

// Such as NA, which often stands for NULL.
bool IsNullWord(std::string_view text);

}  // namespace wapgate::ingest
