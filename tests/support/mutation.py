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
