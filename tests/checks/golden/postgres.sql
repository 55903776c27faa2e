-- accepted_values: status is one of new, it's
SELECT count(*), count(*) FILTER (WHERE "orders"."status" NOT IN ('new', 'it''s')) FROM staged.orders AS "orders";
SELECT * FROM staged.orders AS "orders" WHERE "orders"."status" NOT IN ('new', 'it''s');

-- aggregate: sum(amount) is at least 0
SELECT count(*), sum("orders"."amount") FROM staged.orders AS "orders";

-- aggregate_median: median(weight) is at most 9
SELECT count(*), CASE max("orders"."weight") WHEN 'NaN' THEN 'NaN' ELSE ((percentile_disc(0.5) WITHIN GROUP (ORDER BY "orders"."weight"))::text::numeric::numeric + (percentile_disc(0.5) WITHIN GROUP (ORDER BY "orders"."weight" DESC))::text::numeric::numeric) * 0.5 END FROM staged.orders AS "orders";

-- aggregate_by_group: avg(amount) is at most 9, for each status
SELECT ROW("status")::text, count(*), avg("orders"."amount") FROM staged.orders AS "orders" WHERE true GROUP BY "status" ORDER BY 1 LIMIT 100001;

-- drift: the stability index of amount against the served rows is at most 0.2
SELECT count(*) FROM staged.orders AS "orders";
SELECT count(CASE WHEN fails THEN 1 END) OVER (), * FROM (
      WITH fresh AS (SELECT ''::text AS g, "orders"."amount"::decimal AS v FROM staged.orders AS "orders" WHERE true), old AS NOT MATERIALIZED (SELECT ''::text AS g, "orders"."amount"::decimal AS v FROM shop.orders AS "orders" WHERE true), bins AS MATERIALIZED (SELECT edges, ARRAY(SELECT e FROM unnest(edges) e GROUP BY e HAVING count(*) > 1) AS common
                 FROM (SELECT percentile_disc(ARRAY[0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9])
                              WITHIN GROUP (ORDER BY v) AS edges FROM old) deciles),
      counts AS (SELECT g, count(*) FILTER (WHERE is_fresh) AS a, count(*) FILTER (WHERE NOT is_fresh) AS e
                 FROM (SELECT true AS is_fresh, * FROM fresh UNION ALL SELECT false, * FROM old) r, bins
                 GROUP BY g, ROW(width_bucket(v, coalesce(edges, '{}')), v = ANY (common))::text),
      shares AS (SELECT g, a::numeric / nullif(sum(a) OVER w, 0) AS a, e::numeric / nullif(sum(e) OVER w, 0) AS e
                 FROM counts WINDOW w AS (PARTITION BY g))
      SELECT psi > 0.2 AS fails, psi AS badness, g::text AS label, psi FROM (
        SELECT g, round(sum((greatest(a, 0.0001) - greatest(e, 0.0001)) * ln(greatest(a, 0.0001) / greatest(e, 0.0001))), 10) AS psi
        FROM shares WHERE a IS NOT NULL AND e IS NOT NULL GROUP BY g) indexes) ranked ORDER BY fails DESC, badness DESC, label LIMIT 5;

