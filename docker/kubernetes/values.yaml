# Values for Apache Airflow's official Helm chart 1.22.0, as release `airflow` in namespace `airflow`.
# docs/how-to/kubernetes.md lists the secrets and the volume that must exist first.
airflowVersion: 3.4.1
images:
  airflow:
    repository: er-airflow # Your registry's name for the image of airflow.Dockerfile.
    tag: 0.2.0

executor: CeleryExecutor
# training.yaml grants the workers what they need, in the training namespace alone.
allowPodLaunching: false

# A drain takes up to 2 GiB, and a worker would by default run sixteen tasks at once.
config:
  celery:
    worker_concurrency: 4
workers:
  celery:
    resources:
      requests: {cpu: "2", memory: 9Gi} # Four drains, and 1 GiB for Celery.

# The chart's own database and first user come with known passwords.
postgresql:
  enabled: false
createUserJob:
  enabled: false
data:
  metadataSecretName: airflow-metadata

env:
  - {name: ER_ARTIFACT_URL, value: "s3://YOUR-BUCKET/er"}
  - {name: ER_KUBERNETES_CONN_ID, value: er_kubernetes}
  - name: AIRFLOW_CONN_ER_KUBERNETES
    value: '{"conn_type": "kubernetes", "extra": {"in_cluster": true}}'
  - {name: ER_TRAIN_IMAGE, value: "er-train:0.2.0"} # Your registry's name for train.Dockerfile's.
  - {name: ER_TRAIN_NAMESPACE, value: er-training}
  - {name: ER_TRAIN_SERVICE_ACCOUNT, value: er-train}
  - {name: ER_TRAIN_SECRETS, value: er-storage}
  - name: ER_TRAIN_TOLERATIONS
    value: '[{"key": "nvidia.com/gpu", "operator": "Exists", "effect": "NoSchedule"}]'
  - name: ER_TRAIN_RESOURCES
    value: '{"requests": {"cpu": "2", "memory": "8Gi"}, "limits": {"memory": "16Gi"}}'

extraEnvFrom: |
  - secretRef: {name: er-connections}
  - secretRef: {name: er-storage}

# The DAG processor and the workers read the job files.
volumes:
  - name: jobs
    persistentVolumeClaim: {claimName: er-jobs}
volumeMounts:
  - {name: jobs, mountPath: /opt/airflow/jobs, readOnly: true}
