"""OpenAI-compatible servers on ports of their own: a real one, and scripted ones for faults."""

import json
import re
import subprocess
import sys
import threading
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import psutil


@dataclass
class Response:
    body: str = ""
    status: int = 200
    headers: dict = field(default_factory=dict)
    seconds_per_byte: float = 0


def completion(content, finish_reason="stop", usage=None, **message):
    choice = {"message": {"role": "assistant", "content": content, **message}, "finish_reason": finish_reason}
    return Response(json.dumps({"choices": [choice], "usage": {"completion_tokens": 20} | (usage or {})}))


@dataclass
class Request:
    body: dict
    headers: dict
    at: float

    @property
    def question(self):
        return self.body.get("prompt") or self.body["messages"][-1]["content"]

    @property
    def seed(self):
        return self.body["seed"]


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        paths = {"messages": "/v1/chat/completions", "prompt": "/v1/completions", "tokens": "/detokenize"}
        assert [self.path] == [path for field, path in paths.items() if field in body]
        request = Request(body, dict(self.headers), time.time())
        self.server.requests.append(request)
        response = self.server.script(request)
        if response is None:
            return
        content = response.body.encode()
        with suppress(ConnectionError):
            self.send_response(response.status)
            for name, value in {"Content-Length": len(content), **response.headers}.items():
                self.send_header(name, value)
            self.end_headers()
            for part in [bytes([byte]) for byte in content] if response.seconds_per_byte else [content]:
                self.wfile.write(part)
                time.sleep(response.seconds_per_byte)

    def log_message(self, *arguments):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 128


@contextmanager
def scripted_server(script=None):
    """`script` takes a request and gives a response, or None to hang up. The server has `url` and `requests`."""
    with _Server(("127.0.0.1", 0), _Handler) as server:
        server.script, server.requests = script, []
        server.url = f"http://127.0.0.1:{server.server_port}/v1"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


@contextmanager
def transformers_server(model, log):
    """`transformers serve` with one model. Gives its entry for benchmark.yaml."""
    name = f"{model.checkpoint}@{model.revision}"
    command = [Path(sys.executable).with_name("transformers"), "serve", name, "--dtype", model.dtype]
    with log.open("w") as output:
        process = psutil.Popen(
            [*command, "--host", "127.0.0.1", "--port", "0"], stdout=output, stderr=subprocess.STDOUT
        )
    try:
        gives_up = time.monotonic() + 600
        while not (address := re.search(r"running on (http://127\.0\.0\.1:[1-9]\d*)", log.read_text())):
            assert process.poll() is None and time.monotonic() < gives_up, log.read_text()
            time.sleep(0.2)
        yield {"kind": "transformers", "url": f"{address[1]}/v1", "model": name, "concurrency": 2}
    finally:
        for started in [*process.children(recursive=True), process] if process.poll() is None else ():
            with suppress(psutil.NoSuchProcess):
                started.kill()
        process.wait()
