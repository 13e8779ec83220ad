# `er serve`, reachable inside the cluster at er-lookup.airflow:8000. Add replicas for more lookups.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: er-lookup
  namespace: airflow
spec:
  replicas: 1
  selector:
    matchLabels: {app: er-lookup}
  template:
    metadata:
      labels: {app: er-lookup}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: lookup
          image: er-train:0.2.0 # Your registry's name for train.Dockerfile's.
          args: [serve, --host=0.0.0.0, --port=8000]
          env:
            - {name: ER_JOBS, value: /jobs/*/job.yaml}
            - name: ER_DATABASE_URL
              valueFrom:
                secretKeyRef: {name: er-lookup, key: ER_DATABASE_URL}
            - name: ER_LOOKUP_TOKEN
              valueFrom:
                secretKeyRef: {name: er-lookup, key: ER_LOOKUP_TOKEN}
          envFrom:
            - secretRef: {name: er-storage}
          ports:
            - {name: http, containerPort: 8000}
          readinessProbe:
            httpGet: {path: /health, port: http}
          resources:
            requests: {cpu: "1", memory: 2Gi}
          securityContext:
            allowPrivilegeEscalation: false
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: jobs, mountPath: /jobs, readOnly: true}
      volumes:
        - name: jobs
          persistentVolumeClaim: {claimName: er-jobs}
---
apiVersion: v1
kind: Service
metadata:
  name: er-lookup
  namespace: airflow
spec:
  selector: {app: er-lookup}
  ports:
    - {name: http, port: 8000, targetPort: http}
