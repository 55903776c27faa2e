// Gates a good and a bad CSV file: node dist/gate.js GOOD BAD. See docs/clients.md.
import { createReadStream, readFileSync } from "node:fs";
import { timestampFromDate } from "@bufbuild/protobuf/wkt";
import { Code, ConnectError, createClient } from "@connectrpc/connect";
import { createGrpcTransport, Http2SessionManager } from "@connectrpc/connect-node";
import { BatchState, CheckStatus, ErrorInfoSchema, GateService } from "wapgate";

const dataset = "orders";
const chunkBytes = 512 * 1024;

const { WAPGATE_SERVER = "127.0.0.1:50051", WAPGATE_TOKEN = "", WAPGATE_TLS_CA } = process.env;
const baseUrl = `${WAPGATE_TLS_CA ? "https" : "http"}://${WAPGATE_SERVER}`;
const tls = WAPGATE_TLS_CA ? { ca: readFileSync(WAPGATE_TLS_CA) } : {};
const sessionManager = new Http2SessionManager(baseUrl, {}, tls);
const gate = createClient(
  GateService,
  createGrpcTransport({ baseUrl, sessionManager, defaultTimeoutMs: 5 * 60_000 }),
);

/** Reads the file for each call, since a short-lived token is renewed there. */
function withToken() {
  const file = process.env.WAPGATE_TOKEN_FILE;
  const token = WAPGATE_TOKEN || (file ? readFileSync(file, "utf8").trim() : "");
  return { headers: { authorization: `Bearer ${token}` } };
}

/** A file as one part. Only the last message makes the part count. */
async function* part(batchId: string, asOf: Date, path: string) {
  yield { header: { dataset, batchId, asOf: timestampFromDate(asOf), source: path } };
  for await (const chunk of createReadStream(path, { highWaterMark: chunkBytes })) {
    yield { payload: { case: "data", value: chunk } } as const;
  }
  yield { last: true };
}

/** Stages, audits and publishes one file. A rejection is an answer, not an error. */
async function deliver(batchId: string, asOf: Date, path: string): Promise<void> {
  let { batch } = await gate.stageBatch(part(batchId, asOf, path), withToken());
  if (batch?.state !== BatchState.REJECTED) {
    ({ batch } = await gate.audit({ dataset, batchId }, withToken()));
  }
  if (batch?.state === BatchState.REJECTED) {
    console.log(`${batchId}: rejected`);
    for (const { name, status, message } of batch.audit?.results ?? []) {
      if (status === CheckStatus.FAILED || status === CheckStatus.ERRORED) {
        console.log(`  ${name}: ${message}`);
      }
    }
    return;
  }

  const published = await gate.publish({ dataset, batchId }, withToken());
  const outcome = published.repeated ? "already published" : "published";
  console.log(`${batchId}: ${outcome} as generation ${published.batch?.publication?.generation}`);
}

/** The gate's stable name for an error, or else gRPC's. */
function reason(cause: unknown): string {
  const error = ConnectError.from(cause);
  return error.findDetails(ErrorInfoSchema)[0]?.reason ?? Code[error.code];
}

async function run(good: string, bad: string): Promise<void> {
  await deliver("monday", new Date("2025-03-11"), good);
  // What a scheduler's retry would send. It changes nothing.
  await deliver("monday", new Date("2025-03-11"), good);
  await deliver("tuesday", new Date("2025-03-12"), bad);

  await gate.getContract({ dataset }).catch((error) => {
    console.log(`without a token: ${reason(error)}`);
  });
}

const [good, bad] = process.argv.slice(2);
if (!good || !bad) {
  console.error("usage: gate GOOD.csv BAD.csv");
  process.exit(1);
}
try {
  await run(good, bad);
} catch (error) {
  console.error(`${reason(error)}: ${ConnectError.from(error).rawMessage}`);
  process.exitCode = 1;
} finally {
  // An upload that was answered early can otherwise hold the connection, and Node, open.
  sessionManager.abort();
}
