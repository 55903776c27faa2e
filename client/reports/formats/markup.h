// XML and HTML in which text cannot become markup.
#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <utility>

#include <fmt/core.h>

namespace wapgate::reports {

// A piece of a document. Only the program's own patterns become one without being escaped.
class Markup {
 public:
  Markup() = default;

  // `text` with its line breaks kept, for the content of an element.
  static Markup Lines(std::string_view text);

  // For a constant of the program, such as a style sheet.
  static Markup Verbatim(const char* constant) { return Markup(constant); }

  // Fills a pattern's `{}`, which may stand in content or within an attribute's double quotes.
  // Markup goes in as it is. Text goes in escaped and on one line, whatever bytes it holds.
  template <typename>
  using Filling = std::string;
  template <typename... Args>
  static Markup Of(fmt::format_string<Filling<Args>...> pattern, const Args&... args) {
    return Markup(fmt::format(pattern, Fill(args)...));
  }

  // Appends likewise.
  template <typename... Args>
  void Add(fmt::format_string<Filling<Args>...> pattern, const Args&... args) {
    text_ += fmt::format(pattern, Fill(args)...);
  }

  Markup& operator+=(const Markup& more) {
    text_ += more.text_;
    return *this;
  }

  bool empty() const { return text_.empty(); }
  const std::string& text() const { return text_; }

 private:
  explicit Markup(std::string text) : text_(std::move(text)) {}

  static std::string Fill(const Markup& markup) { return markup.text_; }
  static std::string Fill(std::string_view text);
  static std::string Fill(double number) { return fmt::format("{:.6g}", number); }
  static std::string Fill(std::integral auto number) { return std::to_string(number); }

  std::string text_;
};

}  // namespace wapgate::reports
