// Tells a reader of text whether more is still to come.
#pragma once

namespace wapgate::ingest {

// What follows the text that a function is given.
enum class TextEnd {
  kMoreToCome,  // The text may stop in the middle of a row, or even of a character.
  kEndOfFile,
};

inline TextEnd EndOfFileIf(bool at_end) {
  return at_end ? TextEnd::kEndOfFile : TextEnd::kMoreToCome;
}

}  // namespace wapgate::ingest
