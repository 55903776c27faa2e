#include "ingest/values/value_encoder.h"

#include <absl/strings/escaping.h>
#include <gmock/gmock.h>

#include "tests/ingest/harness.h"

namespace wapgate::ingest {
namespace {

using checks::ColumnType;
using testing::HasSubstr;
using enum checks::TypeKind;

// `expected` is the value's text, or "!" and a piece of the reason for refusing it.
struct ValueCase {
  std::string_view input;
  std::string expected;
};

void Expect(const ColumnType& type, const std::vector<ValueCase>& cases,
            const v1::Format& format = {}, CopyForm form = CopyForm::kText) {
  ValueEncoder encoder(*Spelling::Of(format));
  for (const auto& [input, expected] : cases) {
    SCOPED_TRACE(std::string(input));
    Buffer out;
    const absl::Status status = encoder.Encode(type, {Field::Kind::kSpelt, input}, form, &out);
    if (expected.starts_with('!')) {
      EXPECT_THAT(std::string(status.message()), HasSubstr(expected.substr(1)));
    } else {
      const std::string text(out.view());
      EXPECT_EQ(std::string(status.message()), "");
      EXPECT_EQ(form == CopyForm::kBinary ? absl::BytesToHexString(text) : text, expected);
    }
  }
}

TEST(Values, IntegersAreExact) {
  Expect(TypeOf(kSmallint), {{" +7 ", "7"},
                             {"-32768", "-32768"},
                             {"32768", "!out of range"},
                             {"1.0", "1"},
                             {"1e3", "1000"},
                             {"\u22125", "-5"},
                             {"1.5", "!rounded"},
                             {"12.000", "!format.decimal"},
                             {"1,234", "!format.thousands"},
                             {"NA", "!format.null_values"},
                             {"0x10", "!not a number"},
                             {"NaN", "!whole"}});
  Expect(TypeOf(kBigint), {{"-9223372036854775808", "-9223372036854775808"},
                           {"9223372036854775808", "!out of range"},
                           {"1e999999999999", "!out of range"}});
}

TEST(Values, NumericIsNeverRounded) {
  Expect(TypeOf(kNumeric, NumericTypmod(4, 2)), {{"1.2300", "1.23"},
                                                 {"-.5", "-0.5"},
                                                 {"NaN", "NaN"},
                                                 {"1.239", "!rounded"},
                                                 {"100", "!out of range"},
                                                 {"Infinity", "!out of range"}});
  Expect(TypeOf(kNumeric, NumericTypmod(2, -2)), {{"1200", "1200"}, {"1250", "!rounded"}});
  Expect(TypeOf(kNumeric), {{"1.50", "1.50"},
                            {"1.5e-3", "0.0015"},
                            {"-inf", "-Infinity"},
                            {"1e131072", "!out of range"}});
}

TEST(Values, MarksComeFromTheFormat) {
  v1::Format format;
  format.set_decimal(",");
  Expect(TypeOf(kNumeric), {{"1,5", "1.5"}, {"1.5", "!format.decimal"}}, format);
  format.set_thousands(".");
  Expect(
      TypeOf(kNumeric),
      {{"1.234.567,8", "1234567.8"}, {"1.23", "!format.thousands"}, {"0.123", "!format.thousands"}},
      format);
  format.set_thousands(" ");
  Expect(TypeOf(kInteger), {{"1\u00a0234 567", "1234567"}}, format);
}

TEST(Values, FloatsKeepEveryDigitWritten) {
  Expect(TypeOf(kReal), {{"0.1", "0.1"},
                         {"0.10000000149011612", "0.1"},
                         {"16777217", "!more digits"},
                         {"1e39", "!too large"},
                         {"1e-46", "!too small"},
                         {"-0", "-0"}});
  Expect(TypeOf(kDouble), {{"0.10000000000000001", "0.1"},
                           {"5e-324", "5e-324"},
                           {"9007199254740993", "!more digits"},
                           {"1e309", "!too large"},
                           {"-Infinity", "-Infinity"}});
}

TEST(Values, TextIsNeverCut) {
  Expect(TypeOf(kText, 3 + 4), {{"äöü", "äöü"},
                                {" a ", " a "},
                                {"abcd", "!too long"},
                                {"abc ", "!too long"},
                                {"\xe9", "!format.encoding"},
                                {{"a\0", 2}, "!NUL"},
                                {"\xed\xa0\x80", "!format.encoding"}});
  Expect(OtherType("char", 'Z'), {{"a", "a"}, {"\\351", "\\351"}, {"ab", "!cut"}});
  Expect(OtherType("name", 'S'), {{std::string(64, 'n'), "!cut"}});
}

TEST(Values, DatesAreNeverGuessed) {
  Expect(TypeOf(kDate), {{"2024-02-29", "2024-02-29"},
                         {"2024/2/9", "2024-02-09"},
                         {"20240209", "2024-02-09"},
                         {"9 Feb 2024", "2024-02-09"},
                         {"Friday, February 9, 2024", "2024-02-09"},
                         {"2024-02-09 00:00", "2024-02-09"},
                         {"0001-02-29 BC", "0001-02-29 BC"},
                         {"-infinity", "-infinity"},
                         {"5874897-12-31", "5874897-12-31"},
                         {"5874898-01-01", "!out of range"},
                         {"4714-11-23 BC", "!out of range"},
                         {"2023-02-29", "!no such day"},
                         {"Mon, 9 Feb 2024", "!day of the week"},
                         {"13/02/2024", "!format.date_order"},
                         {"9-Feb-24", "!two-digit"},
                         {"today", "!word"},
                         {"epoch", "!word"},
                         {"45000", "!2024-01-31"},
                         {"2024-02-09 00:01", "!time of day"}});
  v1::Format format;
  format.set_date_order(v1::DATE_ORDER_DMY);
  Expect(TypeOf(kDate),
         {{"01.02.2024", "2024-02-01"},
          {"2024-01-02", "2024-01-02"},
          {"1/13/2024", "!format.date_order"}},
         format);
  format.set_date_order(v1::DATE_ORDER_MDY);
  Expect(TypeOf(kDate), {{"01/02/2024", "2024-01-02"}}, format);
}

TEST(Values, TimesKeepTheirZoneAndFraction) {
  Expect(TypeOf(kTimestamp, 3), {{"2024-01-02T03:04:05.120000000", "2024-01-02 03:04:05.120000"},
                                 {"Jan 2, 2024 12:30 AM", "2024-01-02 00:30:00"},
                                 {"2024-01-02 03:04:05.1234", "!rounded"},
                                 {"2024-01-02 03:04Z", "!offset"},
                                 {"2016-12-31 23:59:60", "!time of day"}});
  Expect(TypeOf(kTime), {{"24:00:00", "24:00:00"}, {"2024-01-02 03:04", "!has a date"}});
  Expect(TypeOf(kTimeTz), {{"03:04-0530", "03:04:00-05:30:00"}});
  v1::Format format;
  format.set_time_zone("Europe/Berlin");
  Expect(TypeOf(kTimestampTz),
         {{"2024-07-01 12:00", "2024-07-01 12:00:00+02:00:00"},
          {"0044-03-15 12:00:00+00:53:28 BC", "0044-03-15 12:00:00+00:53:28 BC"},
          {"2024-03-31 02:30", "!does not exist"},
          {"2024-10-27 02:30", "!twice"},
          {"2024-07-01 12:00 CST", "!several zones"}},
         format);
}

TEST(Values, OtherScalars) {
  Expect(TypeOf(kBoolean),
         {{"TRUE", "t"}, {"No", "f"}, {"tr", "!true or false"}, {"2", "!true or false"}});
  Expect(TypeOf(kUuid),
         {{"{a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11}", "a0eebc999c0b4ef8bb6d6bb9bd380a11"},
          {"a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a1", "!UUID"}});
  Expect(TypeOf(kBytea),
         {{"\\x00Ff", "\\x00Ff"}, {"\\x0", "!hexadecimal"}, {"abcd", "!hexadecimal"}});
  Expect(TypeOf(kEnum), {{" low ", "low"}, {" odd ", " odd "}, {"LOW", "!\"low\""}});
  Expect(TypeOf(kJson), {{R"({"a":"\u0000","a":1e999})", R"({"a":"\u0000","a":1e999})"},
                         {"1 2", "!JSON"},
                         {"1],[2", "!JSON"},
                         {"[01]", "!JSON"},
                         {"[1,]", "!JSON"},
                         {"", "!JSON"}});
  Expect(TypeOf(kJsonb), {{R"([{"a":1},{"a":2}])", R"([{"a":1},{"a":2}])"},
                          {R"("\u0000")", "!\\u0000"},
                          {R"({"a":1,"\u0061":2})", "!duplicate"},
                          {"1e200000", "!out of range"}});
}

TEST(Values, WhatTheDatabaseWouldChangeIsRefused) {
  Expect(OtherType("money", 'N'),
         {{"-$1,234.50", "-1234.50"}, {"1.005", "!rounded"}, {"1,5", "!format.decimal"}});
  Expect(OtherType("daterange", 'R'), {{"[2 Jan 2024,)", "[\"2024-01-02\",)"},
                                       {"empty", "empty"},
                                       {"[today,)", "!word"},
                                       {"[01/02/2024,)", "!format.date_order"}});
  Expect(TypeOf(kInterval),
         {{"-1 years +2 mons 3 days -04:05:06.7", "-1 years +2 mons 3 days -04:05:06.7"},
          {"1.5 years", "1.5 years"},
          {"1.1 years", "!rounded"},
          {"90", "!no unit"},
          {"0.0000001 s", "!rounded"}});
  constexpr int32_t kDayToHour = (1 << 3 | 1 << 10) << 16 | 0xFFFF;
  Expect(
      TypeOf(kInterval, kDayToHour),
      {{"3 04:00:00", "3 04:00:00"}, {"P1MT2H", "P1MT2H"}, {"P1DT1M", "!cut"}, {"04:30", "!cut"}});
}

TEST(Values, MoneyFollowsTheFormat) {
  v1::Format format;
  format.set_decimal(",");
  format.set_thousands(".");
  Expect(OtherType("money", 'N'), {{"$1.500", "1500"}, {"$1,50", "1.50"}}, format);
}

TEST(Values, ACompositesFieldsAreCheckedAsColumnsAre) {
  checks::ColumnType triple = OtherType("triple", 'C');
  triple.fields = {TypeOf(kNumeric, NumericTypmod(4, 2)), TypeOf(kDate), TypeOf(kText)};
  Expect(triple, {{"(1.2,31 Jan 2024,now)", R"(("1.2","2024-01-31","now"))"},
                  {R"((,,"a,""b\\"))", R"((,,"a,\"b\\"))"},
                  {"(1.239,,)", "!field 1 (type), which would be rounded"},
                  {R"((,"today",))", "!field 2"},
                  {"(1,)", "!3 fields"},
                  {"(1,,,)", "!3 fields"},
                  {R"x((1,,"a))x", "!3 fields"}});
}

TEST(Values, AWholeNumberHasAllItsDigits) {
  for (const auto& type : {TypeOf(kBigint), TypeOf(kNumeric, NumericTypmod(20, 0))}) {
    Expect(type,
           {{"1.23457E+17", "!exponent"}, {"1.23456789012E+11", "123456789012"}, {"1e3", "1000"}});
  }
}

TEST(Values, TimestampsAsProgramsPrintThem) {
  Expect(TypeOf(kTimestampTz), {{"20240131T134501.5Z", "2024-01-31 13:45:01.500000+00:00:00"},
                                {"20240131T136001Z", "!time of day"},
                                {"2024-01-31 13:45:00 +0000 UTC", "2024-01-31 13:45:00+00:00:00"},
                                {"2024-01-31 13:45:00 +0100 UTC", "!can be read"}});
}

TEST(Values, AShortTextTakesLittleMemory) {
  Expect(TypeOf(kNumeric),
         {{"1e131071", "1e131071"}, {"-1.50e-9000", "-150e-9002"}, {"0e-9000", "0e-9000"}});
  std::string elements = "1";
  for (size_t i = 0; i < kMaxElements; ++i) elements += ",1";
  ValueEncoder encoder(*Spelling::Of({}));
  for (const std::string& array : {"{" + elements + "}", "[" + elements + "]"}) {
    Buffer out;
    const absl::Status status = encoder.Encode(ArrayOf(TypeOf(kInteger)),
                                               {Field::Kind::kSpelt, array}, CopyForm::kText, &out);
    EXPECT_THAT(std::string(status.message()), HasSubstr("more than 2000000 elements"));
  }
}

TEST(Values, ArrayElementsFollowTheSameRules) {
  Expect(ArrayOf(TypeOf(kInteger)), {{"{}", "{}"},
                                     {"[]", "{}"},
                                     {"{ 1 , null }", R"({"1",NULL})"},
                                     {"[[1],[2.0]]", R"({{"1"},{"2"}})"},
                                     {"[0:0]={1}", R"([0:0]={"1"})"},
                                     {"[0:1]={1}", "!bounds"},
                                     {"{{1},{2,3}}", "!rectangular"},
                                     {"[1,[2]]", "!rectangular"},
                                     {"{1.5}", "!element \"1.5\""},
                                     {"{1,}", "!not an array"},
                                     {"{{{{{{{1}}}}}}}", "!dimensions"}});
  Expect(ArrayOf(TypeOf(kText)), {{R"({a b,"NULL","\"\\",""})", R"({"a b","NULL","\"\\",""})"}});
  Expect(ArrayOf(TypeOf(kJsonb)), {{R"([[1],"a"])", R"({"[1]","\"a\""})"}});
}

// Each expected value is what PostgreSQL's own send function returns.
TEST(Values, BinaryFormsAreThoseOfPostgres) {
  const auto expect = [](checks::TypeKind kind, const std::vector<ValueCase>& cases) {
    Expect(TypeOf(kind), cases, {}, CopyForm::kBinary);
  };
  expect(kSmallint, {{"-2", "fffe"}});
  expect(kReal, {{"1.5", "3fc00000"}});
  expect(kNumeric, {{"-12345.670", "0003000140000003000109291a2c"},
                    {"0.00001", "0001fffe0000000503e8"},
                    {"0.0", "0000000000000001"}});
  expect(kDate, {{"1999-12-31", "ffffffff"}, {"infinity", "7fffffff"}});
  expect(kTimestampTz, {{"2000-01-01 01:00:01+01", "00000000000f4240"}});
  expect(kJsonb, {{"1", "0131"}});
}

}  // namespace
}  // namespace wapgate::ingest
