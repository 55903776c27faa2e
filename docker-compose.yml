# A playground: `docker compose up --build`, then open
# http://127.0.0.1:3000/d/wapgate?from=now-15m&refresh=5s
# and the console, at http://127.0.0.1:8470
# It has no TLS, no tokens and known passwords, so every port binds to loopback.
name: wapgate

services:
  postgres:
    image: postgres:17
    environment:
      POSTGRES_DB: warehouse
      POSTGRES_PASSWORD: postgres
    volumes:
      - ./examples/compose/init.sql:/docker-entrypoint-initdb.d/init.sql:ro
      - postgres:/var/lib/postgresql/data
    ports: ["127.0.0.1:${POSTGRES_PORT:-15432}:5432"]
    healthcheck:
      # Over TCP, which opens only after init.sql has run.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, postgres]
      interval: 2s
      retries: 60

  gate:
    build: .
    environment:
      WAPGATE_DATABASE_URL: postgresql://wapgate:wapgate@postgres/warehouse
      WAPGATE_ALLOW_INSECURE: "true"
    ports: ["127.0.0.1:${GATE_PORT:-50051}:50051"]
    depends_on:
      postgres: {condition: service_healthy}
    healthcheck:
      test: [CMD, wapgate, list]
      interval: 5s
      retries: 24
    stop_grace_period: 30s
    restart: on-failure
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  console:
    build: .
    entrypoint: [wapgate, ui, --listen, "0.0.0.0:8470", --allow-http, --allow-anonymous]
    environment:
      WAPGATE_SERVER: gate:50051
    ports: ["127.0.0.1:${CONSOLE_PORT:-8470}:8470"]
    depends_on:
      gate: {condition: service_healthy}
    restart: on-failure
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  pipeline:
    build: .
    entrypoint: [bash, /pipeline/run]
    init: true
    environment:
      WAPGATE_SERVER: gate:50051
    volumes:
      - ./examples/compose/pipeline:/pipeline:ro
    depends_on:
      gate: {condition: service_healthy}
    restart: on-failure
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  prometheus:
    image: prom/prometheus:v3.5.0
    volumes:
      - ./examples/compose/prometheus.yml:/etc/prometheus/prometheus.yml:ro
      - ./helm/wapgate/files/alerts.yaml:/etc/prometheus/alerts.yaml:ro
    ports: ["127.0.0.1:${PROMETHEUS_PORT:-9090}:9090"]

  grafana:
    image: grafana/grafana:12.1.0
    environment:
      GF_AUTH_ANONYMOUS_ENABLED: "true"
      GF_ANALYTICS_REPORTING_ENABLED: "false"
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/dashboards/wapgate.json
    volumes:
      - ./examples/compose/grafana-datasource.yml:/etc/grafana/provisioning/datasources/wapgate.yml:ro
      - ./examples/compose/grafana-dashboards.yml:/etc/grafana/provisioning/dashboards/wapgate.yml:ro
      - ./helm/wapgate/files/dashboard.json:/etc/grafana/dashboards/wapgate.json:ro
    ports: ["127.0.0.1:${GRAFANA_PORT:-3000}:3000"]
    depends_on: [prometheus]

volumes:
  postgres:
