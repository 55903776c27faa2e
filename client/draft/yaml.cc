#include "client/draft/yaml.h"

#include <algorithm>

#include <yaml-cpp/emitter.h>

#include "common/utf8.h"
#include "ingest/rows/column_matcher.h"
#include "ingest/text.h"

namespace wapgate::draft {
namespace {

using ingest::IsDigit;
using ingest::IsLetter;

bool IsPlainWord(std::string_view text) {
  for (const char* word : {"null", "true", "false", "yes", "no", "on", "off", "y", "n"}) {
    if (ingest::IsWord(text, word)) return false;
  }
  return !text.empty() && !IsDigit(text[0]) && std::all_of(text.begin(), text.end(), [](char c) {
    return IsLetter(c) || IsDigit(c) || c == '_';
  });
}

// `text` as it stands between double quotes.
std::string Emitted(const std::string& text) {
  YAML::Emitter out;
  out << YAML::DoubleQuoted << text;
  return {out.c_str() + 1, out.size() - 2};
}

// yaml-cpp leaves DEL and two line ends unescaped, and turns noncharacters into U+FFFD.
bool EmitterMishandles(char32_t code) {
  return code == 0x7F || code == 0x2028 || code == 0x2029 || (code & 0xFFFE) == 0xFFFE ||
         (code >= 0xFDD0 && code <= 0xFDEF);
}

std::string Comment(std::string_view text) {
  return text.empty() ? "" : fmt::format("  # {}", text);
}

}  // namespace

std::string Scalar(std::string_view text) {
  if (IsPlainWord(text)) return std::string(text);
  const std::string clean = ingest::Sanitize(text);
  std::string quoted = "\"";
  size_t done = 0;
  for (size_t at = 0, size = 0; at < clean.size(); at += size) {
    char32_t code = 0;
    size = DecodeUtf8(std::string_view(clean).substr(at), &code);
    if (!EmitterMishandles(code)) continue;
    quoted += fmt::format("{}\\U{:08x}", Emitted(clean.substr(done, at - done)), uint32_t{code});
    done = at + size;
  }
  return quoted + Emitted(clean.substr(done)) + '"';
}

std::string Prose(std::string_view text) {
  const std::string quoted = Scalar(text);
  return quoted == fmt::format("\"{}\"", text) ? std::string(text) : quoted;
}

std::string List(const std::vector<std::string>& texts) {
  std::string list;
  for (const std::string& text : texts) list += (list.empty() ? "" : ", ") + Scalar(text);
  return "[" + list + "]";
}

std::string PlainName(std::string_view text) {
  std::string name;
  for (const char c : ingest::FoldCase(text)) {
    if (IsLetter(c) || IsDigit(c)) {
      name.push_back(c);
    } else if (!name.empty() && name.back() != '_') {
      name.push_back('_');
    }
  }
  name.resize(std::min<size_t>(name.size(), 60));
  if (name.ends_with('_')) name.pop_back();
  if (name.empty()) return "data";
  return IsPlainWord(name) ? name : "t_" + name;
}

std::string ClaimName(const std::string& name, std::set<std::string>& taken) {
  std::string free = name;
  for (int n = 2; !taken.insert(free).second; ++n) free = fmt::format("{}_{}", name, n);
  return free;
}

std::string_view Stem(std::string_view path) {
  while (path.ends_with('/')) path.remove_suffix(1);
  path.remove_prefix(path.rfind('/') + 1);
  return path.substr(0, path.find('.'));
}

std::optional<std::string> UnusableName(std::string_view name) {
  if (ingest::Trim(name).empty()) return "it has no name";
  if (!ingest::IsClean(name)) return "its name is not valid text";
  if (name.size() > 63) return "its name is longer than PostgreSQL's 63 bytes";
  if (name.starts_with(ingest::kIgnoredPrefix)) return "wapgate keeps such names for itself";
  for (const char* system : {"tableoid", "xmin", "xmax", "cmin", "cmax", "ctid"}) {
    if (name == system) return "PostgreSQL keeps that name for itself";
  }
  return std::nullopt;
}

std::string DatasetLines(const std::string& dataset) {
  return fmt::format("dataset: {}\ntables:\n  - name: {}\n", Scalar(dataset), PlainName(dataset));
}

std::string Opening(const std::string& dataset) {
  return fmt::format(
      "{}"
      "    target: public.{}  # created by `wapgate apply` if it is missing\n"
      "    mode: append  # or replace, replace_partitions, upsert\n",
      DatasetLines(dataset), PlainName(dataset));
}

bool IsPersonalTag(std::string_view tag) {
  const std::string word = ingest::FoldCase(tag);
  return word == "pii" || word == "contains_pii" || word == "sensitive";
}

std::string ColumnLine(std::string_view name, std::string_view type, Presence presence,
                       std::string_view comment, const std::vector<std::string>& from,
                       bool sensitive) {
  return fmt::format("      - {{name: {}, type: {}{}{}{}}}{}\n", Scalar(name), Scalar(type),
                     presence == Presence::kOptional ? ", optional: true" : "",
                     from.empty() ? "" : ", from: " + List(from),
                     sensitive ? ", sensitive: true" : "", Comment(comment));
}

std::string CheckLine(std::string_view check, std::string_view on_fail, std::string_view comment) {
  return fmt::format("      - {}{}\n{}", check, Comment(comment),
                     on_fail.empty() ? "" : fmt::format("        on_fail: {}\n", on_fail));
}

}  // namespace wapgate::draft
