# Examples. The limits on lag, batch time, Bias and age depend on your jobs, so set your own.
groups:
  - name: er
    rules:
      - alert: ErMetricsMissing
        expr: absent(er_database_up)
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: Prometheus gets no metrics from er, so no other alert can fire.

      - alert: ErDatabaseDown
        expr: er_database_up == 0
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: The match database does not answer.

      # Not by status, which may alternate, as between silent and stalled.
      - alert: ErStreamSick
        expr: er_stream_healthy == 0
        for: 3m
        labels: {severity: critical}
        annotations:
          summary: "The stream of {{ $labels.job }} has a problem, which `er jobs` names."

      - alert: ErStreamBehind
        expr: er_stream_lag_messages > 10000 and deriv(er_stream_lag_messages[15m]) >= 0
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "The stream of {{ $labels.job }} is far behind, and is not catching up."

      - alert: ErBatchesSlow
        expr: rate(er_stream_batch_seconds_sum[15m]) / rate(er_stream_batch_seconds_count[15m]) > 10
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "The batches of {{ $labels.job }} take over 10 seconds on average."

      - alert: ErDeadLetters
        expr: increase(er_stream_dead_letters_total[1h]) > 0
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.job }} could not use some messages. They are in er.dead_letters."

      - alert: ErChangesUnsent
        expr: min_over_time(er_unsent_changes[15m]) > 0
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "Changes to the entities of {{ $labels.job }} are not reaching Kafka."

      - alert: ErRankingBiased
        expr: er_ranking_bias > 0.2 and er_ranking_pairs >= 20
        for: 1h
        labels: {severity: warning}
        annotations:
          summary: "The groups have uneven shares of the top-k of {{ $labels.job }}."

      - alert: ErDrift
        expr: er_drift_shifted == 1
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "The records of {{ $labels.job }} have shifted from training. See er.drift."

      - alert: ErModelOld
        expr: er_model_age_seconds > 14 * 86400
        labels: {severity: warning}
        annotations:
          summary: "No training has renewed the model of {{ $labels.job }} for two weeks."
