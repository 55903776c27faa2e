#include "ingest/csv/footer_detector.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>

#include "ingest/text.h"

namespace wapgate::ingest {
namespace {

constexpr int kMostFooterRows = 100;
constexpr int kManyRows = 20;  // What none of so many rows has is rare.
constexpr size_t kLongestLead = 48;
// The chance below which a sum is no accident: for a row of sums with a label of its own, and for
// any other.
constexpr double kUnlikely = 2e-3;
constexpr double kVeryUnlikely = 1e-5;

// These are never evidence by themselves, since Total is also a company. They tip the balance for
// a sum that is small or rounded.
constexpr std::string_view kTotalWords[] = {
    "total",  "totals", "subtotal", "sum",  "summe", "gesamt", "gesamtsumme", "insgesamt", "totaal",
    "totale", "totalt", "summa",    "suma", "razem", "итого",  "合计",        "合計"};
constexpr std::string_view kOtherSummaryWords[] = {"average", "mean",  "median", "count",
                                                   "balance", "saldo", "solde"};
// These go with a summary's word, where others would make a name of it.
constexpr std::string_view kQualifiers[] = {"grand",   "sub",    "net",   "overall", "account",
                                            "closing", "ending", "final", "all",     "amount"};
constexpr std::string_view kNoteWords[] = {"generated", "exported",    "downloaded", "printed",
                                           "report",    "statement",   "page",       "rows",
                                           "records",   "transactions"};

// How many of a label's words are among `words`, or with no `words` how many it has.
int CountWordsOf(std::span<const std::string_view> words, std::string_view label) {
  constexpr size_t kLongestLabel = 40;
  if (label.size() > kLongestLabel) return 0;
  int count = 0;
  const std::string folded = FoldCase(label);
  const auto in_word = [](char c) { return IsLetter(c) || (c & 0x80) != 0; };
  for (std::string_view rest = folded; !rest.empty();) {
    ConsumeWhile(&rest, [&](char c) { return !in_word(c); });
    const std::string_view word = ConsumeWhile(&rest, in_word);
    if (words.empty() ? !word.empty() : std::ranges::count(words, word) > 0) ++count;
  }
  return count;
}

bool HasWordOf(std::span<const std::string_view> words, std::string_view label) {
  return CountWordsOf(words, label) > 0;
}

bool IsSummaryLabel(std::string_view label) {
  return HasWordOf(kTotalWords, label) || HasWordOf(kOtherSummaryWords, label);
}

// Such as "Grand total", but not "Total Energies".
bool IsOnlySummary(std::string_view label) {
  const int own = CountWordsOf(kTotalWords, label) + CountWordsOf(kOtherSummaryWords, label);
  return own > 0 && own + CountWordsOf(kQualifiers, label) == CountWordsOf({}, label);
}

// Whether `text` is how `model` starts, but for which digits it has.
bool StartsLike(std::string_view text, std::string_view model) {
  return std::ranges::equal(text, model.substr(0, text.size()),
                            [](char a, char b) { return a == b || (IsDigit(a) && IsDigit(b)); });
}

// As in "Source: ...", "* Estimated" or "© 2024".
bool HasNoteMark(std::string_view text) {
  return text.starts_with('*') || text.starts_with("# ") || text.starts_with("©") ||
         text.ends_with(':') || text.find(": ") != std::string_view::npos;
}

bool IsSum(const CellShape::Amount& amount, double sum) {
  return std::abs(amount.value - sum) <= amount.unit / 2 + std::abs(sum) * 1e-12;
}

// Roughly how often a value would equal the sum of those above it by accident: it must dwarf them,
// and then hit every digit.
double ChanceOf(const CellShape::Amount& total, double largest) {
  const double size = std::abs(total.value);
  if (std::abs(size - largest) <= total.unit) return 1;
  double steps = std::round(size / total.unit);
  for (double unit = total.unit; unit < 0.5 && std::fmod(steps, 10) == 0; unit *= 10) steps /= 10;
  return std::min(largest * largest / (size * size * steps), 1.0);
}

}  // namespace

struct FooterDetector::Comparison {
  size_t label = 0;  // the first filled cell
  int filled = 0;
  int gaps = 0;        // empty cells, where no row above has one
  int fits = 0;        // numbers and dates, below others
  int breaks = 0;      // other cells, below nothing but numbers or dates
  bool dated = false;  // One of `fits` is a date.
  bool label_breaks = false;
  bool starts_with_gap = false;

