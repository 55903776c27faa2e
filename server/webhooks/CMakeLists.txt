find_package(nlohmann_json REQUIRED)
find_package(OpenSSL REQUIRED)
wapgate_library(wapgate_webhooks wapgate_records wapgate_outbound wapgate_log
  absl::synchronization nlohmann_json::nlohmann_json OpenSSL::Crypto)
