name: jaffle
profile: jaffle

flags:
  send_anonymous_usage_stats: false

models:
  jaffle:
    staging:
      +materialized: view
    marts:
      +materialized: table
