"""The Voilà server behind `zonekit app`: on loopback, with a token, and with one kernel that outlives each page."""

from __future__ import annotations

import asyncio
import logging
import os
import secrets
import threading
import webbrowser
from pathlib import Path
from typing import Any

from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from traitlets.config import Config
from voila.app import Voila

from zonekit.cli.kernel import OnlyThisPython
from zonekit.model.includes import CAMPAIGN

_JUPYTER = Path(__file__).with_name("jupyter")


class _OneKernel(AsyncMappingKernelManager):
    """Voilà would give each load of the page a new kernel. With one for all, a reload finds the Designer as it was."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)  # type: ignore[no-untyped-call]
        self._starting, self._is_stopping = asyncio.Lock(), False

    def cwd_for_path(self, path: str, **_: Any) -> str:
        return os.environ[CAMPAIGN]

    async def start_kernel(self, **options: Any) -> str:  # type: ignore[override]
        options["extra_arguments"] = ["--log-level=ERROR"]
        async with self._starting:
            return next(iter(self.list_kernel_ids()), None) or await super().start_kernel(**options)

    async def shutdown_kernel(self, *arguments: Any, **options: Any) -> None:  # type: ignore[override]
        """A page asks for this as it closes."""
        if self._is_stopping:
            await super().shutdown_kernel(*arguments, **options)  # type: ignore[no-untyped-call]

    async def shutdown_all(self, now: bool = False) -> None:  # type: ignore[override]
        self._is_stopping = True
        await super().shutdown_all(now)


class _App(Voila):  # type: ignore[misc]
    wants_browser = True
    port_asked = 0

    def init_settings(self) -> Any:
        """Jupyter's login page would tell a GM with an old tab to run commands that do not apply."""
        settings = super().init_settings()
        settings["jinja2_env"].loader.searchpath.insert(0, str(_JUPYTER / "voila"))
        return settings

    def launch_browser(self) -> None:
        """Voilà calls this once it is listening. Its own would leave the token out."""
        address = f"{self.connection_url}?token={self.token}"
        print(f"The Designer is at {address}", flush=True)
        print(f"Your work is saved in {os.environ[CAMPAIGN]}. To stop, press Ctrl+C here.", flush=True)
        if self.port != self.port_asked:
            twice = "If that is another zonekit app on this folder, stop one, or each will save over the other."
            print(f"Port {self.port_asked} was busy. {twice}", flush=True)
        if self.wants_browser:
            # By way of a private file, since any user of the machine can read a browser's command line.
            door = Path(self.connection_dir, "open.html")
            door.write_text(f'<meta http-equiv="refresh" content="0;url={address}">', encoding="utf-8")
            threading.Thread(target=webbrowser.open, args=[door.as_uri(), 1], daemon=True).start()


def serve(campaign: Path, port: int, *, open_browser: bool, dark: bool) -> None:
    os.environ[CAMPAIGN] = str(campaign)
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, (str(_JUPYTER), os.environ.get("JUPYTER_PATH"))))
    voila: dict[str, object] = {
        "template": "zonekit",
        "theme": "dark" if dark else "light",
        "show_tracebacks": True,
        "file_allowlist": [],
        "multi_kernel_manager_class": _OneKernel,
        "kernel_spec_manager_class": OnlyThisPython,
    }
    app = _App(
        config=Config(VoilaConfiguration=Config(voila)),
        config_file_paths=[str(_JUPYTER)],  # none of the machine's, which might open it to the network
        notebook_path=str(_JUPYTER / "app.ipynb"),
        ip="127.0.0.1",
        port=port,
        token=secrets.token_hex(24),
        tornado_settings={"allow_remote_access": False},
        log_level="ERROR",
    )
    logging.getLogger("tornado").setLevel(logging.ERROR)  # a GM would take its remarks for faults
    app.wants_browser, app.port_asked = open_browser, port
    app.initialize([])
    app.start()
