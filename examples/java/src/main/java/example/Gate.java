package example;

import com.google.protobuf.ByteString;
import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.Timestamp;
import com.google.rpc.ErrorInfo;
import io.grpc.CallCredentials;
import io.grpc.ChannelCredentials;
import io.grpc.Grpc;
import io.grpc.InsecureChannelCredentials;
import io.grpc.ManagedChannel;
import io.grpc.Metadata;
import io.grpc.Status;
import io.grpc.StatusException;
import io.grpc.TlsChannelCredentials;
import io.grpc.protobuf.StatusProto;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import wapgate.v1.AuditRequest;
import wapgate.v1.Batch;
import wapgate.v1.BatchState;
import wapgate.v1.CheckResult;
import wapgate.v1.CheckStatus;
import wapgate.v1.GateServiceGrpc;
import wapgate.v1.GateServiceGrpc.GateServiceBlockingV2Stub;
import wapgate.v1.GetContractRequest;
import wapgate.v1.PartHeader;
import wapgate.v1.PublishRequest;
import wapgate.v1.StageBatchRequest;

/** Gates a good and a bad CSV file: example.Gate GOOD BAD. See docs/clients.md. */
public final class Gate {
  private static final String DATASET = "orders";
  private static final int CHUNK_BYTES = 512 * 1024;

  private final GateServiceBlockingV2Stub stub;

  private Gate(GateServiceBlockingV2Stub anonymous) {
    stub = anonymous.withCallCredentials(new Bearer());
  }

  /** Reads the file for each call, since a short-lived token is renewed there. */
  private static final class Bearer extends CallCredentials {
    @Override
    public void applyRequestMetadata(RequestInfo call, Executor executor, MetadataApplier applier) {
      String token = System.getenv().getOrDefault("WAPGATE_TOKEN", "");
      String file = System.getenv("WAPGATE_TOKEN_FILE");
      try {
        if (token.isEmpty() && file != null) {
          token = Files.readString(Path.of(file)).strip();
        }
      } catch (IOException error) {
        applier.fail(Status.UNAUTHENTICATED.withDescription("cannot read WAPGATE_TOKEN_FILE"));
        return;
      }
      var headers = new Metadata();
      headers.put(
          Metadata.Key.of("authorization", Metadata.ASCII_STRING_MARSHALLER), "Bearer " + token);
      applier.apply(headers);
    }
  }

  public static void main(String[] args) throws IOException, InterruptedException {
    if (args.length != 2) {
      System.err.println("usage: example.Gate GOOD.csv BAD.csv");
      System.exit(1);
    }
    ManagedChannel channel = connect();
    try {
      run(channel, Path.of(args[0]), Path.of(args[1]));
    } catch (StatusException error) {
      System.err.println(reason(error) + ": " + error.getStatus().getDescription());
      System.exit(1);
    } finally {
      channel.shutdownNow();
    }
  }

  private static void run(ManagedChannel channel, Path good, Path bad)
      throws IOException, InterruptedException, StatusException {
    var anonymous =
        GateServiceGrpc.newBlockingV2Stub(channel).withDeadlineAfter(5, TimeUnit.MINUTES);
    var gate = new Gate(anonymous);

    gate.deliver("monday", Instant.parse("2025-03-11T00:00:00Z"), good);
    // What a scheduler's retry would send. It changes nothing.
    gate.deliver("monday", Instant.parse("2025-03-11T00:00:00Z"), good);
    gate.deliver("tuesday", Instant.parse("2025-03-12T00:00:00Z"), bad);

    try {
      anonymous.getContract(GetContractRequest.newBuilder().setDataset(DATASET).build());
    } catch (StatusException error) {
      System.out.println("without a token: " + reason(error));
    }
  }

  private static ManagedChannel connect() throws IOException {
    String ca = System.getenv("WAPGATE_TLS_CA");
    ChannelCredentials transport =
        ca == null
            ? InsecureChannelCredentials.create()
            : TlsChannelCredentials.newBuilder().trustManager(new File(ca)).build();
    String server = System.getenv().getOrDefault("WAPGATE_SERVER", "127.0.0.1:50051");
    return Grpc.newChannelBuilder(server, transport).build();
  }

  /** Stages, audits and publishes one file. A rejection is an answer, not an error. */
  private void deliver(String id, Instant asOf, Path path)
      throws IOException, InterruptedException, StatusException {
    var header =
        PartHeader.newBuilder()
            .setDataset(DATASET)
            .setBatchId(id)
            .setAsOf(Timestamp.newBuilder().setSeconds(asOf.getEpochSecond()))
            .setSource(path.toString());
    Batch batch = stage(header.build(), path);
    if (batch.getState() != BatchState.BATCH_STATE_REJECTED) {
      var request = AuditRequest.newBuilder().setDataset(DATASET).setBatchId(id).build();
      batch = stub.audit(request).getBatch();
    }
    if (batch.getState() == BatchState.BATCH_STATE_REJECTED) {
      System.out.println(id + ": rejected");
      for (CheckResult result : batch.getAudit().getResultsList()) {
        if (result.getStatus() == CheckStatus.CHECK_STATUS_FAILED
            || result.getStatus() == CheckStatus.CHECK_STATUS_ERRORED) {
          System.out.println("  " + result.getName() + ": " + result.getMessage());
        }
      }
      return;
    }

    var published =
        stub.publish(PublishRequest.newBuilder().setDataset(DATASET).setBatchId(id).build());
    System.out.printf(
        "%s: %s as generation %d%n",
        id,
        published.getRepeated() ? "already published" : "published",
        published.getBatch().getPublication().getGeneration());
  }

  /** Streams a file as one part. Only the last message makes the part count. */
  private Batch stage(PartHeader header, Path path)
      throws IOException, InterruptedException, StatusException {
    try (var file = Files.newInputStream(path)) {
      var call = stub.stageBatch();
      // A write waits while the server is behind, and returns false once it has answered.
      boolean open = call.write(StageBatchRequest.newBuilder().setHeader(header).build());
      for (boolean last = false; open && !last; ) {
        var chunk = ByteString.copyFrom(file.readNBytes(CHUNK_BYTES));
        last = chunk.size() < CHUNK_BYTES;
        open = call.write(StageBatchRequest.newBuilder().setData(chunk).setLast(last).build());
      }
      call.halfClose();
      return call.read().getBatch();
    }
  }

  /** The gate's stable name for an error, or else gRPC's. */
  private static String reason(StatusException error) throws InvalidProtocolBufferException {
    for (var detail : StatusProto.fromThrowable(error).getDetailsList()) {
      if (detail.is(ErrorInfo.class)) {
        return detail.unpack(ErrorInfo.class).getReason();
      }
    }
    return error.getStatus().getCode().name();
  }
}
