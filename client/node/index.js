export { ErrorInfoSchema } from "./gen/error_info_pb.js";
export * from "./gen/wapgate/v1/batch_pb.js";
export * from "./gen/wapgate/v1/contract_pb.js";
export * from "./gen/wapgate/v1/errors_pb.js";
export * from "./gen/wapgate/v1/gate_pb.js";
export * from "./gen/wapgate/v1/table_facts_pb.js";