-- anomaly: no measure is outside the band that earlier batches set, where id > 0
SELECT count(*) FILTER (WHERE (
id > 0
)) FROM staged.orders AS "orders";
SELECT NULL::text, NULL::text, substr("orders"."id"::text, 1, 64), char_length("orders"."status"::text)::text || ':' || substr("orders"."status"::text, 1, 64), substr("orders"."amount"::text, 1, 64), substr("orders"."weight"::text, 1, 64), substr("orders"."at"::text, 1, 64) FROM staged.orders AS "orders" WHERE (
id > 0
) AND hashtid("orders".ctid) & 1073741823 < 1073741824 * (SELECT 10000 / CAST(greatest(count(*), 1) AS double precision) FROM staged.orders AS "orders" WHERE (
id > 0
)) UNION ALL SELECT _wapgate_day::text, _wapgate_rows::text, substr("orders"."id"::text, 1, 64), char_length("orders"."status"::text)::text || ':' || substr("orders"."status"::text, 1, 64), substr("orders"."amount"::text, 1, 64), substr("orders"."weight"::text, 1, 64), substr("orders"."at"::text, 1, 64) FROM shop.orders AS "orders" JOIN (SELECT CAST("orders"."at" AS date) AS _wapgate_day, count(*) AS _wapgate_rows FROM shop.orders AS "orders" WHERE (
id > 0
) AND "orders"."at" <= ('2026-01-02 03:04:05+00'::timestamptz) AND "orders"."at" >= (SELECT max("orders"."at") - INTERVAL '120' DAY FROM shop.orders AS "orders" WHERE (
id > 0
) AND "orders"."at" <= ('2026-01-02 03:04:05+00'::timestamptz)) GROUP BY 1 ORDER BY 1 DESC LIMIT 35) _wapgate_days ON CAST("orders"."at" AS date) = _wapgate_day WHERE (
id > 0
) AND "orders"."at" <= ('2026-01-02 03:04:05+00'::timestamptz) AND "orders"."at" >= (SELECT max("orders"."at") - INTERVAL '120' DAY FROM shop.orders AS "orders" WHERE (
id > 0
) AND "orders"."at" <= ('2026-01-02 03:04:05+00'::timestamptz)) AND hashtext(ROW(_wapgate_day::text, _wapgate_rows::text, substr("orders"."id"::text, 1, 64), char_length("orders"."status"::text)::text || ':' || substr("orders"."status"::text, 1, 64), substr("orders"."amount"::text, 1, 64), substr("orders"."weight"::text, 1, 64), substr("orders"."at"::text, 1, 64))::text COLLATE "C") & 1073741823 < 1073741824 * (1000 / CAST(_wapgate_rows AS double precision));

-- drift_of_text: the stability index of status against the served rows is at most 0.2
SELECT count(*) FROM staged.orders AS "orders";
SELECT count(CASE WHEN fails THEN 1 END) OVER (), * FROM (
      WITH fresh AS (SELECT ''::text AS g, "orders"."status" AS v FROM staged.orders AS "orders" WHERE true), old AS NOT MATERIALIZED (SELECT ''::text AS g, "orders"."status" AS v FROM shop.orders AS "orders" WHERE true), bins AS MATERIALIZED (SELECT ARRAY(SELECT v FROM old WHERE v IS NOT NULL GROUP BY v
                            ORDER BY count(*) DESC, v LIMIT 100) AS common),
      counts AS (SELECT g, count(*) FILTER (WHERE is_fresh) AS a, count(*) FILTER (WHERE NOT is_fresh) AS e
                 FROM (SELECT true AS is_fresh, * FROM fresh UNION ALL SELECT false, * FROM old) r, bins
                 GROUP BY g, CASE WHEN v IS NOT NULL THEN coalesce(array_position(common, v), 0) END),
      shares AS (SELECT g, a::numeric / nullif(sum(a) OVER w, 0) AS a, e::numeric / nullif(sum(e) OVER w, 0) AS e
                 FROM counts WINDOW w AS (PARTITION BY g))
      SELECT psi > 0.2 AS fails, psi AS badness, g::text AS label, psi FROM (
        SELECT g, round(sum((greatest(a, 0.0001) - greatest(e, 0.0001)) * ln(greatest(a, 0.0001) / greatest(e, 0.0001))), 10) AS psi
        FROM shares WHERE a IS NOT NULL AND e IS NOT NULL GROUP BY g) indexes) ranked ORDER BY fails DESC, badness DESC, label LIMIT 5;

-- expression: amount > weight, where status = 'new'
SELECT count(*) FILTER (WHERE (
status = 'new'
)), count(*) FILTER (WHERE CASE WHEN (
status = 'new'
) THEN (
amount > weight
) IS FALSE END), count(*) FILTER (WHERE CASE WHEN (
status = 'new'
) THEN (
amount > weight
) IS NULL END) FROM staged.orders AS "orders";
SELECT * FROM staged.orders AS "orders" WHERE CASE WHEN (
status = 'new'
) THEN (
amount > weight
) IS FALSE END;

