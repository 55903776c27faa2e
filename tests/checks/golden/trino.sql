-- accepted_values: status is one of new, it's
SELECT count(*), count(*) FILTER (WHERE "orders"."status" NOT IN ('new', 'it''s')) FROM staged.orders AS "orders";
SELECT * FROM staged.orders AS "orders" WHERE "orders"."status" NOT IN ('new', 'it''s');

-- aggregate: sum(amount) is at least 0
SELECT count(*), sum("orders"."amount" + DECIMAL '0') FROM staged.orders AS "orders";

-- aggregate_median: median(weight) is at most 9
SELECT count(*), if(bool_or(is_nan("orders"."weight")), 'NaN', CAST(transform(ARRAY[ROW(reduce(array_sort(map_entries(histogram(if(NOT is_nan("orders"."weight"), "orders"."weight")))), ROW((count(if(NOT is_nan("orders"."weight"), "orders"."weight")) + 1) / 2, CAST(NULL AS double precision)), (state, entry) -> if(state[1] > 0, ROW(state[1] - entry[2], entry[1]), state), state -> state[2]), reduce(array_sort(map_entries(histogram(if(NOT is_nan("orders"."weight"), "orders"."weight")))), ROW((count(if(NOT is_nan("orders"."weight"), "orders"."weight")) + 2) / 2, CAST(NULL AS double precision)), (state, entry) -> if(state[1] > 0, ROW(state[1] - entry[2], entry[1]), state), state -> state[2]))], m -> if(least(abs(m[1]), abs(m[2])) >= 0.01 AND greatest(abs(m[1]), abs(m[2])) < 1e12, coalesce(CAST(try_cast((CAST(m[1] AS decimal(37, 19)) + CAST(m[2] AS decimal(37, 19))) AS decimal(38, 20)) / 2 AS varchar), CAST((CAST(m[1] AS decimal(37, 19)) + CAST(m[2] AS decimal(37, 19))) / 2 AS varchar)), CAST(m[1] / 2 + m[2] / 2 AS varchar)))[1] AS varchar)) FROM staged.orders AS "orders";

-- aggregate_by_group: avg(amount) is at most 9, for each status
SELECT CAST(('(' || coalesce(if(regexp_like(CAST("status" AS varchar), '\A\z|[\s,()"\\]'), '"' || regexp_replace(CAST("status" AS varchar), '["\\]', '$0$0') || '"', CAST("status" AS varchar)), '') || ')') AS varchar), count(*), coalesce(CAST(try_cast(sum("orders"."amount" + DECIMAL '0') AS decimal(38, 20)) / count("orders"."amount") AS varchar), CAST(sum("orders"."amount" + DECIMAL '0') / count("orders"."amount") AS varchar)) FROM staged.orders AS "orders" WHERE true GROUP BY "status" ORDER BY 1 LIMIT 100001;

-- drift: the stability index of amount against the served rows is at most 0.2
SELECT count(*) FROM staged.orders AS "orders";
SELECT count(CASE WHEN fails THEN 1 END) OVER (), * FROM (
      WITH fresh AS (SELECT CAST('' AS varchar) AS g, "orders"."amount" AS v FROM staged.orders AS "orders" WHERE true), old AS (SELECT CAST('' AS varchar) AS g, "orders"."amount" AS v FROM shop.orders AS "orders" WHERE true), bins AS (SELECT coalesce(array_agg(v), ARRAY[]) AS edges
                 FROM (SELECT v, count(*) AS own, sum(count(*)) OVER (ORDER BY v) AS upto, sum(count(*)) OVER () AS total
                       FROM old WHERE v IS NOT NULL GROUP BY v) ranks, UNNEST(sequence(1, 9)) deciles (tenths)
                 WHERE ceil(tenths / 10e0 * total) BETWEEN upto - own + 1 AND upto),
      counts AS (SELECT g, count(*) FILTER (WHERE is_fresh) AS a, count(*) FILTER (WHERE NOT is_fresh) AS e
                 FROM (SELECT true AS is_fresh, * FROM fresh UNION ALL SELECT false, * FROM old) r, bins
                 GROUP BY g, if(v IS NOT NULL, 2 * cardinality(filter(edges, x -> x <= v)) + if(cardinality(filter(edges, x -> x = v)) > 1, 1, 0))),
      shares AS (SELECT g, CAST(a AS double) / nullif(sum(a) OVER w, 0) AS a, CAST(e AS double) / nullif(sum(e) OVER w, 0) AS e
                 FROM counts WINDOW w AS (PARTITION BY g))
      SELECT psi > 0.2 AS fails, psi AS badness, CAST(g AS varchar) AS label, psi FROM (
        SELECT g, round(sum((greatest(a, 0.0001) - greatest(e, 0.0001)) * ln(greatest(a, 0.0001) / greatest(e, 0.0001))), 10) AS psi
        FROM shares WHERE a IS NOT NULL AND e IS NOT NULL GROUP BY g) indexes) ranked ORDER BY fails DESC, badness DESC, label LIMIT 5;

