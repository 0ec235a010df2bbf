"""`pnp pull` and `pnp new --from ADDRESS`, against a server on loopback that answers for every host."""

import http.client
import io
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from click.testing import CliRunner
from openpyxl import Workbook

import pnp
from pnp.cli import main
from pnp.commands import download
from tests.support import snapshot

ID = "1AbC-dEf_0123456789"
SHEETS = "docs.google.com/spreadsheets"
ADDRESS = f"https://{SHEETS}/d/{ID}/edit?usp=sharing#gid=42"
CSV, XLSX = f"{SHEETS}/d/{ID}/export?format=csv&gid=42", f"{SHEETS}/d/{ID}/export?format=xlsx"
STORE = "doc-0k-sheets.googleusercontent.com/export/abc"
TABLE = b"name,qty\nGull,3\n"


@pytest.fixture
def google(monkeypatch):
    """Maps a host and a path to a status, headers and a body. `asked` lists what was asked for."""

    class Answers(dict):
        pass

    answers, released = Answers(), threading.Event()
    answers.asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            answers.asked.append(wanted := self.headers["Host"] + self.path)
            status, headers, body = answers.get(wanted, (404, {}, b""))
            if status is None:
                released.wait()
                return
            self.send_response(status)
            for name, value in {"Content-Type": "text/csv", "Content-Length": len(body), **headers}.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        connect = http.client.HTTPConnection.connect

        def to_loopback(connection):
            connection.host, connection.port = server.server_address
            connect(connection)

        for kind in (http.client.HTTPConnection, http.client.HTTPSConnection):
            monkeypatch.setattr(kind, "connect", to_loopback)
        monkeypatch.setattr("urllib.request.getproxies", dict)
        (thread := threading.Thread(target=server.serve_forever, args=(0.01,))).start()
        yield answers
        released.set()
        server.shutdown()
        thread.join()


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture
def linked(harbour):
    def make(address=ADDRESS, file="cargo.csv"):
        harbour.write(
            "game.yaml",
            f"format: 1\ncomponents:\n  cards:\n    kind: deck\n    items:\n      file: {file}\n      from: {address}",
        )
        return harbour

    return make


def workbook(*names):
    book = Workbook()
    for row in (("Name", "Qty"), *((name, 2) for name in names)):
        book.active.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


def test_pull_follows_googles_redirect_and_a_build_uses_no_network(google, linked):
    game = linked(file="tables/new.csv")
    assert [(one.code, one.hint) for one in game.check()] == [("missing-file", "run pnp pull")]
    google.update({CSV: (307, {"Location": f"https://{STORE}"}, b""), STORE: (200, {}, TABLE)})
    assert [run("pull", game.path).stdout for _ in "12"] == [
        "new.csv is now as the sheet is\n",
        "new.csv has not changed\n",
    ]
    assert pnp.build(game.path, game.output, format="pdf").printed == {"cards": 3}
    assert google.asked == [CSV, STORE] * 2


@pytest.mark.parametrize(
    ("address", "file", "asked"),
    [
        (f"https://{SHEETS}/u/1/d/{ID}/edit?gid=42#gid=42", "a.csv", CSV),
        (f"https://{SHEETS}/d/{ID}", "a.CSV", f"{SHEETS}/d/{ID}/export?format=csv"),
        (ADDRESS, "a.xlsx", XLSX),
        (
            f"https://{SHEETS}/d/e/{ID}/pubhtml?gid=7",
            "a.csv",
            f"{SHEETS}/d/e/{ID}/pub?gid=7&single=true&output=csv",
        ),
        (f"https://{SHEETS}/d/e/{ID}/pub?output=csv", "a.xlsx", f"{SHEETS}/d/e/{ID}/pub?output=xlsx"),
    ],
)
def test_each_form_of_address(google, linked, address, file, asked):
    run("pull", linked(address, file).path)
    assert google.asked == [asked]


