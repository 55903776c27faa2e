#include "ingest/part_reader.h"

#include <gmock/gmock.h>

#include "tests/ingest/harness.h"

namespace wapgate::ingest {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using namespace std::string_view_literals;
using enum checks::TypeKind;

// The domain makes rows come out as text, which is easier to read here than the binary format.
PartSpec People(v1::DataFormat form = v1::DATA_FORMAT_CSV) {
  PartSpec spec;
  spec.data_format = form;
  spec.columns = {{"id", DomainOf(TypeOf(kInteger))}, {"name", TypeOf(kText)}};
  return spec;
}

// `expected` is the data for COPY, or "!" and a piece of the refusal.
struct Case {
  std::string_view file;
  std::string expected;
};

void Expect(const PartSpec& spec, const std::vector<Case>& cases) {
  for (const auto& [file, expected] : cases) {
    for (const size_t piece : {1, 2, 3, 1000}) {
      SCOPED_TRACE(std::string(file) + " in pieces of " + std::to_string(piece));
      const Outcome outcome = Read(spec, file, piece);
      if (expected.starts_with('!')) {
        EXPECT_THAT(outcome.error, HasSubstr(expected.substr(1)));
      } else {
        EXPECT_EQ(outcome.error, "");
        EXPECT_EQ(outcome.copy, expected);
      }
    }
  }
}

TEST(Csv, FindsTheHeader) {
  const std::string ann = "1\tAnn\n";
  Expect(People(), {{"id,name\n1,Ann", ann},
                    {"\ufeff NAME ;Id\r\nAnn;1\r\n", ann},
                    {"sep=|\n\"A title\n\nid|name\r1|Ann\r", ann},
                    {",id,name,,\n,1,Ann,,\n", ann},
                    {"id\tname\t_wapgate_reason\n1\tAnn\twhy\n", ann},
                    {"id,name\n", ""},
                    {"", "!empty"},
                    {"Title\nid,nmae\n1,Ann\n",
                     "!line 2: the header does not fit the table: missing column \"name\""},
                    {"id,nmae\n", "!unknown column \"nmae\""},
                    {"id,name,name\n", "!duplicate column \"name\""},
                    {"1,Ann\n", "!no header"},
                    {"id,name,\n1,Ann,x\n", "!line 2: \"x\" is in column 3"}});
  Expect(People(), {{std::string(19, '\n') + "id,name\n1,Ann", ann},
                    {std::string(20, '\n') + "id,name\n1,Ann", "!header"}});
}

TEST(Csv, RowsAboveTheHeaderAreNotTitles) {
  Expect(People(), {{"1,Ann\n2,Bob\nid,name\n3,Cy\n", "!line 1: \"1,Ann\" reads as a row of data"},
                    {"id,nmae\r\n1,Ann\r\nid,name\r\n", "!line 2: \"1,Ann\""},
                    {"2024,\nid,name\n1,Ann\n", "1\tAnn\n"},
                    {"Bob,2\nname,id\nAnn,1\n", "!set format.header_line: 2"},
                    {"Rows,1\n\nname,id\nAnn,1\n", "1\tAnn\n"},
                    {"Made by,Bob\nid,name\n1,Ann\n", "1\tAnn\n"}});
}

TEST(Csv, ARepeatedHeaderIsNotData) {
  PartSpec spec = People();
  spec.columns[0].type = DomainOf(TypeOf(kText));
  Expect(spec, {{"id,name\na,b\nid,name", "!line 3: the row repeats the header"},
                {"\ufeffid,name\r\n\ufeffid,name\r\n", "!line 2: the row repeats the header"},
                {"id,name\n\"id\",name\n", "id\tname\n"}});
}

TEST(Csv, QuotesKeepANullValueOnlyWhereItCouldBeMeant) {
  PartSpec spec = People();
  spec.columns.push_back({"n", TypeOf(kInteger)});
  spec.columns.push_back({"j", TypeOf(kJsonb)});
  for (const char* word : {"-999", "null"}) spec.format.add_null_values(word);
  Expect(spec, {{"id,name,n,j\n1,\"-999\",\"-999\",\"null\"\n", "1\t-999\t\\N\tnull\n"},
                {"id,name,n,j\n1,null,\"null\",null\n", "1\t\\N\t\\N\t\\N\n"}});
}

TEST(Csv, RefusesWrongColumnsBeforeTheRest) {
  Outcome outcome;
  EXPECT_FALSE((*OpenPart(People(), RecordInto(&outcome)))->Feed("id,name,age\n").ok());
}

TEST(Csv, AnExactNameBeatsOneInAnotherCase) {
  PartSpec spec = People();
  spec.columns.push_back({"Name", TypeOf(kText)});
  spec.columns.push_back({"Ärger", TypeOf(kText)});
  Expect(spec, {{"Name,name,äRGER,id\nA,b,c,1\n", "1\tb\tA\tc\n"}});
}

TEST(Csv, AGeneratedColumnIsAnExtraOne) {
  PartSpec spec = People();
  spec.columns.push_back({.name = "twice", .type = TypeOf(kInteger), .generated = true});
  Expect(spec, {{"id,name,twice\n", "!generated column \"twice\""}});
  spec.format.set_extra_columns(v1::EXTRA_COLUMNS_WARN);
  const Outcome outcome = Read(spec, "name,twice,id,age\nAnn,2,1,30\n");
  EXPECT_EQ(outcome.copy, "1\tAnn\n");
  EXPECT_THAT(outcome.part.columns(), ElementsAre("id", "name"));
  EXPECT_THAT(outcome.part.extra_columns(), ElementsAre("twice", "age"));
}

TEST(Csv, ReadsCells) {
  PartSpec spec = People();
  spec.format.add_null_values("NA");
  Expect(spec, {{"id,name\n1,\n2,\"\"\n3,NA\n4,\"NA\"\n", "1\t\\N\n2\t\n3\t\\N\n4\tNA\n"},
                {"id,name\n1,5\" pipe\n2,\\.\n", "1\t5\" pipe\n2\t\\\\.\n"},
                {"id,name\n1,\"a,\"\"b\"\"\r\n\tc\"\n", "1\ta,\"b\"\\r\\n\\tc\n"},
                {"id,name\n1,\"a\r\nb\"\nx,c\n", "!line 4, column \"id\" (type): \"x\""},
                {"id,name\n1,a\n2,\"b\n3,c\n", "!line 3: a quote"},
                {"id,name\n1,\"a\"b\n", "!after its closing quote"},
                {"id,name\n1,a,\n", "!3 fields"},
                {"id,name\n1,caf\xe9\n", "!format.encoding"},
                {"id,name\n13,a\nx,b\n", "!line 2"},
                {"id,name\n,a\n", "!NULL is refused"}});
}

TEST(Csv, QuarantineAccountsForEveryRow) {
  PartSpec spec = People();
  spec.quarantine_bad_rows = true;
  const Outcome outcome = Read(spec, "name,id\na,1\n,\n  \n\xff,2\nb,3,x\nc,13\nd,4\n");
  EXPECT_EQ(outcome.copy, "1\ta\n4\td\n");
  EXPECT_EQ(outcome.part.rows(), 5);
  EXPECT_EQ(outcome.part.bad_rows(), 3);
  EXPECT_EQ(outcome.part.empty_rows(), 2);
  EXPECT_EQ(outcome.vettings, 1);
  ASSERT_EQ(outcome.bad_rows.size(), 3U);
  EXPECT_THAT(outcome.bad_rows[0].cells, ElementsAre("2", "\\xff"));
  EXPECT_THAT(outcome.bad_rows[1].cells, ElementsAre("3", "b", "x"));
  EXPECT_EQ(outcome.bad_rows[2].line, 7);
  // An open quote would swallow rows, up to the next quote.
  Expect(spec, {{"id,name\n1,\"a\n2,b\n3,\"c\"\n", "!line 2: a quote"}});
}

TEST(Csv, WritesBinaryWhereItCan) {
  PartSpec spec = People();
  spec.columns[0].type.has_domain = false;
  const Outcome outcome = Read(spec, "id,name\n258,a\n,b\n");
  EXPECT_THAT(outcome.shapes, ElementsAre(CopyShape{{0, 1}, true}));
  EXPECT_EQ(outcome.copy, "\0\2\0\0\0\4\0\0\1\2\0\0\0\1a\0\2\xff\xff\xff\xff\0\0\0\1b"sv);
}

TEST(Csv, ARowHasALimit) {
  const std::string vast((64 << 20) + 9, 'x');
  EXPECT_THAT(Read(People(), "id,name\n1," + vast).error,
              AllOf(HasSubstr("line 2"), HasSubstr("64 MB")));
}

TEST(Files, ABadByteIsShownAsItself) {
  PartSpec spec = People();
  Expect(spec, {{"id,name\n1,caf\xe9 au lait\n", R"(!"caf\xe9 au lait")"},
                {"id,name\n1,\xea\xed\xf1 abc\n", R"(!"\xea\xed\xf1 abc")"},
                {"id,name\n1,\xe0\x80\x8a\n", R"(!"\xe0\x80\x8a")"},
                {"id,name,caf\xe9\n", "!set format.encoding"}});
  EXPECT_THAT(Read(spec, "id,name,C:\\xml\n").error, testing::Not(HasSubstr("format.encoding")));
  spec.format.set_encoding("windows-1252");
  Expect(spec, {{"id,name\n1,\xe9\x81z\n", R"(!"é\x81z")"}});
  spec.format.set_encoding("ASCII");
  spec.quarantine_bad_rows = true;
  EXPECT_THAT(Read(spec, "id,name\n1,\xc3\xa9\n").bad_rows.at(0).cells,
              ElementsAre("1", R"(\xc3\xa9)"));
}

TEST(Files, AreDecodedOnlyAsTold) {
  const auto utf16 = "\xff\xfei\0d\0,\0n\0a\0m\0e\0\n\0001\0,\0\xe9\0"sv;
  PartSpec spec = People();
  Expect(spec, {{utf16, "!format.encoding to UTF-16"},
                {"PAR1\x15\x04", "!Parquet"},
                {"PK\3\4", "!Excel"},
                {"\x1f\x8b\x08", "!gzip"},
                {"[\n{\"id\":1}]", "!JSON array"},
                {"{\"id\":1}\n", "!JSON Lines"}});
  spec.format.set_encoding("UTF-16");
  Expect(spec, {{utf16, "1\té\n"}});
  spec.format.set_encoding("windows-1252");
  Expect(spec, {{"id,name\n1,\x80", "1\t€\n"},
                {"id,name\n1,\x81", "!line 2"},
                {"\ufeffid,name\n", "!UTF-8 byte order mark"}});
}

TEST(Format, NamesTheKeyAtFault) {
  const auto refusal = [](void (*set)(v1::Format&)) {
    v1::Format format;
    set(format);
    return std::string(ValidateFormat(format).message());
  };
  EXPECT_THAT(refusal([](v1::Format& f) { f.set_encoding("ascii//IGNORE"); }),
              HasSubstr("format.encoding"));
  EXPECT_THAT(refusal([](v1::Format& f) { f.set_time_zone("localtime"); }),
              HasSubstr("format.time_zone"));
  EXPECT_THAT(refusal([](v1::Format& f) { f.set_thousands("."); }), HasSubstr("format.decimal"));
  EXPECT_THAT(refusal([](v1::Format& f) { f.set_delimiter("\\t"); }),
              HasSubstr("format.delimiter"));
}

TEST(JsonLines, ReadsRecords) {
  PartSpec spec = People(v1::DATA_FORMAT_JSON_LINES);
  spec.format.set_decimal(",");
  Expect(spec, {{"", ""},
                {"{\"ID\":1.0,\"name\":\"\\u00e9\"}\r\n\n{\"id\":\"2,0\"}", "1\té\n2\t\\N\n"},
                {R"({"id":1,"name":12345678901234567890.10})", "1\t12345678901234567890.10\n"},
                {R"({"id":1,"name":{"a": [1, {}] } })", "1\t{\"a\": [1, {}] }\n"},
                {R"({"id":1})", "!every record: \"name\""},
                {R"({"id":"NA"})", "!if it means NULL, send null"},
                {R"({"id":1,"id":2})", "!duplicate key"},
                {R"({"id":1,"age":2})", "!unknown column \"age\""},
                {R"({"id":1,"name":"}"}{"id":2} {"id":3})", "1\t}\n2\t\\N\n3\t\\N\n"},
                {"{\r\n \"id\": 1,\r\n \"name\":\r\n {}\r\n}\r\n{\"id\":\n2}", "1\t{}\n2\t\\N\n"},
                {"{\n\"id\": 1\n}\n\n{\"id\":\"x\"}", "!line 5, column"},
                {"{\n\"id\": 1,\n\"name\": [\n{\"id\": 2}\n", "!line 1: the JSON object"},
                {R"({"id":1},{"id":2})", "!not valid JSON"},
                {R"({"id":1,"name":"\u0000"})", "!NUL"},
                {"[1]\n[2]\n", "!is not an object"}});
  spec.uniform_columns = true;
  Expect(spec, {{"{\"id\":1,\"name\":null}\n{\"id\":2}",
                 "!line 2: the record and the first one differ"}});
}

