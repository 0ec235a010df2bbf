import io
import json
import os
import shutil
import subprocess
import sys
from xml.etree import ElementTree

import pikepdf
import pytest
from PIL import Image

from pnp.write.svg import svg_bytes
from tests.support import colour_at, difference, pdf_page, picture, snapshot, svg_picture

LAYOUTS = {
    "shapes": """
- {rect: teal, inset: 3, radius: 4, stroke: black 50%, stroke_width: 2}
- {polygon: gold, points: 5, inner: 0.4, width: 30, rotate: 20}
- {line: [[5, 35], [30, 5], [55, 35]], smooth: true, arrow: both, stroke_width: 1.5, dash: [3, 3]}""",
    "short forms of curves, dots and repeated shapes": """
- {path: M2 20Q8 0 14 20T26 20T38 20L38 20C40 30 46 30 48 20S56 10 58 20Z, fill: teal}
- {path: M5 35L5 35M15 35L15 35, stroke: red, stroke_width: 6}
- {for: n in range(4), group: [{circle: '{{ "gold" if n < 3 else "navy" }}', box: [30, 28, 10, 10]}], rotate: "{{ 90 * n }}"}""",
    "gradients": """
- rect: {linear: [red, yellow, blue], stops: [0.2, 0.3, 1], angle: 30}
- {ellipse: {radial: [white, white 0%]}, inset: 4}""",
    "opacity and clipping": """
- rect: yellow
- {opacity: 0.5, clip: circle, group: [{rect: blue}, {rect: red, width: 20}]}""",
    "text": '- {text: "AVATAR **bold** *it* :anchor:", size: 24, halo: orange, inset: 3, align: centre}',
}


@pytest.mark.parametrize("name", LAYOUTS)
def test_pdf_and_svg_render_alike(sketch, name):
    scene = sketch(LAYOUTS[name]).face()
    printed = picture(pdf_page(scene), 10)
    assert difference(printed, Image.new("RGB", printed.size, "white")) > 0.05
    assert difference(printed, svg_picture(svg_bytes(scene, "", "en"), printed.size)) < 0.002


def test_copies_keep_their_gradients_and_opacity(sketch):
    """Copies are stored once, as a form, which is where ReportLab's own canvas loses both."""
    kit = sketch("[{rect: {linear: [red, red]}}, {rect: blue 50%}]", "[{name: One, qty: 3}]").build()
    assert colour_at(picture(kit.pages("sheets")[0]), 105, 148) == pytest.approx((127, 0, 128), abs=2)


def test_a_faded_group_is_faded_as_one(sketch):
    page = sketch("- {opacity: 0.5, group: [{rect: blue}, {rect: red}]}").page()
    assert colour_at(picture(page), 30, 20) == pytest.approx((255, 127, 127), abs=2)


@pytest.mark.parametrize(
    ("suffix", "mode"), [("png", "RGBA"), ("png", "P"), ("jpeg", "RGB"), ("jpeg", "CMYK")]
)
def test_pictures_print_the_right_way_up(sketch, suffix, mode):
    image, file = Image.new("RGB", (600, 400), "blue"), io.BytesIO()
    image.paste("red", (0, 0, 300, 200))
    image.convert(mode).save(file, suffix)
    scene = sketch(f"- art: a.{suffix}", **{f"a_{suffix}": file.getvalue()}).face()
    for printed in (picture(pdf_page(scene)), svg_picture(svg_bytes(scene, "", "en"), (240, 160))):
        assert colour_at(printed, 10, 10) == pytest.approx((255, 0, 0), abs=12)
        assert colour_at(printed, 10, 30) == pytest.approx((0, 0, 255), abs=12)


def test_users_text_stays_text_in_every_format(harbour):
    nasty = '<script>"a"</script> & (b) \\ {{ 7*7 }}'
    harbour.edit("game.yaml", "title: Harbour Race", f"title: '{nasty}'")
    kit = harbour.build(format="pdf,svg,html")
    assert kit.manifest["title"] == nasty
    with pikepdf.open(kit.file("cards")) as pdf:
        assert str(pdf.docinfo.Title) == f"{nasty} · Cards"
    svg = ElementTree.parse(kit.path / "svg/harbour-rules-en-a4-02.svg")
    assert f"{nasty} · Rules" in [element.get("aria-label") for element in svg.iter()]
    assert "<script>" not in (harbour.output / "index.html").read_text(encoding="utf-8")


