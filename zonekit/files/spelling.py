"""Whether text that was read in a guessed encoding is spelt like a real language."""

from __future__ import annotations

import re

_CONSONANT = "[b-df-hj-np-tv-z]"
# What other encodings look like as Windows-1252, and Western words do not.
_GARBLED = re.compile(
    rf"""[^\x00-\x7f–—]{{4}} | [‚ƒ‡ˆ‰˜] | [Â-Å][¡-¿] | â€ | ^[°-×][¡-þ]$  # another script, or UTF-8
    | [^\W\d][€„†‹“”™›¡-©¬®¯±³¶¸¹¼-¿][a-zà-ÿ] | [a-z]{{2}}[‹§¹³¾¿] | ^[£¥ª®¯][a-zà-ÿ]  # Bj¿rn, Micha³, £ukasz
    | [a-z]{{2}}[À-ÖØ-Þ] | [a-z][ŠŒŽŸÕ] | [A-Z][ŠŒŽŸÕ][A-Z]?[a-z] | ^[ÒÔ].*[ÓÕ]  # Mac Roman: RenŽ, MŸller, ÒRedÓ
    | [Œœ](?![uidUID]) | (?i:{_CONSONANT})[šž]{_CONSONANT} | [^\W\d]—[lnsz]$ | [aeiou]–[aeo][sz]?$  # Bjšrn, Ram—n
    | ø[aáíì] | iø[ie] | [Èè][aeouáí] | [aáí]è$ | [vVpP]ì[a-zø] | nìk | [šŠ]tì  # Windows-1250: Dvoøák, Vìra
    | [a-z]ñ(?![a-zà-ÿ]) | ñ[cs] | i[æè]$ | [^\W\d]º[a-z]  # Toruñ, Mariæ
    """,
    re.VERBOSE,
)
# Western words may have these, but they are as likely to be Mac Roman or Windows-1250.
_UNUSUAL = re.compile(
    rf"""[a-zà-ÿ][À-ÖØ-Þ] | [à-ÿ][A-Z] | [ŠŒŽžŸ](?![^\W\d]{{2}}) | ^[ÐÑÒÔÕ]  # capitals out of place
    | ^[çêî](?!t)(?:u|{_CONSONANT}|$) | {_CONSONANT}š  # Mac Roman: çlvarez, Lidingš
    | [ìòùÈÌÙÏÝ][^\W\d] | è(?![a-z]{{1,3}}es?\b|s?\b) | ø[eiou] | [aeiou][øæ] | [nz]ì | ouò  # Czech, Croatian
    | ê[bdgkz] | iêc | æe | õ(?!e) | [zZ]û | û[cz] | ã(?![oe]) | [a-z]þ | ý[a-z]  # Polish, Hungarian, Romanian
    """,
    re.VERBOSE,
)
# Signs where Western text has them.
_PUNCTUATION = re.compile(
    r"""^(?:[“‘„«»¿¡](?=[^\W\d¼-¾]{2})|[…—–•](?=[A-Z][a-z]))  # before a word
    | (?:(?<=[a-zA-Zà-ÿ.!?])…?[”“»«®²°]|…|(?<=s)’)(?=[.!?]*$)  # after it
    | (?<=\w\w)(?:…|[—–’´](?=[A-Z])|—(?=(?:an?|and|but|i[ft]|not?|or|the)\b))  # between two words
    | (?<=[A-Z])[’´](?=[A-ZÀ-Ý][a-z])  # O’Neil
    | [’´](?=(?:s|t|d|m|ll|re|ve)\b) | (?<=\b[cdjlmnstCJLOS])’ | (?<=qu)’  # it’s, l’été
    """,
    re.VERBOSE,
)
_SIGN = re.compile(r"[^\x00-\x7fÀ-ÖØ-öø-ÿŠšŒœŽžŸ]")
_LETTER = re.compile(r"[@-~À-ÖØ-öø-ÿŠšŒœŽžŸ]")  # with the ASCII signs that can end a Japanese letter

# A Western letter and the byte after it can pass for a Japanese one, which is then stuck to the rest of its word.
_STUCK = re.compile(
    r"(?<=[A-Za-z])[^\x00-\x7f]{1,3}(?![^\x00-\x7f])|(?<![^\x00-\x7f])[^\x00-\x7f]{1,2}(?=[a-z]|[A-Z]{2})"
)
# Chinese and half-width katakana can pass for Korean, but for syllables that are seldom used.
_USUAL_KOREAN = frozenset(
    "가각간갈감갑강같개객거건걸검것게격견결경계고곡곤골공과관광괴교구국군굴궁권귀규균그극근글금급기길김까깨꽃끝나난날남낭내"
    "너넘네녀년노녹놈농누눈는늘늪능니님다단달담답당대더덕던데도독돌동되된될두둑드든들등디때또라락란람랑래략량러레려력련렬령"
    "례로록론롱료룡루류륜르른를름리린림립마막만많말망맹머먹면명모목몬몽묘무문물미민바박반받발밤방배백버번벌범법벽변별병보복"
    "본봉부북분불브비빈빛사산살삼상새색생서석선설섬섭성세소속손솔송수숙순술숲스습승시식신실심십쌍씨아악안않알암압앞애야약양"
    "어언얼엄업없었에여역연열염엽영예오옥온와완왕외요용우욱운울웅원월위유육윤율은을음읍의이익인일임입있자작잔장재저적전절점"
    "정제조족존졸종좌주죽준중즈지직진질집차찬참창채책처척천철첫청체초촌총최추축춘출충측치친칠침카칼코크큰키타탁탈탑태택터토"
    "통투트특티파판패편평포폭표풍프피필하학한할함합항해했행향허헌험혁현혈협형혜호혼홍화확환활황회효후훈휘흑흥희히힘"
)


def is_garbled(word: str) -> bool:
    return bool(_GARBLED.search(word))


def is_western(word: str) -> bool:
    """Its accents are where Western languages have them, and its signs stand apart from its letters or are quotes."""
    bare = _PUNCTUATION.sub(" ", word)
    return not (is_garbled(word) or any(_is_jumbled(part) or _UNUSUAL.search(part) for part in bare.split()))


def _is_jumbled(part: str) -> bool:
    signs = set(_SIGN.findall(part))
    return len(signs) > 1 or bool(signs and _LETTER.search(part))


def is_japanese(text: str) -> bool:
    """In Shift JIS, kana and the usual kanji begin with bytes that Korean and Chinese text hardly uses."""
    usual = sum(b"\x81" <= letter.encode("cp932") < b"\xa0" for letter in _STUCK.sub("", text))
    return 2 * usual >= len(beyond_ascii(text)) and not re.search("[\x80\ue000-\uf8ff]", text)


def is_korean(text: str) -> bool:
    usual = sum(letter in _USUAL_KOREAN for letter in _STUCK.sub("", text))
    return usual >= max(2, 0.7 * len(beyond_ascii(text)))


def beyond_ascii(text: str) -> str:
    return re.sub(r"[\x00-\x7f]+", "", text)
