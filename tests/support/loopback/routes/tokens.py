"""Answers to interactions, and messages reached through an interaction's token."""

from tests.support.limits import check_form, check_message
from tests.support.loopback.interactions import ANSWER_SECONDS, AUTOCOMPLETE, COMMAND, COMPONENT, SUBMISSION
from tests.support.loopback.messages import LOADING
from tests.support.loopback.refusals import Refusal, require, require_limits
from tests.support.loopback.routes import writing

REPLY, THINK, DEFER, UPDATE, CHOICES, FORM = 4, 5, 6, 7, 8, 9
_ANSWERS = {
    COMMAND: (REPLY, THINK, FORM),
    COMPONENT: (REPLY, THINK, DEFER, UPDATE, FORM),
    AUTOCOMPLETE: (CHOICES,),
    SUBMISSION: (REPLY, THINK, DEFER, UPDATE),
}


def answer(world, call):
    interaction = world.interactions.get(call.path["interaction_token"])
    if not interaction or str(interaction.id) != call.path["interaction_id"]:
        raise Refusal(10062)
    if interaction.answer:
        raise Refusal(40060)
    if call.time - interaction.created > ANSWER_SECONDS:
        raise Refusal(10062)
    kind, data = call.payload["type"], call.payload.get("data") or {}
    require(kind in _ANSWERS[interaction.type], f"{kind} answers no interaction of type {interaction.type}")
    require(interaction.source or kind not in (DEFER, UPDATE), "no message was tapped")
    message, change = None, "answer"
    if kind in (REPLY, THINK):
        message = writing.create(
            world, call, interaction.channel, data, interaction.user, is_loading=kind == THINK
        )
        change = "create"
    elif kind == UPDATE:
        message, change = interaction.source, "edit"
        writing.edit(world, call, message, data)
    elif kind == CHOICES:
        require_limits(check_message, data)
        interaction.choices = data["choices"]
    elif kind == FORM:
        require_limits(check_form, data)
        interaction.form = data
    interaction.original = message or interaction.source
    interaction.acknowledge(kind, call.time)
    world.tell(change, call, message, interaction)
    return _receipt(interaction, message) if call.wants("with_response") else None


def _receipt(interaction, message):
    told, resource = {"id": str(interaction.id), "type": interaction.type}, {"type": interaction.answer}
    if message:
        told["response_message_id"] = str(message.id)
        told["response_message_loading"] = interaction.answer == THINK
        told["response_message_ephemeral"] = bool(message.only_for)
        if interaction.answer != THINK:
            resource["message"] = message.to_json()
    return {"interaction": told, "resource": resource}


def follow_up(world, call):
    interaction = _interaction(world, call)
    original = interaction.original
    # The first follow-up takes the place of "thinking", and is as public as that was, whatever it asks for.
    if original and original.flags & LOADING and not original.deleted:
        return _edit(world, call, original)
    world.limiter.admit_follow_up(interaction.channel, call.time)
    message = writing.create(world, call, interaction.channel, call.payload, interaction.user)
    interaction.followups.append(message)
    world.tell("create", call, message)
    return message.to_json()


def get_message(world, call):
    return _message(world, call).to_json()


def edit_message(world, call):
    return _edit(world, call, _message(world, call))


def delete_message(world, call):
    writing.delete(world, call, _message(world, call))


def _edit(world, call, message):
    writing.edit(world, call, message, call.payload)
    world.tell("edit", call, message)
    return message.to_json()


def _interaction(world, call):
    interaction = world.interactions.get(call.path["webhook_token"])
    if not interaction:
        raise Refusal(50027)
    if not interaction.answer:
        raise Refusal(10015)
    return interaction


def _message(world, call):
    interaction = _interaction(world, call)
    message = interaction.original
    if wanted := call.path.get("message_id"):
        reached = (interaction.original, *interaction.followups)
        message = next((each for each in reached if each and str(each.id) == wanted), None)
    if not message or message.deleted:
        raise Refusal(10008)
    return message


ROUTES = {
    "POST /interactions/{interaction_id}/{interaction_token}/callback": answer,
    "POST /webhooks/{webhook_id}/{webhook_token}": follow_up,
} | {
    f"{method} /webhooks/{{webhook_id}}/{{webhook_token}}/messages/{which}": handler
    for which in ("@original", "{message_id}")
    for method, handler in (("GET", get_message), ("PATCH", edit_message), ("DELETE", delete_message))
}
