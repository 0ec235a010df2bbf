import os
import subprocess
import sys
import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parents[1]


def test_the_wheel_builds_a_bundled_game_away_from_the_checkout(tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
    script = "import pnp, pnp.bundled as b; print(b.TEMPLATES, pnp.build('vesuvio', lang='fr').findings)"
    environment = {**os.environ, "PYTHONPATH": str(tmp_path / "site")}
    run = subprocess.run(
        [sys.executable, "-c", script], cwd=tmp_path, env=environment, capture_output=True, text=True
    )
    assert run.stdout.strip() == f"{tmp_path.resolve() / 'site/pnp/_bundled/templates'} ()", run.stderr
    assert (tmp_path / "build/vesuvio/fr-a4/vesuvio-cards-fr-a4.pdf").is_file()
