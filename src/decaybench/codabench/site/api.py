"""The site's REST API. Only this module sees the token, and it sends it to one address."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Self, TypeVar

import httpx2
from pydantic import TypeAdapter, ValidationError

from decaybench.codabench.site.records import Competition, Page, Profile, Submission, Token
from decaybench.codabench.site.transport import LOOPBACK, attempted, http_client, origin, raise_if_transient
from decaybench.runtime.errors import InputError, SetupError
from decaybench.runtime.formats.run_record import printable

SERVER_VARIABLE = "CODABENCH_URL"
TOKEN_VARIABLE = "CODABENCH_TOKEN"
MAX_REASON_LENGTH = 300
_ADDRESS_REMEDY = (
    f"Give the site's address, such as https://www.codabench.org, as --server or {SERVER_VARIABLE}."
)

Shape = TypeVar("Shape")


class RefusedError(InputError):
    """The site understood a request, and did not do it."""

    def __init__(self, status: int, reason: str) -> None:
        super().__init__(f"Codabench refused (status {status}): {reason}")
        self.status = status


@dataclass(frozen=True)
class Login:
    username: str
    password: str = field(repr=False)


class Site:
    def __init__(self, address: str | None) -> None:
        """Any page's address will do. There is no default, to which another site's token could be sent by mistake."""
        self.url = _site_url(address)
        self.address = origin(self.url)
        self.username = ""
        self._token = ""
        self._http = http_client(self.url)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._http.close()

    @property
    def is_unencrypted(self) -> bool:
        return self.url.scheme == "http" and self.url.host not in LOOPBACK

    def sign_in(self, credentials: Callable[[], str | Login]) -> None:
        """Asks for a token or a login only once the address has answered as a Codabench does."""
        stranger = self._exchange("GET", "my_profile/")
        if stranger.status_code not in (401, 403) or not self._reasons(stranger):
            raise InputError(f"{self.address} does not answer as a Codabench does. {_ADDRESS_REMEDY}")
        given = credentials()
        token = self._token_for(given) if isinstance(given, Login) else given.strip()
        bad_token = InputError(
            f"{self.address} does not accept this token. "
            f"Correct {TOKEN_VARIABLE}, or unset it to be asked for your user name and password."
        )
        if not re.fullmatch(r"[!-~]{8,}", token):
            raise bad_token
        self._token = token
        try:
            self.username = self.get("my_profile/", Profile).username
        except RefusedError:
            raise bad_token from None

    def _token_for(self, login: Login) -> str:
        try:
            return self.send("POST", "api-token-auth/", Token, vars(login)).token
        except RefusedError:
            raise InputError(
                f"{self.address} does not accept this user name and password. Try them on its web page."
            ) from None

    def get(self, path: str, shape: type[Shape], query: Mapping[str, Any] | None = None) -> Shape:
        return self._read(self._exchange("GET", path, query), shape)

    def send(
        self, method: str, path: str, shape: type[Shape], body: Mapping[str, Any] | None = None
    ) -> Shape:
        return self._read(self._exchange(method, path, body=body), shape)

    def get_all(self, path: str, shape: type[Shape], query: Mapping[str, Any]) -> list[Shape]:
        """A whole list, whether it comes as one array or in pages."""
        for _ in range(3):  # pages shift when somebody adds or deletes an entry meanwhile
            if (rows := self._steady_list(path, query)) is not None:
                return [self._validated(row, shape) for row in rows]
        raise SetupError(
            f"the list at {self.address}/api/{path} keeps changing. Run the command again later."
        )

    def _steady_list(self, path: str, query: Mapping[str, Any]) -> list[Any] | None:
        rows: dict[object, Any] = {}
        counts = set()
        while not isinstance(answer := self.get(path, object, query), list):
            page, n_before = self._validated(answer, Page), len(rows)
            rows |= {row.get("id"): row for row in page.results}
            counts.add(page.count)
            if page.next is None or len(rows) == n_before:
                return list(rows.values()) if counts == {len(rows)} else None
            # Only the link's query is used. Behind a proxy it names another host, which must not get the token.
            query = {**query, **httpx2.QueryParams(page.next.partition("?")[2])}
        return answer

    def competition(self, competition_id: int) -> Competition:
        try:
            return self.get(f"competitions/{competition_id}/", Competition)
        except RefusedError as error:
            if error.status != 404:
                raise
            raise InputError(
                f"{self.address} shows {self.username} no competition {competition_id}. Take the number from its "
                "address. If it is unpublished, register through its secret link first."
            ) from None

    def own_competition(self, competition_id: int) -> Competition:
        """To a participant the site lists only their own submissions, with no sign that others are missing."""
        competition = self.competition(competition_id)
        if not competition.is_organizer:
            raise InputError(
                f"{self.username} does not organize competition {competition_id}. Use an organizer's account."
            )
        return competition

    def submissions(self, phase_id: int) -> list[Submission]:
        """Those that this account may see, oldest first, and with those that their owners have deleted."""
        listed = self.get_all("submissions/", Submission, {"phase": phase_id, "show_is_soft_deleted": "true"})
        # The site ignores a filter that it does not know. A child is the run of one task, and nobody's entry.
        entries = (entry for entry in listed if entry.phase == phase_id and entry.parent is None)
        return sorted(entries, key=lambda entry: entry.id)

    def page(self, competition_id: int) -> str:
        return f"{self.address}/competitions/{competition_id}/"

    def _exchange(
        self,
        method: str,
        path: str,
        query: Mapping[str, Any] | None = None,
        body: Mapping[str, Any] | None = None,
    ) -> httpx2.Response:
        headers = {"Accept": "application/json"}
        if self._token:
            headers["Authorization"] = f"Token {self._token}"

        def exchange() -> httpx2.Response:
            url = f"{self.address}/api/{path}"
            response = self._http.request(method, url, params=query, json=body, headers=headers)
            raise_if_transient(response)
            return response

        # Our PATCH sets a value. The API's one PUT is not repeatable: each makes a competition.
        response = attempted(exchange, self.url, is_repeatable=method in ("GET", "PATCH"))
        if response.next_request:
            raise InputError(
                f"{self.address} redirects to {origin(response.next_request.url)}, which is not followed. "
                "If that is the site, give it as --server."
            )
        return response

    def _read(self, response: httpx2.Response, shape: type[Shape]) -> Shape:
        if not response.is_success:
            reasons = printable(" ".join(self._reasons(response)))[:MAX_REASON_LENGTH]
            raise RefusedError(response.status_code, reasons or "it gives no reason.")
        return self._validated(self._json(response), shape)

    def _json(self, response: httpx2.Response) -> object:
        """None for anything but JSON. The token is taken out first, as a server may quote what it was sent."""
        text = response.text.replace(self._token, "[token]") if self._token else response.text
        try:
            return TypeAdapter(object).validate_json(text)
        except ValidationError:
            return None

    def _reasons(self, response: httpx2.Response) -> list[str]:
        """An error's body is a list of reasons, or has one or a list of them under each key."""
        body = self._json(response)
        parts = body.values() if isinstance(body, dict) else [body] if body else []
        return [str(reason) for part in parts for reason in (part if isinstance(part, list) else [part])]

    def _validated(self, answer: object, shape: type[Shape]) -> Shape:
        try:
            return TypeAdapter(shape).validate_python(answer)
        except ValidationError as error:
            # No value is shown: an organizer's view holds the competition's secret key and its queue's password.
            place = printable(".".join(map(str, [shape.__name__, *error.errors()[0]["loc"]])))
            raise SetupError(
                f"{self.address} does not answer as Codabench 1.25 does ({place}). "
                "Run the command again, or else use the site's web page."
            ) from None


def _site_url(address: str | None) -> httpx2.URL:
    given = (address or "").strip()
    try:
        url = httpx2.URL(given if "://" in given else f"https://{given}")
    except httpx2.InvalidURL:
        url = httpx2.URL()
    if url.scheme not in ("http", "https") or not re.fullmatch(r"[\w:-]+(\.[\w-]+)*\.?", url.host):
        raise InputError(f"{'that is no web address' if given else 'no site is named'}. {_ADDRESS_REMEDY}")
    return url
