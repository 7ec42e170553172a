# `decaybench image` builds this, with the competition's small models in huggingface/ beside it.
# Codabench needs an image that runs as root and has no ENTRYPOINT.
ARG BASE=pytorch/pytorch:2.12.1-cuda13.2-cudnn9-runtime
FROM ${BASE}

# The base's Python may be the system's, which pip refuses to change unless told to.
COPY requirements.txt /opt/requirements.txt
RUN PIP_BREAK_SYSTEM_PACKAGES=1 python3 -m pip install --no-cache-dir --only-binary :all: -r /opt/requirements.txt

# Last, so that competitions with different models share the layers above.
COPY huggingface /opt/huggingface
# On a GPU, transformers would look for kernels on the Hub when a method loads a model of its own.
ENV HF_HUB_CACHE=/opt/huggingface/hub HF_HUB_OFFLINE=1 USE_HUB_KERNELS=NO
