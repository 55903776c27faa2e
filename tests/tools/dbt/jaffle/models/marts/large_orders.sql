{{ config(materialized='view') }}

select order_id, cents from {{ ref('orders') }} where cents > 2000
