#include "client/cli/files/folder_names.h"

#include <charconv>
#include <string_view>

#include "client/reports/wording/text.h"

namespace wapgate::cli {
namespace {

// A character that a path cannot hold is written as %XX.
std::string Unescaped(std::string_view text) {
  std::string plain;
  for (size_t i = 0; i < text.size(); ++i) {
    unsigned char byte = 0;
    const char* digits = text.data() + i + 1;
    const bool escape = text[i] == '%' && i + 2 < text.size() &&
                        std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
    plain += escape ? static_cast<char>(byte) : text[i];
    if (escape) i += 2;
  }
  return plain;
}

}  // namespace

std::optional<NamedFolder> ParseFolderName(const std::filesystem::path& folder) {
  const std::string name = folder.filename();
  const size_t equals = name.find('=');
  if (equals == 0 || equals == std::string::npos || !reports::IsUtf8(Unescaped(name)))
    return std::nullopt;
  NamedFolder named{folder, Unescaped(name.substr(0, equals)), Unescaped(name.substr(equals + 1))};
  if (named.value == "__HIVE_DEFAULT_PARTITION__") named.value.reset();
  return named;
}

std::vector<NamedFolder> NamedFoldersUpFrom(const std::filesystem::path& folder) {
  std::error_code ignored;  // Without a working directory, reading the folder fails too.
  std::filesystem::path at =
      std::filesystem::absolute(folder / ".", ignored).lexically_normal().parent_path();
  std::vector<NamedFolder> folders;
  for (; std::optional<NamedFolder> named = ParseFolderName(at); at = at.parent_path())
    folders.insert(folders.begin(), *named);
  return folders;
}

}  // namespace wapgate::cli
