"""Each route is a function of the world and a call, which returns the answer's JSON or raises a Refusal."""

from tests.support.loopback.routes import application, channels, members, tokens

ROUTES = application.ROUTES | channels.ROUTES | members.ROUTES | tokens.ROUTES
