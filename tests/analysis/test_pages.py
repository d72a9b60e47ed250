from html.parser import HTMLParser

import pytest

import zonekit as zk
from tests.analysis.fights import CASES, ford

NASTY = '<img src=x onerror="alert(1)"> $x$ & $y$'


def results(encounter, unit, zone):
    report = zk.simulate(encounter, 5, seed=1)
    yield from (report, report.compare({NASTY: encounter}), zk.odds(encounter), zk.odds(encounter, unit, to=zone))
    yield from (zk.routes(encounter, unit, zone), zk.tune(encounter, 0.5, changes=1, battles=5, seed=1, jobs=1))


class Markup(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.names, self.text = set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.names |= {tag, *dict(attributes)}

    def handle_data(self, data):
        self.text += data


def test_what_the_gm_typed_stays_text():
    encounter = ford().with_details(title=NASTY).with_zone("Ford", name=f"Z {NASTY}").with_unit("Sora", name=NASTY)
    for result in results(encounter, NASTY, f"Z {NASTY}"):
        page = Markup(result._repr_html_())
        assert not {"img", "onerror", "script"} & page.names
        assert NASTY in page.text
        assert NASTY in repr(result)


def test_a_terminal_lines_up_wide_characters():
    lines = str(zk.odds(ford().with_unit("Sora", name="空の将軍"))).splitlines()
    sora, hana = (next(line for line in lines if line.startswith(f"  {name}")) for name in ("空の将軍", "Hana"))
    assert len(sora) + 4 == len(hana)


def test_a_page_can_leave_its_map_to_a_widget():
    report = zk.simulate(ford(), 5, seed=1)
    assert "Lookout" in report.to_html()
    assert len(report.to_html(map=False)) < len(report.to_html()) / 2


@pytest.mark.slow
def test_in_jupyterlab_a_run_shows_progress_stops_cleanly_and_follows_the_theme(lab):
    load = f"import zonekit as zk\nford = zk.load({str(CASES / 'ford.yaml')!r}).with_details(title={NASTY!r})"
    lab.run(load)
    page = lab.page
    source = "report = zk.simulate(ford, 10**8, seed=1, jobs=2)\nreport"
    lab.command("notebook:insert-cell-below")
    page.evaluate("text => jupyterapp.shell.currentWidget.content.activeCell.model.sharedModel.setSource(text)", source)
    page.evaluate("() => { jupyterapp.commands.execute('notebook:run-cell') }")
    page.wait_for_selector(".jp-OutputArea progress")
    lab.command("notebook:interrupt-kernel")

    result = page.locator(".zk-result")
    assert "Stopped early" in result.inner_text()
    assert result.locator("h3").inner_text() == NASTY
    assert page.locator(".jp-OutputArea progress, [data-mime-type$='stderr'], .zk-result mjx-container").count() == 0
    assert lab.evaluate("report.more(200, progress=False).battles - report.battles") == 200

    def paint():
        return result.locator("svg text").first.evaluate("text => getComputedStyle(text).fill")

    light = paint()
    lab.dark()
    assert paint() != light
