-- What the tutorial starts from: a table with two days of made-up orders, and a view on it.
CREATE SCHEMA shop;

CREATE TABLE shop.orders (
  id     bigint PRIMARY KEY,
  day    date NOT NULL,
  status text NOT NULL,
  amount numeric(10, 2)
);
CREATE INDEX ON shop.orders (day);

CREATE VIEW shop.daily_revenue AS
SELECT day, count(*) AS orders, sum(amount) AS revenue FROM shop.orders GROUP BY day;

INSERT INTO shop.orders VALUES
  (101, '2025-03-08', 'shipped', 20.00),
  (102, '2025-03-08', 'shipped', 35.50),
  (103, '2025-03-09', 'shipped', 12.00),
  (104, '2025-03-09', 'returned', 48.00),
  (105, '2025-03-09', 'shipped', 9.90);
