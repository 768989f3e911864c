"""Every link in the manual leads somewhere, and every page can be found."""

import re
from urllib.parse import urlsplit

import pytest

from tests.support.manual import DOCS

ROOT = DOCS.parent
README = ROOT / "README.md"
PAGES = sorted(DOCS.glob("*.md"))
SOURCES = [
    path.as_posix()
    for folder in ("src", "tests", "tools", "benchmarks", "training", "examples", "art")
    for path in (ROOT / folder).rglob("*.*")
]


def prose(path):
    """Without its code blocks, where a comment would look like a heading."""
    return re.sub(r"^ *```.*?^ *```$", "", path.read_text("utf-8"), flags=re.MULTILINE | re.DOTALL)


def relative_links(path):
    """Each as the file that it names, and its anchor."""
    links = map(urlsplit, re.findall(r"\]\(([^)]*)\)", prose(path)))
    return [
        (path.parent / link.path if link.path else path, link.fragment) for link in links if not link.scheme
    ]


def anchors(path):
    headings = re.findall(r"^#+ (.+)", prose(path), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def broken_links(path):
    return [
        f"{target.name}#{anchor}"
        for target, anchor in relative_links(path)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]


@pytest.mark.parametrize("path", [README, *PAGES], ids=lambda path: path.name)
def test_every_link_and_anchor_resolves(path):
    assert broken_links(path) == []


def test_a_broken_link_or_anchor_is_found(tmp_path):
    path = tmp_path / "a.md"
    path.write_text("# It's here\n[1](#its-here) [2](a.md#gone) [3](b.md) [4](#note)\n```sh\n# note\n```\n")
    assert broken_links(path) == ["a.md#gone", "b.md#", "a.md#note"]


def test_the_readme_lists_every_page():
    assert set(PAGES) - {target for target, _ in relative_links(README)} == set()


def test_every_page_that_the_source_names_exists():
    files = [path for kind in ("py", "js", "html", "po") for path in (ROOT / "src").rglob(f"*.{kind}")]
    named = {name for path in files for name in re.findall(r"docs/([\w-]+\.md)", path.read_text("utf-8"))}
    assert named
    assert named - {path.name for path in PAGES} == set()


def missing_files(text):
    """A page names a source file by the end of its path. Capitals stand for a name of the reader's own."""
    named = re.findall(r"`([a-z_][a-z0-9_/.-]*\.(?:py|js|css))`", text)
    return [name for name in named if not any(path.endswith(f"/{name}") for path in SOURCES)]


def test_every_source_file_that_a_page_names_exists():
    assert missing_files("`rules/deal.py`, `rules/gone.py` and `eal.py`") == ["rules/gone.py", "eal.py"]
    assert [(path.name, name) for path in PAGES for name in missing_files(prose(path))] == []
