# docker build --tag wapgate:0.2.0 .
ARG BASE=debian:12-slim

FROM ${BASE} AS build
WORKDIR /src
COPY . .
RUN scripts/package deb

FROM ${BASE}
COPY --from=build /src/build/packages/wapgate_*.deb /packages/
# Without the recommended PostgreSQL: a container is given a database.
RUN apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
        /packages/wapgate_*.deb ca-certificates \
    && rm -rf /packages /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --no-log-init --create-home wapgate
USER 10001:10001
# Beyond loopback, the server wants TLS and tokens, or WAPGATE_ALLOW_INSECURE.
ENV WAPGATE_LISTEN=[::]:50051 WAPGATE_METRICS_LISTEN=[::]:9464
EXPOSE 50051 9464
ENTRYPOINT ["wapgate-server"]
