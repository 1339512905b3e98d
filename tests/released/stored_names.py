"""The names and positions under which a type is stored."""

from msgspec import inspect


def stored_names(*roots):
    """Every struct and enum that the types can hold, by where it is found: no class name is relied on."""
    found = {}
    for name, root in roots:
        _walk(inspect.type_info(root), name, found)
    return found


def _walk(info, path, found):
    if isinstance(info, inspect.StructType):
        path += f"[{info.tag_field}={info.tag}]" if info.tag else ""
        names = [field.encode_name for field in info.fields]
        found[path] = [f"{place}:{name}" for place, name in enumerate(names)] if info.array_like else names
        for field in info.fields:
            _walk(field.type, f"{path}.{field.encode_name}", found)
    elif isinstance(info, inspect.EnumType):
        found[path] = [member.value for member in info.cls]
    for attribute in ("type", "item_type", "value_type"):
        if inner := getattr(info, attribute, None):
            _walk(inner, path, found)
    for inner in (*getattr(info, "types", ()), *getattr(info, "item_types", ())):
        _walk(inner, path, found)
