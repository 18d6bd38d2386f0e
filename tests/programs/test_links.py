"""The manual hangs together: each link leads somewhere, and the README leads to everything."""

import re

from support.programs import ROOT

README = ROOT / "README.md"
PAGES = [README, *sorted(ROOT.glob("docs/**/*.md"))]


def without_blocks(page):
    return re.sub(r"^ *```.*?^ *```", "", page.read_text(), flags=re.S | re.M)


def links(page):
    """The file and the anchor, perhaps "", of each link and picture inside the repository."""
    for target in re.findall(r"\]\(([^)\s]+)\)", re.sub(r"`[^`]*`", "", without_blocks(page))):
        path, _, anchor = target.partition("#")
        if "://" not in path:
            yield (page.parent / path).resolve() if path else page, anchor


def anchors(page):
    headings = re.findall(r"^#+ (.*)", without_blocks(page), re.M)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_and_picture_resolves():
    broken = [
        f"{page.relative_to(ROOT)}: {path.name}#{anchor}"
        for page in PAGES
        for path, anchor in links(page)
        if not path.exists() or (anchor and anchor not in anchors(path))
    ]
    assert not broken, "\n".join(broken)


def test_the_readme_leads_to_every_page_and_picture():
    reached, waiting = {README}, [README]
    while waiting:
        found = {path for path, _ in links(waiting.pop())} - reached
        reached |= found
        waiting += found.intersection(PAGES)
    files = {path for path in ROOT.glob("docs/**/*") if path.is_file()}
    assert sorted(str(path.relative_to(ROOT)) for path in files - reached) == []