TEST(JsonLines, ABrokenLineSpoilsNoOther) {
  PartSpec spec = People(v1::DATA_FORMAT_JSON_LINES);
  spec.quarantine_bad_rows = true;
  const char* const file = R"({"id":1,
{"id":2,"name":"b"}
{"id":
{"id":4}{"name":"x
{"id":6})";
  Expect(spec, {{file, "2\tb\n4\t\\N\n6\t\\N\n"}});
}

TEST(JsonArray, IsReadLikeLines) {
  Expect(People(v1::DATA_FORMAT_JSON_LINES),
         {{" [ ]\n", ""},
          {R"([{"id":1,"name":"]},\"\\"},{},{"id":2}])", "1\t]},\"\\\\\n2\t\\N\n"},
          {"\r\n[\r\n {\"id\": 1,\r\n \"name\": null},\r\n {\"id\": \"x\"}]",
           "!line 5, record 2, column"},
          {R"([{"id":1,"name":"a"})", "!not closed"},
          {R"([{"id":1,"name":"a"},{"id")", "!not closed"},
          {R"([{"id":1,"name":"a"},])", "!comma too many"},
          {R"([{"id":1,"name":"a"} {"id":2}])", "!lacks a comma"},
          {R"([{"id":1,"name":"a"}][])", "!more after the JSON array"},
          {R"([{"id":1,"name":"a"],{"id":2}])", "!record 1"}});
}