-- anomaly: no measure is outside the band that earlier batches set, where id > 0
SELECT count(*) FILTER (WHERE (
id > 0
)) FROM staged.orders AS "orders";

        SELECT v0, v1, v2, v3, v4, v5, v6 FROM (
          SELECT *, row_number() OVER (PARTITION BY digest) AS nth FROM (
            SELECT *, xxhash64(to_utf8(json_format(CAST(ROW(v0, v1, v2, v3, v4, v5, v6) AS json)))) AS digest
            FROM (SELECT CAST(NULL AS varchar), CAST(NULL AS varchar), substr(CAST("orders"."id" AS varchar), 1, 64), CAST(length(CAST("orders"."status" AS varchar)) AS varchar) || ':' || substr(CAST("orders"."status" AS varchar), 1, 64), substr(CAST("orders"."amount" AS varchar), 1, 64), substr(CAST("orders"."weight" AS varchar), 1, 64), substr(CAST("orders"."at" AS varchar), 1, 64), (SELECT 10000 / CAST(greatest(count(*), 1) AS double precision) FROM staged.orders AS "orders" WHERE (
id > 0
)) FROM staged.orders AS "orders" WHERE (
id > 0
)) r (v0, v1, v2, v3, v4, v5, v6, share)))
        WHERE bitwise_and(from_big_endian_64(xxhash64(digest || to_big_endian_64(nth))), 1073741823)
              < 1073741824 * share UNION ALL 
        SELECT v0, v1, v2, v3, v4, v5, v6 FROM (
          SELECT *, row_number() OVER (PARTITION BY digest) AS nth FROM (
            SELECT *, xxhash64(to_utf8(json_format(CAST(ROW(v0, v1, v2, v3, v4, v5, v6) AS json)))) AS digest
            FROM (SELECT CAST(_wapgate_day AS varchar), CAST(_wapgate_rows AS varchar), substr(CAST("orders"."id" AS varchar), 1, 64), CAST(length(CAST("orders"."status" AS varchar)) AS varchar) || ':' || substr(CAST("orders"."status" AS varchar), 1, 64), substr(CAST("orders"."amount" AS varchar), 1, 64), substr(CAST("orders"."weight" AS varchar), 1, 64), substr(CAST("orders"."at" AS varchar), 1, 64), (1000 / CAST(_wapgate_rows AS double precision)) FROM shop.orders AS "orders" JOIN (SELECT CAST("orders"."at" AS date) AS _wapgate_day, count(*) AS _wapgate_rows FROM shop.orders AS "orders" WHERE (
id > 0
) AND "orders"."at" <= (TIMESTAMP '2026-01-02 03:04:05+00') AND "orders"."at" >= (SELECT max("orders"."at") - INTERVAL '120' DAY FROM shop.orders AS "orders" WHERE (
id > 0
) AND "orders"."at" <= (TIMESTAMP '2026-01-02 03:04:05+00')) GROUP BY 1 ORDER BY 1 DESC LIMIT 35) _wapgate_days ON CAST("orders"."at" AS date) = _wapgate_day WHERE (
id > 0
) AND "orders"."at" <= (TIMESTAMP '2026-01-02 03:04:05+00') AND "orders"."at" >= (SELECT max("orders"."at") - INTERVAL '120' DAY FROM shop.orders AS "orders" WHERE (
id > 0
) AND "orders"."at" <= (TIMESTAMP '2026-01-02 03:04:05+00'))) r (v0, v1, v2, v3, v4, v5, v6, share)))
        WHERE bitwise_and(from_big_endian_64(xxhash64(digest || to_big_endian_64(nth))), 1073741823)
              < 1073741824 * share;

