# Scrapes `er metrics --port 9464`. For `er serve`, give its port.
rule_files: [alerts.yml]

scrape_configs:
  - job_name: er
    # The metrics' own label `job` names the matching job. Without this it becomes `exported_job`.
    honor_labels: true
    authorization:
      credentials_file: token
    static_configs:
      - targets: ["127.0.0.1:9464"]