-- freshness: the newest at is at most 1h old
SELECT count(*), extract(epoch FROM '2026-01-02 03:04:05+00'::timestamptz - (max("orders"."at") FILTER (WHERE true AND "orders"."at" > '-infinity' AND "orders"."at" <= (SELECT statement_timestamp()::timestamp with time zone)))::timestamptz), max("orders"."at") FILTER (WHERE true AND "orders"."at" > '-infinity' AND "orders"."at" <= (SELECT statement_timestamp()::timestamp with time zone)) FROM staged.orders AS "orders";

-- length: status has between 1 and 9 characters
SELECT count(*), count(*) FILTER (WHERE char_length("orders"."status"::text) NOT BETWEEN 1 AND 9) FROM staged.orders AS "orders";
SELECT * FROM staged.orders AS "orders" WHERE char_length("orders"."status"::text) NOT BETWEEN 1 AND 9;

-- not_null: no NULL in id
SELECT count(*), count(*) FILTER (WHERE "orders"."id" IS NOT DISTINCT FROM NULL) FROM staged.orders AS "orders";
SELECT * FROM staged.orders AS "orders" WHERE "orders"."id" IS NOT DISTINCT FROM NULL;

-- null_rate: status is NULL in at most 10% of rows
SELECT count(*), count("orders"."status") FROM staged.orders AS "orders";
SELECT * FROM staged.orders AS "orders" WHERE "orders"."status" IS NULL;

-- pattern: status matches ^\w+$
SELECT count(*), count(*) FILTER (WHERE "orders"."status"::text !~ E'^\\w+$') FROM staged.orders AS "orders";
SELECT * FROM staged.orders AS "orders" WHERE "orders"."status"::text !~ E'^\\w+$';

-- range: weight is at least 0 and below 9
SELECT count(*), count(*) FILTER (WHERE ("orders"."weight" < '0' OR "orders"."weight" >= '9' OR "orders"."weight" = 'NaN')) FROM staged.orders AS "orders";
SELECT * FROM staged.orders AS "orders" WHERE ("orders"."weight" < '0' OR "orders"."weight" >= '9' OR "orders"."weight" = 'NaN');

-- reconcile: the two numbers differ by at most 0
SELECT count(*) FROM staged.orders AS "orders";
SELECT count(CASE WHEN fails THEN 1 END) OVER (), * FROM (
      WITH pairs (g, here, there) AS MATERIALIZED (SELECT '', coalesce((
select sum(amount) from staged.orders
)::text::numeric, NULL), coalesce((
select 1
)::text::numeric, NULL))
      SELECT NOT coalesce(gap <= most AND gap < 'Infinity', false) AS fails, gap - most AS badness, g AS label,
             gap, most, here, there
      FROM (SELECT abs(here - there) AS gap, 0 AS most, g, here, there FROM pairs) gaps) ranked ORDER BY fails DESC, badness DESC, label LIMIT 5;

-- rejected_values: id is none of 0
SELECT count(*), count(*) FILTER (WHERE "orders"."id" IN (0)) FROM staged.orders AS "orders";
SELECT * FROM staged.orders AS "orders" WHERE "orders"."id" IN (0);

-- relationships: id is in days (id)
SELECT count(*) FROM staged.orders AS "orders";
SELECT count(*) FROM staged.orders AS "orders" WHERE "orders"."id" IS NOT NULL AND NOT EXISTS (SELECT 1 FROM (SELECT ctid AS _wapgate_row, * FROM staged.days b) "parent row" WHERE "parent row"."id" = "orders"."id") AND NOT EXISTS (SELECT 1 FROM (SELECT * FROM shop.days s WHERE NOT EXISTS (SELECT 1 FROM staged.days b WHERE ARRAY[s."status"] = ARRAY[b."status"] AND (s."status" IS NULL) = (b."status" IS NULL))) "parent row" WHERE "parent row"."id" = "orders"."id");
SELECT * FROM staged.orders AS "orders" WHERE "orders"."id" IS NOT NULL AND NOT EXISTS (SELECT 1 FROM (SELECT ctid AS _wapgate_row, * FROM staged.days b) "parent row" WHERE "parent row"."id" = "orders"."id") AND NOT EXISTS (SELECT 1 FROM (SELECT * FROM shop.days s WHERE NOT EXISTS (SELECT 1 FROM staged.days b WHERE ARRAY[s."status"] = ARRAY[b."status"] AND (s."status" IS NULL) = (b."status" IS NULL))) "parent row" WHERE "parent row"."id" = "orders"."id");