TEST(Csv, TheHeadersLineCanBeNamed) {
  PartSpec spec = People();
  spec.format.set_header_line(2);
  Expect(spec, {{"7,Title\nname,id\nAnn,1\n", "1\tAnn\n"},
                {"id,name\n1,Ann\n", "!line 2: the header does not fit"},
                {"id,name\n", "!ends before"},
                {"id,name,_wapgate_reason\n1,Ann,why\n", "1\tAnn\n"}});
  spec.format.set_header_line(0);
  Expect(spec, {{"", ""},
                {"\n1;Ann\n2;a, b\n", "1\tAnn\n2\ta, b\n"},
                {"1;Ann, Jo\n", "!set format.delimiter"},
                {"1,Ann,x\n", "!3 fields, but the contract has 2"},
                {"ID,name\n1,Ann\n", "!names the columns"},
                {"name,id,_wapgate_reason\nAnn,1,why\n", "1\tAnn\n"}});
  spec.columns[0].listed_at = 1;
  spec.columns[1].listed_at = 0;
  Expect(spec, {{"Ann,1\n", "1\tAnn\n"}});
  spec.columns[0].listed_at = -1;
  Expect(spec, {{"Ann\n", "!missing column \"id\""}});
}

TEST(Csv, AColumnGoesByOtherNames) {
  PartSpec spec = People();
  spec.columns[0].from = {"Number", "ID", "(column 2)"};
  Expect(spec, {{"number,name\n1,Ann\n", "1\tAnn\n"},
                {"Id,name\n1,Ann\n", "1\tAnn\n"},
                {"name,\nAnn,1\n", "1\tAnn\n"},
                {"name,age\nAnn,1\n", "!missing column \"id\""},
                {"id,Number,name\n1,2,Ann\n", "!duplicate column \"id\""}});
}