-- drift_of_text: the stability index of status against the served rows is at most 0.2
SELECT count(*) FROM staged.orders AS "orders";
SELECT count(CASE WHEN fails THEN 1 END) OVER (), * FROM (
      WITH fresh AS (SELECT CAST('' AS varchar) AS g, "orders"."status" AS v FROM staged.orders AS "orders" WHERE true), old AS (SELECT CAST('' AS varchar) AS g, "orders"."status" AS v FROM shop.orders AS "orders" WHERE true), bins AS (SELECT coalesce(array_agg(v), ARRAY[]) AS common
               FROM (SELECT v FROM old WHERE v IS NOT NULL GROUP BY v ORDER BY count(*) DESC, v LIMIT 100)),
      counts AS (SELECT g, count(*) FILTER (WHERE is_fresh) AS a, count(*) FILTER (WHERE NOT is_fresh) AS e
                 FROM (SELECT true AS is_fresh, * FROM fresh UNION ALL SELECT false, * FROM old) r, bins
                 GROUP BY g, if(v IS NOT NULL, array_position(common, v))),
      shares AS (SELECT g, CAST(a AS double) / nullif(sum(a) OVER w, 0) AS a, CAST(e AS double) / nullif(sum(e) OVER w, 0) AS e
                 FROM counts WINDOW w AS (PARTITION BY g))
      SELECT psi > 0.2 AS fails, psi AS badness, CAST(g AS varchar) AS label, psi FROM (
        SELECT g, round(sum((greatest(a, 0.0001) - greatest(e, 0.0001)) * ln(greatest(a, 0.0001) / greatest(e, 0.0001))), 10) AS psi
        FROM shares WHERE a IS NOT NULL AND e IS NOT NULL GROUP BY g) indexes) ranked ORDER BY fails DESC, badness DESC, label LIMIT 5;

-- expression: amount > weight, where status = 'new'
SELECT count(*) FILTER (WHERE (
status = 'new'
)), count(*) FILTER (WHERE CASE WHEN (
status = 'new'
) THEN NOT coalesce((
amount > weight
), true) END), count(*) FILTER (WHERE CASE WHEN (
status = 'new'
) THEN (
amount > weight
) IS NULL END) FROM staged.orders AS "orders";
SELECT * FROM staged.orders AS "orders" WHERE CASE WHEN (
status = 'new'
) THEN NOT coalesce((
amount > weight
), true) END;

-- freshness: the newest at is at most 1h old
SELECT count(*), CAST(to_unixtime(CAST(TIMESTAMP '2026-01-02 03:04:05+00' AS timestamp(6) with time zone)) AS decimal(20, 6)) - CAST(to_unixtime(CAST(max("orders"."at") FILTER (WHERE true AND "orders"."at" <= CAST(current_timestamp(6) AS timestamp with time zone)) AS timestamp(6) with time zone)) AS decimal(20, 6)), max("orders"."at") FILTER (WHERE true AND "orders"."at" <= CAST(current_timestamp(6) AS timestamp with time zone)) FROM staged.orders AS "orders";

-- length: status has between 1 and 9 characters
SELECT count(*), count(*) FILTER (WHERE length(CAST("orders"."status" AS varchar)) NOT BETWEEN 1 AND 9) FROM staged.orders AS "orders";
SELECT * FROM staged.orders AS "orders" WHERE length(CAST("orders"."status" AS varchar)) NOT BETWEEN 1 AND 9;

-- not_null: no NULL in id
SELECT count(*), count(*) FILTER (WHERE "orders"."id" IS NULL) FROM staged.orders AS "orders";
SELECT * FROM staged.orders AS "orders" WHERE "orders"."id" IS NULL;

-- null_rate: status is NULL in at most 10% of rows
SELECT count(*), count("orders"."status") FROM staged.orders AS "orders";
SELECT * FROM staged.orders AS "orders" WHERE "orders"."status" IS NULL;

-- pattern: status matches ^\w+$
SELECT count(*), count(*) FILTER (WHERE NOT regexp_like(CAST("orders"."status" AS varchar), '(?s)^[\p{L}\p{Nd}_]+\z')) FROM staged.orders AS "orders";
SELECT * FROM staged.orders AS "orders" WHERE NOT regexp_like(CAST("orders"."status" AS varchar), '(?s)^[\p{L}\p{Nd}_]+\z');

