"""Requests checked against Discord's OpenAPI file, which is no part of this project."""

import json
from pathlib import Path

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match


class Schema:
    def __init__(self, path):
        self._document = json.loads(Path(path).read_text(encoding="utf-8"))
        # Discord reads ids given as numbers too, and discord.py gives them so.
        self._document["components"]["schemas"]["SnowflakeType"]["type"] = ["string", "integer"]
        self._validator = Draft202012Validator(self._document)

    def complaints(self, call):
        method, path = call.route.split()
        operation = self._document["paths"].get(path, {}).get(method.lower())
        if operation is None:
            yield "the schema has no such route"
            return
        known = {parameter["name"] for parameter in operation.get("parameters", ())}
        for name in call.query.keys() - known:
            yield f"the schema has no query parameter {name}"
        bodies = operation.get("requestBody", {}).get("content", {})
        if call.uploads and "multipart/form-data" not in bodies:
            yield "the schema takes no files"
        if "application/json" in bodies:
            # A form's payload_json is held to the schema of a plain JSON body.
            validator = self._validator.evolve(schema=bodies["application/json"]["schema"])
            for error in validator.iter_errors(call.payload):
                cause = _deepest(error)
                yield f"{cause.json_path}: {cause.message:.300}"
        elif call.payload:
            yield "the schema takes no body"


def _deepest(error):
    """Of a union's failures, the one in the branch that was meant: the branch whose `type` fits."""
    if not error.context:
        return error
    unmeant = {each.relative_schema_path[0] for each in error.context if list(each.relative_path) == ["type"]}
    meant = [_deepest(each) for each in error.context if each.relative_schema_path[0] not in unmeant]
    return max(meant, key=lambda each: len(each.absolute_path), default=None) or best_match([error])
