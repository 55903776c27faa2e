dataset: trips
lake: local
tables:
  - name: trips
    target: city.trips
    mode: append
    columns:
      - {name: id, type: long}
      - {name: day, type: date}
      - {name: payment, type: string}
      - {name: fare, type: "decimal(10,2)"}
    checks:
      - not_null: {column: id}
      - unique: {columns: [id]}
      - accepted_values: {column: payment, values: [card, cash]}
      - range: {column: fare, min: 0}
