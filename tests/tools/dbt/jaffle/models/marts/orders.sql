select order_id, customer_id, status, cents from {{ ref('stg_orders') }}
