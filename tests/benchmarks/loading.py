"""How loading and saving grow with an encounter's size, and how soon a file over a limit is refused.

Run: python -m tests.benchmarks.loading (on Linux or macOS, since it caps its own memory at 1 GB)
"""

import resource
import tempfile
import time
from pathlib import Path

import zonekit as zk


def encounter(zones, units):
    sides = ("allies", "enemies")
    return "\n".join(
        [
            "zones:",
            *(f"  - {{name: Zone {n}, gimmicks: [forest]}}" for n in range(zones)),
            "links:",
            *(f"  - Zone {n} -- Zone {n + 1}" for n in range(zones - 1)),
            "units:",
            *(
                f"  - {{name: Unit {n}, rank: elite, side: {sides[n % 2]}, zone: Zone {n % zones}}}"
                for n in range(units)
            ),
        ]
    )


OVER = {
    "3 MB": "#" * 3_000_000,
    "301 zones": encounter(301, 12),
    "1,001 units": encounter(8, 1001),
    "900,000 values": "zones: [" + "a," * 900_000 + "]",
    "a million levels": "[" * 1_000_000,
    "a billion by aliases": "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 10}]\n" for n in range(9)),
}


def seconds(work, *arguments):
    times = []
    for _ in range(3):
        began = time.process_time()
        work(*arguments)
        times.append(time.process_time() - began)
    return min(times)


def main():
    resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
    with tempfile.TemporaryDirectory() as folder:
        file, copy = Path(folder, "a.yaml"), Path(folder, "b.yaml")
        for size in ((8, 12), (80, 120), (300, 1000)):
            file.write_text(encounter(*size), encoding="utf-8")
            copy.unlink(missing_ok=True)
            loaded = zk.load(file)
            load = seconds(zk.load, file)
            edit = seconds(lambda before: before.with_zone("Zone 1", name="Keep"), loaded)
            save = seconds(zk.save, loaded, copy)
            print(f"{size[0]} zones, {size[1]} units: load {load:.3f} s, rename {edit:.3f} s, save {save:.3f} s")
        for name, text in OVER.items():
            file.write_text(text, encoding="utf-8")
            assert "limit" in zk.check(file).errors[0].message
            print(f"{name}: refused in {seconds(zk.check, file):.2f} s")


if __name__ == "__main__":
    main()
