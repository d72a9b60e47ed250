"""A replay as a cell's output. It is a whole page in a frame, so it steps wherever HTML shows, with no kernel."""

from __future__ import annotations

from dataclasses import dataclass
from html import escape

from zonekit.builders.resolve import Source, battle_of
from zonekit.draw.overlay import NOTHING
from zonekit.draw.styles import Style
from zonekit.draw.svg import escaped
from zonekit.handouts.documents import job_for
from zonekit.model.scene import Scene
from zonekit.model.words import counted
from zonekit.widgets.fallback import fallback

# A host that drops the frame, as an untrusted notebook does, drops this style too, and so shows what stands in for it.
_STYLE = "<style>.zk-replay > iframe ~ .zk-stand-in { display: none }</style>"
_FRAME = "display:block;box-sizing:border-box;width:100%;height:clamp(320px,82svh,700px);border:1px solid #8886"
_STAND_IN = "This replay cannot step here. In JupyterLab, run its cell again, or trust the notebook."


@dataclass(frozen=True, repr=False)
class Replay:
    """It holds only what its audience knows, and stays as it is when the battle goes on."""

    page: str
    last: Scene
    steps: int
    style: Style

    def _repr_html_(self) -> str:
        title, picture = escaped(self.last.title), fallback(self.last, NOTHING, self.style)
        caption = "The GM's copy, with secrets. " if self.last.audience == "gm" else ""
        if not self.steps:
            caption += "There is nothing to step through yet, so this is the opening position."
        # Its quotes are many, and an attribute in apostrophes can hold them as they are.
        page = escape(self.page, quote=False).replace("'", "&#39;")
        return (
            f'<div class="zk-replay">{_STYLE}'
            f'<iframe title="Replay: {title}" sandbox="allow-scripts" style="{_FRAME}" srcdoc=\'{page}\'></iframe>'
            f'<div class="zk-stand-in"><img alt="Map of {title}" '
            f'src="data:{picture.media_type};base64,{picture.content}"><p>{_STAND_IN}</p></div>'
            f"<small>{caption}</small></div>"
        )

    def __repr__(self) -> str:
        reader = "the GM" if self.last.audience == "gm" else "the players"
        return f"<Replay of {self.last.title!r} for {reader}: {counted(self.steps, 'step')}>"


def replay(battle: Source, audience: str = "players", *, style: str = "painted", theme: str = "colour") -> Replay:
    """A battle that a reader can step through, in a notebook and in any page that is made from it.

    `battle` may also be a Stepper, or a saved battle's file. It is told up to the step that it stands at.
    `audience="gm"` shows the secrets. `style` and `theme` are those of `export`.
    """
    job = job_for(battle_of(battle), "html", audience=audience, style=style, theme=theme)
    return Replay(job.render().decode("utf-8"), job.frames[-1].scene, len(job.frames) - 1, job.style_in_use)
