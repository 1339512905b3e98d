## Tables and seats

refusal-no-such-table = That table no longer exists.
refusal-table-closed = That table has closed.
refusal-table-full = The table is full.
refusal-table-fault = Something went wrong at this table, so it has been set aside. Nothing is lost, and the bot's operator can see why.
refusal-not-started = The match has not started yet.
refusal-already-started = The match has already started.
refusal-already-seated = You already have a seat at this table.
refusal-not-seated = You have no seat at this table.
refusal-removed = The host removed you from this table.
refusal-invite-only = This table is by invitation only. Ask its host.
refusal-host-only = Only the table's host can do that.
refusal-host-starts = The host starts the match. Anybody seated can, { $minutes } minutes after the table opened.
refusal-seat-changed = That seat has changed hands meanwhile.
refusal-too-many-people = More people are seated than that would allow.
refusal-held-another-seat = You held another seat in this match, so you cannot take this one.
refusal-no-tables = You are at no table. Open one with `/mahjong new`.
refusal-no-table-here = No table is open in this channel. Open one with `/mahjong new`.
refusal-unknown-table = “{ $text }” is not one of the tables that you can choose here.
refusal-which-table = Which table? Name one with the `table` option: { $codes }.

## Moves

refusal-too-late = Play has moved on, so that did nothing.
refusal-not-offered = That move is not open to you now.
refusal-not-asked = Table { $code } is not waiting for you.
refusal-paused = The table is paused.
refusal-already-dealt = The next hand has already been dealt.
refusal-no-marking-wilds = A jing is never thrown for you: discard it yourself on your turn.
refusal-vote-running = Another vote is still open.
refusal-vote-outdated = That vote no longer applies.

## Opening a table

refusal-server-only = This works only in a server, not in a DM.
refusal-wrong-channel = In this server, tables open only in { $channels }.
refusal-permissions = I lack these permissions in this channel: { $missing }. A server manager can grant them.
refusal-preset-of-other-game = The house rules “{ $name }” are for another game.
refusal-user-limit = You are at as many tables as one player may be ({ $limit }). Finish or leave one first.
refusal-channel-limit = This channel has as many tables as it may ({ $limit }). Try another channel.
refusal-server-limit = This server has as many tables as it may ({ $limit }). Try again when one has finished.
permission-view_channel = View Channel
permission-send_messages = Send Messages
permission-send_messages_in_threads = Send Messages in Threads
permission-embed_links = Embed Links
permission-attach_files = Attach Files

## Settings

refusal-zone-first = Give your time zone too, so that I know when those hours are.
refusal-quiet-needs-both = Give both ends of your quiet hours.
refusal-quiet-too-long = That is { $hours } quiet hours a day, and the most is { $limit }.

## Anywhere

refusal-unknown-button = I do not know that button, so nothing was done.
refusal-flood = That is too many taps at once. Wait { $seconds ->
    [one] 1 second
   *[other] { $seconds } seconds
}.
refusal-storage = The bot cannot save anything just now, so that did not count. Try again in a moment.
refusal-unexpected = Something went wrong in the bot. Its operator can see why in the log.