def test_an_svg_board_is_true_size(harbour):
    root = ElementTree.parse(harbour.build(format="svg").path / "svg/harbour-sea-en.svg").getroot()
    assert (root.get("width"), root.get("height"), root.get("viewBox")) == ("304mm", "252mm", "0 0 304 252")


def test_the_same_game_gives_the_same_bytes_whatever_the_folder_time_locale_or_hash_seed(harbour, tmp_path):
    harbour.edit("game.yaml", "  dice:", "  d12: {kind: die, sides: 12}\n  dice:")
    harbour.edit("cargo.csv", "Pepper", "Épice")
    for seed, locale, zone in (("1", "C.UTF-8", "UTC"), ("2", "C", "Pacific/Auckland")):
        game = shutil.copytree(harbour.path, tmp_path / seed / "harbour", copy_function=shutil.copy)
        settings = {
            "PYTHONHASHSEED": seed,
            "LC_ALL": locale,
            "TZ": zone,
            "SOURCE_DATE_EPOCH": seed * 9,
            "PYTHONUTF8": "0",
        }
        for options in (
            ["build", "--format", "pdf,svg,html"],
            ["build", "--ink", "low"],
            ["export", "--to", "mpc"],
        ):
            command = [sys.executable, "-m", "pnp", *options, game, "-o", tmp_path / seed / "build"]
            subprocess.run(command, env={**os.environ, **settings}, check=True, capture_output=True)
    assert snapshot(tmp_path / "1") == snapshot(tmp_path / "2")


def test_the_manifest_lists_items_cells_and_pieces(harbour):
    manifest = harbour.build().manifest
    cargo, sea, *_ = manifest["components"]
    assert [manifest[key] for key in ("format", "game", "lang", "paper")] == [1, "harbour", "en", "a4"]
    assert [cargo[key] for key in ("id", "kind", "total", "size_mm")] == ["cargo", "deck", 20, [63.5, 88.9]]
    assert cargo["items"][1]["fields"] == {
        "name": "Saffron",
        "type": "spice",
        "cost": "4",
        "text": "Gain 2 :anchor: if you land first.",
    }
    assert sea["items"][7]["fields"] == {"terrain": "land", "row": "2", "column": "2"}
    cards = next(entry for entry in manifest["files"] if entry["role"] == "cards")
    assert cards["pieces"][0] == {
        "component": "cargo",
        "item": "pepper",
        "side": "front",
        "page": 1,
        "box_mm": [9.75, 15.15, 63.5, 88.9],
    }


def test_a_digest_changes_with_its_items_look_and_with_nothing_else(harbour):
    def digests():
        return [item["digest"] for item in harbour.build().manifest["components"][0]["items"]]

    before = digests()
    harbour.edit("cargo.csv", "Keep it dry", "Keep it cool")
    assert [old == new for old, new in zip(before, digests(), strict=True)] == [True, True, False]


def test_the_index_links_every_kit_with_thumbnails(harbour):
    harbour.write("../build/other/thing/manifest.json", json.dumps({"name": "not ours"}))
    damaged = {
        **harbour.build().manifest,
        "files": [{"path": "a.pdf", "title": "", "pages": [], "backs": []}],
    }
    harbour.write("../build/other/damaged/manifest.json", json.dumps(damaged))
    harbour.build(format="pdf,html")
    harbour.build(format="pdf,html", paper="letter")
    page = (harbour.output / "index.html").read_text(encoding="utf-8")
    for paper in ("a4", "letter"):
        thumbnail = f"harbour/en-{paper}/thumbnails/harbour-cards-en-{paper}.png"
        assert f'href="harbour/en-{paper}/harbour-cards-en-{paper}.pdf"' in page
        assert f'src="{thumbnail}"' in page
        with Image.open(harbour.output / thumbnail) as image:
            assert image.convert("L").getextrema()[0] < 100
