import pytest

from tests.support.club import Seen


class Phones:
    """What notified whom: each new DM, and each message that pinged them, in its first words."""

    def __init__(self, club):
        self.club, self._posted = club, []
        club.env.backend.subscribers.insert(0, self._overhear)

    def _overhear(self, event, payload):
        if event == "MESSAGE_CREATE":
            message = self.club.env.backend.get_message(int(payload["channel_id"]), int(payload["id"]))
            self._posted.append(
                (message, message.content, list(message.ping_user_ids), list(message.ping_role_ids))
            )

    def _of(self, person):
        dms = person.member.user.dm_channel.id
        return [one for one in self._posted if one[0].channel_id == dms or person.id in one[2]]

    def words(self, person):
        return [words for _, words, _, _ in self._of(person)]

    def latest(self, person):
        return Seen(self.club.env, self._of(person)[-1][0])

    @property
    def roles(self):
        return [role for _, _, _, roles in self._posted for role in roles]

    def clear(self):
        self._posted.clear()


@pytest.fixture
def phones(club):
    return Phones(club)


@pytest.fixture(params=[True, False], ids=["dms open", "dms closed"])
def dms(request):
    return request.param