-- row_count: at least 1 row
SELECT count(*) FROM (SELECT "id", "status", "amount", "weight", "at" FROM (SELECT ctid AS _wapgate_row, * FROM staged.orders b WHERE NOT EXISTS (SELECT 1 FROM shop.orders s WHERE s."id" = b."id" AND NOT (s."at" IS NULL OR coalesce(b."at" >= s."at", false)))) i UNION ALL SELECT "id", "status", "amount", "weight", "at" FROM (SELECT * FROM shop.orders s WHERE NOT EXISTS (SELECT 1 FROM staged.orders b WHERE s."id" = b."id" AND (s."at" IS NULL OR coalesce(b."at" >= s."at", false)))) k) AS "orders";

-- sql: the query returns no row
SELECT count(*) FROM staged.orders AS "orders";
SELECT count(*) FROM (
select * from staged.orders where id < 0
) offenders;

-- unique: no two rows with the same status, served rows included
SELECT count(*) FROM staged.orders AS "orders";
SELECT count(*) FROM staged.orders AS "orders" WHERE "orders".ctid IN (SELECT _wapgate_row FROM (SELECT ctid AS _wapgate_row, * FROM staged.orders b WHERE NOT EXISTS (SELECT 1 FROM shop.orders s WHERE s."id" = b."id" AND NOT (s."at" IS NULL OR coalesce(b."at" >= s."at", false)))) AS "orders" WHERE EXISTS (SELECT 1 FROM (SELECT "status" FROM (SELECT ctid AS _wapgate_row, * FROM staged.orders b WHERE NOT EXISTS (SELECT 1 FROM shop.orders s WHERE s."id" = b."id" AND NOT (s."at" IS NULL OR coalesce(b."at" >= s."at", false)))) AS "orders" WHERE true GROUP BY "status" HAVING count(*) > 1 UNION ALL SELECT "status" FROM (SELECT ctid AS _wapgate_row, * FROM staged.orders b WHERE NOT EXISTS (SELECT 1 FROM shop.orders s WHERE s."id" = b."id" AND NOT (s."at" IS NULL OR coalesce(b."at" >= s."at", false)))) AS "orders" WHERE true AND EXISTS (SELECT 1 FROM (SELECT "status" FROM (SELECT * FROM shop.orders s WHERE NOT EXISTS (SELECT 1 FROM staged.orders b WHERE s."id" = b."id" AND (s."at" IS NULL OR coalesce(b."at" >= s."at", false)))) AS "orders" WHERE true) "other row" WHERE "other row"."status" = "orders"."status")) "other row" WHERE "other row"."status" = "orders"."status"));
SELECT * FROM staged.orders AS "orders" WHERE "orders".ctid IN (SELECT _wapgate_row FROM (SELECT ctid AS _wapgate_row, * FROM staged.orders b WHERE NOT EXISTS (SELECT 1 FROM shop.orders s WHERE s."id" = b."id" AND NOT (s."at" IS NULL OR coalesce(b."at" >= s."at", false)))) AS "orders" WHERE EXISTS (SELECT 1 FROM (SELECT "status" FROM (SELECT ctid AS _wapgate_row, * FROM staged.orders b WHERE NOT EXISTS (SELECT 1 FROM shop.orders s WHERE s."id" = b."id" AND NOT (s."at" IS NULL OR coalesce(b."at" >= s."at", false)))) AS "orders" WHERE true GROUP BY "status" HAVING count(*) > 1 UNION ALL SELECT "status" FROM (SELECT ctid AS _wapgate_row, * FROM staged.orders b WHERE NOT EXISTS (SELECT 1 FROM shop.orders s WHERE s."id" = b."id" AND NOT (s."at" IS NULL OR coalesce(b."at" >= s."at", false)))) AS "orders" WHERE true AND EXISTS (SELECT 1 FROM (SELECT "status" FROM (SELECT * FROM shop.orders s WHERE NOT EXISTS (SELECT 1 FROM staged.orders b WHERE s."id" = b."id" AND (s."at" IS NULL OR coalesce(b."at" >= s."at", false)))) AS "orders" WHERE true) "other row" WHERE "other row"."status" = "orders"."status")) "other row" WHERE "other row"."status" = "orders"."status"));

