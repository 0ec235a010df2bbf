"""The real server, and its page in headless Chromium."""

import threading

import pytest
from playwright.sync_api import expect

from pnp.commands.preview.server import Workbench
from tests.preview.driving import Client, Page

expect.set_options(timeout=30_000)


@pytest.fixture
def serve(tmp_path, monkeypatch):
    (home := tmp_path / "home").mkdir()
    monkeypatch.chdir(home)
    running = []

    def start(*paths):
        server = Workbench(paths, 0)
        running.append((server, thread := threading.Thread(target=server.run)))
        thread.start()
        return Client(server)

    yield start
    for server, thread in running:
        server.should_exit = True
        thread.join()


@pytest.fixture
def client(serve, harbour):
    return serve(harbour.path)


@pytest.fixture
def visit(serve, browser):
    faults, context = [], browser.new_context(viewport={"width": 1400, "height": 900}, locale="en-GB")

    context.route("**/likeness?*", lambda route: route.abort())  # nine covers are slow to draw

    def start(*paths):
        page = context.new_page()
        page.on("pageerror", lambda fault: faults.append(fault))
        page.goto(serve(*paths).server.address)
        return Page(page)

    yield start
    context.close()
    assert faults == []


@pytest.fixture
def page(visit, harbour):
    (page := visit(harbour.path)).settle("No findings")
    return page
