find_package(simdjson REQUIRED)
wapgate_library(wapgate_ingest wapgate_common simdjson::simdjson)
