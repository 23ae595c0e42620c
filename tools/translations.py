"""Brings the translations in step with the source, compiles them and lists what is missing.

python tools/translations.py [--ask]
"""

import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

import click

ROOT = Path(__file__).parent.parent
CATALOGUES = sorted((ROOT / "resources" / "translations").glob("*.ts"))


class Message(NamedTuple):
    context: str
    source: str
    translation: ElementTree.Element

    @property
    def is_finished(self) -> bool:
        return bool(self.translation.text) and "type" not in self.translation.attrib


def messages(catalogue: ElementTree.Element) -> Iterator[Message]:
    for context in catalogue.iter("context"):
        for message in context.iter("message"):
            for translation in message.iter("translation"):
                name, source = context.findtext("name", ""), message.findtext("source", "")
                yield Message(name, source, translation)


def read(catalogue: Path) -> list[Message]:
    return list(messages(ElementTree.parse(catalogue).getroot()))


def update(catalogue: Path) -> None:
    """Adds the new texts of the source, and drops those that have gone."""
    options = ["-locations", "none", "-no-obsolete", "-sort-messages", "-warnings-are-errors"]
    _run("lupdate", *options, "-extensions", "py", ROOT / "harz_desktop", "-ts", catalogue)


def release(catalogue: Path) -> None:
    _run("lrelease", "-nounfinished", catalogue, "-qm", catalogue.with_suffix(".qm"))


def _run(tool: str, *arguments: str | Path) -> None:
    program = Path(sysconfig.get_path("scripts"), f"pyside6-{tool}")
    subprocess.run([program, "-silent", *arguments], check=True)


def _ask(catalogue: Path) -> None:
    tree = ElementTree.parse(catalogue)
    for message in messages(tree.getroot()):
        if not message.is_finished:
            click.echo(f"{message.context}: {message.source}")
            if answer := sys.stdin.readline().strip():
                message.translation.text = answer
                message.translation.attrib.clear()
                tree.write(catalogue, encoding="utf-8")


@click.command(help="Update and compile the translations. Exits with 1 while one is missing.")
@click.option("--ask", is_flag=True, help="Read a line for each missing one; an empty line skips.")
def main(ask: bool) -> None:
    count = 0
    for catalogue in CATALOGUES:
        update(catalogue)
        if ask:
            _ask(catalogue)
            # This restores the layout of the file.
            update(catalogue)
        release(catalogue)
        missing = [message for message in read(catalogue) if not message.is_finished]
        for message in missing:
            click.echo(f"{message.context}: {message.source}")
        click.echo(f"{catalogue.name}: {len(missing)} to translate")
        count += len(missing)
    sys.exit(count > 0)


if __name__ == "__main__":
    main()
