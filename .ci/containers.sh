# Sourced by .ci/run, from the repository's root and as root on Debian, once the environment is installed.
# Starts a real container engine (Podman) that stops when the shell exits, and makes a stand-in for the
# PyTorch base image from Debian's packages, so that no image registry is needed.
#
# Reads PYTHON (default .venv/bin/python). Exports DOCKER_HOST, CONTAINERS_CONF and DECAYBENCH_TEST_BASE.
# Sets the shell's EXIT trap.

containers_python=${PYTHON:-.venv/bin/python}
containers_folder=$(mktemp -d)

install_engine() {
    local program missing=()
    for program in podman runc mmdebstrap; do
        command -v "$program" >/dev/null || missing+=("$program")
    done
    if ((${#missing[@]})); then
        apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${missing[@]}"
    fi
}

start_engine() {
    # crun fails on hybrid cgroups, and Podman's default limits can exceed the machine's own.
    export CONTAINERS_CONF=$containers_folder/containers.conf
    cat >"$CONTAINERS_CONF" <<END
[containers]
default_ulimits = ["nofile=$(ulimit -Hn):$(ulimit -Hn)", "nproc=4096:4096"]
[engine]
runtime = "runc"
END
    export DOCKER_HOST=unix://$containers_folder/engine.sock
    # It leaves a file named oom in its working folder when a container runs out of memory.
    env -C "$containers_folder" podman system service --time 0 "$DOCKER_HOST" >"$containers_folder/engine.log" 2>&1 &
    containers_engine=$!
    for _ in {1..100}; do
        [[ -S $containers_folder/engine.sock ]] && return
        sleep 0.3
    done
    cat "$containers_folder/engine.log" >&2
    echo "The container engine did not start." >&2
    return 1
}

stop_engine() {
    if [[ -n ${containers_engine:-} ]]; then
        kill "$containers_engine" 2>/dev/null && wait "$containers_engine" || true
    fi
    rm -rf "$containers_folder"
}

# Like the real base it has Python, pip and PyTorch. Its pip finds wheels on disk, so building needs no network.
make_base() {
    local torch packages key root=$containers_folder/root
    torch=$("$containers_python" -c 'from importlib.metadata import version; print(version("torch"))') || return
    packages=$("$containers_python" -c 'import sysconfig; print(sysconfig.get_path("platlib"))') || return
    if [[ $torch != *+cpu || $packages != */python3.11/* ]]; then
        echo "The base image takes PyTorch from $containers_python, which needs the CPU build on Python 3.11." >&2
        return 1
    fi
    key=$(cat docker/requirements.txt "${BASH_SOURCE[0]}" - <<<"$torch" | sha256sum | cut -c1-12)
    export DECAYBENCH_TEST_BASE=localhost/decaybench-base:$key
    podman image exists "$DECAYBENCH_TEST_BASE" && return

    mkdir -p "$root/etc" "$root/opt/wheels" &&
        printf '[global]\nno-index = true\nfind-links = /opt/wheels\n' >"$root/etc/pip.conf" &&
        "$containers_python" -m pip download --quiet --only-binary :all: --dest "$root/opt/wheels" \
            -r docker/requirements.txt "torch==$torch" &&
        rm "$root"/opt/wheels/torch-*.whl &&
        mmdebstrap --quiet --variant=apt --include=python3,python3-pip bookworm "$root.tar" \
            /etc/apt/sources.list.d/*.sources &&
        tar --append --file "$root.tar" -C "$root" etc/pip.conf opt/wheels &&
        tar --append --file "$root.tar" -C "$packages" --exclude torch/include --exclude torch/test \
            --transform 's,^,usr/local/lib/python3.11/dist-packages/,' torch torchgen functorch "torch-$torch.dist-info" &&
        podman import --quiet "$root.tar" "$DECAYBENCH_TEST_BASE" >/dev/null &&
        rm -rf "$root" "$root.tar"
}

trap stop_engine EXIT
install_engine && start_engine && make_base
