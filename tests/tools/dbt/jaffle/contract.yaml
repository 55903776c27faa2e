# Imported from the dbt project jaffle.
dataset: shop
writer_role: jaffle_dbt
tables:
  - name: customers
    target: "shop.customers"
    mode: replace
    columns:
      - {name: customer_id, type: integer}
      - {name: name, type: text}
      - {name: order_count, type: bigint}
    checks:
      # The shop cannot do without customers.
      - name: some_customers
        row_count: {min: 2}
      - name: unique_customers_customer_id
        unique: {columns: [customer_id]}
        on_fail: warn
  - name: order_log
    target: "shop.order_log"
    mode: replace
    prefill: true  # dbt continues from the served rows
    columns:
      - {name: order_id, type: integer}
      - {name: status, type: text}
  - name: orders
    target: "shop.orders"
    mode: replace
    indexes: [[order_id]]
    columns:
      - {name: order_id, type: integer}
      - {name: customer_id, type: integer}
      - {name: status, type: text}
      - {name: cents, type: integer}
    checks:
      - name: orders_have_a_customer
        relationships: {columns: [customer_id], to: customers, to_columns: [customer_id]}
  - name: raw_customers
    target: "shop.raw_customers"
    mode: replace
    optional: true  # dbt run does not build it
    columns:
      - {name: id, type: integer}
      - {name: name, type: text}
  - name: raw_orders
    target: "shop.raw_orders"
    mode: replace
    optional: true  # dbt run does not build it
    columns:
      - {name: id, type: integer}
      - {name: user_id, type: integer}
      - {name: status, type: text}
      - {name: cents, type: integer}
