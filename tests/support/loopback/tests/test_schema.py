import json

import aiohttp

from tests.support.loopback import Loopback

BODY = {
    "type": "object",
    "properties": {"content": {"maxLength": 3}, "id": {"$ref": "#/components/schemas/SnowflakeType"}},
}
FORMS = {
    kind: {"schema": {"$ref": "#/components/schemas/Body"}}
    for kind in ("application/json", "multipart/form-data")
}
DOCUMENT = {
    "paths": {"/channels/{channel_id}/messages": {"post": {"requestBody": {"content": FORMS}}}},
    "components": {"schemas": {"Body": BODY, "SnowflakeType": {"type": "string"}}},
}


async def test_json_and_forms_are_held_to_a_schema(tmp_path, monkeypatch):
    (tmp_path / "schema.json").write_text(json.dumps(DOCUMENT), encoding="utf-8")
    monkeypatch.setenv("DISCORD_OPENAPI", str(tmp_path / "schema.json"))
    async with (
        Loopback() as world,
        aiohttp.ClientSession(headers={"Authorization": f"Bot {world.token}"}) as http,
    ):
        url = f"{world.api_url}/channels/{world.add_user('Ann').dm.id}/messages"
        await http.post(url, json={"content": "ok", "id": 0})
        assert not world.complaints
        form = aiohttp.FormData({"payload_json": json.dumps({"content": "in a form"})}, quote_fields=False)
        form.add_field("files[0]", b"picture", filename="a.png")
        await http.post(url, data=form)
        await http.post(url, json={"content": "plain"}, params={"loud": "1"})
        await http.get(f"{world.api_url}/users/@me")
    expected = ("$.content: 'in a form'", "parameter loud", "$.content: 'plain'", "no such route")
    for words, complaint in zip(expected, world.complaints, strict=True):
        assert words in complaint
