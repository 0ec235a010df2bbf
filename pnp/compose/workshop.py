"""What a drawing needs from the studio that asked for it."""

from dataclasses import dataclass
from typing import Protocol

from pnp.compose.lettering import Lettering
from pnp.compose.reuse import Reuse
from pnp.findings import Place, Report
from pnp.model.layout import Scope
from pnp.scene import Scene


@dataclass(frozen=True)
class Specimen:
    """A real piece, as a figure shows it, and the names that a drawing over it may use."""

    scene: Scene
    names: Scope


class Workshop(Protocol):
    lettering: Lettering
    report: Report
    reuse: Reuse

    def specimen(self, name: str, side: str, named_at: Place) -> Specimen: ...
