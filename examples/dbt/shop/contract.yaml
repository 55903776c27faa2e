# Imported from the dbt project shop.
dataset: shop
writer_role: shop_dbt
tables:
  - name: customers
    target: "shop.customers"
    mode: replace
    columns:
      - {name: customer_id, type: integer}
      - {name: plan, type: text}
      - {name: revenue, type: "numeric(12,2)"}
    checks:
      - name: not_null_customers_customer_id
        not_null: {column: customer_id}
      - name: unique_customers_customer_id
        unique: {columns: [customer_id]}
  - name: orders
    target: "shop.orders"
    mode: replace
    columns:
      - {name: order_id, type: integer}
      - {name: customer_id, type: integer}
      - {name: status, type: text}
      - {name: amount, type: "numeric(12,2)"}
      - {name: ordered_on, type: date}
    checks:
      - name: known_status
        accepted_values: {column: status, values: [placed, shipped, returned]}
        on_fail: warn
      - name: not_null_orders_order_id
        not_null: {column: order_id}
      - name: orders_have_a_customer
        relationships: {columns: [customer_id], to: customers, to_columns: [customer_id]}
      - name: revenue_adds_up
        sql:
          query: |-
            select by_order, by_customer
            from (select sum(amount) as by_order from {{ table }} AS "orders") as o,
                (select sum(revenue) as by_customer from {{ customers }} AS "customers") as c
            where by_order <> by_customer
      - name: unique_orders_order_id
        unique: {columns: [order_id]}
# What dbt last gave. `wapgate import dbt --update` tells your edits from dbt's by it.
# imported: {table: customers, columns: {customer_id: 965a0270, plan: 36cb99d2, revenue: 7144c0f7}, checks: {not_null_customers_customer_id: 0aebb4fd, unique_customers_customer_id: 515e6a9b}}
# imported: {table: orders, columns: {amount: 3a83972c, customer_id: 965a0270, order_id: fd2e1a06, ordered_on: 3ffe97ca, status: 6fa30b96}, checks: {known_status: 34842455, not_null_orders_order_id: eee41c1b, orders_have_a_customer: 3f11b893, revenue_adds_up: 4fa9b140, unique_orders_order_id: b3bd8556}}
