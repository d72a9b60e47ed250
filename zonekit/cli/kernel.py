"""The kernel that `zonekit lab` offers."""

from jupyter_client.kernelspec import KernelSpecManager
from traitlets import default


class OnlyThisPython(KernelSpecManager):
    """A `python3` kernel that the machine has registered may be a Python without zonekit, so none is looked for."""

    @default("kernel_dirs")
    def _no_folders(self) -> list[str]:
        return []
