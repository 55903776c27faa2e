select c.customer_id, c.name, count(o.order_id) as order_count
from {{ ref('stg_customers') }} as c
left join {{ ref('orders') }} as o using (customer_id)
group by 1, 2
