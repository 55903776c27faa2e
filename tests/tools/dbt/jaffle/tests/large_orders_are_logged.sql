select order_id from {{ ref('large_orders') }} where order_id in (select order_id from {{ ref('orders') }})
except
select order_id from {{ ref('order_log') }}
