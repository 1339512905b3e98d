"""The 4xx answers that a correct bot meets."""

import math

from tests.support.crowd.sights import see
from tests.support.loopback.faults import Fault

SHARE = 0.02
DM_REFUSALS = ((403, 50007), (400, 50033), (404, 10013), (400, 50035), (404, 10003))


def refuse_dms(discord, person, way):
    status, code = DM_REFUSALS[way % len(DM_REFUSALS)]
    person.dms_closed = True
    discord.faults.plan("POST /channels/", Fault(status, code), math.inf, channel_id=person.dm.id)


class Refusals:
    """Refuses a share of the edits that meet no other fault, each in a way that fits its route."""

    def __init__(self, discord, random):
        self._discord, self._random = discord, random
        other_fault = discord.faults.pick
        discord.faults.pick = lambda call: other_fault(call) or self._pick(call)

    def _pick(self, call):
        is_edit = call.route.startswith("PATCH") and "/messages/" in call.route
        if not is_edit or self._random.random() >= SHARE:
            return None
        return self._random.choice((self._rate_limit, self._invalid_form, self._lose_target))(call)

    def _rate_limit(self, call):
        return Fault(429)

    def _invalid_form(self, call):
        return Fault(code=50035) if "channel_id" in call.path else None

    def _lose_target(self, call):
        """The token has died, or somebody has just deleted the message."""
        discord = self._discord
        if tap := discord.interactions.get(call.path.get("webhook_token")):
            # No bot could mend an ephemeral message without its token.
            is_lasting = tap.original and not any(one.only_for for one in (tap.original, *tap.followups))
            return Fault(code=50027) if is_lasting else None
        channel = discord.channels.get(int(call.path.get("channel_id", 0)))
        message = channel and channel.messages.get(int(call.path["message_id"]))
        sight = message and see(message, 0)
        # A settlement that was deleted is rightly posted again, and would count as announced twice.
        if sight and (sight.is_board or sight.is_panel) and not sight.is_settlement:
            discord.delete_message(message)
        return None