-- range: weight is at least 0 and below 9
SELECT count(*), count(*) FILTER (WHERE ("orders"."weight" < double precision '0' OR "orders"."weight" >= double precision '9' OR is_nan("orders"."weight"))) FROM staged.orders AS "orders";
SELECT * FROM staged.orders AS "orders" WHERE ("orders"."weight" < double precision '0' OR "orders"."weight" >= double precision '9' OR is_nan("orders"."weight"));

-- reconcile: the two numbers differ by at most 0
SELECT count(*) FROM staged.orders AS "orders";
SELECT count(CASE WHEN fails THEN 1 END) OVER (), * FROM (
      WITH pairs (g, here, there) AS (SELECT '', coalesce(((
select sum(amount) from staged.orders
) + DECIMAL '0'), NULL), coalesce(((
select 1
) + DECIMAL '0'), NULL))
      SELECT NOT coalesce(gap <= most AND is_finite(gap), false) AS fails, gap - most AS badness, g AS label,
             gap, most, here, there
      FROM (SELECT abs(here - there) AS gap, 0 AS most, g, here, there FROM pairs) gaps) ranked ORDER BY fails DESC, badness DESC, label LIMIT 5;

-- rejected_values: id is none of 0
SELECT count(*), count(*) FILTER (WHERE "orders"."id" IN (DECIMAL '0')) FROM staged.orders AS "orders";
SELECT * FROM staged.orders AS "orders" WHERE "orders"."id" IN (DECIMAL '0');

-- relationships: id is in days (id)
SELECT count(*) FROM staged.orders AS "orders";
SELECT count(*) FROM staged.orders AS "orders" WHERE "orders"."id" IS NOT NULL AND NOT EXISTS (SELECT 1 FROM (SELECT "id" FROM branch.days) "parent row" WHERE "parent row"."id" = "orders"."id");
SELECT * FROM staged.orders AS "orders" WHERE "orders"."id" IS NOT NULL AND NOT EXISTS (SELECT 1 FROM (SELECT "id" FROM branch.days) "parent row" WHERE "parent row"."id" = "orders"."id");

-- row_count: at least 1 row
SELECT count(*) FROM branch.orders AS "orders";

-- sql: the query returns no row
SELECT count(*) FROM staged.orders AS "orders";
SELECT count(*) FROM (
select * from staged.orders where id < 0
) offenders;

-- unique: no two rows with the same status, served rows included
SELECT count(*) FROM staged.orders AS "orders";
SELECT count(*) FROM staged.orders AS "orders" WHERE EXISTS (SELECT 1 FROM (SELECT "status" FROM (SELECT "status" FROM branch.orders AS "orders" WHERE true AND EXISTS (SELECT 1 FROM (SELECT "status" FROM (SELECT "status" FROM staged.orders AS "orders" WHERE true)) "other row" WHERE "other row"."status" = "orders"."status") GROUP BY "status" HAVING count(*) > 1)) "other row" WHERE "other row"."status" = "orders"."status");
SELECT * FROM staged.orders AS "orders" WHERE EXISTS (SELECT 1 FROM (SELECT "status" FROM (SELECT "status" FROM branch.orders AS "orders" WHERE true AND EXISTS (SELECT 1 FROM (SELECT "status" FROM (SELECT "status" FROM staged.orders AS "orders" WHERE true)) "other row" WHERE "other row"."status" = "orders"."status") GROUP BY "status" HAVING count(*) > 1)) "other row" WHERE "other row"."status" = "orders"."status");

-- unique_when_served: no two rows with the same status, served rows included
SELECT count(*) FROM staged.orders AS "orders";
SELECT count(*) FROM staged.orders AS "orders" WHERE EXISTS (SELECT 1 FROM (SELECT "status" FROM (SELECT "status" FROM branch.orders AS "orders" WHERE true AND EXISTS (SELECT 1 FROM (SELECT "status" FROM (SELECT "status" FROM staged.orders AS "orders" WHERE true)) "other row" WHERE "other row"."status" = "orders"."status") GROUP BY "status" HAVING count(*) > 1)) "other row" WHERE "other row"."status" = "orders"."status");
SELECT * FROM staged.orders AS "orders" WHERE EXISTS (SELECT 1 FROM (SELECT "status" FROM (SELECT "status" FROM branch.orders AS "orders" WHERE true AND EXISTS (SELECT 1 FROM (SELECT "status" FROM (SELECT "status" FROM staged.orders AS "orders" WHERE true)) "other row" WHERE "other row"."status" = "orders"."status") GROUP BY "status" HAVING count(*) > 1)) "other row" WHERE "other row"."status" = "orders"."status");

