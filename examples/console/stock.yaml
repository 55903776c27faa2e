# Expected so often that it is stale by the time anyone looks.
dataset: stock
expect_every: 1s
tables:
  - name: stock
    target: shop.stock
    mode: replace
    columns:
      - {name: sku, type: text}
      - {name: on_hand, type: integer}
    checks:
      - unique: {columns: [sku]}
      - shrink: {max: 0.1}
