find_package(nlohmann_json REQUIRED)
wapgate_library(wapgate_draft wapgate_checks wapgate_client wapgate_ingest
  nlohmann_json::nlohmann_json)
