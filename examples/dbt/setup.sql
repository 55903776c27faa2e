-- Run as a role that may create roles and schemas:  psql -v gate=THE_GATES_ROLE -f setup.sql
\set ON_ERROR_STOP on

-- dbt's role. The gate reads what dbt builds as a member of it; dbt has no right to the served tables.
CREATE ROLE shop_dbt LOGIN;
GRANT shop_dbt TO :"gate";
-- For the scratch schema of `wapgate import dbt --update`.
GRANT CREATE ON DATABASE :"DBNAME" TO shop_dbt;
CREATE SCHEMA prep AUTHORIZATION shop_dbt;

-- Made-up data, as a loader would leave it.
CREATE SCHEMA raw;

CREATE TABLE raw.customers AS
SELECT n AS customer_id, 'basic' AS plan, timestamp '2026-03-01' AS updated_at
FROM generate_series(1, 5) AS n;

CREATE TABLE raw.orders AS
SELECT n AS order_id,
       1 + n % 5 AS customer_id,
       (ARRAY['placed', 'shipped', 'returned'])[1 + n % 3] AS status,
       500 + 125 * n AS cents,
       date '2026-03-01' + n / 10 AS ordered_on
FROM generate_series(1, 20) AS n;

GRANT USAGE ON SCHEMA raw TO shop_dbt;
GRANT SELECT ON ALL TABLES IN SCHEMA raw TO shop_dbt;
