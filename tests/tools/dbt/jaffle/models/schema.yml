models:
  - name: stg_orders
    columns:
      - name: status
        data_tests:
          - accepted_values:
              name: known_status
              arguments: {values: [placed, shipped]}
  - name: customers
    columns:
      - name: customer_id
        data_tests: [unique]
  - name: orders
    columns:
      - name: customer_id
        data_tests:
          - relationships:
              name: orders_have_a_customer
              arguments: {to: "ref('customers')", field: customer_id}
