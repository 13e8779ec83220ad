name: people
left: left.csv
right: right.csv
id: id
labels:
  train: train.csv
  valid: valid.csv
  test: test.csv
sensitive:
  column: region
matcher:
  transformer: never
debias:
  max_rounds: 0
  resamples: 100
  cross_validate_below: 0
