// From a field to a column's value in COPY, or to the reason why the column cannot hold it exactly.
#pragma once

#include <absl/time/time.h>
#include <memory>
#include <utility>

#include "checks/column.h"
#include "ingest/values/array.h"
#include "ingest/values/buffer.h"
#include "ingest/values/copy_form.h"
#include "ingest/values/field.h"
#include "ingest/values/number.h"
#include "wapgate/v1/contract.pb.h"

namespace wapgate::ingest {

// How a contract's format says that values are spelt.
struct Spelling {
  // InvalidArgument, naming the key, for an unknown zone or marks that clash.
  static absl::StatusOr<Spelling> Of(const v1::Format& format);

  NumberMarks marks;
  v1::DateOrder date_order = v1::DATE_ORDER_UNSPECIFIED;
  absl::TimeZone zone = absl::UTCTimeZone();
  bool trims = false;
};

// Whether the database must still be asked about values of this type that ValueEncoder accepts.
bool NeedsVetting(const checks::ColumnType& type);

bool HasBinaryForm(const checks::ColumnType& type);

// One encoder serves all columns, and keeps its scratch memory between values. Not thread-safe.
class ValueEncoder {
 public:
  explicit ValueEncoder(Spelling spelling) : spelling_(std::move(spelling)) {}

  // Appends a field that is not NULL: in binary form without its length, or as unescaped text.
  // After an error, whose message continues a sentence that starts with the value, `out` holds
  // rubbish.
  absl::Status Encode(const checks::ColumnType& type, const Field& field, CopyForm form,
                      Buffer* out);

 private:
  absl::Status EncodeScalar(const checks::ColumnType& type, const Field& field, CopyForm form,
                            Buffer* out);
  absl::Status ReadNumber(const Field& field);
  absl::Status RequireAllDigits(const Field& field) const;
  absl::Status EncodeInteger(checks::TypeKind kind, const Field& field, CopyForm form, Buffer* out);
  template <typename Float, typename Bits>
  absl::Status EncodeFloat(const Field& field, CopyForm form, Buffer* out);
  absl::Status EncodeMoment(checks::TypeKind kind, int32_t typmod, const Field& field,
                            CopyForm form, Buffer* out) const;

  // For the types that the database reads: guards against what it would change in silence.
  absl::Status EncodeOther(const checks::ColumnType& type, const Field& field, Buffer* out);
  absl::Status EncodeComposite(const checks::ColumnType& type, const Field& field, Buffer* out);
  absl::Status EncodeMoney(int32_t typmod, const Field& field, Buffer* out);
  absl::Status EncodeRanges(checks::TypeKind bound_kind, std::string_view text, Buffer* out) const;

  const Spelling spelling_;
  const NumberMarks plain_marks_;
  ParsedNumber number_;
  JsonParser json_;
  ArrayRewriter arrays_;
  std::unique_ptr<ValueEncoder> fields_encoder_;  // has scratch memory of its own
};

}  // namespace wapgate::ingest
