"""The rules as a web page, in Chromium; and the tags of their PDF."""

import pikepdf
import pytest

import pnp
from tests.support import Kit

RULES = """# Setting up

Take **five** cards :anchor: and see [](#the-turn), or [the site](https://example.org/a?b=1&c=2).

3. First
   - Inner
4. Second

> A tip.

| Card | Copies | A | B | C | D | E |
|---|--:|---|---|---|---|---|
| Pepper | 6 | Incomprehensibly | Incomprehensibly | Incomprehensibly | Wide | Table |

# The turn

Say `<script>alert(1)</script>` or &lt;img src=x onerror=alert(1)&gt; <javascript:alert(1)>

```figure
size: 170x40
caption: A "card" & <more
draw: [{piece: "cargo:pepper"}]
```

Last words.
"""


@pytest.fixture
def kit(harbour):
    harbour.write("rules.md", RULES)
    harbour.write("locales/fr.po", 'msgid "The turn"\nmsgstr "Le tour"\n')
    assert pnp.build(harbour.path, harbour.output).ok
    return Kit(harbour.output / "harbour/en-a4")


@pytest.fixture
def phone(browser):
    page = browser.new_page(viewport={"width": 390, "height": 800})
    asked, errors = [], []
    page.on("request", lambda request: asked.append(request.url))
    page.on("console", lambda message: errors.append(message.text))
    yield page
    assert errors == []
    assert all(url.startswith("data:") or url.partition("#")[0].endswith(".html") for url in asked)
    assert page.evaluate("document.documentElement.scrollWidth") <= 390


def opened(phone, kit):
    phone.goto(kit.file("rules").with_suffix(".html").as_uri())
    return phone


def test_a_screen_reader_finds_its_parts(phone, kit):
    main = opened(phone, kit).get_by_role("main")
    assert main.get_by_role("heading", level=2).all_text_contents() == ["Setting up", "The turn"]
    assert main.locator("ol[start='3'] > li > ul > li").all_text_contents() == ["Inner"]
    assert main.get_by_role("columnheader").all_text_contents()[:2] == ["Card", "Copies"]
    assert main.get_by_role("blockquote").text_content() == "A tip."
    assert main.get_by_role("img", name="anchor").count() == 1
    assert main.locator("figure > svg").get_attribute("aria-label") == 'A "card" & <more'
    assert phone.locator("html").get_attribute("lang") == "en"


def test_its_contents_links_and_language_switch_lead_somewhere(phone, kit):
    opened(phone, kit).get_by_role("link", name="section “The turn”").click()
    assert phone.locator(":target").text_content() == "The turn"
    assert phone.get_by_role("link", name="the site").get_attribute("href") == "https://example.org/a?b=1&c=2"
    phone.get_by_role("link", name="Français").click()
    phone.get_by_role("navigation", name="Sommaire").get_by_role("link", name="Le tour").click()
    assert phone.locator(":target").text_content() == "Le tour"


def test_users_text_stays_text(phone, kit):
    text = opened(phone, kit).get_by_role("main").text_content()
    assert "<script>alert(1)</script> or <img src=x onerror=alert(1)>" in text
    assert phone.locator("script, img, [href^=javascript]").count() == 0


def test_a_bundled_games_page_fits_a_phone_and_draws_its_figures(phone, vesuvio):
    figures = opened(phone, vesuvio["fr-a4"]).locator("main > figure > svg")
    assert figures.count() > 8
    assert phone.evaluate(
        "[...document.querySelectorAll('use')].every(use => document.getElementById(use.href.baseVal.slice(1)))"
    )
    assert phone.get_by_role("link", name="English").count() == 0  # that build had one language


def test_a_page_from_right_to_left(phone, tmp_path):
    (tmp_path / "rules.md").write_text("---\nlang: he\n---\n# הכנה\n\nכל שחקן מושך קלף.\n", "utf-8")
    page = next(
        path
        for path in pnp.build(tmp_path / "rules.md", tmp_path / "out").files
        if "-rules-" in path.name and path.suffix == ".html"
    )
    phone.goto(page.as_uri())
    assert phone.locator("html").get_attribute("dir") == "rtl"


def outline(element):
    inner = " ".join(outline(kid) for kid in element.K if kid.Type == "/StructElem")
    return str(element.S)[1:] + (f"({inner})" if inner else "")


def test_the_pdf_has_tags_in_reading_order(kit):
    with pikepdf.open(kit.file("rules")) as pdf:
        assert pdf.Root.MarkInfo.Marked is True
        document = pdf.Root.StructTreeRoot.K
        assert outline(document) == (
            "Document(Figure H1 P L(LI(LBody(P L(LI(LBody(P))))) LI(LBody(P))) BlockQuote(P) "
            f"Table(TR({' '.join(['TH'] * 7)}) TR({' '.join(['TD'] * 7)})) H1 P Div(Figure Caption) P)"
        )
        assert str(document.K[-2].K[0].Alt) == 'A "card" & <more'


def test_every_mark_of_a_page_is_tagged_or_an_artifact(vesuvio):
    with pikepdf.open(vesuvio["fr-a4"].file("rules")) as pdf:
        owners = pdf.Root.StructTreeRoot.ParentTree.Nums
        for page in pdf.pages:
            depth, marked = 0, []
            for operands, operator in pikepdf.parse_content_stream(page):
                name = str(operator)
                depth += (name in ("BDC", "BMC")) - (name == "EMC")
                marked += [operands[1].MCID] if name == "BDC" and "/MCID" in operands[1] else []
                assert depth or name not in ("TJ", "Do", "f", "S", "B", "sh")
            assert (depth, marked) == (0, list(range(len(owners[2 * page.StructParents + 1]))))
            for number, owner in enumerate(owners[2 * page.StructParents + 1]):
                assert any(kid.get("/MCID") == number and kid.Pg.objgen == page.objgen for kid in owner.K)
