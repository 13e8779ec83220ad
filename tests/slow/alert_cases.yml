# For `promtool test rules`: each alert fires for the job `sick`, and none for `well` or `idle`.
rule_files: [alerts.yml]
tests:
  - interval: 1m
    input_series:
      - {series: er_database_up, values: 1x90}
      - {series: 'er_stream_healthy{job="sick"}', values: 0x90}
      - {series: 'er_stream_healthy{job="well"}', values: 1x78 0 0 1x10}
      - {series: 'er_stream_lag_messages{job="sick"}', values: 20000+100x90}
      - {series: 'er_stream_lag_messages{job="well"}', values: 900000-1000x90}
      - {series: 'er_stream_lag_messages{job="idle"}', values: 0x90}
      - {series: 'er_stream_batch_seconds_sum{job="sick"}', values: 0+60x90}
      - {series: 'er_stream_batch_seconds_count{job="sick"}', values: 0+2x90}
      - {series: 'er_stream_batch_seconds_sum{job="well"}', values: 0+60x90}
      - {series: 'er_stream_batch_seconds_count{job="well"}', values: 0+60x90}
      - {series: 'er_stream_batch_seconds_sum{job="idle"}', values: 500x90}
      - {series: 'er_stream_batch_seconds_count{job="idle"}', values: 1x90}
      - {series: 'er_stream_dead_letters_total{job="sick"}', values: 0x50 1x40}
      - {series: 'er_stream_dead_letters_total{job="well"}', values: 7x90}
      - {series: 'er_unsent_changes{job="sick"}', values: 5+5x90}
      - {series: 'er_unsent_changes{job="well"}', values: 3x60 0 3x30}
      - {series: 'er_ranking_bias{job="sick"}', values: 0.5x90}
      - {series: 'er_ranking_pairs{job="sick"}', values: 20x90}
      - {series: 'er_ranking_bias{job="idle"}', values: 1x90}
      - {series: 'er_ranking_pairs{job="idle"}', values: 1x90}
      - {series: 'er_drift_shifted{job="sick",step="drain"}', values: 1x90}
      - {series: 'er_drift_shifted{job="well",step="drain"}', values: 0x90}
      - {series: 'er_model_age_seconds{job="sick"}', values: 2000000+60x90}
      - {series: 'er_model_age_seconds{job="well"}', values: 0+60x90}
    promql_expr_test:
      - expr: count by (job) (ALERTS{alertstate="firing"})
        eval_time: 80m
        exp_samples: [{labels: '{job="sick"}', value: 8}]
  - interval: 1m
    input_series:
      - {series: er_database_up, values: 0x10}
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 10m
        exp_samples: [{labels: '{alertname="ErDatabaseDown"}', value: 1}]
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 30m
        exp_samples: [{labels: '{alertname="ErMetricsMissing"}', value: 1}]
