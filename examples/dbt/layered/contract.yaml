# Imported from the dbt project layered.
dataset: layered
writer_role: shop_dbt
tables:
  - name: daily_revenue
    target: "layered.daily_revenue"
    mode: replace
    columns:
      - {name: ordered_on, type: date}
      - {name: orders, type: bigint}
      - {name: revenue, type: "numeric(12,2)"}
    checks:
      - name: not_null_daily_revenue_revenue
        not_null: {column: revenue}
  - name: order_log
    target: "layered.order_log"
    mode: replace
    prefill: true  # dbt continues from the served rows
    columns:
      - {name: order_id, type: integer}
      - {name: customer_id, type: integer}
      - {name: amount, type: "numeric(12,2)"}
      - {name: ordered_on, type: date}
    checks:
      - name: orders_have_a_customer
        relationships: {columns: [customer_id], to: plan_history, to_columns: [customer_id]}
      - name: unique_order_log_order_id
        unique: {columns: [order_id]}
  - name: plan_history
    target: "layered.plan_history"
    mode: replace
    prefill: true  # dbt continues from the served rows
    columns:
      - {name: customer_id, type: integer}
      - {name: plan, type: text}
      - {name: updated_at, type: "timestamp without time zone"}
      - {name: dbt_scd_id, type: text}
      - {name: dbt_updated_at, type: "timestamp without time zone"}
      - {name: dbt_valid_from, type: "timestamp without time zone"}
      - {name: dbt_valid_to, type: "timestamp without time zone"}
    checks:
      - name: one_current_plan
        unique: {columns: [customer_id]}
        where: "dbt_valid_to is null"