-- unique_when_served: no two rows with the same status, served rows included
SELECT count(*) FROM staged.orders AS "orders";
SELECT count(*) FROM staged.orders AS "orders" WHERE "orders".ctid IN (SELECT _wapgate_row FROM (SELECT ctid AS _wapgate_row, * FROM staged.orders b WHERE NOT EXISTS (SELECT 1 FROM shop.orders s WHERE s."id" = b."id" AND NOT (s."at" IS NULL OR coalesce(b."at" >= s."at", false)))) AS "orders" WHERE EXISTS (SELECT 1 FROM (SELECT "status" FROM (SELECT ctid AS _wapgate_row, * FROM staged.orders b WHERE NOT EXISTS (SELECT 1 FROM shop.orders s WHERE s."id" = b."id" AND NOT (s."at" IS NULL OR coalesce(b."at" >= s."at", false)))) AS "orders" WHERE true GROUP BY "status" HAVING count(*) > 1 UNION ALL SELECT "status" FROM (SELECT ctid AS _wapgate_row, * FROM staged.orders b WHERE NOT EXISTS (SELECT 1 FROM shop.orders s WHERE s."id" = b."id" AND NOT (s."at" IS NULL OR coalesce(b."at" >= s."at", false)))) AS "orders" WHERE true AND EXISTS (SELECT 1 FROM (SELECT "status" FROM (SELECT * FROM shop.orders s WHERE NOT EXISTS (SELECT 1 FROM staged.orders b WHERE s."id" = b."id" AND (s."at" IS NULL OR coalesce(b."at" >= s."at", false)))) AS "orders" WHERE true) "other row" WHERE "other row"."status" = "orders"."status")) "other row" WHERE "other row"."status" = "orders"."status"));
SELECT * FROM staged.orders AS "orders" WHERE "orders".ctid IN (SELECT _wapgate_row FROM (SELECT ctid AS _wapgate_row, * FROM staged.orders b WHERE NOT EXISTS (SELECT 1 FROM shop.orders s WHERE s."id" = b."id" AND NOT (s."at" IS NULL OR coalesce(b."at" >= s."at", false)))) AS "orders" WHERE EXISTS (SELECT 1 FROM (SELECT "status" FROM (SELECT ctid AS _wapgate_row, * FROM staged.orders b WHERE NOT EXISTS (SELECT 1 FROM shop.orders s WHERE s."id" = b."id" AND NOT (s."at" IS NULL OR coalesce(b."at" >= s."at", false)))) AS "orders" WHERE true GROUP BY "status" HAVING count(*) > 1 UNION ALL SELECT "status" FROM (SELECT ctid AS _wapgate_row, * FROM staged.orders b WHERE NOT EXISTS (SELECT 1 FROM shop.orders s WHERE s."id" = b."id" AND NOT (s."at" IS NULL OR coalesce(b."at" >= s."at", false)))) AS "orders" WHERE true AND EXISTS (SELECT 1 FROM (SELECT "status" FROM (SELECT * FROM shop.orders s WHERE NOT EXISTS (SELECT 1 FROM staged.orders b WHERE s."id" = b."id" AND (s."at" IS NULL OR coalesce(b."at" >= s."at", false)))) AS "orders" WHERE true) "other row" WHERE "other row"."status" = "orders"."status")) "other row" WHERE "other row"."status" = "orders"."status"));

-- volume: at least 0.5 times the baseline
SELECT count(*) FROM staged.orders AS "orders";

