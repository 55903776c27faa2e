#include <string>

#include <gmock/gmock.h>

#include "tests/ingest/harness.h"

namespace wapgate::ingest {
namespace {

// As `init` reads a file: the first line names the columns, and each is text.
PartSpec AllText(std::string_view file) {
  PartSpec spec;
  std::string name;
  for (const char c : file.substr(0, file.find('\n') + 1)) {
    if (c != ',' && c != ';' && c != '\n') {
      name += c;
    } else {
      spec.columns.push_back({std::exchange(name, ""), TypeOf(checks::TypeKind::kText)});
    }
  }
  return spec;
}

const std::string kDays = "day,amount\n2026-01-01,10\n2026-01-02,20\n2026-01-03,5\n";
const std::string kShops = "shop,city,sales\nAda,Rome,120.50\nBo,Oslo,7\nCy,Bern,48.25\n";
const std::string kBank =
    "day,text,amount,balance\n2026-01-01,Rent,-50.00,150.00\n2026-01-02,Pay,91.35,241.35\n"
    "2026-01-03,Tea,-7.10,234.25\n";
const std::string kBroker =
    "symbol,name,qty,value\nAA,Al Co,10,1900.50\nBB,Bo Co,5,2100\nCC,Cy Co,8,3091.10\n";

TEST(Footer, IsRefusedWithItsNumberOfLines) {
  const std::tuple<std::string, std::string, int> cases[] = {
      {kDays, "Total,35\n", 1},
      {kDays, ",35\n\n,\n", 1},
      {kDays, "Closing balance,1035", 1},
      {kDays, "2026-01-04 06:00:00,\n", 1},
      {kDays, "Generated,2026-01-04\n", 1},
      {kDays, "\nNotes\n\n1) Provisional, and subject to change\n", 3},
      {kDays, "Total,35\nAverage,11.67\n\n\"Two\nlines\",\n", 5},
      {kShops, "Kaikki,Suomi,175.75\n", 1},
      {kShops, "Grand total,all,176\n", 1},
      {kShops, "\"Prices are indicative, and no advice\",,\n", 1},
      {kShops, "Source: the shops,,\n", 1},
      {kShops, "\nEnd,,\n", 1},
      {kShops, "04.01.2026 06:00,,\n", 1},
      {"ort;betrag\nUlm;1.200,50 €\nHof;-7,00 €\nKiel;48,25 €\n", "Alle;1.241,75 €\n", 1},
      {kBank, ",Closing balance,,234.25\n", 1},
      {kBank, ",3 transactions,,\n", 1},
      {kBank, ",,,234.25", 1},
      {kBroker, "Generated 2026-01-05 10:00,,,\n", 1},
      {kBroker, "End of report,,,\n", 1},
      {kBroker, "Grand Total,,,7591.60\n", 1},
      {kBroker, "Total,,,\n", 1},
      {kBroker, "(3 rows),,,\n", 1},
      {kBroker, "Total,,,7091.60 USD\n", 1},
      {"id,name\n1,a\n2,b\n", "(2 rows)\n", 1},
      {"name,n\nAda,7\n", "Total,7\n", 1}};
  for (const auto& [rows, footer, lines] : cases) {
    for (const size_t piece : {1, 1000}) {
      SCOPED_TRACE(rows + footer);
      PartSpec spec = AllText(rows);
      const std::string right = Read(spec, rows).copy;
      ASSERT_NE(right, "");
      spec.quarantine_bad_rows = piece == 1;
      EXPECT_THAT(Read(spec, rows + footer, piece).error,
                  testing::HasSubstr("set format.footer_lines: " + std::to_string(lines) + " "));
      spec.format.set_footer_lines(lines);
      const Outcome outcome = Read(spec, rows + footer, piece);
      EXPECT_EQ(outcome.copy, right) << outcome.error;
      EXPECT_EQ(outcome.part.skipped_lines_size(), lines);
    }
  }
}

TEST(Footer, AnOrdinaryLastRowIsNone) {
  for (const std::string& file :
       {kDays + "2026-01-04,35\n",
        kDays + "2026-01-04,\n",
        kDays + ",7\n",
        kDays + "\n2026-01-04,1\n",
        kDays + "NA,NA\n",
        kDays + "Total,35\n2026-01-04,1\n",
        kShops + "Di,,\n",
        kShops + "Total,Paris,12\n",
        kShops + "Di,Graz,unknown\n",
        kShops + "Smith and Sons of the Old Market,Bath,3\n",
        kShops + "Di Maria,,\n",
        kShops + "Average,Graz,NA\n",
        kShops + "New Balance,,12\n",
        kBank + ",Pending,-5.00,\n",
        std::string("day,v,n\n2026-01-04,Aldi,-20.00\n2026-01-04,Lidl,-30.00\n"
                    "2026-01-05,TOTAL STATION LYON,-50.00\n"),
        std::string("id,v,n\n1,Ann,10\n2,Bob,20\n3,Total Energies,30\n"),
        std::string("op,id,v,at\nc,11,a,11\nc,12,b,12\nc,14,c,13\nd,37,,36\n"),
        std::string("id,n\n1,10\n2,20\n3,30\n"),
        std::string("id,v\n1,a\n2,b\n3,\n"),
        std::string("v,n\na,1\nb,2\nc,3\nd,6\n"),
        std::string("code,n\n20,5\n21,9\n22,4\nX,7\n"),
        std::string("v,n\na,100\na,230\na,470\na,800\n"),
        std::string("v,a,b,c,d,e\nBP,1,7,7,7,7\nEni,2,8,8,8,8\nTotal,3,9,9,9,9\n"),
        std::string("n\n1\n1\n2\n4\n8\n16\n32\n64\n128\n256\n512\n1024\n"),
        std::string("v\nword\nA line with more words: many more\n")}) {
    EXPECT_EQ(Read(AllText(file), file).error, "") << file;
  }
}

TEST(Footer, TheKeySettlesIt) {
  PartSpec spec = AllText(kDays);
  spec.format.set_footer_lines(0);
  EXPECT_EQ(Read(spec, kDays + "Total,35\n").part.rows(), 4);
  spec.format.set_footer_lines(1);
  EXPECT_EQ(Read(spec, kDays + "\"An open quote\n").part.rows(), 3);
  EXPECT_EQ(Read(spec, "day,amount,_wapgate_reason\n2026-01-01,10,why\n").part.rows(), 1);
  EXPECT_THAT(Read(spec, kDays + "Total,35\n\nNote\n").error,
              testing::HasSubstr("footer_lines: 3"));
  EXPECT_THAT(Read(spec, "day,amount\n").error, testing::HasSubstr("only 0"));
  EXPECT_THAT(Read(spec, kDays + std::string(1 << 20, 'x')).error, testing::HasSubstr("256 KB"));
}

TEST(Footer, EndsAFileThatIsLongerThanWhatIsHeldBack) {
  std::string file = "id,n\r\n";
  for (int id = 0; id < 40'000; ++id) file += "row,2\r\n";
  file += "all,80000\r\n";
  PartSpec spec = AllText("id,n\n");
  EXPECT_THAT(Read(spec, file).error, testing::HasSubstr("line 40002"));
  spec.format.set_footer_lines(1);
  const v1::Part part = Read(spec, file, 1001).part;
  EXPECT_EQ(part.rows(), 40'000);
  ASSERT_EQ(part.skipped_lines_size(), 1);
  EXPECT_EQ(part.skipped_lines(0).line(), 40'002);
  EXPECT_EQ(part.skipped_lines(0).text(), "all,80000");
}

}  // namespace
}  // namespace wapgate::ingest
