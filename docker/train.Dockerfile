# The image of the training pod and the lookup server: er-core without Airflow. From the project's root:
#   docker build -f docker/train.Dockerfile -t er-train:0.2.0 .
# PyTorch's wheel brings the CUDA libraries, and the node brings the driver: 580 or later, for CUDA 13.
FROM python:3.11.13-slim-bookworm

# LightGBM needs OpenMP. Debian keeps only the latest build of a package, so it can't be pinned.
# hadolint ignore=DL3008
RUN apt-get update \
    && apt-get install --yes --no-install-recommends libgomp1 \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --create-home er

RUN --mount=target=/source \
    pip install --no-cache-dir --constraint /source/constraints.txt "/source[neural,s3]"

# Where some managed clusters mount the driver.
ENV LD_LIBRARY_PATH=/usr/local/nvidia/lib64 PYTHONUNBUFFERED=1
# A number, so that Kubernetes can tell that it isn't root.
USER 10001
WORKDIR /home/er
# No pod then needs the internet. Build with `--build-arg BACKBONE=NAME` for a job that names another.
ARG BACKBONE=sentence-transformers/all-MiniLM-L6-v2
ENV HF_HOME=/home/er/huggingface
RUN er compile && er download "${BACKBONE}"
ENTRYPOINT ["er"]
