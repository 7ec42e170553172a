"""A scripted Codabench 1.25 and its storage host, on two loopback ports, with the real one's traps and with faults."""

import json
import re
import threading
import uuid
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlencode, urlsplit

TOKENS = {name: name.encode().hex().ljust(40, "f") for name in ("organizer", "alice", "bob", "carol")}
SECRET_KEY = "5ec2e700-0000-4000-8000-000000000000"
SCORES = {"skill": 0.0488395298, "spearman": 0.25, "rmse": 0.3}
DEV, FINAL = 3, 4
NOW = "2026-12-26T19:29:10.614930Z"
STATUSES = ("Submitting", "Submitted", "Running", "Preparing", "Scoring", "Preparing", "Running")
CRASH = 500, b"<h1>Server Error (500)</h1>"


@dataclass
class Request:
    host: str
    """Either "site" or "storage"."""
    method: str
    path: str
    query: dict
    headers: dict
    body: bytes

    @property
    def line(self):
        return f"{self.method} {self.path}"

    @property
    def json(self):
        return json.loads(self.body)

    @property
    def user(self):
        sent = self.headers.get("Authorization")
        return next((name for name, token in TOKENS.items() if sent == f"Token {token}"), None)


def drop_request(act):
    """The request is lost on its way."""


def drop_answer(act):
    """The site does what was asked, and its answer is lost."""
    act()


def crash_afterwards(act):
    act()
    return CRASH


