# Airflow with er-core and its DAG files. Build it from the project's root:
#   docker build -f docker/airflow.Dockerfile -t er-airflow:0.2.0 .
FROM apache/airflow:slim-3.4.1-python3.11

USER 0
# LightGBM needs OpenMP. Debian keeps only the latest build of a package, so it can't be pinned.
# hadolint ignore=DL3008
RUN apt-get update \
    && apt-get install --yes --no-install-recommends libgomp1 \
    && rm -rf /var/lib/apt/lists/* \
    && install --directory --owner=50000 --group=0 --mode=770 /opt/airflow/state

USER 50000
# Add `neural` if workers train a transformer, or score with Ditto, GNEM or a GPU.
ARG EXTRAS=airflow,s3
# The Helm chart needs the two providers.
RUN --mount=target=/source \
    pip install --no-cache-dir --constraint /source/constraints.txt "/source[kubernetes,${EXTRAS}]" \
        apache-airflow-providers-celery apache-airflow-providers-fab \
    && er compile

COPY --chown=50000:0 dags/ /opt/airflow/dags/
ENV ER_JOBS=/opt/airflow/jobs/*/job.yaml
