"""Taps and commands that were left at "This interaction failed"."""

from tests.support.loopback.interactions import ANSWER_SECONDS


class Answers:
    def __init__(self, discord):
        self._discord = discord
        self._heard = []
        self._spoiled = set()
        dispatch = discord.gateway.dispatch

        def note_and_dispatch(guild, event, data):
            if event == "INTERACTION_CREATE" and discord.gateway.is_connected:
                self._heard.append(discord.interactions[data["token"]])
            dispatch(guild, event, data)

        discord.gateway.dispatch = note_and_dispatch
        discord.on_call.append(self._note_fault)

    def _note_fault(self, call):
        if call.fault and "interaction_token" in call.path:
            self._spoiled.add(call.path["interaction_token"])

    def findings(self, downtimes):
        """One is the bot's fault if it ran for the whole time allowed, and no answer of its was spoiled."""
        found = {"unanswered_taps": [], "taps_lost_to_faults": []}
        for tap in self._heard:
            due = tap.created + ANSWER_SECONDS
            if tap.answer is None and due < self._discord.now():
                was_down = any(killed < due and tap.created < up for killed, up in downtimes)
                name = "taps_lost_to_faults" if was_down or tap.token in self._spoiled else "unanswered_taps"
                found[name].append(tap.data.get("custom_id") or tap.data["options"][0]["name"])
        return found
