"""Why a link is refused, in words for whoever was sent it."""

from war.engine.errors import WarError, quoted
from war.link.keys import KEYS
from war.text import one_of, say


class LinkError(WarError):
    """A link that cannot be opened as the game that it was meant to be."""


def cut_short() -> LinkError:
    return LinkError(
        say("This link was cut short or changed on its way. Ask for it again, and copy all of it.")
    )


def mistake(cause: object) -> LinkError:
    # Translators: {cause} is a whole sentence. The keys that it names, such as seed, stay as typed.
    return LinkError(say("This link has a mistake: {cause}", cause=cause))


def unknown_key(key: str) -> LinkError:
    near = [known for known in KEYS if len(known) > 1 and _is_near(key[:40], known)]
    unknown = say("This link has an unknown setting, {key}.", key=quoted(key))
    if near:
        return LinkError(f"{unknown} {say('Did you mean {keys}?', keys=one_of(near[:3]))}")
    return LinkError(f"{unknown} {say('Check its spelling.')}")


def past_the_end(asked: int, played: int) -> LinkError:
    """The error for a round past the game's end, which only replaying the link can find."""
    return mistake(
        say(
            "it asks for round {asked}, but that game ends after round {played}.",
            asked=asked,
            played=played,
        )
    )


def _is_near(typed: str, known: str) -> bool:
    """Whether a key is one letter's slip from another, or is the first word of a longer one."""
    return bool(_shortened(typed) & _shortened(known)) or known.startswith(f"{typed}_")


def _shortened(word: str) -> set[str]:
    return {word[:place] + word[place + 1 :] for place in range(len(word) + 1)}
