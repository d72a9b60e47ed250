"""The weakest and the strongest party that generated fights are measured with, and the sample party between them."""

_CLASSES = ("samurai", "ronin", "archer", "shinobi", "esoteric monk", "onmyoji")
_COHORTS = ("infantry", "cavalry", "archers", "mystics", "infantry", "siege")
_NAMES = ("Aki", "Ben", "Chie", "Dai", "Emi", "Fumi")
_NOVICE = {"courage": 1, "finesse": 1, "armour": "light", "skills": {"weapon": "novice"}}
_MASTER = {"courage": 3, "finesse": 2, "physique": 3, "wisdom": 2, "skills": {"weapon": "master"}}

PARTIES = {
    "konsei": {
        "two novices": [
            {"name": "Taro", "template": "samurai", **_NOVICE},
            {"name": "Hana", "template": "archer", **_NOVICE},
        ],
        "the sample party": None,
        "six masters": [
            {"name": name, "template": kind, **_MASTER, **({"attack": 5} if kind == "onmyoji" else {})}
            for name, kind in zip(_NAMES, _CLASSES, strict=True)
        ],
    },
    "l5r": {
        "two novices": [
            {"name": "Taro", "template": "sergeant", "cohort": "infantry"},
            {"name": "Hana", "template": "headman", "cohort": "archers"},
        ],
        "the sample party": None,
        "six masters": [
            {"name": name, "template": "general", "cohort": cohort}
            for name, cohort in zip(_NAMES, _COHORTS, strict=True)
        ],
    },
}
