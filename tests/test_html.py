"""The pages, in Chromium."""

import json
import os

import pytest
from support.cli import STORED, pmucheck
from support.lab import A15
from test_matrix import BROKEN, HOSTILE, result
from test_reports import hostile_snapshot

pytestmark = pytest.mark.browser


@pytest.fixture(scope="module")
def browser():
    # The quick tier has no Selenium.
    from selenium import webdriver
    from selenium.webdriver.chrome.service import Service
    options = webdriver.ChromeOptions()
    for argument in ("--headless=new", "--disable-background-networking", "--disable-component-update",
                     "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
                     "--disable-dev-shm-usage", "--window-size=1000,900"):
        options.add_argument(argument)
    # Chromium does not start as root otherwise.
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
    with webdriver.Chrome(service=Service("/usr/bin/chromedriver"), options=options) as driver:
        yield driver


def visit(browser, page, scheme="light"):
    browser.get("about:blank")
    browser.get_log("performance")
    browser.execute_cdp_cmd("Emulation.setEmulatedMedia",
                            {"features": [{"name": "prefers-color-scheme", "value": scheme}]})
    browser.get(page.as_uri())
    events = [json.loads(entry["message"])["message"] for entry in browser.get_log("performance")]
    requests = {e["params"]["request"]["url"] for e in events if e["method"] == "Network.requestWillBeSent"}
    assert {url for url in requests if not url.startswith(("data:", "chrome"))} == {page.as_uri()}
    assert browser.get_log("browser") == []
    return browser.find_element("tag name", "body")


def count(body, selector):
    return len(body.find_elements("css selector", selector))


@pytest.mark.parametrize("scheme, background", [("light", "255, 255, 255"), ("dark", "13, 17, 23")])
def test_the_page_of_a_run(lab, browser, tmp_path, scheme, background):
    run = lab.boot(A15, "armmp-6.12", "--pmu-ppi", 6)
    pmucheck("replay", run.folder / "snapshot", "--html", tmp_path / "run.html")
    body = visit(browser, tmp_path / "run.html", scheme)
    assert background in body.value_of_css_property("background-color")
    for text in "FAILED: 1 root cause", run.finding("dt.irq-number")["fix"], "PPI 6: does not arrive":
        assert text in body.text
    assert [count(body, part) for part in (".wiring .break", ".flames .hot", "circle.fail")] == [1, 3, 2]


def test_the_page_of_a_comparison(lab, browser, tmp_path):
    pmucheck("compare", lab.boot(A15, "armmp-6.1").folder / "r.json",
             lab.boot(A15, "armmp-6.12", "--pmu-ppi", 6).folder / "r.json", "--html", tmp_path / "c.html")
    body = visit(browser, tmp_path / "c.html")
    assert "First bad: 6.12" in body.text and "PMU node" in body.text
    assert count(body, "thead th.fail") == 1


def test_hostile_text_stays_text(lab, browser, tmp_path):
    pmucheck("replay", hostile_snapshot(lab, tmp_path), "--html", tmp_path / "run.html")
    body = visit(browser, tmp_path / "run.html")
    assert count(body, "img, script, i, b") == 0 and "<img src=x>" in body.text


def reds(browser):
    return browser.execute_script(
        """return [...document.querySelectorAll('body *')].map(e => getComputedStyle(e))
        .filter(style => [style.color, style.stroke].includes('rgb(207, 34, 46)')).length""")


def test_the_page_of_a_matrix(browser, tmp_path):
    files = [result(tmp_path, board, kernel, status) for board in "abc"
             for kernel, status in [("6.1", "pass"), ("6.6", "fail"), ("6.12", "pass")]]
    pmucheck("matrix", *files, "--html", tmp_path / "m.html")
    body = visit(browser, tmp_path / "m.html")
    assert [count(body, part)
            for part in ("td.pass", "td.fail", "section.fail", ".outcome.fail")] == [6, 3, 1, 1]
    assert reds(browser) > 0
    pmucheck("matrix", result(tmp_path, HOSTILE, HOSTILE, "fail"), "--html", tmp_path / "m.html")
    body = visit(browser, tmp_path / "m.html")
    assert count(body, "b") == 0 and "<b>b</b>" in body.text


@pytest.mark.parametrize("command, outcome", [
    (["report", BROKEN, "--known-issues", STORED / "known-issues-1.yaml"], "pass"),
    (["matrix", BROKEN, "--known-issues", STORED / "known-issues-1.yaml"], "pass"),
    (["compare", BROKEN, BROKEN], "error")])
def test_nothing_is_red_where_the_exit_code_is_0(browser, tmp_path, command, outcome):
    assert pmucheck(*command, "--html", tmp_path / "p.html").returncode == 0
    body = visit(browser, tmp_path / "p.html")
    assert reds(browser) == 0 and count(body, f".outcome.{outcome}") == 1 and "dt.irq-number" in body.text
