"""Building HTML. Whatever a user wrote goes through `escape`."""

from collections.abc import Iterable

_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;"})


def escape(text: object) -> str:
    return str(text).translate(_ESCAPES)


def icon(name: str) -> str:
    """One of the symbols in index.html."""
    return f'<svg class="icon" aria-hidden="true"><use href="#i-{name}"/></svg>'


def button(label: str, intent: str, value: object = "", *, style: str = "", sign: str = "") -> str:
    """A press reaches the open dialog's action of that name, or else the table's."""
    return (
        f'<button type="button" class="button {style}" data-intent="{intent}" '
        f'data-value="{escape(value)}">{icon(sign) if sign else ""}{escape(label)}</button>'
    )


def options(choices: Iterable[tuple[object, str]]) -> str:
    return "".join(f'<option value="{escape(v)}">{escape(label)}</option>' for v, label in choices)


def field(name: str, label: str, sentence: str, control: str, *, style: str = "") -> str:
    """A labelled control. `control` has {attributes} where its id, name and description go."""
    key = name.replace(":", "-")
    attributes = f'id="{key}" name="{name.rpartition(":")[2]}" aria-describedby="{key}-about"'
    return (
        f'<div class="field {style}"><label for="{key}">{escape(label)}</label>'
        f'<small id="{key}-about">{escape(sentence)}</small>'
        f"{control.replace('{attributes}', attributes)}</div>"
    )


def switch(name: str, label: str, sentence: str) -> str:
    control = '<input type="checkbox" role="switch" {attributes}>'
    return field(name, label, sentence, control, style="is-switch")


def select(name: str, label: str, sentence: str, choices: Iterable[tuple[object, str]]) -> str:
    return field(name, label, sentence, f"<select {{attributes}}>{options(choices)}</select>")


def chips(name: str, legend: str, choices: Iterable[tuple[object, str]], style: str = "") -> str:
    """Radio buttons. Each choice is a value and the markup of its label."""
    items = "".join(
        f'<label class="chip"><input type="radio" name="{name}" value="{value}">'
        f'<span class="{style}">{label}</span></label>'
        for value, label in choices
    )
    return (
        f'<fieldset class="field is-wide"><legend>{escape(legend)}</legend>'
        f'<div class="chips" data-of="{style}">{items}</div></fieldset>'
    )


def figures(pairs: Iterable[tuple[str, object]]) -> str:
    items = "".join(f"<div><dt>{escape(k)}</dt><dd>{escape(v)}</dd></div>" for k, v in pairs)
    return f'<dl class="figures">{items}</dl>'