-- churn: at most 10% of served rows changed or removed
SELECT count(*) FROM staged.days AS "days";
SELECT count(CASE WHEN fails THEN 1 END) OVER (), * FROM (SELECT churned > 0.1 * served AS fails, churned::numeric / served AS badness, label, served, churned, CASE WHEN has_more THEN 'at least ' ELSE '' END AS qualifier FROM (SELECT '', n, _wapgate_churned, n = greatest(1000000, least(floor(10 * _wapgate_churned / nullif(0.1, 0)), CASE WHEN _wapgate_churned > 0 THEN 1e18 ELSE 0 END)) FROM (SELECT count(*) AS _wapgate_churned FROM (
        SELECT side + 1 AS kind, CASE side WHEN 0 THEN cells END AS was,
               CASE side WHEN 1 THEN cells END AS becomes FROM (SELECT side, ARRAY[(c0::text) COLLATE "C", (c1::text) COLLATE "C", (c2::text) COLLATE "C", (c3::text) COLLATE "C", (c4::text) COLLATE "C"] AS cells FROM (
        SELECT *, row_number() OVER (equal ORDER BY side) AS place, count(*) OVER equal AS copies,
               sum(side) OVER equal AS afters
        FROM (SELECT 0 AS side, _wapgate_r."id"::bigint AS c0, _wapgate_r."status"::varchar AS c1, _wapgate_r."amount"::decimal AS c2, _wapgate_r."weight"::double precision AS c3, _wapgate_r."at"::timestamp with time zone AS c4 FROM (SELECT _wapgate_s."id", _wapgate_s."status", _wapgate_s."amount", _wapgate_s."weight", _wapgate_s."at" FROM shop.days _wapgate_s WHERE EXISTS (SELECT 1 FROM staged.days _wapgate_b WHERE ARRAY[_wapgate_s."status"] = ARRAY[_wapgate_b."status"] AND (_wapgate_s."status" IS NULL) = (_wapgate_b."status" IS NULL))) _wapgate_r UNION ALL SELECT 1 AS side, _wapgate_r."id"::bigint AS c0, _wapgate_r."status"::varchar AS c1, _wapgate_r."amount"::decimal AS c2, _wapgate_r."weight"::double precision AS c3, _wapgate_r."at"::timestamp with time zone AS c4 FROM staged.days _wapgate_r) sides WINDOW equal AS (PARTITION BY c0, c1, c2, c3, c4)) ranked
        WHERE place > CASE side WHEN 0 THEN afters ELSE 2 * (copies - afters) END) unmatched) differing WHERE kind = 1 OR kind = 0) l, LATERAL (SELECT count(*) AS n FROM (SELECT FROM shop.days AS "days" WHERE true LIMIT greatest(1000000, least(floor(10 * _wapgate_churned / nullif(0.1, 0)), CASE WHEN _wapgate_churned > 0 THEN 1e18 ELSE 0 END))) r) counted) counts (label, served, churned, has_more) WHERE served > 0) ranked ORDER BY fails DESC, badness DESC, label LIMIT 5;

-- shrink: at most 10% of served rows lost
SELECT count(*) FROM staged.days AS "days";
SELECT count(CASE WHEN fails THEN 1 END) OVER (), * FROM (SELECT served - fresh > 0.1 * served AS fails, -fresh::numeric / served AS badness, label, served, fresh FROM (SELECT ROW("status")::text, count(*) FILTER (WHERE _wapgate_served), count(*) FILTER (WHERE NOT _wapgate_served)
         FROM (SELECT false AS _wapgate_served, "status" FROM staged.days AS "days" WHERE true UNION ALL SELECT true, "status" FROM shop.days AS "days" WHERE true AND EXISTS (SELECT 1 FROM staged.days "batch row" WHERE ARRAY["batch row"."status"] = ARRAY["days"."status"] AND ("batch row"."status" IS NULL) = ("days"."status" IS NULL))) r
         GROUP BY "status") counts (label, served, fresh) WHERE served > 0) ranked ORDER BY fails DESC, badness DESC, label LIMIT 5;
