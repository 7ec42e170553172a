"""Files to and from the site's storage host, streamed. Its addresses are signed, so it gets no token."""

import math
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from email.utils import parsedate_to_datetime
from pathlib import Path
from typing import Literal
from uuid import UUID

import httpx2

from decaybench.codabench.site.api import Site
from decaybench.codabench.site.records import UploadSlot
from decaybench.codabench.site.transport import attempted, http_client, origin, raise_if_transient
from decaybench.runtime.errors import SetupError
from decaybench.runtime.formats.files import MEGABYTE, atomic_path, content_hash
from decaybench.runtime.progress import Progress, silent

MAX_STEM_LENGTH = 35
"""The site cuts a longer name."""
_UPLOAD_HEADERS = {
    "Content-Type": "application/zip",  # part of what is signed
    "x-ms-blob-type": "BlockBlob",  # for a site that stores in Azure
    "x-ms-version": "2018-03-28",
}


class StorageRefusedError(SetupError):
    """The storage host will not take or give one file."""


def content_tag(archive: Path) -> str:
    """The end of a zip's name on the site. By it any later command, on any machine, finds what this one sent."""
    return f"-{content_hash(archive)[:12]}.zip"


def plain_name(text: str) -> str:
    """Safe in a file's name on every system."""
    return re.sub(r"[^A-Za-z0-9_-]", "_", text)[:MAX_STEM_LENGTH]


def store_zip(
    site: Site, archive: Path, tag: str, kind: Literal["competition_bundle", "submission"], progress: Progress
) -> UUID:
    """Returns the stored file's key. The site does nothing with the file until it is told to."""
    name = plain_name(archive.stem)[: MAX_STEM_LENGTH - len(tag.removesuffix(".zip"))] + tag
    size = archive.stat().st_size
    request = {"type": kind, "request_sassy_file_name": name, "file_name": name, "file_size": size}
    slot = site.send("POST", "datasets/", UploadSlot, request)
    url = _signed_url(slot.sassy_url)

    def chunks() -> Iterator[bytes]:
        with archive.open("rb") as file:
            while chunk := file.read(MEGABYTE):
                yield chunk
                _report(progress, "Uploading", file.tell(), size)

    def put() -> None:
        # With no length the body would go in chunked encoding, which S3 refuses.
        headers = {**_UPLOAD_HEADERS, "Content-Length": str(size)}
        with http_client(url) as http:
            _require_success(http.put(url, content=chunks(), headers=headers))

    attempted(put, url, is_repeatable=True)
    return slot.key


def fetch(signed_url: str, path: Path, progress: Progress = silent) -> datetime | None:
    """Writes the whole file or none. Returns when the host stored it, if it says."""
    url = _signed_url(signed_url)

    def get() -> str:
        with http_client(url, follow_redirects=True) as http, http.stream("GET", url) as response:
            _require_success(response)
            size = int(response.headers.get("Content-Length", 0))
            with atomic_path(path) as scratch, scratch.open("wb") as file:
                for chunk in response.iter_bytes(MEGABYTE):
                    file.write(chunk)
                    _report(progress, "Downloading", response.num_bytes_downloaded, size)
            return str(response.headers.get("Last-Modified"))

    stored = attempted(get, url, is_repeatable=True)
    with suppress(ValueError):
        return parsedate_to_datetime(stored).astimezone()
    return None


def _signed_url(text: str) -> httpx2.URL:
    try:
        return httpx2.URL(text)
    except httpx2.InvalidURL:
        raise StorageRefusedError(
            "the site gave no valid address for a file. Tell its administrator."
        ) from None


def _require_success(response: httpx2.Response) -> None:
    raise_if_transient(response)
    if not response.is_success:
        raise StorageRefusedError(
            f"the site's storage at {origin(response.url)} refused a file (status {response.status_code}). "
            "If it does so again, tell the site's administrator."
        )


def _report(progress: Progress, doing: str, done: int, size: int) -> None:
    if size > MEGABYTE:
        progress(f"{doing}, MB", math.ceil(done / MEGABYTE), math.ceil(size / MEGABYTE))