TEST(Csv, SpacesAroundTextAreDroppedAsInTheHeaderOrRefused) {
  Expect(People(), {{"id, name\n1, Ann\n2, \" a, b\"\n3, \n", "1\tAnn\n2\t a, b\n3\t\\N\n"},
                    {"name | id\nAnn  |  1\n", "1\tAnn\n"},
                    {"\"id\", \"name\"\n1, \"Ann\"\t\n", "1\tAnn\n"},
                    {"id,name\n1, Ann\n", "!format.trim"},
                    {"id,name\n1,Ann \n", "!format.trim"}});
}

TEST(Csv, AQuoteMayNotSwallowRows) {
  Expect(People(), {{"id\tname\n1\t\"a\n2\tb\n3\t12\"\n", "!format.quote"},
                    {"id,name\n1,\"a\n2,b\n3,12\"\n", "!format.quote"},
                    {"id,name\n1,\"5 Elm St,\nRome, NY\"\n", "1\t5 Elm St,\\nRome, NY\n"}});
  EXPECT_THAT(Read(People(), "id,name\n\"1\",\"a\"b\n").error,
              AllOf(HasSubstr("closing quote"), testing::Not(HasSubstr("format.quote"))));
}

TEST(Csv, QuotingCanBeOffAndTextTrimmed) {
  PartSpec spec = People();
  spec.format.set_trim(true);
  spec.format.add_null_values("NA");
  Expect(spec, {{"id, name\n1, Ann \n2,  \n3, NA\n4, \" a, b\" \n",
                 "1\tAnn\n2\t\\N\n3\t\\N\n4\ta, b\n"}});
  spec.format.set_quote(v1::QUOTE_NONE);
  Expect(spec, {{"id|name\n1|\"a\n2|\"\"\n", "1\t\"a\n2\t\"\"\n"}});
}

