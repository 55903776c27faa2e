// Gates a good and a bad CSV file: go run . GOOD BAD. See docs/clients.md.
package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"log"
	"os"
	"strings"
	"time"

	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/types/known/timestamppb"

	pb "example.com/wapgate/client/go/wapgate/v1"
)

const (
	dataset    = "orders"
	chunkBytes = 512 << 10
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 3 {
		log.Fatal("usage: gate GOOD.csv BAD.csv")
	}
	if err := run(os.Args[1], os.Args[2]); err != nil {
		log.Fatalf("%s: %v", reason(err), err)
	}
}

func run(good, bad string) error {
	connection, err := connect()
	if err != nil {
		return err
	}
	defer connection.Close()
	gate := pb.NewGateServiceClient(connection)

	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Minute)
	defer cancel()

	asOf := time.Date(2025, time.March, 11, 0, 0, 0, 0, time.UTC)
	// The second delivery is what a scheduler's retry would send. It changes nothing.
	for range 2 {
		if err := deliver(ctx, gate, "monday", asOf, good); err != nil {
			return err
		}
	}
	if err := deliver(ctx, gate, "tuesday", asOf.AddDate(0, 0, 1), bad); err != nil {
		return err
	}

	if _, err := gate.GetContract(ctx, &pb.GetContractRequest{Dataset: dataset}); err != nil {
		fmt.Println("without a token:", reason(err))
	}
	return nil
}

// bearer reads the file for each call, since a short-lived token is renewed there.
type bearer struct{}

var withToken = grpc.PerRPCCredentials(bearer{})

func (bearer) GetRequestMetadata(context.Context, ...string) (map[string]string, error) {
	token := os.Getenv("WAPGATE_TOKEN")
	if file := os.Getenv("WAPGATE_TOKEN_FILE"); token == "" && file != "" {
		content, err := os.ReadFile(file)
		if err != nil {
			return nil, status.Error(codes.Unauthenticated, "cannot read WAPGATE_TOKEN_FILE")
		}
		token = strings.TrimSpace(string(content))
	}
	return map[string]string{"authorization": "Bearer " + token}, nil
}

func (bearer) RequireTransportSecurity() bool { return false }

func connect() (*grpc.ClientConn, error) {
	transport := insecure.NewCredentials()
	if ca := os.Getenv("WAPGATE_TLS_CA"); ca != "" {
		var err error
		if transport, err = credentials.NewClientTLSFromFile(ca, ""); err != nil {
			return nil, err
		}
	}
	server := cmp.Or(os.Getenv("WAPGATE_SERVER"), "127.0.0.1:50051")
	return grpc.NewClient(server, grpc.WithTransportCredentials(transport))
}

// deliver stages, audits and publishes one file. A rejection is an answer, not an error.
func deliver(ctx context.Context, gate pb.GateServiceClient, id string, asOf time.Time, path string) error {
	header := &pb.PartHeader{Dataset: dataset, BatchId: id, AsOf: timestamppb.New(asOf), Source: path}
	staged, err := stage(ctx, gate, header, path)
	if err != nil {
		return err
	}
	batch := staged.Batch
	if batch.State != pb.BatchState_BATCH_STATE_REJECTED {
		audited, err := gate.Audit(ctx, &pb.AuditRequest{Dataset: dataset, BatchId: id}, withToken)
		if err != nil {
			return err
		}
		batch = audited.Batch
	}
	if batch.State == pb.BatchState_BATCH_STATE_REJECTED {
		fmt.Printf("%s: rejected\n", id)
		for _, result := range batch.GetAudit().GetResults() {
			if result.Status == pb.CheckStatus_CHECK_STATUS_FAILED ||
				result.Status == pb.CheckStatus_CHECK_STATUS_ERRORED {
				fmt.Printf("  %s: %s\n", result.Name, result.Message)
			}
		}
		return nil
	}

	published, err := gate.Publish(ctx, &pb.PublishRequest{Dataset: dataset, BatchId: id}, withToken)
	if err != nil {
		return err
	}
	outcome := "published"
	if published.Repeated {
		outcome = "already published"
	}
	fmt.Printf("%s: %s as generation %d\n", id, outcome, published.Batch.Publication.Generation)
	return nil
}

// stage streams a file as one part. Only its last message makes the part count.
func stage(ctx context.Context, gate pb.GateServiceClient, header *pb.PartHeader, path string) (*pb.StageBatchResponse, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	stream, err := gate.StageBatch(ctx, withToken)
	if err != nil {
		return nil, err
	}
	for last := false; !last; header = nil {
		chunk := make([]byte, chunkBytes)
		size, err := file.Read(chunk)
		if last = err == io.EOF; err != nil && !last {
			return nil, err
		}
		data := &pb.StageBatchRequest_Data{Data: chunk[:size]}
		if stream.Send(&pb.StageBatchRequest{Header: header, Payload: data, Last: last}) != nil {
			break // The server has answered early.
		}
	}
	return stream.CloseAndRecv()
}

// reason is the gate's stable name for an error, or else gRPC's.
func reason(err error) string {
	for _, detail := range status.Convert(err).Details() {
		if info, ok := detail.(*errdetails.ErrorInfo); ok {
			return info.Reason
		}
	}
	return status.Code(err).String()
}
