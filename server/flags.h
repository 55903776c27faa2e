// wapgate-server's command line. Each flag also has a WAPGATE_* variable.
#pragma once

#include <string>
#include <variant>

#include <absl/time/time.h>

#include "common/own_schema.h"
#include "server/rpc/limits.h"

namespace wapgate {

struct Flags {
  std::string database_url;
  std::string schema = kDefaultSchema;
  std::string data_dir;
  std::string postgres_bin;
  std::string lakes_file;
  std::string listen = "127.0.0.1:50051";
  std::string metrics_listen = "127.0.0.1:9464";
  std::string log_level = "info";
  int pool_size = 16;
  std::string direct_appends = "auto";
  absl::Duration check_timeout = absl::Minutes(10);
  absl::Duration swap_wait = absl::Seconds(5);
  absl::Duration lock_wait = absl::Seconds(30);
  absl::Duration sweep_interval = absl::Seconds(30);
  absl::Duration drain_timeout = absl::Seconds(25);

  std::string tls_cert;
  std::string tls_key;
  std::string tls_client_ca;
  std::string tokens_file;
  std::string oidc_file;
  bool allow_insecure = false;

  std::string webhooks_file;
  std::string console_url = "http://127.0.0.1:8470";  // without a slash at its end

  rpc::Limits limits;
  int max_open_batches = 1000;
};

// The flags; or, having printed help or an error, the exit code.
std::variant<Flags, int> ParseFlags(int argc, char** argv);

}  // namespace wapgate