TEST(JsonLines, AnAbsentKeyLeavesTheDefaultAndTheOrder) {
  PartSpec spec = People(v1::DATA_FORMAT_JSON_LINES);
  spec.columns[1].has_default = true;
  const Outcome outcome =
      Read(spec, "{\"id\":1,\"name\":null}\n{\"id\":2}\n{\"name\":\"c\",\"id\":3}\n");
  EXPECT_EQ(outcome.copy, "1\t\\N\n2\n3\tc\n");
  EXPECT_THAT(outcome.shapes, ElementsAre(CopyShape{{0, 1}}, CopyShape{{0}}, CopyShape{{0, 1}}));
}

TEST(TypedRows, IgnoreTheFormatsMarks) {
  PartSpec spec;
  spec.data_format = v1::DATA_FORMAT_ROWS;
  spec.format.set_decimal(",");
  spec.columns = {
      {"n", TypeOf(kNumeric)}, {"at", TypeOf(kTimestampTz)}, {"blobs", ArrayOf(TypeOf(kBytea))}};
  v1::RowBlock block;
  for (const checks::Column& column : spec.columns) block.add_columns(column.name);
  v1::Row& row = *block.add_rows();
  row.add_values()->set_double_value(0.1);
  row.add_values()->mutable_timestamp_value()->set_seconds(-1);
  v1::Row& list = *row.add_values()->mutable_list_value();
  list.add_values()->set_bytes_value("\xff");
  list.add_values();
  const auto read = [&] {
    return ReadWith(spec, [&](PartReader& reader) { return reader.Feed(block); });
  };
  EXPECT_EQ(read().copy, "0.1\t1969-12-31 23:59:59+00:00:00\t{\"\\\\\\\\xff\",NULL}\n");

  block.add_rows()->add_values();
  EXPECT_THAT(read().error, HasSubstr("row 2: the row has 1 values"));
  row.mutable_values(1)->mutable_timestamp_value()->set_nanos(1);
  EXPECT_THAT(read().error, AllOf(HasSubstr("row 1, column \"at\""), HasSubstr("rounded")));
}

}  // namespace
}  // namespace wapgate::ingest
