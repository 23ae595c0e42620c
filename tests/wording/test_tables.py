import csv

import pytest

from harz_desktop.wording.tables import as_delimited, as_html, guard_cell


@pytest.mark.parametrize("text", ["=1+1", "+1", "-x", "@A1", " =1", "\t=1"])
def test_a_text_never_becomes_a_formula(text):
    assert guard_cell(text) == f"'{text}"


def test_numbers_and_plain_names_are_left_alone():
    assert [guard_cell(cell) for cell in (-50, "Ada", "a=b", "")] == ["-50", "Ada", "a=b", ""]


@pytest.mark.parametrize("delimiter", "\t,")
def test_a_cell_stays_one_cell(delimiter):
    cells = ['a\t"b",c', "x\ny"]
    lines = as_delimited([cells], delimiter).splitlines(keepends=True)
    assert list(csv.reader(lines, delimiter=delimiter)) == [cells]


def test_html_is_escaped():
    assert "<th>&lt;b&gt;</th></tr><tr><td>&#x27;=1</td>" in as_html([["<b>"], ["=1"]])
