select id as order_id, user_id as customer_id, status, cents from {{ ref('raw_orders') }}
