"""Uses the workbench: as a program would, and as a person would."""

import base64
import http.client
import json
import re
from urllib.parse import urlencode

import pypdfium2
from playwright.sync_api import expect

from tests.support import text_of

DROP = """(target, files) => {
  const dataTransfer = new DataTransfer();
  for (const [name, data] of files) dataTransfer.items.add(new File([Uint8Array.from(atob(data), (c) => c.charCodeAt(0))], name));
  target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""
PASTE = """(target, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  target.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
}"""


def upload(name, data):
    return {"name": name, "data": base64.b64encode(data).decode()}


class Client:
    def __init__(self, server):
        self.server = server

    def send(self, path, body=None, **headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.server.port)
        connection.request(
            "GET" if body is None else "POST",
            path,
            body,
            {name.replace("_", "-"): value for name, value in headers.items()},
        )
        response = connection.getresponse()
        response.body = response.read()
        connection.close()
        return response

    @property
    def credentials(self):
        secret = re.search(rb'data-secret="([^"]+)"', self.send("/").body)[1].decode()
        return {"X_Pnp_Secret": secret, "Origin": self.server.address[:-1]}

    def post(self, path, **body):
        return json.loads(self.send(path, json.dumps(body), **self.credentials).body)

    def edit(self, name, /, lang="", **body):
        return self.post(f"/edit/{name}?lang={lang}", **body)

    def ask(self, question, lang="", **about):
        return json.loads(
            self.send(f"/ask/{question}?{urlencode({'about': json.dumps(about), 'lang': lang})}").body
        )

    def state(self, version=0, tries=3):
        """The server answers null when it has had no news for a while, and the page then asks again."""
        while tries:
            if (state := json.loads(self.send(f"/state?after={version}").body)) is None:
                tries -= 1
            elif state["done"]:
                return state
            else:
                version = state["version"]
        raise AssertionError("the game was never drawn and judged")


class Page:
    def __init__(self, page):
        self.page = page

    def __getattr__(self, name):
        return getattr(self.page, name)

    def settle(self, status=None):
        expect(self.locator("#status")).to_have_text(status or re.compile(r"No findings|\d"))

    def press(self, name):
        self.get_by_role("button", name=name, exact=True).click()

    def piece(self, key):
        return self.locator(f'.gallery [data-piece="{key}"]')

    def shows(self, figure, words):
        """Waits until its picture has these words in it."""
        image = figure.locator("img").element_handle()
        for _ in range(300):
            if words in self.request.get(image.evaluate("image => image.src")).text():
                return
            self.wait_for_timeout(50)
        raise AssertionError(f"no picture came with {words}")

    def cell(self, text):
        return self.locator(".grid td").get_by_text(text, exact=True).first

    def retype(self, old, new):
        self.cell(old).click()
        if not self.locator(".grid textarea").count():
            self.keyboard.press("Enter")
        self.locator(".grid textarea").fill(new)
        self.keyboard.press("Enter")

    def drop(self, target, **files):
        target.evaluate(
            DROP, [list(upload(name.replace("_", "."), data).values()) for name, data in files.items()]
        )

    def paste(self, text):
        self.locator(".grid").evaluate(PASTE, text)

    def on_card(self, x, y, width=63.5):
        """A point in millimetres, on the screen."""
        box = self.locator(".overlay").bounding_box()
        return box["x"] + x * box["width"] / width, box["y"] + y * box["width"] / width

    def drag(self, start, end):
        self.mouse.move(*self.on_card(*start))
        self.mouse.down()
        self.mouse.move(*self.on_card(*end), steps=3)
        self.mouse.up()

    def downloaded(self, title):
        """The text of each page of a PDF."""
        with self.expect_download(timeout=60_000) as download:
            self.locator(".files a", has=self.get_by_text(title, exact=True)).click(timeout=60_000)
        return [text_of(page) for page in pypdfium2.PdfDocument(download.value.path().read_bytes())]