  int sums = 0;
  int misses = 0;       // numbers that are not their column's sum
  int64_t addends = 0;  // of the longest sum that is there
  double chance = 1;    // that those sums are an accident
  int near_sums = 0;
  bool counts_rows = false;
};

FooterDetector::FooterDetector(const std::vector<const checks::ColumnType*>& types,
                               size_t least_cells, std::vector<std::string> null_values)
    : least_cells_(least_cells), null_values_(std::move(null_values)), shapes_(types.size()) {
  using enum checks::TypeKind;
  for (const checks::ColumnType* type : types) {
    ColumnTally& column = all_.columns.emplace_back();
    if (type == nullptr) continue;
    if (type->IsNumber()) column.kinds = CellShape::kNumber;
    if (type->Is(kDate)) column.kinds = CellShape::kDate;
    if (type->Is(kTimestamp) || type->Is(kTimestampTz)) column.kinds = CellShape::kDateTime;
    column.typed = column.kinds != 0;
  }
}

void FooterDetector::Shape(std::span<const CsvCell> cells) {
  for (size_t i = 0; i < shapes_.size(); ++i) {
    const std::string_view cell = i < cells.size() ? cells[i].text : "";
    const bool null = std::ranges::count(null_values_, cell) > 0 && !IsSummaryLabel(cell);
    shapes_[i] = null ? CellShape() : ShapeOf(cell);
  }
}

void FooterDetector::AddRow(int64_t line, std::span<const CsvCell> cells, std::string_view text) {
  Shape(cells);
  Evidence evidence = Evidence::kNone;
  if (suspect_.line > 0) {
    if (suspect_.rows < kMostFooterRows) evidence = Weigh(cells, above_suspect_);
    if (evidence == Evidence::kNone) suspect_ = {};
  }
  if (suspect_.line == 0 && (evidence = Weigh(cells, all_)) >= Evidence::kOdd) {
    suspect_ = {line, Show(Trim(text)), all_.rows};
    above_suspect_ = all_;
  }
  if (suspect_.line > 0) {
    ++suspect_.rows;
    suspect_.evidence = std::max(suspect_.evidence, evidence);
  }
  Count(cells);
}

void FooterDetector::Count(std::span<const CsvCell> cells) {
  if (const std::string_view lead = cells[0].text.substr(0, kLongestLead); lead != lead_) {
    lead_varies_ = all_.rows > 0;
    lead_ = lead;
  }
  ++all_.rows;
  all_.has_blank |= std::exchange(follows_blank_, false);
  bool is_label = true;
  for (size_t i = 0; i < shapes_.size(); ++i) {
    const CellShape& shape = shapes_[i];
    ColumnTally& column = all_.columns[i];
    column.kinds |= shape.kind;
    if (shape.kind == CellShape::kEmpty) continue;
    column.longest = std::max(column.longest, cells[i].text.size());
    if (std::exchange(is_label, false) && shape.kind == CellShape::kWords) {
      column.has_note_mark = column.has_note_mark || HasNoteMark(cells[i].text);
      column.has_phrase =
          column.has_phrase || Trim(cells[i].text).find(' ') != std::string_view::npos;
      column.last_label = std::hash<std::string_view>()(cells[i].text);
    }
    if (shape.amounts[0].value == 0) continue;
    const double step =
        shape.amounts[0].value - std::exchange(column.last_number, shape.amounts[0].value);
    column.counts_up = column.counts_up && shape.amounts[0].unit == 1 &&
                       (column.addends == 0 || (step > 0 && step <= 5));
    column.ends_in_sum = column.addends++ > 2 && shape.amounts[0].value == column.sums[0];
    for (const size_t mark : {0, 1}) {
      column.sums[mark] += shape.amounts[mark].value;
      column.largest[mark] = std::max(column.largest[mark], std::abs(shape.amounts[mark].value));
    }
  }
}

void FooterDetector::CompareNumber(const CellShape& shape, const ColumnTally& column,
                                   Comparison* row) {
  if (shape.amounts[0].value == 0) return;
  bool near = false;
  for (const size_t mark : {0, 1}) {
    const CellShape::Amount& amount = shape.amounts[mark];
    const double sum = column.sums[mark];
    if (3 * std::abs(amount.value) + amount.unit < std::abs(sum)) continue;  // as most values are
    if (column.addends > 0 && IsSum(amount, sum)) {
      ++row->sums;
      row->addends = std::max(row->addends, column.addends);
      // In a series that doubles, each value is a sum. Nobody adds up ids.
      if (!column.ends_in_sum && !column.counts_up)
        row->chance *= ChanceOf(amount, column.largest[mark]);
      return;
    }
    // Rounded rows miss their total a little, and subtotals among them double it.
    const double off = std::min(std::abs(amount.value - sum), std::abs(2 * amount.value - sum));
    near |= column.addends > 1 && off <= std::abs(sum) / 100;
  }
  ++(near ? row->near_sums : row->misses);
}

FooterDetector::Comparison FooterDetector::Compare(const Tally& above, size_t width) const {
  Comparison row;
  for (size_t i = 0; i < width; ++i) {
    const CellShape& shape = shapes_[i];
    const ColumnTally& column = above.columns[i];
    if (shape.kind == CellShape::kEmpty) {
      if (above.rows == 0 || (column.kinds & CellShape::kEmpty) != 0) continue;
      ++row.gaps;
      row.starts_with_gap |= row.filled == 0;
      continue;
    }
    if (row.filled++ == 0) row.label = i;
    if (shape.kind == CellShape::kNumber && (column.kinds & CellShape::kNumber) != 0) {
      ++row.fits;
      row.counts_rows |= shape.amounts[0].value == static_cast<double>(above.rows);
      CompareNumber(shape, column, &row);
    } else if ((shape.kind & CellShape::kMoments) != 0 &&
               (column.kinds & CellShape::kMoments) != 0) {
      ++row.fits;
      row.dated = true;
    } else if (column.kinds > CellShape::kEmpty && (column.kinds & CellShape::kWords) == 0) {
      ++row.breaks;
      row.label_breaks |= row.filled == 1 && shape.kind == CellShape::kWords;
    }
  }
  return row;
}

bool FooterDetector::AddsUp(const Comparison& row, std::span<const CsvCell> cells,
                            const Tally& above, bool set_off) const {
  if (row.sums + row.near_sums == 0) return false;
  // In a row like any other, the word may be part of a name, so the sum must speak for itself.
  const bool telling =
      row.gaps > 0 || row.breaks > 0 || set_off || (row.addends > 2 && row.chance <= kVeryUnlikely);
  bool named = false;
  for (size_t i = 0; i < shapes_.size() && !named; ++i) {
    named = shapes_[i].kind == CellShape::kWords && HasWordOf(kTotalWords, cells[i].text) &&
            (telling || IsOnlySummary(cells[i].text) ||
             (i == row.label && !row.dated && row.chance <= kUnlikely));
  }
  // Among many numbers, some are a sum by accident.
  if (named && row.misses <= 3 * (row.sums + row.near_sums) &&
      (row.addends > 1 || (!row.dated && (row.near_sums > 0 || row.misses == 0)))) {
    return true;
  }
  const int others = row.misses + row.near_sums;
  if (row.dated || others > row.sums || row.addends < 2) return false;
  if (row.label_breaks || row.starts_with_gap || set_off)
    return row.chance <= kUnlikely || (row.addends > 2 && others == 0);
  const bool has_own_label =
      shapes_[row.label].kind == CellShape::kWords &&
      std::hash<std::string_view>()(cells[row.label].text) != above.columns[row.label].last_label;
  return row.addends > 2 &&
         row.chance <= (has_own_label && others == 0 ? kUnlikely : kVeryUnlikely);
}

// Gaps alone are missing values. They need a label that is no row's, or must include the date that
// every row starts with.
bool FooterDetector::IsSparseNote(const Comparison& row, std::string_view label,
                                  const Tally& above) const {
  if (row.gaps == 0 || above.rows < 2) return false;
  // Average is also an answer in a survey, and Total a company.
  const bool only_label = row.filled - row.fits - row.breaks <= 1;
  const bool total = only_label && HasWordOf(kTotalWords, label);
  if (row.gaps == 1) return total && IsOnlySummary(label);
  if (total || (only_label && IsOnlySummary(label))) return true;
  const bool many = above.rows >= kManyRows;
  if (shapes_[0].kind == CellShape::kEmpty &&
      (above.columns[0].kinds & ~CellShape::kMoments) == 0) {
    // A pending payment lacks its date too, and the balance at its end.
    return row.filled < row.gaps || (many && shapes_.back().kind == CellShape::kNumber);
  }
  const auto words = std::ranges::count(label, ' ') + 1;
  if (row.filled > 1 || words == 1) return false;
  return HasWordOf(kNoteWords, label) ||
         (!above.columns[row.label].has_phrase &&
          (many || (row.gaps > 2 && std::ranges::any_of(label, IsDigit))));
}

bool FooterDetector::IsPlainlyRow(std::span<const CsvCell> cells, bool breaks_off) {
  if (cells.empty() || cells.size() > shapes_.size() || (follows_blank_ && !all_.has_blank))
    return false;
  Shape(cells);
  const std::string_view lead = cells[0].text;
  if (breaks_off && cells.size() == 1 && least_cells_ > 1) {
    // A number alone may be the count of the rows.
    return !lead.empty() && IsDigit(lead[0]) && StartsLike(lead, lead_) &&
           shapes_[0].amounts[0].value != static_cast<double>(all_.rows);
  }
  if (!breaks_off && cells.size() < least_cells_) return false;
  const Comparison row = Compare(all_, cells.size());
  const bool last_is_partial = breaks_off && std::ranges::none_of(cells.back().text, IsLetter);
  const Comparison whole = last_is_partial ? Compare(all_, cells.size() - 1) : row;
  constexpr double kDoubtful = 0.05;
  if (whole.gaps > 0 || whole.breaks > 0 || row.chance <= kDoubtful ||
      std::ranges::any_of(cells, IsSummaryLabel, &CsvCell::text)) {
    return false;
  }
  const CellShape::Kind kind = shapes_[0].kind;
  if (kind == CellShape::kEmpty || (all_.columns[0].kinds & kind) == 0) return false;
  if ((kind & CellShape::kMoments) != 0) return true;
  // Where all rows start alike, as with a type of record, a footer starts otherwise.
  if (all_.rows > 1 && !lead_varies_) return lead == lead_;
  if (kind == CellShape::kNumber) return cells.size() > 1 || !row.counts_rows;
  // A name and numbers may be any summary.
  return row.fits > 1 && (row.dated || row.filled - row.fits > 1);
}

FooterDetector::Evidence FooterDetector::Weigh(std::span<const CsvCell> cells,
                                               const Tally& above) const {
  const Comparison row = Compare(above, shapes_.size());
  const bool set_off = follows_blank_ && !above.has_blank;
  const bool ragged = cells.size() < least_cells_ || cells.size() > shapes_.size();
  const bool unlike = row.gaps > 0 || row.breaks > 0 || ragged;
  if (AddsUp(row, cells, above, set_off)) return Evidence::kTotal;
  if (!unlike && !set_off && suspect_.line == 0) return Evidence::kNone;
  if (row.filled == 0) return Evidence::kUnlike;

  const CellShape::Kind kind = shapes_[row.label].kind;
  const ColumnTally& column = above.columns[row.label];
  // A value alone in a row, where the others have several cells.
  const bool lone = row.filled == 1 && (row.gaps > 0 || ragged) && above.rows > 0;
  const unsigned alike = kind == CellShape::kDate ? CellShape::kMoments : unsigned{kind};
  if (lone && (kind & CellShape::kMoments) != 0 && (column.kinds & alike) == 0)
    return Evidence::kNote;
  if (row.dated) return Evidence::kNone;

  const std::string_view label = kind == CellShape::kWords ? Trim(cells[row.label].text) : "";
  if (IsSparseNote(row, label, above)) return Evidence::kNote;
  const auto words = std::ranges::count(label, ' ') + 1;
  const bool prose = above.rows > 0 && ((HasNoteMark(label) && !column.has_note_mark) ||
                                        (words > 3 && label.size() > 2 * column.longest));
  // One stray word in a typed column is a bad value.
  const bool stray = column.typed && words == 1 && !lone;
  if (row.label_breaks && ((set_off && !stray) || IsSummaryLabel(label) || (lone && words > 1)))
    return Evidence::kNote;
  if (row.fits == 0 && ((prose && set_off) || ((prose || set_off) && (lone || ragged)) ||
                        (prose && row.breaks > 0))) {
    return Evidence::kNote;
  }

  // Codes such as 21, 22, X are ordinary. Words below dates are not.
  const bool below_dates = row.label_breaks && (column.kinds & CellShape::kNumber) == 0;
  if (row.label_breaks && !column.typed && above.rows > 2 &&
      ((lone && !ragged) || (row.counts_rows && row.gaps > 0) ||
       (row.breaks > 1 && row.fits == 0) ||
       (below_dates && std::ranges::none_of(label, IsDigit)))) {
    return Evidence::kLabel;
  }
  if (below_dates || (row.label_breaks && (column.typed || prose)) ||
      (row.fits == 0 && (row.breaks > 0 || ragged))) {
    return Evidence::kOdd;
  }
  return unlike || prose || IsSummaryLabel(label) ? Evidence::kUnlike : Evidence::kNone;
}

}  // namespace wapgate::ingest
