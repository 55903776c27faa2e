dataset: sales
expect_every: 24h
audit_ttl: 7d
tables:
  - name: sales
    target: shop.sales
    mode: append
    key: [id]
    columns:
      - {name: id, type: bigint}
      - {name: sold_at, type: timestamptz}
      - {name: customer_id, type: bigint}
      - {name: status, type: text}
      - {name: amount, type: "numeric(12,2)"}
    checks:
      - unique: {columns: [id]}
      - name: known_status
        accepted_values: {column: status, values: [placed, paid, shipped]}
      - volume: {min_ratio: 0.7, max_ratio: 1.3}
      - freshness: {column: sold_at, max_age: 6h}
      - null_rate: {column: customer_id, max: 0.2}
