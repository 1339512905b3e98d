"""New DMs as follow-ups to a recent tap there: they, and their edits, are outside Discord's global limit."""

from collections import OrderedDict

import discord

from bot.delivery.post import TOKEN_LIFE, Sending, Shown, Token
from bot.delivery.transport import Transport, Undelivered
from bot.delivery.wire import ORIGINAL, Parcel, Wire


class FollowUps:
    def __init__(self, wire: Wire, transport: Transport) -> None:
        self._wire = wire
        self._tokens: OrderedDict[int, Token] = OrderedDict()
        transport.on_acknowledged.append(self._note)

    def token_for(self, channel: int, now: float) -> Token | None:
        token = self._tokens.get(channel)
        return token if token and now < token.until else None

    async def send(self, token: Token, parcel: Parcel, sending: Sending) -> Shown:
        try:
            return await self._wire.follow_up_once(token.secret, sending, parcel)
        except Undelivered:
            self._tokens.pop(sending.channel, None)
            raise

    def _note(self, interaction: discord.Interaction) -> None:
        # A command's first follow-up would take the place of its "thinking".
        if interaction.guild_id or not (interaction.message and interaction.channel_id):
            return
        now = interaction.created_at.timestamp()
        self._tokens[interaction.channel_id] = Token(interaction.token, ORIGINAL, now + TOKEN_LIFE)
        self._tokens.move_to_end(interaction.channel_id)
        while next(iter(self._tokens.values())).until < now:
            self._tokens.popitem(last=False)