-- volume: at least 0.5 times the baseline
SELECT count(*) FROM staged.orders AS "orders";

-- churn: at most 10% of served rows changed or removed
SELECT count(*) FROM staged.days AS "days";
SELECT count(CASE WHEN fails THEN 1 END) OVER (), * FROM (SELECT churned > 0.1 * served AS fails, CAST(churned AS double) / served AS badness, label, served, churned, CASE WHEN has_more THEN 'at least ' ELSE '' END AS qualifier FROM (SELECT '', n, _wapgate_churned, n = greatest(1000000, least(floor(10 * _wapgate_churned / nullif(0.1, 0)), CASE WHEN _wapgate_churned > 0 THEN 1e18 ELSE 0 END)) FROM (SELECT count(*) AS _wapgate_churned FROM (
        SELECT side + 1 AS kind, CASE side WHEN 0 THEN cells END AS was,
               CASE side WHEN 1 THEN cells END AS becomes FROM (SELECT side, (ARRAY[CAST(c0 AS varchar), CAST(c1 AS varchar), CAST(c2 AS varchar), CAST(c3 AS varchar), CAST(c4 AS varchar)]) AS cells FROM (
        SELECT *, row_number() OVER (equal ORDER BY side) AS place, count(*) OVER equal AS copies,
               sum(side) OVER equal AS afters
        FROM (SELECT 0 AS side, _wapgate_r."id" AS c0, _wapgate_r."status" AS c1, _wapgate_r."amount" AS c2, nullif(format('%s', _wapgate_r."weight" + 0), 'null') AS c3, _wapgate_r."at" AS c4 FROM (SELECT _wapgate_s."id", _wapgate_s."status", _wapgate_s."amount", _wapgate_s."weight", _wapgate_s."at" FROM shop.days _wapgate_s WHERE EXISTS (SELECT 1 FROM staged.days _wapgate_b WHERE coalesce('=' || CAST(_wapgate_s."status" AS varchar), '') = coalesce('=' || CAST(_wapgate_b."status" AS varchar), ''))) _wapgate_r UNION ALL SELECT 1 AS side, _wapgate_r."id" AS c0, _wapgate_r."status" AS c1, _wapgate_r."amount" AS c2, nullif(format('%s', _wapgate_r."weight" + 0), 'null') AS c3, _wapgate_r."at" AS c4 FROM staged.days _wapgate_r) sides WINDOW equal AS (PARTITION BY c0, c1, c2, c3, c4)) ranked
        WHERE place > CASE side WHEN 0 THEN afters ELSE 2 * (copies - afters) END) unmatched) differing WHERE kind = 1 OR kind = 0) l, (SELECT count(*) AS n FROM shop.days AS "days" WHERE true) counted) counts (label, served, churned, has_more) WHERE served > 0) ranked ORDER BY fails DESC, badness DESC, label LIMIT 5;

-- shrink: at most 10% of served rows lost
SELECT count(*) FROM staged.days AS "days";
SELECT count(CASE WHEN fails THEN 1 END) OVER (), * FROM (SELECT served - fresh > 0.1 * served AS fails, -CAST(fresh AS double) / served AS badness, label, served, fresh FROM (SELECT CAST(('(' || coalesce(if(regexp_like(CAST("status" AS varchar), '\A\z|[\s,()"\\]'), '"' || regexp_replace(CAST("status" AS varchar), '["\\]', '$0$0') || '"', CAST("status" AS varchar)), '') || ')') AS varchar), count(*) FILTER (WHERE _wapgate_served), count(*) FILTER (WHERE NOT _wapgate_served)
         FROM (SELECT false AS _wapgate_served, "status" FROM staged.days AS "days" WHERE true UNION ALL SELECT true, "status" FROM shop.days AS "days" WHERE true AND EXISTS (SELECT 1 FROM (SELECT "status" FROM staged.days) "batch row" WHERE coalesce('=' || CAST("batch row"."status" AS varchar), '') = coalesce('=' || CAST("days"."status" AS varchar), ''))) r
         GROUP BY "status") counts (label, served, fresh) WHERE served > 0) ranked ORDER BY fails DESC, badness DESC, label LIMIT 5;
