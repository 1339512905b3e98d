"""Damaged text, for parsers."""

ODD = '0123456789mpsz[]{}@+-.,:" \\\n\0万五中碰İß²٣\u202e\ud800🀄'


def mutate(text, random):
    """The text after one to three cuts, insertions, replacements or repeats."""
    for _ in range(random.randint(1, 3)):
        start = random.randint(0, len(text))
        end = start + random.choice([0, 1, 1, 1, 2, 8])
        middle = random.choice(["", random.choice(ODD), random.choice(text or ODD), text[start:end] * 2])
        text = text[:start] + middle + text[end:]
    return text


VALUES = [
    None,
    True,
    -1,
    0,
    1,
    2,
    3,
    4,
    10**30,
    1.5,
    "",
    "5m",
    "7z",
    "kong",
    "deal",
    "first",
    "win",
    [],
    [[]],
    {},
]


def mutate_json(value, random):
    """A copy in which one part is changed, dropped, or swapped with another."""
    if isinstance(value, str) and random.random() < 0.7:
        return mutate(value, random)
    if not isinstance(value, dict | list) or not value or random.random() < 0.05:
        return random.choice(VALUES)
    copy = value.copy()
    key, other = random.choices(list(copy) if isinstance(copy, dict) else range(len(copy)), k=2)
    match random.randrange(8):
        case 0:
            del copy[key]
        case 1:
            copy[key], copy[other] = copy[other], copy[key]
        case _:
            copy[key] = mutate_json(copy[key], random)
    return copy