@pytest.mark.parametrize(
    ("address", "file", "code"),
    [
        (f"http://{SHEETS}/d/{ID}", "a.csv", "bad-value"),
        (f"https://docs.google.com.example.org/spreadsheets/d/{ID}", "a.csv", "bad-value"),
        (f"https://docs.google.com/document/d/{ID}", "a.csv", "bad-value"),
        (ADDRESS, "game.yaml", "bad-value"),
        (ADDRESS, "../a.csv", "outside-folder"),
    ],
)
def test_nothing_else_is_asked_for_or_written(google, linked, address, file, code):
    before = snapshot((game := linked(address, file)).path.parent)
    result = run("pull", game.path)
    assert (result.exit_code, f"[{code}]" in result.stdout, google.asked) == (1, True, [])
    assert snapshot(game.path.parent) == before


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        ((302, {"Location": "https://accounts.google.com/ServiceLogin"}, b""), "Anyone with the link"),
        ((200, {"Content-Type": "text/html; charset=utf-8"}, b"<html>Sign in"), "Anyone with the link"),
        ((403, {}, b""), "Anyone with the link"),
        ((404, {}, b""), "no such sheet"),
        ((503, {}, b""), "error 503"),
        ((302, {"Location": f"http://{STORE}"}, b""), "does not follow"),
        ((302, {"Location": "https://googleusercontent.com.example.org/a"}, b""), "does not follow"),
        ((302, {"Location": "https://a.googleusercontent.com@example.org/a"}, b""), "does not follow"),
        ((200, {"Content-Length": 900}, TABLE), "stopped part of the way"),
        ((200, {}, b""), "empty"),
        ((200, {}, TABLE * 100), "past the limit"),
        ((None, {}, b""), "timed out"),
    ],
)
def test_a_failed_download_leaves_the_old_file_whole_and_says_why(google, linked, monkeypatch, answer, words):
    monkeypatch.setattr(download, "LARGEST_FILE", 1000)
    monkeypatch.setattr(download, "_SILENCE", 0.2 if answer[0] is None else 30)
    google[CSV], before = answer, snapshot((game := linked()).path)
    result = run("pull", game.path)
    assert (result.exit_code, result.stdout[:18], words in result.stdout) == (1, "game.yaml:7: error", True)
    assert (snapshot(game.path), google.asked) == (before, [CSV])


def test_a_workbook_that_is_not_one_is_refused(google, linked):
    google[XLSX] = (200, {}, b"Sign in")
    assert "may be private" in run("pull", (game := linked(file="a.xlsx")).path).stdout
    assert not (game.path / "a.xlsx").exists()


def test_a_table_that_several_lists_share_is_fetched_once_and_a_column_called_from_is_not_an_address(
    google, harbour
):
    table = f"{{file: a.csv, from: '{ADDRESS}'}}"
    harbour.write(
        "game.yaml",
        f"format: 1\ncomponents:\n  a: {{kind: deck, items: {table}}}\n  b: {{kind: deck, items: {{combine: [{table}, [{{from: Brest, file: x}}]]}}}}",
    )
    google[CSV] = (200, {}, TABLE)
    assert (run("pull", harbour.path).exit_code, google.asked) == (0, [CSV])
    harbour.edit("game.yaml", "gid=42", "gid=43")
    assert "already comes from another sheet or tab" in run("pull", harbour.path).stdout


def test_a_game_with_no_address_is_told_how_to_give_one(harbour):
    result = run("pull", harbour.path)
    assert (result.exit_code, "from: with the address" in result.stdout) == (1, True)


def test_new_starts_from_a_sheet_and_pull_follows_it(google, tmp_path):
    google[XLSX] = (
        200,
        {"Content-Disposition": 'attachment; filename="../Harbour Race.xlsx"'},
        workbook("Gull"),
    )
    assert run("new", game := tmp_path / "game", "--from", ADDRESS).exit_code == 0
    assert sorted(path.name for path in game.iterdir()) == [
        "Harbour Race.xlsx",
        "game.yaml",
        "pnp.schema.json",
    ]
    assert pnp.check(game).printed == {"cards": 2}
    google[XLSX] = (200, {}, workbook("Gull", "Tern"))
    assert run("pull", game).exit_code == 0
    assert pnp.check(game).printed == {"cards": 4}


def test_new_from_a_private_sheet_writes_nothing(google, tmp_path):
    google[XLSX] = (401, {}, b"")
    result = run("new", tmp_path / "game", "--from", ADDRESS)
    assert (result.exit_code, "Anyone with the link" in result.stdout, list(tmp_path.iterdir())) == (
        1,
        True,
        [],
    )