def cut_answer(act):
    status, body, *_ = act()
    return status, body[: len(body) // 2], {"Content-Length": len(body)}


def answer(*response):
    return lambda act: response


def phase(number, index, name, status, start, end):
    dates = {"start": f"{start}T00:00:00Z", "end": f"{end}T23:59:59Z"}
    return {"id": number, "index": index, "name": name, "status": status, **dates, "hide_output": index == 1}


@dataclass
class ScriptedSite:
    """It starts with competition 2, whose first phase is open. Tests set its fields as they need."""

    url: str = ""
    storage_url: str = ""
    requests: list = field(default_factory=list)
    faults: list = field(default_factory=list)
    competitions: dict = field(default_factory=dict)
    datasets: dict = field(default_factory=dict)
    jobs: list = field(default_factory=list)
    submissions: list = field(default_factory=list)
    files: dict = field(default_factory=dict)
    stored_when: str = "Sat, 26 Dec 2026 19:29:09 GMT"
    participants: tuple = ("organizer", "alice", "bob")
    quota: float = 15e9
    allowance: int = 20
    daily_allowance: int = 5
    page_size: int | None = None
    """Set, it gives the submissions in pages, as pull request 2245 does."""
    unpacking_error: str | None = None
    polls_to_unpack: float = 2
    ending: str = "Finished"
    scores: dict = field(default_factory=SCORES.copy)
    logs: dict = field(default_factory=dict)

    def __post_init__(self):
        self.add_competition()

    def add_competition(self):
        number = max(self.competitions, default=1) + 1
        board = {"submission_rule": "Force_Last", "columns": [{"key": key} for key in SCORES]}
        self.competitions[number] = {
            "id": number,
            "title": "decaybench",
            "published": False,
            "auto_run_submissions": True,
            "fact_sheet": None,
            "leaderboards": [board],
            "phases": [
                phase(2 * number - 1, 0, "Development", "Current", "2026-12-01", "2027-11-30"),
                phase(2 * number, 1, "Final", "Next", "2027-12-01", "2027-12-14"),
            ],
        }
        return number

    def set_phases(self, *statuses):
        for one, status in zip(self.competitions[2]["phases"], statuses, strict=True):
            one["status"] = status

    def add_submission(self, owner, phase=FINAL, content=b"zip", scores=SCORES, **fields):
        number = len(self.submissions) + 1
        self.files[f"/entry/{number}"] = content
        rows = [
            {"id": 10 * number + index, "index": index, "score": f"{value:.10f}", "column_key": key}
            for index, (key, value) in enumerate(scores.items())
        ]
        entry = {"id": number, "owner": owner, "phase": phase, "parent": None, "filename": "method.zip"}
        entry |= {"created_when": NOW, "status": "Finished", "status_details": "scoring_hostname-vm"}
        entry |= {"on_leaderboard": True, "is_soft_deleted": False, "scores": rows, **fields}
        self.submissions.append(entry)
        return entry

    def inject(self, pattern, fault, times=1, after=0):
        """`fault` answers requests whose line matches. It gets a function that handles the request as usual."""
        self.faults += [(pattern, lambda act: act())] * after + [(pattern, fault)] * times

    def sent(self, pattern):
        return [request for request in self.requests if re.match(pattern, request.line)]

    def respond(self, request):
        self.requests.append(request)
        handle = self._storage if request.host == "storage" else self._api
        for index, (pattern, fault) in enumerate(self.faults):
            if re.match(pattern, request.line):
                del self.faults[index]
                return fault(lambda: handle(request))
        return handle(request)

    def _signed(self, path):
        return f"{self.storage_url}{path}?Signature=SIGNED"

    def _storage(self, request):
        if request.method == "GET":
            found = request.path in self.files
            return (
                (200, self.files[request.path], {"Last-Modified": self.stored_when}) if found else (404, b"")
            )
        if "Content-Length" not in request.headers:
            return 411, b"<Error><Code>MissingContentLength</Code></Error>"
        if request.headers.get("Content-Type") != "application/zip" or request.query != {
            "Signature": "SIGNED"
        }:
            return 403, b"<Error><Code>SignatureDoesNotMatch</Code></Error>"
        self.files[request.path] = request.body
        return 200, b""

    def _api(self, request):
        if request.line == "POST /api/api-token-auth/":
            name = request.json["username"]
            if request.json["password"] != f"{name} pass":
                return 400, {"non_field_errors": ["Unable to log in with provided credentials."]}
            return 200, {"token": TOKENS[name]}
        if not request.user:
            has_token = "Authorization" in request.headers
            return 403, {"detail": "Invalid token." if has_token else "No credentials were provided."}
        routes = {
            r"GET /api/my_profile/": lambda request: (200, {"username": request.user}),
            r"POST /api/datasets/": self._create_dataset,
            r"GET /api/datasets/": self._list_bundles,
            r"DELETE /api/datasets/(\d+)/": self._delete_dataset,
            r"PUT /api/datasets/completed/([\w-]+)/": self._complete,
            r"GET /api/competitions/(\d+)/creation_status/": self._creation_status,
            r"GET /api/competitions/": lambda request: (200, [*self.competitions.values()]),
            r"GET /api/competitions/(\d+)/": self._competition,
            r"POST /api/competitions/(\d+)/toggle_publish/": self._toggle,
            r"GET /api/can_make_submission/(\d+)/": self._can_submit,
            r"POST /api/submissions/": self._submit,
            r"GET /api/submissions/": self._list_submissions,
            r"GET /api/submissions/(\d+)/": self._poll,
            r"GET /api/submissions/(\d+)/get_details/": self._details,
            r"PATCH /api/submission_scores/(\d+)/": self._set_score,
        }
        for pattern, route in routes.items():
            if match := re.fullmatch(pattern, request.line):
                return route(request, *(int(part) if part.isdigit() else part for part in match.groups()))
        return 404, {"detail": "Not found."}

    def _create_dataset(self, request):
        asked = request.json
        if asked["file_size"] > self.quota:
            return 400, {
                "data_file": ["Insufficient space. Your available space is 0 B. Please free up some."]
            }
        if len(asked["file_name"]) > 64:
            return 400, {"file_name": ["Ensure this field has no more than 64 characters."]}
        key = str(uuid.uuid4())
        self.datasets[key] = {"id": len(self.requests), "key": key, "created_by": request.user}
        self.datasets[key] |= {"type": asked["type"], "name": f"{request.user} - {asked['type']}"}
        self.datasets[key] |= {"file_name": asked["file_name"], "file_size": 0.0, "competition": None}
        return 201, {"key": key, "sassy_url": self._signed(f"/dataset/{key}")}

    def _list_bundles(self, request):
        self._unpack()
        own = [one for one in self.datasets.values() if one["created_by"] == request.user]
        return 200, self._page([one for one in own if one["type"] == "competition_bundle"][::-1], request, 10)

    def _delete_dataset(self, request, number):
        self.datasets = {key: one for key, one in self.datasets.items() if one["id"] != number}
        return 204, b""

    def _complete(self, request, key):
        if key not in self.datasets:
            return 404, {"detail": "Not found."}
        self.datasets[key]["file_size"] = float(len(self.files[f"/dataset/{key}"]))
        if self.datasets[key]["type"] == "submission":
            return 200, {"key": key}
        self.jobs.append({"status": "Starting", "details": None, "resulting_competition": None})
        self.jobs[-1] |= {"_key": key, "_polls": 0}
        return 200, {"status_id": 70 + len(self.jobs)}

    def _unpack(self):
        for job in self.jobs:
            job["_polls"] += 1
            if job["status"] != "Starting" or job["_polls"] <= self.polls_to_unpack:
                continue
            if self.unpacking_error:
                job |= {"status": "Failed", "details": self.unpacking_error}
                del self.datasets[job["_key"]]
            else:
                job |= {"status": "Finished", "resulting_competition": self.add_competition()}
                self.datasets[job["_key"]]["competition"] = {"id": job["resulting_competition"]}
                self.datasets[job["_key"]]["name"] += " - decaybench"

    def _creation_status(self, request, number):
        self._unpack()
        return 200, _public(self.jobs[number - 71])

    def _competition(self, request, number):
        if number not in self.competitions:
            return 404, {"detail": "No Competition matches the given query."}
        view = {"participant_status": "approved" if request.user in self.participants else None}
        view |= {"secret_key": SECRET_KEY} if request.user == "organizer" else {}
        view["phases"] = [
            one
            | {
                "max_submissions_per_person": self.allowance,
                "used_submissions_per_person": self._used(request, one["id"]),
            }
            for one in self.competitions[number]["phases"]
        ]
        return 200, self.competitions[number] | view

    def _used(self, request, number):
        own = [one for one in self.submissions if (one["owner"], one["phase"]) == (request.user, number)]
        return sum(one["status"] != "Failed" for one in own)

    def _toggle(self, request, number):
        self.competitions[number]["published"] ^= True
        return 200, {"published": self.competitions[number]["published"]}

    def _can_submit(self, request, number):
        """Like the real one, it does not look at the dates."""
        can = self._used(request, number) < min(self.allowance, self.daily_allowance)
        reason = "Reached maximum allowed submissions for today for this phase"
        return 200, {"can": can, "reason": None if can else reason}

    def _submit(self, request):
        key, number = request.json["data"], request.json["phase"]
        if not self._can_submit(request, number)[1]["can"]:
            return CRASH
        stem = self.datasets[key]["file_name"].removesuffix(".zip")
        content, scores = self.files[f"/dataset/{key}"], self.scores if self.ending == "Finished" else {}
        entry = self.add_submission(request.user, number, content, scores, filename=f"{stem[:35]}.zip")
        rows = entry["scores"]
        steps = [{"status": status} for status in (*STATUSES, self.ending)]
        steps += [{"scores": rows[: n + 1]} for n in range(len(rows))]
        steps += [{"on_leaderboard": bool(rows)}]
        is_run = self.competitions[2]["auto_run_submissions"]
        entry |= {"status": "Submitting", "scores": [], "on_leaderboard": False}
        entry["_steps"] = steps if is_run else []
        return 201, {"id": entry["id"], "status": "Submitting", "created_when": "2026-12-26 19:29"}

    def _list_submissions(self, request):
        rows = [
            _public(one)
            for one in reversed(self.submissions)
            if request.user in ("organizer", one["owner"])
            and str(one["phase"]) == request.query["phase"]
            and (request.query.get("show_is_soft_deleted") == "true" or not one["is_soft_deleted"])
        ]
        return 200, self._page(rows, request, self.page_size) if self.page_size else rows

    def _page(self, rows, request, size):
        """Its links name the wrong host, as those of a site behind a proxy can."""
        number = int(request.query.get("page", 1))
        link = f"{self.storage_url}{request.path}?{urlencode(request.query | {'page': number + 1})}"
        results = rows[(number - 1) * size : number * size]
        return {"count": len(rows), "next": link if number * size < len(rows) else None, "results": results}

    def _poll(self, request, number):
        entry = self.submissions[number - 1]
        if entry.get("_steps"):
            entry |= entry["_steps"].pop(0)
        return 200, _public(entry)

    def _details(self, request, number):
        entry = self.submissions[number - 1]
        if entry["phase"] == FINAL and request.user != "organizer":
            return 403, {"detail": "Cannot access submission details while phase marked to hide output."}
        if entry["is_soft_deleted"]:
            return CRASH
        self.files |= {f"/log/{name}": content for name, content in self.logs.items()}
        logs = [{"name": name, "data_file": self._signed(f"/log/{name}")} for name in self.logs]
        return 200, {"logs": logs, "data_file": self._signed(f"/entry/{number}")}

    def _set_score(self, request, number):
        if not re.fullmatch(r"-?\d{1,10}(\.\d{1,10})?", request.json["score"]):
            return 400, {"score": ["Ensure that there are no more than 10 decimal places."]}
        (row,) = (row for one in self.submissions for row in one["scores"] if row["id"] == number)
        row["score"] = request.json["score"]
        return 200, row


def _public(record):
    return {key: value for key, value in record.items() if not key.startswith("_")}


class _Handler(BaseHTTPRequestHandler):
    def _serve(self):
        url, body = urlsplit(self.path), self.rfile.read(int(self.headers.get("Content-Length", 0)))
        query = dict(parse_qsl(url.query))
        request = Request(self.server.host, self.command, url.path, query, dict(self.headers), body)
        if not (response := self.server.site.respond(request)):
            return
        status, content, headers = (*response, {})[:3]
        content = content if isinstance(content, bytes) else json.dumps(content).encode()
        with suppress(ConnectionError):
            self.send_response(status)
            for name, value in {"Content-Length": len(content), **headers}.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(content)

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = _serve  # noqa: N815

    def log_message(self, *arguments):
        pass


@contextmanager
def _serving(site, host):
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.site, server.host = site, host
        threading.Thread(target=server.serve_forever, args=(0.005,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


@contextmanager
def scripted_site():
    site = ScriptedSite()
    with _serving(site, "site") as site.url, _serving(site, "storage") as site.storage_url:
        yield site
