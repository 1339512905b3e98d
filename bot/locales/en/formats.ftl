## Tiles and moves as text

error-text-too-long = That is too long: { $limit } characters at most.
error-not-a-tile = “{ $part }” is not a tile. Write tiles like 5m, 123p, 5 bamboo, east or 五万, and melds like [555m@2].
error-not-one-tile = “{ $part }” should be exactly one tile.
error-not-a-set = “{ $part }” is not a chow, a pung or a kong.
error-not-an-action = “{ $part }” is not an action.
error-not-a-move = “{ $part }” is not a move. You can type: { $choices }
error-move-not-offered = “{ $part }” is not open to you now. You can type: { $choices }
error-ambiguous-move = “{ $part }” could mean more than one move. Type one of: { $choices }
error-ambiguous-kong = Which kong of { $tiles }? Type “open kong” to turn tiles up, or “replacement” to take one.
