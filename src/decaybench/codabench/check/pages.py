"""What visitors see: the logo, the terms and the pages."""

import io
import posixpath
import re
import warnings
from urllib.parse import unquote

from PIL import Image

from decaybench.codabench.check.findings import independent_check
from decaybench.codabench.check.resources import Bundle
from decaybench.codabench.check.yaml_values import YamlValue

LOGO_WIDTH = 100
_CODE = re.compile(
    r"^ {0,3}(```|~~~).*?(?:^ {0,3}\1|\Z)|`[^`\n]*`|<!--.*?(?:-->|\Z)", re.DOTALL | re.MULTILINE
)
_LINK = re.compile(
    r"""\]\(\s*<?([^\s()<>]+)|\b(?:src|href)\s*=\s*["']?([^\s"'>]+)|^ {0,3}\[[^\]\n]+\]:[ \t]*<?([^\s<>]+)""",
    re.MULTILINE | re.IGNORECASE,
)


def check_pages(top: YamlValue, bundle: Bundle) -> None:
    if logo := top.get("image"):
        _check_logo(logo, bundle)
    for entry in filter(None, (top.get("terms"), *(page.get("file") for page in top.each("pages")))):
        _check_text(entry, bundle)


@independent_check()
def _check_logo(entry: YamlValue, bundle: Bundle) -> None:
    content = bundle.locate_file(entry).read(entry)
    try:
        with (
            warnings.catch_warnings(action="error", category=Image.DecompressionBombWarning),
            Image.open(io.BytesIO(content), formats=("PNG", "JPEG", "GIF")) as image,
        ):
            image.load()
            width, height = image.size
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError, Image.DecompressionBombWarning):
        entry.reject(
            f"{entry.shown} cannot be decoded as a PNG, JPEG or GIF.",
            "Export the logo as a small PNG. An SVG is refused, whatever its name.",
        )
    if height * LOGO_WIDTH < width:
        entry.error(
            f"Scaled to {LOGO_WIDTH} pixels wide, this {width} by {height} image has no height.",
            "Use a squarer one.",
        )


@independent_check()
def _check_text(entry: YamlValue, bundle: Bundle) -> None:
    name = str(entry.value)
    text = bundle.locate_file(entry).text(entry.at(name))
    if not text.strip():
        entry.error(f"{entry.shown} is empty.", "Write its text.")
    prose = _CODE.sub(lambda code: "\n" * code[0].count("\n"), text)
    for link in _LINK.finditer(prose):
        target = unquote(re.split(r"[#?]", link[link.lastindex or 0])[0])
        if not target or re.match(r"/|[A-Za-z][\w+.-]*:", target):
            continue
        beside = posixpath.normpath(posixpath.join(posixpath.dirname(name), target))
        # A formula such as f[x](y) looks like a link, but not like a file.
        if bundle.top.find(beside) or re.search(r"\.[A-Za-z]\w{1,4}$", target):
            line = prose.count("\n", 0, link.start()) + 1
            entry.at(f"{name}, line {line}").error(
                f"Codabench keeps only the page's text, so the link to {target} breaks.",
                "Link to a full https:// address, or embed a picture as a data: address.",
            )
