# Postgres, Kafka, Airflow and `er serve` on one machine. docs/how-to/operations.md says how to start it.
name: er

x-airflow: &airflow
  image: er-airflow:0.2.0
  restart: unless-stopped
  environment:
    AIRFLOW__API__BASE_URL: http://localhost:8080
    AIRFLOW__API__SECRET_KEY: &secret ${AIRFLOW_SECRET:?set it to a long random text}
    AIRFLOW__API_AUTH__JWT_SECRET: *secret
    AIRFLOW__CORE__DAGS_ARE_PAUSED_AT_CREATION: "false"
    AIRFLOW__CORE__EXECUTION_API_SERVER_URL: http://api-server:8080/execution/
    AIRFLOW__CORE__EXECUTOR: LocalExecutor
    AIRFLOW__CORE__FERNET_KEY: ${AIRFLOW_FERNET_KEY:?set it to 32 random bytes in base64}
    AIRFLOW__CORE__LOAD_EXAMPLES: "false"
    AIRFLOW__CORE__PARALLELISM: "8"
    AIRFLOW__CORE__SIMPLE_AUTH_MANAGER_PASSWORDS_FILE: /opt/airflow/state/passwords.json
    AIRFLOW__DATABASE__SQL_ALCHEMY_CONN: postgresql+psycopg2://er:${POSTGRES_PASSWORD}@postgres/airflow
    AIRFLOW_CONN_ER_KAFKA: >-
      {"conn_type": "kafka", "extra":
      {"bootstrap.servers": "kafka:19092", "security.protocol": "SASL_PLAINTEXT",
      "sasl.mechanism": "PLAIN", "sasl.username": "er", "sasl.password": "${KAFKA_PASSWORD}"}}
    AIRFLOW_CONN_ER_POSTGRES: &database postgresql://er:${POSTGRES_PASSWORD}@postgres/er
    ER_ARTIFACT_URL: /opt/airflow/state/artifacts
    ER_DATABASE_URL: *database
    ER_KAFKA_CONFIG: >-
      {"bootstrap.servers": "kafka:19092", "security.protocol": "SASL_PLAINTEXT",
      "sasl.mechanism": "PLAIN", "sasl.username": "er", "sasl.password": "${KAFKA_PASSWORD}"}
    HF_HOME: /opt/airflow/state/huggingface
  volumes:
    - &jobs ${JOBS:?set it to a folder that holds a folder for each job}:/opt/airflow/jobs:ro
    - airflow-state:/opt/airflow/state
    - airflow-logs:/opt/airflow/logs
  depends_on:
    migrate: {condition: service_completed_successfully}

services:
  postgres:
    image: postgres:17.6-bookworm
    user: postgres
    restart: unless-stopped
    environment:
      POSTGRES_USER: er
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it to random letters and digits}
    configs:
      - {source: airflow-database, target: /docker-entrypoint-initdb.d/airflow.sql}
    ports: ["127.0.0.1:5432:5432"]
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=er]
      interval: 2s
      retries: 30

  kafka:
    image: apache/kafka:4.3.2
    restart: unless-stopped
    environment:
      KAFKA_NODE_ID: "1"
      KAFKA_PROCESS_ROLES: broker,controller
      # The image demands a JAAS file if a listener's name starts with SASL_, so none does.
      KAFKA_LISTENERS: HOST://:9092,INTERNAL://:19092,CONTROLLER://:9093
      KAFKA_ADVERTISED_LISTENERS: HOST://127.0.0.1:9092,INTERNAL://kafka:19092
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: HOST:SASL_PLAINTEXT,INTERNAL:SASL_PLAINTEXT,CONTROLLER:SASL_PLAINTEXT
      KAFKA_LISTENER_NAME_HOST_PLAIN_SASL_JAAS_CONFIG: &kafka-login >-
        org.apache.kafka.common.security.plain.PlainLoginModule required
        username="er" password="${KAFKA_PASSWORD:?set it to random letters and digits}"
        user_er="${KAFKA_PASSWORD}";
      KAFKA_LISTENER_NAME_INTERNAL_PLAIN_SASL_JAAS_CONFIG: *kafka-login
      KAFKA_LISTENER_NAME_CONTROLLER_PLAIN_SASL_JAAS_CONFIG: *kafka-login
      KAFKA_SASL_ENABLED_MECHANISMS: PLAIN
      KAFKA_SASL_MECHANISM_CONTROLLER_PROTOCOL: PLAIN
      KAFKA_SASL_MECHANISM_INTER_BROKER_PROTOCOL: PLAIN
      KAFKA_INTER_BROKER_LISTENER_NAME: INTERNAL
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@kafka:9093
      KAFKA_LOG_DIRS: /var/lib/kafka/data
      KAFKA_LOG_RETENTION_MS: "-1"
      KAFKA_MESSAGE_MAX_BYTES: "4194304"
      KAFKA_NUM_PARTITIONS: "4"
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: "1"
      KAFKA_TRANSACTION_STATE_LOG_MIN_ISR: "1"
      KAFKA_TRANSACTION_STATE_LOG_REPLICATION_FACTOR: "1"
    ports: ["127.0.0.1:9092:9092"]
    volumes: ["kafka:/var/lib/kafka/data"]

  migrate:
    <<: *airflow
    build:
      context: ..
      dockerfile: docker/airflow.Dockerfile
      args:
        EXTRAS: ${EXTRAS:-airflow,s3}
    restart: "no"
    command: [db, migrate]
    depends_on:
      postgres: {condition: service_healthy}

  api-server:
    <<: *airflow
    command: [api-server]
    ports: ["127.0.0.1:8080:8080"]

  dag-processor:
    <<: *airflow
    command: [dag-processor]

  scheduler:
    <<: *airflow
    command: [scheduler]

  triggerer:
    <<: *airflow
    command: [triggerer]

  lookup:
    <<: *airflow
    init: true
    entrypoint: [er]
    command: [serve, --host=0.0.0.0, --port=8000]
    environment:
      ER_DATABASE_URL: *database
      ER_LOOKUP_TOKEN: ${LOOKUP_TOKEN:?set it to at least 16 random letters and digits}
    volumes: [*jobs, "airflow-state:/opt/airflow/state:ro"]
    ports: ["127.0.0.1:8000:8000"]

configs:
  airflow-database:
    content: CREATE DATABASE airflow;

volumes:
  airflow-logs:
  airflow-state:
  kafka:
  postgres:
