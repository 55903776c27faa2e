// The characters that leave no trace on a screen, or pass for a plain space.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace wapgate::reports {

struct TextPiece {
  std::string_view visible;
  char32_t invisible = 0;  // The character that follows, unless the text ends.
};

std::vector<TextPiece> SplitAtInvisible(std::string_view text);

// "no-break space", or for a rare one "U+2063".
std::string NameOfInvisible(char32_t code);

}  // namespace wapgate::reports
