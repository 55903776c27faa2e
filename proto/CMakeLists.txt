wapgate_proto_library(wapgate_proto ROOT ${CMAKE_CURRENT_SOURCE_DIR} FILES
  wapgate/v1/batch.proto wapgate/v1/contract.proto wapgate/v1/errors.proto wapgate/v1/gate.proto
  wapgate/v1/table_facts.proto)

wapgate_proto_library(wapgate_grpc GRPC ROOT ${CMAKE_CURRENT_SOURCE_DIR} FILES wapgate/v1/gate.proto)
target_link_libraries(wapgate_grpc PUBLIC wapgate_proto PkgConfig::wapgate_grpcpp)
