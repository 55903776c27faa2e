// What the command line says that is needed outside the command itself: to connect, to print, to
// write reports, and to advise after a failure. A command keeps its other flags in its own file.
#pragma once

#include <string>
#include <vector>

#include "client/cpp/security.h"

namespace wapgate::cli {

// Opens every token that `wapgate token` makes, so that one can be recognised.
inline constexpr char kTokenPrefix[] = "wapgate_token_";

// How `run`, `stage`, `exec` and `check` deliver a batch. Advice repeats these.
struct UploadFlags {
  std::string format;
  std::string as_of;
  std::string part;
  std::string wap_id;
  bool retry = false;
  bool rebase = false;
  std::vector<std::string> program;  // What `exec` runs.
  std::vector<std::string> only;
};

struct Options {
  std::string command;  // Such as "run" or "import avro".

  std::string server;  // Empty unless --server was given.
  client::SecurityFlags security;
  bool json = false;
  bool verbose = false;
  std::string junit;  // The files of the reports, if any.
  std::string html;

  std::string dataset;
  std::string batch;
  std::vector<std::string> files;
  UploadFlags upload;
  std::string waiver;  // The flags with which `publish` waives checks, for advice to repeat.
};

}  // namespace wapgate::cli
