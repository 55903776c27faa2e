// Arrays, from PostgreSQL's literals or from JSON.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "ingest/values/buffer.h"
#include "ingest/values/field.h"

namespace wapgate::ingest {

// Appends `text` in double quotes, as an element of an array or a bound of a range.
void AppendQuoted(std::string_view text, Buffer* out);

// Rewrites arrays as literals whose elements have been checked. Reused from array to array.
class ArrayRewriter {
 public:
  // Appends the text form of an element that is not NULL.
  using EncodeElement = std::function<absl::Status(const Field& element, Buffer* out)>;

  absl::Status Rewrite(const checks::ColumnType& type, const Field& array,
                       const EncodeElement& encode, Buffer* out);

 private:
  // An element, or the start of an array. The outermost array's depth is 0.
  struct Item {
    int depth = 0;
    bool is_array = false;
    Field element;
  };

  absl::Status ListJson(std::string_view text, checks::TypeKind element_kind);
  absl::Status ListLiteral(std::string_view* rest, Field::Kind kind, int depth);
  absl::Status ListElement(std::string_view* rest, Field::Kind kind, int depth);
  absl::Status Write(size_t* next, const EncodeElement& encode, Buffer* out);
  absl::Status CheckBounds(std::string_view bounds) const;

  char delimiter_ = ',';
  std::vector<Item> items_;  // each array before its items
  std::string unescaped_;    // what a literal's elements point into
  JsonParser json_;
  std::vector<int64_t> lengths_;  // of each dimension; -1 until known
  Buffer element_;
};

}  // namespace wapgate::ingest
