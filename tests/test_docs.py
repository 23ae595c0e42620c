import doctest
import re
import shutil
from pathlib import Path

import pytest

from harz_desktop import bots, engine, records
from harz_desktop.engine import view

ROOT = Path(__file__).parents[1]
API = ROOT / "docs" / "api.md"
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_api_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(ROOT / "tests" / "games" / "sim_17.json.gz", tmp_path)
    failed, tried = doctest.testfile(str(API), module_relative=False, encoding="utf-8")
    assert (failed, tried > 15) == (0, True)


def test_the_api_page_names_all_that_is_public():
    words = set(re.findall(r"\w+", API.read_text(encoding="utf-8")))
    assert {*engine.__all__, *records.__all__, *bots.__all__} <= words
    views = view.PlayerView, view.CompanyView, view.MineView, view.MarkerView
    views += view.HexView, view.StopView, view.RoundView
    assert {
        name for kind in (engine.HouseRules, *views) for name in kind.__struct_fields__
    } <= words


def anchors_of(page):
    """The anchors that GitHub gives to the page's headings."""
    text = re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    headings = re.findall(r"^#+ (.+)", text, re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_links_lead_to_files_and_headings(page):
    text = page.read_text(encoding="utf-8")
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / name if name else page
        assert target.exists()
        assert not anchor or anchor in anchors_of(target), name


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []
