"""Checking a page with axe-core."""

import os
from pathlib import Path

import pytest

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
# The front page's and the deck's cards are many and alike, so a few stand for the rest.
_RUN = """async () => {
  const exclude = [".scenario:nth-child(n + 3)", ".card:nth-child(n + 9)"];
  const { violations } = await axe.run({ exclude }, { resultTypes: ["violations"] });
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ help, nodes }) => `${document.title}: ${help}: ${nodes[0].html}`);
}"""


def faults_in(page):
    if not AXE.exists():
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("axe-core isn't installed: run `npm install`")
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text("utf-8"))
    return page.evaluate(_RUN)
