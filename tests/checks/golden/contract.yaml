# One check for each way in which a kind's SQL can come out. kinds_test.cc gives the columns.
dataset: golden
tables:
  - name: orders
    target: shop.orders
    mode: upsert
    key: [id]
    newer_by: at
    checks:
      - {name: accepted_values, accepted_values: {column: status, values: [new, "it's"]}}
      - {name: aggregate, aggregate: {function: sum, column: amount, min: 0}}
      - {name: aggregate_median, aggregate: {function: median, column: weight, max: 9}}
      - {name: aggregate_by_group, aggregate: {function: avg, column: amount, max: 9}, group_by: [status]}
      - {name: drift, drift: {column: amount, max_psi: 0.2}}
      - {name: anomaly, anomaly: {learn_from: at}, where: id > 0}
      - {name: drift_of_text, drift: {column: status, max_psi: 0.2}}
      - {name: expression, expression: {sql: amount > weight}, where: "status = 'new'"}
      - {name: freshness, freshness: {column: at, max_age: 1h}}
      - {name: length, length: {column: status, min: 1, max: 9}}
      - {name: not_null, not_null: {column: id}}
      - {name: null_rate, null_rate: {column: status, max: 0.1}}
      - {name: pattern, pattern: {column: status, regex: '^\w+$'}}
      - {name: range, range: {column: weight, min: 0, max: 9, exclusive_max: true}}
      - name: reconcile
        reconcile: {query: "select sum(amount) from {{ table }}", other_query: select 1}
      - {name: rejected_values, rejected_values: {column: id, values: [0]}}
      - {name: relationships, relationships: {columns: [id], to: days}}
      - {name: row_count, row_count: {min: 1}, scope: result}
      - {name: sql, sql: {query: "select * from {{ table }} where id < 0"}}
      - {name: unique, unique: {columns: [status]}}
      - {name: unique_when_served, unique: {columns: [status]}, scope: result}
      - {name: volume, volume: {min_ratio: 0.5}}
  - name: days
    target: shop.days
    mode: replace_partitions
    partition_by: [status]
    checks:
      - {name: churn, churn: {max: 0.1}}
      - {name: shrink, shrink: {max: 0.1}}
