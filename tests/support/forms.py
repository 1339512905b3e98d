"""A form as a person's client submits it."""

from tests.support import limits


def shown_values(form):
    """By field: a string for a text input or radio buttons, and otherwise a list."""
    return {label["component"]["custom_id"]: _shown(label["component"]) for label in form["components"]}


def filled_in(form, values):
    """`shown_values` with these changes, if the client would allow them."""
    given = shown_values(form)
    assert values.keys() <= given.keys(), f"the form has only {list(given)}"
    for label in form["components"]:
        control = label["component"]
        name = control["custom_id"]
        value = values.get(name, given[name])
        picked = list(value) if isinstance(value, list | tuple) else [value] if value else []
        assert picked or not control.get("required", True), f"{name} is required"
        if control["type"] == limits.TEXT_INPUT:
            assert len(value) <= control.get("max_length", 4000), f"{name} is too long"
        else:
            assert len(picked) <= control.get("max_values", 1), f"too many for {name}"
        if "options" in control:
            offered = {option["value"] for option in control["options"]}
            assert offered.issuperset(picked), f"{picked} are not all among {offered}"
        given[name] = picked if isinstance(given[name], list) else value
    return given


def _shown(control):
    if control["type"] == limits.TEXT_INPUT:
        return control.get("value", "")
    chosen = [option["value"] for option in control.get("options", ()) if option.get("default")]
    if control["type"] == limits.RADIOS:
        return chosen[0] if chosen else None
    return chosen or [each["id"] for each in control.get("default_values", ())]
